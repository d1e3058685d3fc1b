//! Eight `f64`s that are always treated alike, which the compiler turns into vector instructions.

use std::ops::{Add, Mul, Sub};

pub(crate) const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Lanes(pub(crate) [f64; LANES]);

impl Lanes {
    #[inline(always)]
    pub(crate) fn each(mut self, other: Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// Call this in a loop over [`Lanes`]. It does nothing, but keeps the compiler from making its vectors
/// across the turns of the loop instead, which takes scattered loads and is several times slower.
#[inline(always)]
pub(crate) fn keep_lanes_together() {
    std::hint::black_box(());
}

impl From<f64> for Lanes {
    #[inline(always)]
    fn from(x: f64) -> Self {
        Self([x; LANES])
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.each(other, f64::add)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.each(other, f64::sub)
    }
}

impl Mul for Lanes {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.each(other, f64::mul)
    }
}
