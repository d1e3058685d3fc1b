//! Gaussian elimination along a dissection: the multifrontal method (Duff and Reid, 1983).
//!
//! A part first eliminates its sides. What each leaves on its outline is added into the part's front,
//! with the part's own entries. Then its pivots go, a panel at a time:
//!
//! ```text
//! A B
//! C D    leaves D − C·A⁻¹·B, and the determinant is that of A times that of what is left.
//! ```

use crate::dense::{Field, Matrix, PANEL, invert, negated_product, panels, subtract_product};
use crate::dissection::{Part, Side};
use crate::kasteleyn::Entry;
use tilewright_core::{Meter, Stop};

/// One panel, in the letters above.
pub(crate) struct Panel<T> {
    /// Of A.
    pub(crate) determinant: T,
    pub(crate) inverse: Matrix<T>,
    /// A⁻¹·B.
    pub(crate) right: Matrix<T>,
    /// C.
    pub(crate) below: Matrix<T>,
}

/// The front of one part, before its pivots are eliminated.
pub(crate) struct Front<'a, F: Field> {
    field: &'a F,
    part: &'a Part,
    matrix: Matrix<F::Number>,
}

impl<'a, F: Field> Front<'a, F> {
    /// With the part's own entries alone.
    pub(crate) fn new(field: &'a F, part: &'a Part, weight: impl Fn(Entry) -> f64) -> Self {
        let mut matrix = Matrix::zeros(part.rows.len(), part.cols.len());
        for placed in &part.entries {
            matrix[placed.row][placed.col] = weight(placed.entry).into();
        }
        Self { field, part, matrix }
    }

    /// Adds what the elimination of `side` left.
    pub(crate) fn add(&mut self, side: &Side, left: &Matrix<F::Number>) {
        add_outline(self.field, &mut self.matrix, side, left);
    }

    /// Hands each panel to `keep`. In the matrix that is left, only the outline still means anything.
    pub(crate) fn eliminate(
        self,
        mut keep: impl FnMut(Panel<F::Number>),
        meter: &mut Meter,
    ) -> Result<Matrix<F::Number>, Stop> {
        let Self { field, part, matrix: mut front } = self;
        let (rows, cols) = (part.rows.len(), part.cols.len());
        for own in panels(part.pivots) {
            let end = own.end;
            meter.spend(panel_work(rows - own.start, cols - own.start))?;
            let mut inverse = front.copy(own.clone(), own.clone());
            let determinant = invert(field, &mut inverse);
            let (negated, beside) = (inverse.negated(), front.view(own.clone(), end..cols));
            let right = negated_product(field, negated.whole(), beside);
            let inverse = negated.negated();
            let below = front.copy(end..rows, own);
            subtract_product(field, &mut front, (end, end), below.whole(), right.whole());
            keep(Panel { determinant, inverse, right, below });
        }
        Ok(front)
    }
}

/// For a meter.
pub(crate) fn panel_work(rows: usize, cols: usize) -> usize {
    (rows + PANEL) * (cols + PANEL)
}

#[multiversion::multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
fn add_outline<F: Field>(
    field: &F,
    front: &mut Matrix<F::Number>,
    side: &Side,
    its_front: &Matrix<F::Number>,
) {
    let pivots = side.part.pivots;
    for (i, &row) in side.rows.iter().enumerate() {
        let to = &mut front[row];
        for (&col, &x) in side.cols.iter().zip(&its_front[pivots + i][pivots..]) {
            to[col] = field.tidy(to[col] + x);
        }
    }
}
