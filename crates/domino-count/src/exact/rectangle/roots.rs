//! The product formula in full, from its remainders modulo primes in which the cosines exist.
//!
//! A cosine is a sum of roots of unity: xⱼ = ζʲ + ζ⁻ʲ, where ζ has the order 2(m + 1). Modulo a prime
//! that is one more than a multiple of that order, there is such a ζ among the integers, and the formula
//! holds for it too.

use super::row;
use crate::exact::MODULO_ADVICE;
use crate::exact::primes::{Prime, enough, primes};
use crate::exact::remainders::{Remainder, combine};
use num_bigint::BigUint;
use std::convert::Infallible;
use std::f64::consts::{LN_2, PI};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Error, Meter, Stop};

/// The most cells that a full rectangle may have, to be counted in full: 2,048². Not far past that,
/// the primes of the right kind run out.
pub const MAX_RECTANGLE_CELLS: u64 = 1 << 22;

/// Below this, a sum of two products of remainders fits in 64 bits.
const PRIMES_END: u32 = (1u64 << 63).isqrt() as u32;

/// So many factors are worked out side by side, since each step of one must wait for the last.
const ABREAST: usize = 4;

/// A thread takes so many primes at a time.
const PRIMES_PER_TASK: usize = 64;

/// The tilings of `rows` × `cols`.
pub(crate) fn count(rows: u32, cols: u32, meter: &mut Meter) -> Result<BigUint, Error> {
    let (short, long, cells) = (rows.min(cols), rows.max(cols), u64::from(rows) * u64::from(cols));
    if cells % 2 == 1 {
        return Ok(BigUint::ZERO);
    }
    Error::at_most("the number of cells", cells, MAX_RECTANGLE_CELLS, MODULO_ADVICE)?;
    let order = Order::new(2 * (short + 1));
    let primes = enough(primes(PRIMES_END, order.order), most_bits(short, long));
    let done = AtomicU64::new(0);
    let remainders = try_map_all(primes.chunks(PRIMES_PER_TASK), |own| {
        let mut meter = meter.fork();
        meter.set_fraction(done.fetch_add(own.len() as u64, Relaxed), primes.len() as u64);
        meter.spend(own.len() * short as usize)?;
        let remainder = |&prime| Remainder {
            prime,
            value: product(prime, order.root_modulo(prime), short, long),
        };
        Ok::<_, Stop>(Vec::from_iter(own.iter().map(remainder)))
    })?;
    Ok(combine(&remainders.concat(), meter)?)
}

/// The count is at most 2 to this power. For fₙ = x·fₙ₋₁ + fₙ₋₂, so by induction fₙ ≤ λⁿ, where
/// λ² = x·λ + 1. And ln λ is the inverse hyperbolic sine of x / 2.
fn most_bits(short: u32, long: u32) -> f64 {
    let half_x = |j: u32| (PI * f64::from(j) / f64::from(short + 1)).cos();
    f64::from(long) * (1..=short / 2).map(|j| half_x(j).asinh()).sum::<f64>() / LN_2
}

/// The formula, with `root` as ζ.
fn product(prime: Prime, root: u64, short: u32, long: u32) -> u64 {
    let inverse = prime.power(root, 2 * u64::from(short) + 1);
    let (mut power, mut inverse_power) = (1, 1);
    let mut next_cosine = |_| {
        (power, inverse_power) = (prime.times(power, root), prime.times(inverse_power, inverse));
        prime.reduce(power + inverse_power)
    };
    let sum_of_products = |[a, b, c, d]: [&[u64; ABREAST]; 4]| {
        Ok::<_, Infallible>(std::array::from_fn(|i| prime.reduce(a[i] * b[i] + c[i] * d[i])))
    };
    let (mut product, factors) = (1, short as usize / 2);
    for first in (0..factors).step_by(ABREAST) {
        let cosines = std::array::from_fn(&mut next_cosine);
        let Ok(rows) = row(long.into(), [[0; ABREAST], [1; ABREAST], cosines], sum_of_products);
        product = rows.into_iter().take(factors - first).fold(product, |a, b| prime.times(a, b));
    }
    product
}

/// The order of ζ.
struct Order {
    order: u32,
    /// Those that are prime.
    divisors: Vec<u32>,
}

impl Order {
    fn new(order: u32) -> Self {
        let mut divisors: Vec<u32> = Vec::new();
        for divisor in (2..=order).filter(|&it| order.is_multiple_of(it)) {
            if !divisors.iter().any(|&smaller| divisor.is_multiple_of(smaller)) {
                divisors.push(divisor);
            }
        }
        Self { order, divisors }
    }

    /// A number whose powers first come to 1 at this order, which divides p − 1. If they did so sooner,
    /// they would also at the order over some prime.
    fn root_modulo(&self, prime: Prime) -> u64 {
        let (order, p) = (u64::from(self.order), u64::from(prime.get()));
        let is_early = |root: u64| {
            self.divisors.iter().any(|&divisor| prime.power(root, order / u64::from(divisor)) == 1)
        };
        let mut roots = (2..p).map(|base| prime.power(base, (p - 1) / order));
        roots.find(|&root| !is_early(root)).expect("every prime has a primitive root")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// By Dirichlet, the primes of the right kind are fewest if m + 1 is itself prime, as 2,039 is.
    #[test]
    fn there_are_enough_primes_for_the_largest_rectangles() {
        for short in [2038, 2047, 2048] {
            let long = (MAX_RECTANGLE_CELLS / u64::from(short)) as u32;
            let bits: f64 = primes(PRIMES_END, 2 * (short + 1)).map(Prime::bits).sum();
            assert!(bits > 1.1 * most_bits(short, long), "{short}");
        }
    }
}
