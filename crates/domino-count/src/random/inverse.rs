//! The parts of K⁻¹ that lie in the fronts (Takahashi, Fagan and Chen, 1973).
//!
//! Elimination is run backwards, from the root down. A part gets the inverse on its outline from the
//! cut around it, and grows that by a panel at a time. If Z is the inverse of what a panel left, then
//!
//! ```text
//! A B                     A⁻¹ + U·Z·L   −U·Z
//! C D   has the inverse   −Z·L          Z        where U = A⁻¹·B and L = C·A⁻¹.
//! ```

use super::prepared::Run;
use super::real::{Real, Reals};
use crate::dense::{Matrix, negated_product, panels, subtract_product};
use crate::dissection::{Part, Side};
use crate::eliminate::{Front, Panel, panel_work};
use crate::kasteleyn::Entry;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tilewright_core::parallel::try_map_if;
use tilewright_core::{Meter, Stop};

/// What the elimination of one block leaves.
pub(super) struct Factors<T> {
    root: Eliminated<T>,
    dominoes: u64,
    is_scaled: bool,
}

impl<T: Real> Factors<T> {
    /// With `is_scaled`, the rounding differs.
    pub(super) fn new(root: &Part, is_scaled: bool, meter: &mut Meter) -> Result<Self, Stop> {
        let dominoes = root.sum(&|part| part.pivots as u64);
        let (root, _) = Eliminated::new(root, is_scaled, meter)?;
        Ok(Self { root, dominoes, is_scaled })
    }

    /// An entry of K.
    pub(super) fn weight(&self, entry: Entry) -> T {
        weight(entry, self.is_scaled).into()
    }

    /// The largest relative difference between the determinants of the panels here and in `other`.
    pub(super) fn difference(&self, other: &Self) -> f64 {
        self.root.difference(&other.root)
    }

    /// Calls `visit` with each part, before its sides, and K⁻¹ on its front. That is indexed by column
    /// first. The sides get it as `visit` leaves it. Returns all that the visits do, in that order.
    pub(super) fn descend(
        &self,
        root: &Part,
        meter: &mut Meter,
        visit: impl Fn(&Part, &mut Matrix<T>, &mut Meter) -> Result<Run, Stop> + Sync,
    ) -> Result<Run, Stop> {
        let done = AtomicU64::new(0);
        let visit = |part: &Part, inverse: &mut Matrix<T>, meter: &mut Meter| {
            meter.set_fraction(done.fetch_add(part.pivots as u64, Relaxed), self.dominoes);
            visit(part, inverse, meter)
        };
        self.root.descend(root, Matrix::zeros(root.cols.len(), root.rows.len()), meter, &visit)
    }
}

/// What one part leaves. In these panels, `below` is L.
struct Eliminated<T> {
    panels: Vec<Panel<T>>,
    sides: Vec<Self>,
}

impl<T: Real> Eliminated<T> {
    /// Also returns what is left of its front.
    fn new(part: &Part, is_scaled: bool, meter: &mut Meter) -> Result<(Self, Matrix<T>), Stop> {
        let eliminate = |side: &Side, meter: &mut Meter| Self::new(&side.part, is_scaled, meter);
        let of_sides = try_map_if(part.is_large, &part.sides, meter, eliminate)?;
        let (field, mut sides, mut panels) = (Reals::<T>::default(), Vec::new(), Vec::new());
        let mut front = Front::new(&field, part, |entry| weight(entry, is_scaled));
        for (side, (eliminated, left)) in part.sides.iter().zip(of_sides) {
            front.add(side, &left);
            sides.push(eliminated);
        }
        let keep = |panel: Panel<T>| {
            let below = negated_product(&field, panel.below.whole(), panel.inverse.whole());
            panels.push(Panel { below: below.negated(), ..panel });
        };
        let left = front.eliminate(keep, meter)?;
        Ok((Self { panels, sides }, left))
    }

    fn difference(&self, other: &Self) -> f64 {
        let pairs = self.panels.iter().zip(&other.panels);
        let own = pairs.map(|(a, b)| ((a.determinant / b.determinant).into() - 1.0).abs());
        let of_sides = self.sides.iter().zip(&other.sides).map(|(a, b)| a.difference(b));
        // Not a number, where a division has failed, is the largest in this order.
        own.chain(of_sides).max_by(f64::total_cmp).unwrap_or(0.0)
    }

    /// `inverse` is known on the outline of `part`.
    fn descend(
        &self,
        part: &Part,
        mut inverse: Matrix<T>,
        meter: &mut Meter,
        visit: &(impl Fn(&Part, &mut Matrix<T>, &mut Meter) -> Result<Run, Stop> + Sync),
    ) -> Result<Run, Stop> {
        for (place, panel) in panels(part.pivots).rev().zip(self.panels.iter().rev()) {
            meter.spend(panel_work(part.rows.len() - place.end, part.cols.len() - place.end))?;
            grow(&mut inverse, part, place, panel);
        }
        let mut run = visit(part, &mut inverse, meter)?;
        let outlines = Vec::from_iter(part.sides.iter().map(|side| outline(side, &inverse)));
        drop(inverse);
        let sides = self.sides.iter().zip(&part.sides).zip(outlines);
        let runs = try_map_if(part.is_large, sides, meter, |((own, side), inverse), meter| {
            own.descend(&side.part, inverse, meter, visit)
        })?;
        runs.into_iter().for_each(|of_side| run.append(of_side));
        Ok(run)
    }
}

/// Multiplying row i by a factor, and dividing column i by it, changes no probability and no panel's
/// determinant, but only the rounding. The quotients are rounded too. That gives each domino a weight
/// within 10⁻¹⁶ of 1, which is far too little to show in a probability.
fn weight(entry: Entry, is_scaled: bool) -> f64 {
    // Scattered between 1 and 2.
    let factor = |i: usize| 1.0 + (i.wrapping_mul(2477) % 4096) as f64 / 4096.0;
    let size = if is_scaled { factor(entry.row) / factor(entry.col) } else { 1.0 };
    if entry.negative { -size } else { size }
}

/// Fills in the rows and columns at `place`, from those after it.
fn grow<T: Real>(inverse: &mut Matrix<T>, part: &Part, place: Range<usize>, panel: &Panel<T>) {
    let (field, Range { start, end }) = (Reals::<T>::default(), place);
    let known = inverse.view(end..part.cols.len(), end..part.rows.len());
    let below = negated_product(&field, known, panel.below.whole());
    let right = negated_product(&field, panel.right.whole(), known);
    inverse.paste((end, start), &below);
    inverse.paste((start, end), &right);
    inverse.paste((start, start), &panel.inverse);
    subtract_product(&field, inverse, (start, start), panel.right.whole(), below.whole());
}

/// A matrix for the front of `side`, with its outline copied from `around`.
fn outline<T: Real>(side: &Side, around: &Matrix<T>) -> Matrix<T> {
    let Part { pivots, rows, cols, .. } = &side.part;
    let mut inverse = Matrix::zeros(cols.len(), rows.len());
    for (i, &col) in side.cols.iter().enumerate() {
        let from = &around[col];
        for (to, &row) in inverse[pivots + i][*pivots..].iter_mut().zip(&side.rows) {
            *to = from[row];
        }
    }
    inverse
}
