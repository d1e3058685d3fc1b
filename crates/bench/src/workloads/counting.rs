//! Counting domino tilings.

use super::source::Source;
use crate::{Case, Verdict};
use tilewright_core::{Board, Error, Limits};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_count::BigUint;

/// The widest board on which `dp` is quick enough to check the others.
const NARROW: u32 = 16;

/// The count is checked by a second method where one is quick, and else on the transposed board.
fn check(board: &Board, count: Result<impl Into<BigUint>, Error>) -> Verdict {
    let count = match count {
        Ok(count) => count.into(),
        Err(Error::Stopped(_)) => return Verdict::TimedOut,
        Err(_) => return Verdict::Failed("refused".into()),
    };
    let other = if board.cols() <= NARROW {
        tilewright_domino_dp::count
    } else {
        tilewright_domino_count::count
    };
    assert_eq!(count, other(&board.transposed(), &Limits::none()).unwrap());
    Verdict::Answer(count.to_string())
}

pub(super) fn kasteleyn(source: &Source) -> Case {
    source.case("kasteleyn", tilewright_domino_count::count, check)
}

pub(super) fn methods(source: &Source) -> Vec<Case> {
    let listing = |board: &_, limits: &_| backtrack::count(board, Search::Pruned, limits);
    vec![
        kasteleyn(source),
        source.case("dp", tilewright_domino_dp::count, check),
        source.case("backtrack", listing, check).within(1),
    ]
}

pub(super) fn cases() -> Vec<Case> {
    let boards = [("full", 6), ("full", 16), ("full", 64), ("planted", 128)];
    boards.into_iter().flat_map(|(family, side)| methods(&Source::family(family, side))).collect()
}

pub(super) fn large() -> Vec<Case> {
    let boards = [Source::family("planted", 192), Source::full(160, 150)];
    boards.iter().map(|source| kasteleyn(source).on_all_threads().within(120)).collect()
}
