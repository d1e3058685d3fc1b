use super::solved::{Solved, counted};
use crate::finding::{Finding, Pieces, Quality};
use crate::question::{Count, CountMethod, Domino, DominoMethod, Sample};
use crate::{choice::Choice, error::Error};
use num_bigint::BigUint;
use tilewright_core::{Board, Dominoes, Limits, Outcome};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_count::MAX_RECTANGLE_CELLS;
use tilewright_domino_matching::{grid, hopcroft_karp};

pub(crate) const SAMPLE: &str = "sample";

/// On a board at most this wide and over this long, the sweep counts faster than the determinant.
const NARROW: u32 = 12;
const LONG: u32 = 200;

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

pub(super) fn count(asked: &mut Count, limits: &Limits) -> Result<Solved, Error> {
    if asked.method == CountMethod::Auto {
        asked.method = fastest_count(&asked.board);
    }
    let (clock, board) = (limits.start(), &asked.board);
    let limits = &clock.remaining();
    let tilings = match asked.method {
        CountMethod::Backtrack => {
            backtrack::count(board, Search::Pruned, limits).map(BigUint::from)
        }
        CountMethod::Dp => tilewright_domino_dp::count(board, limits),
        CountMethod::Auto | CountMethod::Kasteleyn => tilewright_domino_count::count(board, limits),
    };
    let explain = || match grid(board, &clock.remaining())? {
        Outcome::Impossible(why) => Ok(Some(why.reason)),
        Outcome::Covered(_) | Outcome::Undecided(_) => Ok(None),
    };
    Solved::new(asked.method.name(), tilings.map(|tilings| counted(tilings, explain)))
}

fn fastest_count(board: &Board) -> CountMethod {
    let bounds = board.bounds();
    let (width, length) = (bounds.height.min(bounds.width), bounds.height.max(bounds.width));
    let has_formula = bounds.area() == board.cell_count() && bounds.area() <= MAX_RECTANGLE_CELLS;
    if width <= NARROW && length > LONG && !has_formula {
        CountMethod::Dp
    } else {
        CountMethod::Kasteleyn
    }
}
