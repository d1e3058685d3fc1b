//! A set of ratios that can be asked without bringing a fraction to lowest terms.

use num_integer::gcd;
use tilewright_core::parallel::map_all;

/// Fractions below 1, as bits on a fine scale. Equal fractions have the same quotient in floating
/// point, and so the same bit, as long as their terms are below 2⁵³. The terms of a block of k squares
/// are at most 2^k.
pub(super) struct Ratios {
    bits: Vec<u64>,
    scale: f64,
}

impl Ratios {
    /// The fractions in lowest terms, up to `height` over `width`, that `is_wanted`.
    pub(super) fn new(
        height: u32,
        width: u32,
        is_wanted: impl Fn(u64, u64) -> bool + Sync,
    ) -> Self {
        // Two such fractions differ by at least 1 / width², so they never share a bit.
        let steps = 2 * (width as usize).pow(2);
        let mut ratios = Self { bits: vec![0; steps / 64 + 1], scale: steps as f64 };
        let places = map_all(1..=u64::from(width), |long| {
            let shorts = (1..=long.min(height.into()))
                .filter(|&it| is_wanted(it, long) && gcd(it, long) == 1);
            Vec::from_iter(shorts.map(|short| ratios.place(short, long)))
        });
        for place in places.into_iter().flatten() {
            ratios.bits[place as usize / 64] |= 1 << (place % 64);
        }
        ratios
    }

    #[inline]
    fn place(&self, short: u64, long: u64) -> u32 {
        (short as i64 as f64 / long as i64 as f64 * self.scale) as u32
    }

    /// True for every fraction in the set, and for the few others that come very close to one.
    #[inline]
    pub(super) fn may_hold(&self, short: u64, long: u64) -> bool {
        let place = self.place(short, long);
        self.bits[place as usize / 64] >> (place % 64) & 1 == 1 || long >> f64::MANTISSA_DIGITS != 0
    }

    pub(super) fn remove(&mut self, short: u64, long: u64) {
        let place = self.place(short, long);
        self.bits[place as usize / 64] &= !(1 << (place % 64));
    }
}
