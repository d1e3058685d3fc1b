//! Which straight runs of free cells can still be filled.
//!
//! A run that is closed at both ends is filled by straight runs of pieces, end to end. So its
//! length is a sum of their lengths. With pavers that are at least two cells wide, this rules out a
//! slot of one cell as soon as it is made, where a search would notice only on getting there.

use super::grid::{Axis, Grid};
use crate::setup::Setup;
use tilewright_core::{Cell, Meter, Stop};

/// Longer runs are taken to be fine.
const LONGEST: u32 = u128::BITS - 1;

/// For each [`Axis`], a bit for each length that no pieces add up to.
#[derive(Debug)]
pub(super) struct Runs([u128; 2]);

impl Runs {
    pub(super) fn new(grid: Grid, setup: &Setup<'_>, meter: &mut Meter) -> Result<Self, Stop> {
        let mut unfillable = [0; 2];
        for axis in Axis::BOTH {
            let mut sums: u128 = 1;
            for form in &setup.forms {
                meter.spend(16 * form.shape.cells().len())?;
                let into_rows = |&cell: &Cell| match axis {
                    Axis::AlongLine => grid.turn(cell),
                    Axis::AcrossLines => grid.turn(cell).transposed(),
                };
                let mut cells: Vec<Cell> = form.shape.cells().iter().map(into_rows).collect();
                cells.sort_unstable();
                for run in cells.chunk_by(|a, b| (a.row, a.col + 1) == (b.row, b.col)) {
                    for _ in 0..LONGEST as usize / run.len() {
                        sums |= sums << run.len();
                    }
                }
            }
            unfillable[axis as usize] = !sums;
        }
        Ok(Self(unfillable))
    }

    /// No run along `axis` that is longer than this is known to be unfillable.
    #[inline]
    pub(super) fn longest_unfillable(&self, axis: Axis) -> usize {
        self.0[axis as usize].checked_ilog2().unwrap_or(0) as usize
    }

    /// `length` must be at most [`Self::longest_unfillable`].
    #[inline]
    pub(super) fn is_unfillable(&self, axis: Axis, length: usize) -> bool {
        (self.0[axis as usize] >> length) & 1 == 1
    }
}
