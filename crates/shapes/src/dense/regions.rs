//! Seeing that the bare cells have fallen apart into regions that cannot be filled.
//!
//! Counting options does not show that 23 cells are cut off from the rest, so the search would try
//! every way to put four pentominoes there, and perhaps for every way to fill the other side.

use super::{State, items_in};
use crate::model::Model;
use tilewright_core::Cell;

pub(super) struct Regions {
    /// It divides the area of every piece.
    divisor: u32,
    /// Those of each cell. Empty if areas tell nothing.
    neighbours: Vec<State>,
}

impl Regions {
    pub(super) fn new(model: &Model) -> Self {
        let neighbours_of = |cell: &Cell| {
            let is_beside =
                |other: &Cell| cell.row.abs_diff(other.row) + cell.col.abs_diff(other.col) == 1;
            (0..)
                .zip(&model.cells)
                .filter(|(_, other)| is_beside(other))
                .map(|(bit, _)| 1 << bit)
                .sum()
        };
        let is_telling = model.divisor > 1 && !model.seams.contains(&true);
        let neighbours = model.cells.iter().filter(|_| is_telling).map(neighbours_of).collect();
        Self { divisor: model.divisor, neighbours }
    }

    /// Whether some region of `bare` has an area that the pieces cannot add up to.
    pub(super) fn has_wrong_area(&self, mut bare: State) -> bool {
        while bare != 0 && !self.neighbours.is_empty() {
            let (before, mut edge) = (bare.count_ones(), 1 << bare.trailing_zeros());
            while edge != 0 {
                bare &= !edge;
                edge = bare & items_in(edge).fold(0, |all, cell| all | self.neighbours[cell]);
            }
            if !(before - bare.count_ones()).is_multiple_of(self.divisor) {
                return true;
            }
        }
        false
    }
}
