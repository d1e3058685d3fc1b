//! The fields that only repeat what the pieces say. An answer does not keep them, so they are
//! compared with the pieces as it is read.

use crate::error::{Error, require};
use crate::{answer::Answer, question::Question, question::Shapes};
use std::collections::BTreeMap;
use tilewright_core::{Catalogue, Cost, Piece};
use tilewright_formats::read::{Part, Stored};

pub(super) fn ensure_count(stored: &Stored, listed: u64) -> Result<(), Error> {
    let stated = stored.count.unwrap_or(listed);
    require(stated == listed, || format!("the count is {stated}, but {listed} pieces are listed"))
}

pub(super) fn ensure_bare(answer: &Answer, stored: &Stored) -> Result<(), Error> {
    let bare = answer.bare().unwrap_or(0);
    require(answer.bare() != Some(0) || !stored.is_placed, || {
        "the status is \"placed\", but no cell is bare".into()
    })?;
    let stated = stored.bare.unwrap_or(bare);
    require(stated == bare, || format!("the bare area is given as {stated}, but it is {bare}"))
}

/// The pieces' numbers, values and cuts, the cost and the parts list. The pieces have passed the checker.
pub(super) fn ensure_details(question: &Question, stored: &Stored) -> Result<(), Error> {
    ensure_numbers(stored)?;
    let value_under = |piece: &Piece<'_>| question.labels()?.name_under(piece);
    for (piece, named) in stored.pieces().zip(stored.values()) {
        require(named.is_none() || named == value_under(&piece), || {
            format!("piece {} does not lie on the value that it names", piece.number())
        })?;
    }
    let Question::Shapes(asked) = question else { return Ok(()) };
    ensure_cuts(asked, stored)?;
    let cost = asked.catalogue.cost(stored.pieces());
    let stated = stored.cost.unwrap_or(cost);
    require(stated == cost, || {
        format!("the cost is given as {stated}, but the pieces cost {cost}")
    })?;
    let Some(parts) = &stored.parts else { return Ok(()) };
    // A parts list may leave out the values altogether.
    let by_value = parts.iter().any(|part| part.value.is_some());
    let used = stored.pieces().map(|piece| (piece, value_under(&piece).filter(|_| by_value)));
    ensure_parts(parts, &asked.catalogue, used)
}

fn ensure_cuts(asked: &Shapes, stored: &Stored) -> Result<(), Error> {
    let (scale, mut waste) = (asked.rules.scale_of(&asked.board), 0);
    for (piece, is_marked) in stored.pieces().zip(stored.cut_marks()) {
        let kind = asked.catalogue.kind_of(&piece);
        let offcut = kind.map_or(0, |kind| scale.offcut(&kind.shape, &piece));
        require(is_marked == (offcut > 0), || {
            let (is, marked) = if is_marked { ("whole", "marked") } else { ("cut", "not marked") };
            format!("piece {} is {is}, but is {marked} as cut", piece.number())
        })?;
        waste += offcut;
    }
    let stated = stored.waste.unwrap_or(waste);
    require(stated == waste, || format!("the waste is given as {stated}, but it is {waste}"))
}

fn ensure_numbers(stored: &Stored) -> Result<(), Error> {
    // Most files give none, and the pieces are then numbered in order.
    if stored.pieces().zip(1..).all(|(piece, place)| piece.number() == place) {
        return Ok(());
    }
    let mut numbers: Vec<u64> = stored.pieces().map(|piece| piece.number()).collect();
    numbers.sort_unstable();
    require(numbers.first() != Some(&0), || {
        "a piece has the number 0, which means no piece".into()
    })?;
    match numbers.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(Error::Invalid(format!("two pieces have the number {}", pair[0]))),
        None => Ok(()),
    }
}

/// The copies of one name that lie on one value.
#[derive(Default)]
struct Tally {
    copies: u64,
    cost: Cost,
}

/// `used` has each piece with the value that it is listed under.
fn ensure_parts<'a>(
    parts: &'a [Part],
    catalogue: &'a Catalogue,
    used: impl Iterator<Item = (Piece<'a>, Option<&'a str>)>,
) -> Result<(), Error> {
    let mut tallies = BTreeMap::<(&str, Option<&str>), Tally>::new();
    for (piece, value) in used {
        let Some(kind) = catalogue.kind_of(&piece) else {
            continue;
        };
        let tally = tallies.entry((&kind.name, value)).or_default();
        *tally =
            Tally { copies: tally.copies + 1, cost: [tally.cost, kind.cost].into_iter().sum() };
    }
    for Part { name, value, count, cost: stated, .. } in parts {
        let Tally { copies, cost } = tallies.remove(&(name, value.as_deref())).unwrap_or_default();
        require(*count == copies && stated.unwrap_or(cost) == cost, || {
            format!(
                "the parts list is wrong about {name:?}: the cover uses {copies}, which cost {cost}"
            )
        })?;
    }
    match tallies.keys().next() {
        Some((name, _)) => Err(Error::Invalid(format!("the parts list leaves out {name:?}"))),
        None => Ok(()),
    }
}
