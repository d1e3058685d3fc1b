//! No four pieces meet at a point.
//!
//! They do if the piece over each of the four cells there has an outer corner at that point. Mostly
//! two opposite cells are enough to tell, which prunes sooner: the other two are then sure to get
//! pieces of their own. That fails only if one may stay bare, or if one piece can cover both.

use super::rule::Rule;
use crate::model::ban::{Ban, Test};
use crate::model::form::Form;
use crate::{found::Found, model::Model, symmetry::Mapping};
use tilewright_core::{Cell, Meter, Rect};

pub(super) struct NoCrosses;

/// The cells of a 2×2 block, as the two pairs that lie opposite each other.
const DIAGONALS: [[Cell; 2]; 2] =
    [[Cell::new(0, 0), Cell::new(1, 1)], [Cell::new(0, 1), Cell::new(1, 0)]];

impl Rule for NoCrosses {
    fn constrain(&self, model: &mut Model<'_>, _: &mut Meter) -> Found<()> {
        let two_are_enough = model.bare.is_none() && !model.forms.iter().any(touches_itself);
        for cells in DIAGONALS.as_flattened().chunks(if two_are_enough { 2 } else { 4 }) {
            let watch = |&cell: &Cell| (Rect::new(cell.row, cell.col, 1, 1), has_corner(cell));
            let watches = cells.iter().map(watch).collect();
            model.bans.push(Ban::everywhere(model.puzzle.board, (2, 2), watches));
        }
        Ok(())
    }

    fn keeps(&self, _: &Mapping, _: &Model<'_>) -> bool {
        true
    }
}

/// Whether the piece over the cell `in_block` has none of the block's other cells.
fn has_corner(in_block: Cell) -> Test {
    let (down, right) = (1 - 2 * in_block.row as i32, 1 - 2 * in_block.col as i32);
    let others = [(down, 0), (0, right), (down, right)];
    Box::new(move |form, cell| !others.iter().any(|&step| form.reaches(cell, step)))
}

/// Whether it has just two opposite cells of some 2×2 block.
fn touches_itself(form: &Form) -> bool {
    let is_pinched = |cell, right| {
        form.reaches(cell, (1, right))
            && !form.reaches(cell, (1, 0))
            && !form.reaches(cell, (0, right))
    };
    !form.shape.is_rectangle()
        && form.cells.iter().any(|&it| is_pinched(it, 1) || is_pinched(it, -1))
}
