//! Which straight runs of free cells can still be filled.
//!
//! A run that is closed at both ends is filled by straight runs of pieces, end to end. So its
//! length is a sum of their lengths. With pavers that are at least two cells wide, this rules out a
//! slot of one cell as soon as it is made, where a search would notice only on getting there.

use crate::floor::Floor;
use crate::model::{Model, form::Placed, grid::Lines};
use tilewright_core::{Meter, Stop};

/// Longer runs are taken to be fine.
const LONGEST: usize = 127;

/// Along the rows and along the columns, a bit for each length that no pieces add up to.
pub(super) struct Runs([u128; 2]);

impl Runs {
    pub(super) fn new(model: &Model<'_>, meter: &mut Meter) -> Result<Self, Stop> {
        let mut sums: [u128; 2] = [1; 2];
        for (_, form) in model.whole_forms() {
            meter.spend(32 * form.cells.len())?;
            for (sums, lines) in sums.iter_mut().zip([Lines::Rows, Lines::Columns]) {
                let mut cells = Vec::from_iter(form.cells.iter().map(|&cell| lines.key(cell)));
                cells.sort_unstable();
                let runs = cells.chunk_by(|a, b| (a.row, a.col + 1) == (b.row, b.col));
                for length in runs.map(<[_]>::len).filter(|&length| length <= LONGEST) {
                    while *sums << length & !*sums != 0 {
                        *sums |= *sums << length;
                    }
                }
            }
        }
        Ok(Self(sums.map(|sums| !sums)))
    }

    /// Whether one starts beside `piece`, which has just been laid.
    #[inline]
    pub(super) fn has_unfillable_one(&self, floor: &Floor<'_>, piece: Placed) -> bool {
        let (model, corner) = (&*floor.model, floor.model.grid.spot(piece.corner));
        let steps = [1, model.grid.stride as isize].into_iter().zip(self.0);
        steps.filter(|&(_, unfillable)| unfillable != 0).any(|(step, unfillable)| {
            let starts = model.form(piece).distances.iter().map(|&to| corner + to);
            let is_bad = |start, step| is_unfillable(floor, start, step, unfillable);
            starts.clone().any(|start| is_bad(start, step) || is_bad(start, -step))
        })
    }
}

/// Whether the run of free cells that follows `start`, in such steps, has an `unfillable` length.
#[inline]
fn is_unfillable(floor: &Floor<'_>, start: usize, step: isize, unfillable: u128) -> bool {
    let (mut end, mut longer) = (start.wrapping_add_signed(step), unfillable);
    while longer != 0 && floor.is_free(end) {
        (end, longer) = (end.wrapping_add_signed(step), longer >> 1);
    }
    // At the border, a cut piece may have a run of any length.
    longer & 1 == 1 && (floor.model.is_all_whole() || !floor.is_outside(end))
}
