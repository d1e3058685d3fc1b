//! The search as it is taught, with the laid dominoes serving as its stack.

use crate::field::Field;
use tilewright_core::{Cell, Meter, Stop};

/// What the plain search has just done. A domino is given by its two cells, in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step<C = Cell> {
    /// It laid a domino from the first free cell.
    Laid(C, C),
    /// It found that no choice is left for the first free cell.
    Stuck(C),
    /// It took back the latest domino.
    TakenBack(C, C),
}

/// Runs until `field` holds a tiling (true) or none is left (false).
/// With `resume`, the field holds the previous tiling and the search goes on from there.
pub(crate) fn next_tiling(
    field: &mut Field,
    resume: bool,
    meter: &mut Meter,
    mut report: impl FnMut(Step<usize>),
) -> Result<bool, Stop> {
    let (mut cell, mut stuck) = (0, resume);
    loop {
        meter.spend(1)?;
        let may_go_across = !stuck;
        if stuck {
            let Some([first, second]) = field.lift() else { return Ok(false) };
            report(Step::TakenBack(first, second));
            if second != first + 1 {
                continue; // It lay down, so both choices for this cell are used up.
            }
            cell = first;
        } else {
            let Some(free) = field.first_free(cell, meter)? else { return Ok(true) };
            cell = free;
        }
        stuck = false;
        if may_go_across && field.free[cell + 1] {
            field.lay(cell, cell + 1);
            report(Step::Laid(cell, cell + 1));
        } else if field.free[cell + field.stride] {
            field.lay(cell, cell + field.stride);
            report(Step::Laid(cell, cell + field.stride));
        } else {
            stuck = true;
            report(Step::Stuck(cell));
        }
    }
}
