//! Dekker's double-double: a number and its rounding error, which together hold about 106 bits.

use super::real::Real;
use crate::dense::{LANES, Lanes, Number, Ring};
use std::hint::black_box;
use std::ops::{Add, Div, Mul, Sub};

/// It is tidy if the second part is too small to change the first. With [`Lanes`] for parts, it is a pack.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Wide<T = f64>(T, T);

/// `self` · `factor` + `term`, rounded only once.
pub(super) trait Fused: Ring {
    fn fused(self, factor: Self, term: Self) -> Self;
}

impl Fused for f64 {
    #[inline(always)]
    fn fused(self, factor: Self, term: Self) -> Self {
        self.mul_add(factor, term)
    }
}

impl Fused for Lanes {
    #[inline(always)]
    fn fused(mut self, factor: Self, term: Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].mul_add(factor.0[lane], term.0[lane]);
        }
        self
    }
}

impl<T: Fused> Wide<T> {
    /// Knuth's two-sum: the rounded sum, and what each operand lost to the rounding.
    #[inline(always)]
    fn sum(a: T, b: T) -> Self {
        let sum = a + b;
        let of_b = sum - a;
        Self(sum, (a - (sum - of_b)) + (b - of_b))
    }
}

impl<T: Fused> From<f64> for Wide<T> {
    #[inline(always)]
    fn from(x: f64) -> Self {
        Self(x.into(), T::default())
    }
}

impl From<Wide> for f64 {
    #[inline(always)]
    fn from(x: Wide) -> Self {
        x.0 + x.1
    }
}

impl<T: Fused> Add for Wide<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let Self(sum, error) = Self::sum(self.0, other.0);
        Self(sum, self.1 + (error + other.1))
    }
}

impl<T: Fused> Sub for Wide<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let Self(sum, error) = Self::sum(self.0, other.0 * T::from(-1.0));
        Self(sum, self.1 + (error - other.1))
    }
}

impl<T: Fused> Mul for Wide<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let product = self.0 * other.0;
        // With only one rounding, this is the product's error exactly.
        let error = self.0.fused(other.0, product * T::from(-1.0));
        Self(product, self.0.fused(other.1, self.1.fused(other.0, error)))
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline(always)]
    fn div(self, other: Self) -> Self {
        // Long division, with an `f64` for each of two digits.
        let first = f64::from(self) / f64::from(other);
        Self::sum(first, f64::from(self - other * first.into()) / f64::from(other))
    }
}

impl Number for Wide {
    type Pack = Wide<Lanes>;
    const PER_PACK: usize = LANES;

    #[inline(always)]
    fn repeated(self) -> Wide<Lanes> {
        Wide(self.0.into(), self.1.into())
    }

    #[inline(always)]
    fn pack(numbers: &[Self]) -> Wide<Lanes> {
        let mut pack = Wide::<Lanes>::default();
        for (lane, number) in numbers[..LANES].iter().enumerate() {
            (pack.0.0[lane], pack.1.0[lane]) = (number.0, number.1);
        }
        // Otherwise the compiler merges this sorting into the arithmetic, and gives up on whole vectors.
        black_box(pack)
    }

    #[inline(always)]
    fn unpack(pack: Wide<Lanes>, numbers: &mut [Self]) {
        let pack = black_box(pack);
        for (lane, number) in numbers.iter_mut().take(LANES).enumerate() {
            *number = Self(pack.0.0[lane], pack.1.0[lane]);
        }
    }
}

impl Real for Wide {
    #[inline(always)]
    fn tidy(self) -> Self {
        Self::sum(self.0, self.1)
    }

    #[inline(always)]
    fn tidy_pack(pack: Wide<Lanes>) -> Wide<Lanes> {
        Wide::sum(pack.0, pack.1)
    }
}

#[cfg(test)]
mod tests {
    use super::Wide;

    #[test]
    fn double_double_keeps_what_f64_rounds_away() {
        let (one, three, tiny) = (<Wide>::from(1.0), <Wide>::from(3.0), 2f64.powi(-40));
        let square = (one + tiny.into()) * (one + tiny.into());
        assert_eq!(f64::from(square - one - (2.0 * tiny).into()), tiny * tiny);
        // The nearest f64 to a third is short by 2⁻⁵⁴ / 3.
        assert_eq!(f64::from(one / three - (1.0 / 3.0).into()), 2f64.powi(-54) / 3.0);
    }
}
