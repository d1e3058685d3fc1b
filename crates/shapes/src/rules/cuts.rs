//! A piece may overhang the board, and what stays on it is then a form of its own, in that one place.

use super::rule::Rule;
use crate::model::{Model, form::Placed};
use crate::table::MAX_PLACEMENT_CELLS;
use crate::{found::Found, symmetry::Mapping};
use tilewright_core::{Cell, Cut, Meter, Rect, Scale, Shape, Stop};

pub(super) struct Cuts(pub(super) Cut);

impl Rule for Cuts {
    fn constrain(&self, model: &mut Model<'_>, meter: &mut Meter) -> Found<()> {
        let (board, scale, mut listed) = (model.puzzle.board, model.puzzle.scale(), 0);
        let wholes = Vec::from_iter(model.whole_forms().map(|(_, it)| (it.kind, it.shape.clone())));
        let mut cells = Vec::new();
        for (kind, whole) in wholes {
            // The form's last row and column sweep over the board, and on until its first have left it.
            let (height, width) = (whole.height(), whole.width());
            for last in Rect::new(0, 0, board.rows() + height - 1, board.cols() + width - 1).cells()
            {
                meter.spend(2 * whole.cells().len())?;
                let moved = |at: &Cell| {
                    let row = (last.row + at.row).checked_sub(height - 1)?;
                    Some(Cell::new(row, (last.col + at.col).checked_sub(width - 1)?))
                };
                cells.clear();
                cells.extend(
                    whole.cells().iter().filter_map(moved).filter(|&at| board.contains(at)),
                );
                let (area, bounds) =
                    (scale.area(cells.iter().copied()), Rect::around(cells.iter().copied()));
                let is_allowed = (1..scale.whole_area(&whole)).contains(&area)
                    && (self.0 == Cut::Freely || !is_sliver(&whole, bounds, area, scale))
                    && model.is_at_home(kind, cells.iter().copied());
                // What is left in several parts is no shape.
                if is_allowed && let Ok(shape) = Shape::new(cells.iter().copied()) {
                    meter.spend(32 * cells.len())?;
                    listed += cells.len();
                    if listed > MAX_PLACEMENT_CELLS {
                        return Err(Stop::SizeLimit.into());
                    }
                    let form = model.form_of(kind, shape, area)?;
                    model.allow(Placed { corner: bounds.corner(), form })?;
                }
            }
        }
        Ok(())
    }

    fn keeps(&self, _: &Mapping, _: &Model<'_>) -> bool {
        true
    }
}

/// See [`Cut::NoSlivers`].
fn is_sliver(whole: &Shape, bounds: Rect, area: u64, scale: Scale) -> bool {
    let (rest, unit) = (scale.measure(bounds), u64::from(scale.unit()));
    3 * u64::from(rest.height) < u64::from(whole.height()) * unit
        || 3 * u64::from(rest.width) < u64::from(whole.width()) * unit
        || 4 * area < scale.whole_area(whole)
}
