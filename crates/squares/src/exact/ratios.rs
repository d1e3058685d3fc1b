//! A set of ratios that can be asked without bringing a fraction to lowest terms.

use num_integer::gcd;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Fractions below 1, as bits on a fine scale. Equal fractions have the same quotient in floating
/// point, and so the same bit, as long as their terms are below 2⁵³. The terms of a block of k squares
/// are at most 2^k.
pub(super) struct Ratios {
    bits: Vec<AtomicU64>,
    scale: f64,
}

impl Ratios {
    /// The fractions in lowest terms, up to `height` over `width`, that `is_wanted`.
    pub(super) fn new(height: u32, width: u32, is_wanted: impl Fn(u64, u64) -> bool) -> Self {
        // Two such fractions differ by at least 1 / width², so they never share a bit.
        let steps = 2 * (width as usize).pow(2);
        let ratios =
            Self { bits: (0..=steps / 64).map(|_| 0.into()).collect(), scale: steps as f64 };
        for long in 1..=u64::from(width) {
            for short in 1..=long.min(height.into()) {
                if is_wanted(short, long) && gcd(short, long) == 1 {
                    let (word, bit) = ratios.place(short, long);
                    word.fetch_or(bit, Relaxed);
                }
            }
        }
        ratios
    }

    #[inline]
    fn place(&self, short: u64, long: u64) -> (&AtomicU64, u64) {
        let index = (short as i64 as f64 / long as i64 as f64 * self.scale) as u32 as usize;
        (&self.bits[index / 64], 1 << (index % 64))
    }

    /// True for every fraction in the set, and for the few others that come very close to one.
    #[inline]
    pub(super) fn may_hold(&self, short: u64, long: u64) -> bool {
        let (word, bit) = self.place(short, long);
        word.load(Relaxed) & bit != 0 || long >> f64::MANTISSA_DIGITS != 0
    }

    pub(super) fn remove(&self, short: u64, long: u64) {
        let (word, bit) = self.place(short, long);
        word.fetch_and(!bit, Relaxed);
    }
}
