//! Dense matrices over any kind of number: reals of two precisions, or remainders modulo primes.

mod lanes;
mod matrix;
mod product;

pub(crate) use lanes::{LANES, Lanes, keep_lanes_together};
pub(crate) use matrix::Matrix;
pub(crate) use product::{negated_product, subtract_product};

use std::ops::{Add, Mul, Range, Sub};

/// The operators may leave a number untidy, such as a remainder that is above its prime.
pub(crate) trait Ring:
    Copy + Default + From<f64> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

impl<T> Ring for T where
    T: Copy + Default + From<f64> + Add<Output = T> + Sub<Output = T> + Mul<Output = T>
{
}

/// What a matrix holds.
pub(crate) trait Number: Ring + Send + Sync {
    /// As many neighbours in a row as fill a vector.
    type Pack: Ring;
    const PER_PACK: usize;

    fn repeated(self) -> Self::Pack;
    /// Takes the first of `numbers`, of which there are enough.
    fn pack(numbers: &[Self]) -> Self::Pack;
    /// Fills `numbers`, which may be fewer than the pack has.
    fn unpack(pack: Self::Pack, numbers: &mut [Self]);
}

pub(crate) type Pack<F> = <<F as Field>::Number as Number>::Pack;

/// The rest of arithmetic. A tidy number less up to [`PANEL`] products of tidy ones can be tidied.
pub(crate) trait Field {
    type Number: Number;

    fn tidy(&self, x: Self::Number) -> Self::Number;
    fn tidy_pack(&self, pack: Pack<Self>) -> Pack<Self>;
    fn inverse(&self, x: Self::Number) -> Self::Number;
}

/// So many pivots are eliminated at once, so that each number that is loaded is used that often.
pub(crate) const PANEL: usize = 16;

/// The panels of a front that has `pivots`.
pub(crate) fn panels(pivots: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..pivots).step_by(PANEL).map(move |start| start..pivots.min(start + PANEL))
}

/// Inverts a small matrix by Gauss and Jordan's method, with no pivoting. Returns its determinant.
#[multiversion::multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub(crate) fn invert<F: Field>(field: &F, matrix: &mut Matrix<F::Number>) -> F::Number {
    let (size, one) = (matrix.cols(), F::Number::from(1.0));
    let (mut determinant, mut pivot_row) = (one, [one; PANEL]);
    for k in 0..size {
        // Column k is done with, so it makes way for that of the identity, which becomes the inverse's.
        let pivot = field.tidy(std::mem::replace(&mut matrix[k][k], one));
        determinant = field.tidy(determinant * pivot);
        let inverse = field.inverse(pivot);
        for (scaled, &x) in pivot_row.iter_mut().zip(&matrix[k]) {
            keep_lanes_together();
            *scaled = field.tidy(field.tidy(x) * inverse);
        }
        for i in (0..size).filter(|&i| i != k) {
            let factor = field.tidy(std::mem::take(&mut matrix[i][k]));
            for (x, &above) in matrix[i].iter_mut().zip(&pivot_row) {
                keep_lanes_together();
                *x = *x - factor * above;
            }
        }
        matrix[k].copy_from_slice(&pivot_row[..size]);
    }
    for i in 0..size {
        for x in &mut matrix[i] {
            keep_lanes_together();
            *x = field.tidy(*x);
        }
    }
    determinant
}
