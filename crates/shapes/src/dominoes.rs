//! A puzzle of plain dominoes needs no search: a matching settles it.

use crate::setup::{Placed, Setup};
use tilewright_core::{Error, Meter, Outcome, ensure_memory};

/// The matcher's answer, or `None` unless the only piece is a domino that turns and never runs out.
/// A "no" comes with as many dominoes as fit.
pub(crate) fn by_matching(
    setup: &Setup<'_>,
    meter: &Meter,
) -> Result<Option<Outcome<Vec<Placed>>>, Error> {
    let [first, second] = &setup.forms[..] else { return Ok(None) };
    let plain = first.kind == second.kind
        && first.shape.cells().len() == 2
        && setup.stock[first.kind].is_none()
        && setup.values.is_none();
    if !plain {
        return Ok(None);
    }
    let outcome = tilewright_domino_matching::grid(setup.board, &meter.remaining())?;
    ensure_memory(
        outcome.placed().map_or(0, |dominoes| dominoes.count()) * size_of::<Placed>() as u64,
    )?;
    Ok(Some(outcome.map(|dominoes| {
        let mut pieces = Vec::with_capacity(dominoes.count() as usize);
        pieces.extend(dominoes.pieces().map(|domino| domino.bounds()).map(|bounds| Placed {
            corner: bounds.corner(),
            form: if bounds.height == first.shape.height() { 0 } else { 1 },
        }));
        pieces
    })))
}
