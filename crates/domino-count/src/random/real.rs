//! Real numbers of either precision, and `f64` as the first.

use crate::dense::{Field, LANES, Lanes, Number};
use std::marker::PhantomData;
use std::ops::Div;

pub(super) trait Real: Number + Into<f64> + Div<Output = Self> {
    fn tidy(self) -> Self;
    fn tidy_pack(pack: Self::Pack) -> Self::Pack;
}

#[derive(Default)]
pub(super) struct Reals<T>(PhantomData<T>);

impl<T: Real> Field for Reals<T> {
    type Number = T;

    #[inline(always)]
    fn tidy(&self, x: T) -> T {
        x.tidy()
    }

    #[inline(always)]
    fn tidy_pack(&self, pack: T::Pack) -> T::Pack {
        T::tidy_pack(pack)
    }

    #[inline(always)]
    fn inverse(&self, x: T) -> T {
        T::from(1.0) / x
    }
}

impl Number for f64 {
    type Pack = Lanes;
    const PER_PACK: usize = LANES;

    #[inline(always)]
    fn repeated(self) -> Lanes {
        self.into()
    }

    #[inline(always)]
    fn pack(numbers: &[Self]) -> Lanes {
        let mut pack = Lanes::default();
        pack.0.copy_from_slice(&numbers[..LANES]);
        pack
    }

    #[inline(always)]
    fn unpack(pack: Lanes, numbers: &mut [Self]) {
        match numbers.first_chunk_mut() {
            Some(whole) => *whole = pack.0,
            None => numbers.copy_from_slice(&pack.0[..numbers.len()]),
        }
    }
}

impl Real for f64 {
    #[inline(always)]
    fn tidy(self) -> Self {
        self
    }

    #[inline(always)]
    fn tidy_pack(pack: Lanes) -> Lanes {
        pack
    }
}
