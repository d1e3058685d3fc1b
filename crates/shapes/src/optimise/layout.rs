//! The best layout so far, in which some pieces can be swapped for others.

use super::prices::Prices;
use crate::model::form::Placed;
use crate::{floor::Floor, part::Part, table::Table};
use tilewright_core::{Error, Meter, Stop, ensure_room};

pub(super) struct Layout<'a> {
    /// It is always finished.
    pub(super) floor: Floor<'a>,
    pub(super) prices: &'a Prices,
}

impl Layout<'_> {
    /// The ways to cover again what `pieces` do, beside all the others.
    pub(super) fn table(&self, pieces: &[Placed], meter: &mut Meter) -> Result<Table, Error> {
        let (model, mut cells) = (&*self.floor.model, Vec::new());
        meter.look()?;
        ensure_room(&mut cells, model.cells_under(pieces))?;
        cells.extend(pieces.iter().flat_map(|&piece| model.cells_of(piece)));
        Table::new(
            &self.floor,
            &Part::new(model, cells, self.floor.quotas_left(pieces)),
            pieces,
            meter,
        )
    }

    /// Lays `new` in the place of `old`, and returns those that then lie there. Swaps are worked out
    /// side by side, so one that was made meanwhile may have spoilt this one, as by taking the last
    /// copy of a piece. Then the old ones stay.
    pub(super) fn swap(&mut self, old: Vec<Placed>, new: Option<Vec<Placed>>) -> Vec<Placed> {
        let Some(new) = new else { return old };
        old.iter().for_each(|&piece| self.floor.lift(piece));
        if self.floor.try_lay_all(&new) {
            return new;
        }
        old.iter().for_each(|&piece| self.floor.put(piece));
        old
    }
}

/// Passes over a part that is too large for a table or for memory, since others may not be.
pub(super) fn unless_too_large(result: Result<(), Error>) -> Result<(), Error> {
    match result {
        Err(Error::Stopped(Stop::SizeLimit) | Error::OutOfMemory { .. }) => Ok(()),
        result => result,
    }
}
