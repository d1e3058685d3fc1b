//! Full rectangles, by the product formula of Kasteleyn, and of Temperley and Fisher (1961).
//!
//! Let fₙ(x) add up the ways to cover a row of n cells with dominoes, which weigh 1, and single cells,
//! which weigh x. If m·n is even, then m×n has
//!
//! ```text
//! fₙ(x₁) · fₙ(x₂) ··· fₙ(x_⌊m/2⌋)   tilings, where xⱼ = 2 cos(πj / (m + 1)).
//! ```
//!
//! The cosines are irrational, but nothing need be rounded. [`roots`] finds whole numbers that act like
//! them modulo chosen primes, which gives the count in full. [`resultant`] does without them, which
//! is slower but works for any modulus.

mod resultant;
mod roots;

pub use resultant::{MAX_MODULO_WIDTH, count_rectangle_modulo};
pub use roots::MAX_RECTANGLE_CELLS;
pub(super) use roots::count;

/// fₙ(x) for n = `length`, in a step for each binary digit of that. `sum_of_products` gives
/// a·b + c·d, and is all the arithmetic that it takes.
///
/// Cut a row into the lengths a and b: either no domino lies across the cut, or one does. So
/// f(a + b) = f(a)·f(b) + f(a − 1)·f(b − 1), where f(−1) = 0, f(0) = 1 and f(1) = x.
#[inline]
fn row<T: Clone, E>(
    length: u64,
    [zero, one, x]: [T; 3],
    mut sum_of_products: impl FnMut([&T; 4]) -> Result<T, E>,
) -> Result<T, E> {
    // f(k − 1) and f(k), where k + 1 is the leading digits of `length` + 1. A further digit takes k to
    // 2k + 1 or 2k + 2.
    let (mut shorter, mut current) = (zero, one.clone());
    let digits = u128::from(length) + 1;
    for place in (0..digits.ilog2()).rev() {
        let longer = sum_of_products([&x, &current, &one, &shorter])?;
        let odd = sum_of_products([&current, &longer, &shorter, &current])?;
        (shorter, current) = match digits >> place & 1 {
            0 => (sum_of_products([&current, &current, &shorter, &shorter])?, odd),
            _ => (odd, sum_of_products([&longer, &longer, &current, &current])?),
        };
    }
    Ok(current)
}
