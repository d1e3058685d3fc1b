//! Cells may stay bare. A bare cell is a piece of one more kind, so that every layout is a cover.

use super::rule::Rule;
use crate::model::form::Placed;
use crate::model::{Model, Supply};
use crate::{found::Found, symmetry::Mapping};
use tilewright_core::{Meter, Shape};

pub(super) struct Gaps {
    /// Whether every kind that has a stock is used in full.
    pub(super) uses_whole_stock: bool,
}

impl Rule for Gaps {
    fn constrain(&self, model: &mut Model<'_>, meter: &mut Meter) -> Found<()> {
        let (board, scale, kind) = (model.puzzle.board, model.puzzle.scale(), model.supplies.len());
        let mut bare = Supply { cells: 1, stock: None, least: 0, share: None, down: 0 };
        if self.uses_whole_stock {
            model.supplies.iter_mut().for_each(|it| it.least = it.stock.unwrap_or(it.least));
            // If the pieces' cells are known, so are the bare ones.
            let cells =
                model.supplies.iter().map(|it| Some(u128::from(it.stock?) * u128::from(it.cells)));
            let laid = cells.sum::<Option<u128>>().filter(|_| model.is_all_whole());
            bare.stock =
                laid.map(|laid| u128::from(board.cell_count()).saturating_sub(laid) as u64);
        }
        model.supplies.push(bare);
        model.bare = Some(kind);
        model.changes.push("each bare cell counted as a piece");

        let (cell, may_be_cut) = (Shape::rectangle(1, 1)?, !model.is_all_whole());
        let form = model.form_of(kind, cell.clone(), scale.whole_area(&cell))?;
        model.whole.push(form);
        let thin =
            board.cells().take_while(|_| scale.has_thin_cells()).filter(|&it| scale.is_thin(it));
        for corner in thin {
            meter.spend(64)?;
            let form = model.form_of(kind, cell.clone(), scale.measure_cell(corner).area())?;
            if may_be_cut {
                model.allow(Placed { corner, form })?;
            } else if model.free.contains(corner) {
                // Only a cut piece could lie there.
                model.fix(Placed { corner, form })?;
            }
        }
        Ok(())
    }

    fn keeps(&self, _: &Mapping, _: &Model<'_>) -> bool {
        true
    }
}
