//! Full rectangles, by the product formula of Kasteleyn, and of Temperley and Fisher (1961).
//!
//! Let f(x) add up the ways to cover a row of n cells with dominoes, which weigh 1, and single cells,
//! which weigh x. If m·n is even, then m×n has
//!
//! ```text
//! f(x₁) · f(x₂) ··· f(x_⌊m/2⌋)   tilings, where xⱼ = 2 cos(πj / (m + 1)).
//! ```
//!
//! A cosine is a sum of roots of unity: xⱼ = ζʲ + ζ⁻ʲ, where ζ has the order 2(m + 1). Modulo a prime
//! that is one more than a multiple of that order, there is such a ζ among the integers. The formula
//! holds for it too, so nothing is ever rounded.

use super::primes::{Modulus, Remainders, primes};
use num_bigint::BigUint;
use tilewright_core::{Error, Meter};

/// The most cells that a full rectangle may have, to be counted: 2,048². Joining the remainders takes
/// time in the square of this.
pub const MAX_RECTANGLE_CELLS: u64 = 1 << 22;

/// The tilings of `rows` × `cols`.
pub(super) fn count(rows: u32, cols: u32, meter: &mut Meter) -> Result<BigUint, Error> {
    let (short, long, cells) = (rows.min(cols), rows.max(cols), u64::from(rows) * u64::from(cols));
    if cells % 2 == 1 {
        return Ok(BigUint::ZERO);
    }
    Error::at_most("the number of cells", cells, MAX_RECTANGLE_CELLS, "use a smaller board")?;
    // Each black cell has at most four neighbours, so Hadamard's bound gives it one bit.
    let bits = if short > 1 { cells / 2 + 1 } else { 1 };
    let mut primes = primes(u32::MAX, 2 * (short + 1));
    let mut known = Remainders::new();
    while known.missing(bits) > 0 {
        meter.set_fraction(bits + 1 - known.missing(bits), bits + 1);
        meter.spend(short as usize * 16 + known.work())?;
        // By Dirichlet, at least one in about 2,048 of the 200 million is of this kind: 3 million bits.
        let prime = primes.next().expect("there are more primes than the largest rectangle needs");
        known.add(prime, count_modulo(Modulus::new(prime), short, long));
    }
    Ok(known.value)
}

fn count_modulo(prime: Modulus, short: u32, long: u32) -> u64 {
    let root = root_of_unity(prime, 2 * (u64::from(short) + 1));
    let inverse = prime.inverse(root);
    let (mut product, mut power, mut inverse_power) = (1, 1, 1);
    for _ in 0..short / 2 {
        (power, inverse_power) = (prime.times(power, root), prime.times(inverse_power, inverse));
        product = prime.times(product, row(prime, long, prime.reduce(power + inverse_power)));
    }
    product
}

/// f(x) for a row of `length`, in a step for each binary digit of that.
///
/// Cut a row in the middle: either no domino lies across the cut, or one does. So with fₖ for the
/// length k, f₂ₖ = fₖ² + fₖ₋₁². In the same way f₂ₖ₋₁ = fₖ₋₁ · (fₖ + fₖ₋₂), and fₖ = x·fₖ₋₁ + fₖ₋₂.
fn row(prime: Modulus, length: u32, x: u64) -> u64 {
    let plus = |a: u64, b: u64| prime.reduce(a + b);
    // fₖ₋₁ and fₖ, where k is the digits so far.
    let (mut shorter, mut current) = (0, 1);
    for digit in (0..u32::BITS - length.leading_zeros()).rev() {
        let two_shorter = plus(current, prime.p - prime.times(x, shorter));
        (shorter, current) = (
            prime.times(shorter, plus(current, two_shorter)),
            plus(prime.times(current, current), prime.times(shorter, shorter)),
        );
        if (length >> digit) & 1 == 1 {
            (shorter, current) = (current, plus(prime.times(x, current), shorter));
        }
    }
    current
}

/// A number whose powers first come to 1 at `order`, which divides p − 1.
fn root_of_unity(prime: Modulus, order: u64) -> u64 {
    let is_early = |root: u64| {
        let mut divisors = (1..=order.isqrt()).filter(|&it| order.is_multiple_of(it));
        let gives_one = |power: u64| power < order && prime.power(root, power) == 1;
        divisors.any(|divisor| gives_one(divisor) || gives_one(order / divisor))
    };
    let mut roots = (2..prime.p).map(|base| prime.power(base, (prime.p - 1) / order));
    roots.find(|&root| !is_early(root)).expect("every prime has a primitive root")
}
