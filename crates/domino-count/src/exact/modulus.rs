//! Arithmetic modulo any number of up to 63 bits. It need not be prime, so there is no division.

use num_bigint::BigUint;
use std::fmt;
use tilewright_core::Error;

/// A number that counts can be taken modulo: any from 2 to 2⁶³, prime or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Modulus(u64);

impl Modulus {
    /// The least that there is.
    pub const MIN: u64 = 2;
    /// The largest. Twice a remainder still fits in 64 bits.
    pub const MAX: u64 = 1 << 63;

    /// Fails with [`Error::Syntax`] outside that range.
    pub fn new(number: u64) -> Result<Self, Error> {
        if !(Self::MIN..=Self::MAX).contains(&number) {
            let expected = "a modulus: a whole number from 2 to 2^63";
            return Err(Error::Syntax { text: number.to_string(), expected });
        }
        Ok(Self(number))
    }

    /// The number.
    pub fn get(self) -> u64 {
        self.0
    }

    /// The remainder of `number`.
    pub fn of(self, number: &BigUint) -> u64 {
        (number % self.0).iter_u64_digits().next().unwrap_or(0)
    }

    pub(super) fn times(self, a: u64, b: u64) -> u64 {
        (u128::from(a) * u128::from(b) % u128::from(self.0)) as u64
    }

    pub(super) fn negated(self, x: u64) -> u64 {
        self.lowered(self.0 - x)
    }

    /// Adds `factor` times `source` to `target`, entry by entry.
    ///
    /// Shoup's trick saves a division for each. With the fraction factor / modulus in 64 bits, one
    /// multiplication gives a product's quotient, or one less. What that leaves is below twice the
    /// modulus, so the low 64 bits of the product are enough to find it.
    pub(super) fn add_multiple(self, target: &mut [u64], factor: u64, source: &[u64]) {
        if factor == 0 {
            return;
        }
        let fraction = ((u128::from(factor) << 64) / u128::from(self.0)) as u64;
        for (sum, &x) in target.iter_mut().zip(source) {
            let quotient = ((u128::from(fraction) * u128::from(x)) >> 64) as u64;
            let product = factor.wrapping_mul(x).wrapping_sub(quotient.wrapping_mul(self.0));
            *sum = self.lowered(*sum + self.lowered(product));
        }
    }

    /// The remainder of a number below twice the modulus. A needless subtraction wraps to a huge one.
    fn lowered(self, x: u64) -> u64 {
        x.min(x.wrapping_sub(self.0))
    }
}

impl fmt::Display for Modulus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
