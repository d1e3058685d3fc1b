//! Some pieces are already down. They are fixed in the model, and count for every other rule.

use super::rule::Rule;
use crate::model::{Model, form::Placed};
use crate::{found::Found, symmetry::Mapping};
use tilewright_core::{Error, Meter, Shape, Tiling, ensure_memory};

pub(super) struct AlreadyDown<'a>(pub(super) &'a Tiling);

impl Rule for AlreadyDown<'_> {
    fn constrain(&self, model: &mut Model<'_>, meter: &mut Meter) -> Found<()> {
        let puzzle = model.puzzle;
        ensure_memory(puzzle.board.area() / 4 + self.0.count() * 256)?;
        puzzle.checker().partial(&Vec::from_iter(self.0.pieces())).map_err(Error::Placed)?;
        for piece in self.0.pieces() {
            let (shape, area) = (Shape::new(piece.cells())?, puzzle.scale().area_under(&piece));
            meter.spend(64 * shape.cells().len())?;
            let form = model.form_of(piece.kind().unwrap_or_default(), shape, area)?;
            model.fix(Placed { corner: piece.bounds().corner(), form })?;
        }
        model.changes.push("the pieces that are down taken off the board and out of the stock");
        Ok(())
    }

    fn keeps(&self, mapping: &Mapping, model: &Model<'_>) -> bool {
        let mut own = model.fixed.clone();
        own.sort_unstable();
        mapping.layout(&own, model) == own
    }
}
