//! The fewest rectangles.

use super::source::Source;
use crate::{Case, Verdict};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Error, Minimum};
use tilewright_rectangles::{self as rectangles, Options};

fn check(board: &Board, found: Result<Minimum, Error>) -> Verdict {
    let found = found.unwrap();
    check::cover(board, found.tiling().pieces(), Rule::Rectangle).unwrap();
    Verdict::of_minima(&[found])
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

fn check_under_cap(board: &Board, found: Result<Minimum, Error>) -> Verdict {
    let found = found.unwrap();
    check::cover(board, found.tiling().pieces(), Rule::RectangleUpTo(CAP.into())).unwrap();
    Verdict::of_minima(&[found])
}

pub(super) fn capped_exact(source: &Source) -> Case {
    let solve = |board: &_, limits: &_| rectangles::exact(board, &options_with_cap(), limits);
    source.case("exact", solve, check_under_cap)
}

pub(super) fn capped_greedy(source: &Source) -> Case {
    let solve = |board: &_, limits: &_| rectangles::greedy(board, &options_with_cap(), limits);
    source.case("greedy", solve, check_under_cap)
}

pub(super) fn methods(source: &Source) -> Vec<Case> {
    vec![exact(source), rows(source), greedy(source)]
}

pub(super) fn cases() -> Vec<Case> {
    let generated = [("caves", 512), ("holes", 512), ("aztec", 512), ("lattice", 1024)]
        .map(|(family, side)| Source::family(family, side));
    generated.into_iter().chain(Source::maps()).flat_map(|source| methods(&source)).collect()
}
