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
