//! A window's pieces claim to be part of a cover of the whole board, which the checker cannot see.

use super::again::{SEARCH_TIME, any_trominoes, gave_up, solve_again};
use super::verdict::Verdict;
use crate::error::{Error, require};
use crate::finding::{Finding, Pieces};
use crate::{question::Tromino, solve::solve};
use std::collections::HashSet;
use tilewright_core::{Cell, Limits, Piece, Rect, ensure_memory};

/// The largest board on which the rest of a cover is searched for.
const MOST_SEARCHED: u128 = 1 << 20;

/// Whether `pieces`, which cover `window`, can be extended to the whole board.
pub(super) fn extends(
    asked: &Tromino,
    window: Rect,
    pieces: &Pieces,
    limits: &Limits,
) -> Result<Verdict, Error> {
    let covers = format!(
        "{} pieces cover the {} window at {}",
        pieces.count(),
        window.size(),
        window.corner()
    );
    if asked.holes.len() <= 1 {
        let ours = solve_again(asked.clone().into(), limits)?;
        require(ours.is_covered(), || {
            "the answer says covered, but the whole board has no cover".into()
        })?;
        ensure_memory(pieces.count() * 64)?;
        let known: HashSet<[Cell; 3]> = ours.pieces().map(cells).collect();
        if pieces.pieces().all(|piece| known.contains(&cells(piece))) {
            return Ok(Verdict::Valid(covers));
        }
    }
    let unsure = |why: &str| {
        Verdict::Undecided(format!(
            "{covers}, but whether they extend to the board is not known: {why}"
        ))
    };
    if asked.size.area() > MOST_SEARCHED {
        return Ok(unsure("they are not the usual ones, and the board is too large to search"));
    }
    let mut rest = asked.board()?;
    pieces.pieces().flat_map(|piece| piece.cells()).try_for_each(|cell| rest.set(cell, false))?;
    match solve(any_trominoes(rest), &limits.clone().or_time(SEARCH_TIME))?.finding() {
        Finding::Covered { .. } | Finding::Placed { .. } => Ok(Verdict::Valid(covers)),
        Finding::Impossible { why, .. } => {
            Ok(Verdict::Invalid(format!("the window's pieces leave the rest with no cover: {why}")))
        }
        other @ (Finding::Undecided { .. } | Finding::Counted { .. }) => {
            Ok(unsure(&gave_up(other.why())))
        }
    }
}

/// A tromino's cells, in reading order.
fn cells(piece: Piece<'_>) -> [Cell; 3] {
    let mut sorted = [Cell::default(); 3];
    sorted.iter_mut().zip(piece.cells()).for_each(|(slot, cell)| *slot = cell);
    sorted.sort_unstable();
    sorted
}
