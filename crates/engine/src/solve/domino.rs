use super::solved::Solved;
use crate::finding::{Finding, Pieces, Quality};
use crate::question::{Domino, DominoMethod, Sample};
use crate::{choice::Choice, error::Error};
use tilewright_core::{Dominoes, Limits, Outcome};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_matching::{grid, hopcroft_karp};

pub(crate) const SAMPLE: &str = "sample";

pub(super) fn cover(asked: &mut Domino, limits: &Limits) -> Result<Solved, Error> {
    if asked.method == DominoMethod::Auto {
        asked.method = DominoMethod::Grid;
    }
    let (clock, board) = (limits.start(), &asked.board);
    let limits = &clock.remaining();
    let mut outcome = match asked.method {
        DominoMethod::Backtrack => backtrack::backtrack(board, Search::Pruned, limits),
        DominoMethod::Dp => tilewright_domino_dp::dp(board, limits),
        DominoMethod::Greedy => tilewright_domino_greedy::greedy(board),
        DominoMethod::Bricks => tilewright_domino_greedy::bricks(board),
        DominoMethod::HopcroftKarp => hopcroft_karp(board, limits),
        DominoMethod::Auto | DominoMethod::Grid => grid(board, limits),
    }?;
    if outcome.is_impossible() && outcome.placed().is_none() {
        // A search can only say that it found nothing. The matcher says why, in a way that can be
        // checked. If a limit ends it first, the search's own "no" still stands.
        match grid(board, &clock.remaining())? {
            proven @ Outcome::Impossible(_) => outcome = proven,
            Outcome::Undecided(_) => {}
            Outcome::Covered(_) => return Err(Error::Bug("a cover exists".into())),
        }
    }
    Ok(Solved { method: asked.method.name(), finding: finding(outcome) })
}

pub(super) fn sample(asked: &Sample, limits: &Limits) -> Result<Solved, Error> {
    let outcome = tilewright_domino_count::sample(&asked.board, asked.seed, limits)?;
    Ok(Solved { method: SAMPLE, finding: finding(outcome) })
}

pub(crate) fn finding(outcome: Outcome<Dominoes>) -> Finding {
    Finding::from_outcome(outcome, |dominoes| (Pieces::new(dominoes), Quality::ALL_EQUAL))
}
