//! The product formula modulo any number, in time that goes by the logarithm of the long side.
//!
//! The cosines ±xⱼ are the roots of a polynomial Q with whole coefficients. So fₙ is needed only modulo Q,
//! which keeps it short however long the row. The product of one polynomial over the roots of another
//! is their *resultant*, and is a determinant:
//!
//! Q has only even powers, and so has fₙ if n is even. Multiplying by fₙ modulo Q is then a linear
//! map on the even polynomials, whose eigenvalues are the fₙ(xⱼ). If n is odd, fₙ / x takes its place.
//! That changes nothing, since m is then even, and x₁·x₂ ··· counts the one tiling of m×1.

use super::row;
use crate::exact::Modulus;
use tilewright_core::{Error, Limits, Meter, Size, Stop, ensure_memory};

/// The longest that a rectangle's shorter side may be, to be counted modulo a number.
pub const MAX_MODULO_WIDTH: u64 = 4096;

/// Coefficients, from that of x⁰ up.
type Polynomial = Vec<u64>;

/// The remainder of the number of tilings of a full rectangle, or `None` if it has none at all. The
/// rectangle is never built, so its longer side may have any length.
///
/// For the sides m ≤ n it takes O(m³ + m² log n) time. Fails past [`MAX_MODULO_WIDTH`], and with
/// [`Error::Stopped`] if a limit is reached.
///
/// ```
/// use tilewright_domino_count::{count_rectangle_modulo, Limits, Modulus, Size};
///
/// let (size, modulus) = (Size::new(4, 1_000_000_000), Modulus::new(10_000)?);
/// assert_eq!(count_rectangle_modulo(size, modulus, &Limits::none())?, Some(3361));
/// # Ok::<(), tilewright_domino_count::Error>(())
/// ```
pub fn count_rectangle_modulo(
    size: Size,
    modulus: Modulus,
    limits: &Limits,
) -> Result<Option<u64>, Error> {
    if size.area() % 2 == 1 {
        return Ok(None);
    }
    let (short, long) = (size.rows.min(size.cols), size.rows.max(size.cols));
    Error::at_most("the shorter side", short, MAX_MODULO_WIDTH, "use a narrower board")?;
    if short < 2 {
        return Ok(Some(1));
    }
    ensure_memory((short / 2).pow(2) * size_of::<u64>() as u64)?;
    let (ring, meter) = (Ring::of_cosines(short as usize, modulus), &mut limits.meter());
    let start = [Vec::new(), vec![1], vec![0, 1]];
    let mut multiple = row(long, start, |factors| ring.sum_of_products(factors, meter))?;

    // The map's matrix has the coefficients of fₙ, x²·fₙ, x⁴·fₙ and so on. Every other one is 0.
    let mut matrix = Vec::new();
    for _ in 0..short / 2 {
        matrix.push(multiple.iter().copied().skip((long % 2) as usize).step_by(2).collect());
        multiple = ring.sum_of_products([&vec![0, 0, 1], &multiple, &vec![], &vec![]], meter)?;
    }
    Ok(Some(determinant(matrix, modulus, meter)?))
}

/// Polynomials modulo Q.
struct Ring {
    modulus: Modulus,
    /// Without its leading coefficient, which is 1.
    q: Polynomial,
}

impl Ring {
    /// 2 cos(πj / (m + 1)), for j from 1 to m, are the roots of Chebyshev's polynomial
    /// Uₘ = x·Uₘ₋₁ − Uₘ₋₂. If m is odd the middle one is 0, and Q is Uₘ / x.
    fn of_cosines(m: usize, modulus: Modulus) -> Self {
        let (mut before, mut current) = (Polynomial::new(), vec![1]);
        for _ in 0..m {
            let mut next = [&[0], &current[..]].concat();
            modulus.add_multiple(&mut next, modulus.negated(1), &before);
            (before, current) = (current, next);
        }
        Self { modulus, q: current[m % 2..m].to_vec() }
    }

    /// a·b + c·d, with as many coefficients as `q`.
    fn sum_of_products(
        &self,
        [a, b, c, d]: [&Polynomial; 4],
        meter: &mut Meter,
    ) -> Result<Polynomial, Stop> {
        let Self { modulus, q } = self;
        let mut sum = vec![0; q.len().max(a.len() + b.len()).max(c.len() + d.len())];
        for (left, right) in [(a, b), (c, d)] {
            for (power, &coefficient) in left.iter().enumerate() {
                meter.spend(right.len())?;
                modulus.add_multiple(&mut sum[power..], coefficient, right);
            }
        }
        // Long division by Q, from the highest power down.
        for power in (q.len()..sum.len()).rev() {
            meter.spend(q.len())?;
            let factor = modulus.negated(sum[power]);
            modulus.add_multiple(&mut sum[power - q.len()..], factor, q);
        }
        sum.truncate(q.len());
        Ok(sum)
    }
}

/// Gaussian elimination with no division. To clear an entry below the pivot, the two rows take turns
/// at subtracting multiples of each other, as in Euclid's algorithm. That leaves the greatest common
/// divisor as the pivot, so after a few rows one subtraction is enough for each.
fn determinant(mut rows: Vec<Vec<u64>>, modulus: Modulus, meter: &mut Meter) -> Result<u64, Stop> {
    let mut product = 1;
    for k in 0..rows.len() {
        meter.set_fraction(k as u64, rows.len() as u64);
        let (above, below) = rows.split_at_mut(k + 1);
        let pivot_row = &mut above[k];
        for other in below {
            meter.spend(other.len() - k)?;
            while other[k] != 0 {
                if pivot_row[k] == 0 || other[k] < pivot_row[k] {
                    std::mem::swap(pivot_row, other);
                    product = modulus.negated(product);
                } else {
                    let factor = modulus.negated(other[k] / pivot_row[k]);
                    modulus.add_multiple(&mut other[k..], factor, &pivot_row[k..]);
                }
            }
        }
        product = modulus.times(product, pivot_row[k]);
    }
    Ok(product)
}
