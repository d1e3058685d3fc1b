//! Counting domino tilings.

use super::source::Source;
use crate::{Case, Verdict};
use std::time::Duration;
use tilewright_core::{Board, Error, Limits};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_count::BigUint;

/// The widest board on which `dp` is quick enough to check the others.
const NARROW: u32 = 16;

/// A user's board may have a formula, and be far too large for any other method.
const TIME_TO_CHECK: Duration = Duration::from_secs(5);

type Count = Result<BigUint, Error>;

/// The count by `dp` where that is quick, and else by the transposed board's determinant.
fn recount(board: &Board, limits: &Limits) -> Count {
    let other = if board.rows().min(board.cols()) <= NARROW {
        tilewright_domino_dp::count
    } else {
        tilewright_domino_count::determinant
    };
    other(&board.transposed(), limits)
}

fn verdict(count: Count) -> Verdict {
    match count {
        Ok(count) => Verdict::Answer(count.to_string()),
        Err(Error::Stopped(_)) => Verdict::TimedOut,
        Err(_) => Verdict::Failed("refused".into()),
    }
}

fn check(board: &Board, count: Count) -> Verdict {
    if let Ok(count) = &count {
        assert_eq!(*count, recount(board, &Limits::none()).unwrap());
    }
    verdict(count)
}

fn check_if_quick(board: &Board, count: Count) -> Verdict {
    if let Ok(count) = &count
        && let Ok(other) = recount(board, &Limits::none().with_time(TIME_TO_CHECK))
    {
        assert_eq!(*count, other);
    }
    verdict(count)
}

pub(super) fn kasteleyn(source: &Source) -> Case {
    source.case("kasteleyn", tilewright_domino_count::count, check)
}

pub(super) fn probabilities(source: &Source) -> Case {
    source.case("probabilities", tilewright_domino_count::probabilities, |board, found| {
        let Ok(Some(found)) = found else { return Verdict::TimedOut };
        tilewright_core::check::probabilities(board, &found).unwrap();
        Verdict::Right
    })
}

pub(super) fn methods(source: &Source) -> Vec<Case> {
    methods_with(source, check)
}

/// The same on a board of any size, whose count is checked only if that is quick.
pub(super) fn methods_on_any_board(source: &Source) -> Vec<Case> {
    methods_with(source, check_if_quick)
}

fn methods_with(source: &Source, check: fn(&Board, Count) -> Verdict) -> Vec<Case> {
    let listing =
        |board: &_, limits: &_| backtrack::count(board, Search::Pruned, limits).map(BigUint::from);
    vec![
        source.case("kasteleyn", tilewright_domino_count::count, check),
        source.case("dp", tilewright_domino_dp::count, check).within(1),
        source.case("backtrack", listing, check).within(1),
    ]
}

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    let full = [6, 16, 64].map(|side| Source::family("full", side));
    for source in full.into_iter().chain([Source::family("aztec", 64)]) {
        cases.extend(methods(&source));
        cases.push(source.case("determinant", tilewright_domino_count::determinant, check));
    }
    cases.extend(methods(&Source::family("planted", 128)));
    cases
}
