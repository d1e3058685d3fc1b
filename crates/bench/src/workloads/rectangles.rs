//! The fewest rectangles.

use super::source::Source;
use crate::{Case, Verdict};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Error, Minimum};
use tilewright_rectangles::{self as rectangles, Options};

fn check(board: &Board, found: Result<Minimum, Error>) -> Verdict {
    let found = found.unwrap();
    check::cover(board, found.tiling().pieces(), Rule::Rectangle).unwrap();
    if found.stop().is_some() { Verdict::TimedOut } else { Verdict::Right }
}

pub(super) fn exact(source: &Source) -> Case {
    source.case("exact", |board, limits| rectangles::exact(board, &Options::new(), limits), check)
}

fn rows(source: &Source) -> Case {
    source.case("rows", |board, _| rectangles::rows(board, &Options::new()), check)
}

fn greedy(source: &Source) -> Case {
    source.case("greedy", |board, limits| rectangles::greedy(board, &Options::new(), limits), check)
}

/// The cap for the capped cases.
const CAP: (u32, u32) = (8, 8);

fn options_with_cap() -> Options<'static> {
    Options::new().with_max_size(CAP.0, CAP.1)
}

fn count_under_cap(board: &Board, found: Result<Minimum, Error>) -> Verdict {
    let found = found.unwrap();
    check::cover(board, found.tiling().pieces(), Rule::RectangleUpTo(CAP.into())).unwrap();
    Verdict::Cost { best: Some(found.count()), bound: found.lower_bound() }
}

/// For its time. It counts as finished, though it proves no minimum.
pub(super) fn capped(source: &Source) -> Case {
    let solve = |board: &_, limits: &_| rectangles::exact(board, &options_with_cap(), limits);
    source.case("exact", solve, |board, found| {
        count_under_cap(board, found);
        Verdict::Right
    })
}

/// For the numbers of rectangles.
pub(super) fn capped_counts(source: &Source) -> [Case; 2] {
    let exact = |board: &_, limits: &_| rectangles::exact(board, &options_with_cap(), limits);
    let greedy = |board: &_, limits: &_| rectangles::greedy(board, &options_with_cap(), limits);
    [source.case("exact", exact, count_under_cap), source.case("greedy", greedy, count_under_cap)]
}

pub(super) fn methods(source: &Source) -> Vec<Case> {
    vec![exact(source), rows(source), greedy(source)]
}

pub(super) fn cases() -> Vec<Case> {
    let generated = [("caves", 512), ("holes", 512), ("aztec", 512), ("lattice", 1024)]
        .map(|(family, side)| Source::family(family, side));
    generated.into_iter().chain(Source::maps()).flat_map(|source| methods(&source)).collect()
}

pub(super) fn large() -> Vec<Case> {
    let boards = [("caves", 4096), ("holes", 2048), ("aztec", 4096), ("lattice", 4096)]
        .map(|(family, side)| Source::family(family, side));
    boards.iter().flat_map(|source| [exact(source).within(60), rows(source)]).collect()
}
