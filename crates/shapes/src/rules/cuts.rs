//! The ways to lay a piece so that it has to be cut.

use crate::{Puzzle, model::MAX_PLACEMENT_CELLS, setup::Setup};
use tilewright_core::{Cell, Cut, Error, Meter, Rect, Scale, Shape, Stop};

/// What stays on the board of such a piece.
pub(super) struct Rest {
    pub(super) kind: usize,
    pub(super) shape: Shape,
    /// The top left of its bounds.
    pub(super) corner: Cell,
    pub(super) area: u64,
    /// The number of cells that the piece has lost.
    pub(super) overhang: usize,
}

/// Hands `visit` every rest that the rules allow. One that two placements leave comes twice.
pub(super) fn for_each(
    puzzle: &Puzzle<'_>,
    setup: &Setup<'_>,
    meter: &mut Meter,
    mut visit: impl FnMut(Rest) -> Result<(), Error>,
) -> Result<(), Error> {
    if puzzle.rules.cut == Cut::Never {
        return Ok(());
    }
    let (board, scale, mut listed) = (puzzle.board, puzzle.scale(), 0);
    let mut cells = Vec::new();
    for form in &setup.forms {
        // The form's last row and column sweep over the board, and on until its first have left it.
        let (height, width) = (form.shape.height(), form.shape.width());
        for last in Rect::new(0, 0, board.rows() + height - 1, board.cols() + width - 1).cells() {
            meter.spend(2 * form.shape.cells().len())?;
            let moved = |at: &Cell| {
                let row = (last.row + at.row).checked_sub(height - 1)?;
                Some(Cell::new(row, (last.col + at.col).checked_sub(width - 1)?))
            };
            cells.clear();
            cells.extend(
                form.shape.cells().iter().filter_map(moved).filter(|&at| board.contains(at)),
            );
            let (area, bounds) =
                (scale.area(cells.iter().copied()), Rect::around(cells.iter().copied()));
            if area == 0 || area == scale.whole_area(&form.shape) {
                continue;
            }
            let value = setup.value(cells[0]);
            let is_at_home = setup.homes.allow(form.kind, value)
                && cells.iter().all(|&cell| setup.value(cell) == value);
            let is_allowed =
                puzzle.rules.cut == Cut::Freely || !is_sliver(&form.shape, bounds, area, scale);
            // A rest that is in several parts is no shape.
            if is_at_home
                && is_allowed
                && let Ok(shape) = Shape::new(cells.iter().copied())
            {
                meter.spend(32 * cells.len())?;
                listed += cells.len();
                if listed > MAX_PLACEMENT_CELLS {
                    return Err(Stop::SizeLimit.into());
                }
                let overhang = form.shape.cells().len() - cells.len();
                visit(Rest { kind: form.kind, shape, corner: bounds.corner(), area, overhang })?;
            }
        }
    }
    Ok(())
}

/// See [`Cut::NoSlivers`].
fn is_sliver(whole: &Shape, bounds: Rect, area: u64, scale: Scale) -> bool {
    let (rest, unit) = (scale.measure(bounds), u64::from(scale.unit()));
    3 * u64::from(rest.height) < u64::from(whole.height()) * unit
        || 3 * u64::from(rest.width) < u64::from(whole.width()) * unit
        || 4 * area < scale.whole_area(whole)
}
