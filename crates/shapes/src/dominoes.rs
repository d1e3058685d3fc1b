//! A puzzle of plain dominoes needs no search: a matching settles it. That takes a fraction of a
//! second on a million cells, and its "no" comes with a set of cells that have too few neighbours.

use crate::found::Found;
use crate::method;
use crate::model::{Model, form::Placed};
use tilewright_core::{Error, Impossible, Meter, Outcome, ensure_room};
use tilewright_domino_matching::Dominoes;

/// A cover of the free cells, or `None` unless the pieces are plain dominoes.
pub(crate) fn cover(model: &Model<'_>, meter: &Meter) -> Found<Option<Vec<Placed>>> {
    let Some(forms) = plain_dominoes(model).filter(|_| model.bare.is_none()) else {
        return Ok(None);
    };
    meter.report_method(method::MATCHING);
    match tilewright_domino_matching::grid(&model.free, &meter.remaining())? {
        Outcome::Covered(dominoes) => Ok(Some(placed(&dominoes, forms)?)),
        Outcome::Impossible(why) => Err(model.explained(why.reason).into()),
        Outcome::Undecided(why) => Err(why.stop.into()),
    }
}

/// As many pieces as fit on the free cells, or `None` unless they are plain dominoes.
pub(crate) fn most(model: &Model<'_>, meter: &Meter) -> Result<Option<Vec<Placed>>, Error> {
    let Some(forms) = plain_dominoes(model) else { return Ok(None) };
    meter.report_method(method::MATCHING);
    match tilewright_domino_matching::grid(&model.free, &meter.remaining())? {
        Outcome::Covered(dominoes)
        | Outcome::Impossible(Impossible { partial: Some(dominoes), .. }) => {
            placed(&dominoes, forms).map(Some)
        }
        _ => Ok(None),
    }
}

/// The forms of a domino that lies and one that stands, if those are the only pieces, and nothing
/// constrains them.
fn plain_dominoes(model: &Model<'_>) -> Option<[u32; 2]> {
    let pieces = model.whole_forms().filter(|(_, form)| Some(form.kind) != model.bare);
    let [(first, one), (second, other)] = Vec::from_iter(pieces.take(3))[..] else { return None };
    let is_free = model.quotas.is_empty() && model.bans.is_empty() && model.puzzle.values.is_none();
    let is_plain =
        is_free && model.is_all_whole() && one.kind == other.kind && one.cells.len() == 2;
    is_plain.then_some(if one.shape.height() == 1 { [first, second] } else { [second, first] })
}

fn placed(dominoes: &Dominoes, forms: [u32; 2]) -> Result<Vec<Placed>, Error> {
    let mut pieces = Vec::new();
    ensure_room(&mut pieces, dominoes.count() as usize)?;
    for bounds in dominoes.pieces().map(|domino| domino.bounds()) {
        pieces.push(Placed { corner: bounds.corner(), form: forms[bounds.height as usize - 1] });
    }
    Ok(pieces)
}
