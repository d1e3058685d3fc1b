//! The finding that a stored answer states. Fields that cannot both be true are rejected here.

use super::listed::Listed;
use crate::error::{Error, require};
use crate::finding::{Finding, Pieces, Quality, Why};
use crate::question::Question;
use num_bigint::BigUint;
use std::collections::BTreeSet;
use tilewright_core::{Board, Cell, Crowd, Layout, Shortage, check, ensure_memory};
use tilewright_formats::{Status, read::Stored};

pub(super) fn read(question: &Question, stored: &Stored, listed: Listed) -> Result<Finding, Error> {
    let forbid = |present: bool, claim: &str| {
        require(!present, || format!("an answer with this status cannot {claim}"))
    };
    let has_proof = stored.proof.is_some() || stored.colouring.is_some();
    forbid(has_proof && stored.status != Status::Impossible, "have a proof")?;
    forbid(stored.lower_bound.is_some() && stored.status != Status::Covered, "have a lower bound")?;
    forbid(stored.optimal && stored.status == Status::Undecided, "be optimal")?;

    let why = stored.reason.as_ref().map(Why::stated);
    if question.is_count() {
        require(listed.count() == 0, || "a count cannot list pieces".into())?;
        require(!stored.optimal, || "a count cannot be optimal".into())?;
        require(stored.rules.gaps || !stored.is_placed, || {
            "a count without gaps is one of covers, so its status is not \"placed\"".into()
        })?;
        return count(stored, why);
    }
    if stored.status == Status::Covered {
        let Stored { optimal, lower_bound, .. } = *stored;
        let quality = Quality { optimal, lower_bound, cut_short: why };
        let pieces = Pieces::new(listed);
        if !stored.is_placed {
            return Ok(Finding::Covered { pieces, quality });
        }
        let Question::Shapes(asked) = question else {
            return Err(Error::Invalid("only shapes can have the status \"placed\"".into()));
        };
        let bare = asked.bare_area(pieces.pieces());
        return Ok(Finding::Placed { pieces, quality, bare });
    }
    let has_pieces = listed.count() > 0 || stored.optimal;
    let (why, partial) = (or_unexplained(why), has_pieces.then(|| Pieces::new(listed)));
    if stored.status == Status::Undecided {
        return Ok(Finding::Undecided { why, partial });
    }
    let proof = match &stored.proof {
        Some(cells) => Some(Box::new(shortage(&*question.board()?, cells, stored)?)),
        None => None,
    };
    let colouring = stored.colouring.clone().map(Box::new);
    Ok(Finding::Impossible { why, proof, colouring, partial, optimal: stored.optimal })
}

fn or_unexplained(why: Option<Why>) -> Why {
    why.unwrap_or_else(|| Why::stated("no reason is given"))
}

fn count(stored: &Stored, why: Option<Why>) -> Result<Finding, Error> {
    let tilings = match (&stored.tilings, stored.status) {
        (None, Status::Undecided) => {
            return Ok(Finding::Undecided { why: or_unexplained(why), partial: None });
        }
        (None, Status::Impossible) => BigUint::ZERO,
        (None, Status::Covered) => return Err(Error::MissingField("tilings")),
        (Some(digits), _) => decimal(digits.as_bytes())
            .ok_or_else(|| Error::Invalid(format!("{digits:.40?} is not a number of tilings")))?,
    };
    let is_possible = match stored.status {
        // A remainder may be 0 although the count is not.
        Status::Covered => tilings != BigUint::ZERO || stored.modulo.is_some(),
        Status::Impossible => tilings == BigUint::ZERO,
        Status::Undecided => false,
    };
    require(is_possible, || "the status contradicts the count".into())?;
    Ok(Finding::Counted { tilings, has_cover: stored.status == Status::Covered, why })
}

/// Parsing a digit at a time is quadratic, and a count may have a million, so long ones are halved.
fn decimal(digits: &[u8]) -> Option<BigUint> {
    const SHORT: usize = 2000;
    if digits.len() <= SHORT {
        let is_plain = digits.iter().all(u8::is_ascii_digit);
        return BigUint::parse_bytes(digits, 10).filter(|_| is_plain);
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    Some(decimal(high)? * BigUint::from(10u8).pow(low.len() as u32) + decimal(low)?)
}

/// The proof, for the checker to test. A crowd that lists no neighbours gets its real ones.
fn shortage(board: &Board, cells: &[Cell], stored: &Stored) -> Result<Shortage, Error> {
    let neighbours_of = |cells: &[Cell]| {
        let around = cells.iter().flat_map(|cell| cell.neighbours());
        Vec::from_iter(around.filter(|&cell| board.contains(cell)).collect::<BTreeSet<_>>())
    };
    let crowd = stored.crowd.as_ref().map(|cells| Crowd {
        cells: cells.clone(),
        neighbours: stored.neighbours.clone().unwrap_or_else(|| neighbours_of(cells)),
    });
    ensure_memory(board.area() / 8)?;
    let cells = check::proof_cells(board, cells.iter().copied())?;
    Ok(Shortage::new(cells, crowd, board.colour_counts()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_parse_and_other_text_does_not() {
        let long = BigUint::from(7u8).pow(20_000);
        assert_eq!(decimal(long.to_string().as_bytes()), Some(long));
        for text in ["", "+1", "1_0", "1e3", &format!("{}_1", "1".repeat(5000))] {
            assert_eq!(decimal(text.as_bytes()), None, "{text:.9}");
        }
    }
}
