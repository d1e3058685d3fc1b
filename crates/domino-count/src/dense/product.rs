//! The product of two matrices, where nearly all the time goes.
//!
//! It is worked out a tile at a time: four rows, one vector wide. The tile stays in registers while the
//! two factors stream past it.

use super::matrix::{Matrix, View};
use super::{Field, Number};

const TILE_ROWS: usize = 4;

/// Returns −`left` · `right`.
pub(crate) fn negated_product<F: Field>(
    field: &F,
    left: View<'_, F::Number>,
    right: View<'_, F::Number>,
) -> Matrix<F::Number> {
    let mut result = Matrix::zeros(left.rows, right.cols);
    subtract_product(field, &mut result, (0, 0), left, right);
    result
}

/// Subtracts `left` · `right` from the block of `target` whose top left is at `corner`.
#[multiversion::multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub(crate) fn subtract_product<F: Field>(
    field: &F,
    target: &mut Matrix<F::Number>,
    corner: (usize, usize),
    left: View<'_, F::Number>,
    right: View<'_, F::Number>,
) {
    if left.cols == 0 {
        return;
    }
    for top in (0..left.rows).step_by(TILE_ROWS) {
        // A tile that reaches past the last row repeats it, and one past the last column takes in what
        // lies there. Neither is stored.
        let row = |i: usize| (top + i).min(left.rows - 1);
        let factors = |i: usize| &left.values[row(i) * left.stride..][..left.cols];
        let (a, b, c, d) = (factors(0), factors(1), factors(2), factors(3));
        for col in (0..right.cols).step_by(F::Number::PER_PACK) {
            let mut tile = [
                target.pack_at(corner.0 + row(0), corner.1 + col),
                target.pack_at(corner.0 + row(1), corner.1 + col),
                target.pack_at(corner.0 + row(2), corner.1 + col),
                target.pack_at(corner.0 + row(3), corner.1 + col),
            ];
            for k in 0..left.cols {
                let pack = F::Number::pack(&right.values[k * right.stride + col..]);
                tile[0] = tile[0] - a[k].repeated() * pack;
                tile[1] = tile[1] - b[k].repeated() * pack;
                tile[2] = tile[2] - c[k].repeated() * pack;
                tile[3] = tile[3] - d[k].repeated() * pack;
            }
            let width = F::Number::PER_PACK.min(right.cols - col);
            for (i, &pack) in tile.iter().enumerate() {
                if top + i < left.rows {
                    let to = &mut target[corner.0 + top + i][corner.1 + col..][..width];
                    F::Number::unpack(field.tidy_pack(pack), to);
                }
            }
        }
    }
}
