//! The fewest squares and the fewest rectangles.

use super::{Source, TIMED_OUT};
use crate::Case;
use std::time::Duration;
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Error, Limits, Minimum};
use tilewright_rectangles::{self as rectangles, Options};
use tilewright_squares as squares;

type Found = Result<Minimum, Error>;

/// `exact` comes first. Each method runs on all of `sizes`.
pub(super) fn square_methods(
    group: &'static str,
    input: &str,
    sizes: Vec<(u32, u32)>,
) -> Vec<Case> {
    type Method = fn(u32, u32, &Limits) -> Found;
    let methods: [(_, Method); 4] = [
        ("exact", squares::exact),
        ("skyline", squares::skyline),
        ("dp", squares::dp),
        ("greedy", |rows, cols, _| squares::greedy(rows, cols)),
    ];
    let cells = sizes.iter().map(|&(rows, cols)| u64::from(rows) * u64::from(cols)).sum();
    let case = |(name, method): (_, Method)| {
        let sizes = sizes.clone();
        let solve = move |sizes: &mut Vec<(u32, u32)>, limits: &Limits| {
            let clock = limits.start();
            sizes
                .iter()
                .map(|&(rows, cols)| method(rows, cols, &clock.remaining()))
                .collect::<Result<Vec<_>, _>>()
        };
        let case = Case::new(
            (group, name, input),
            cells,
            move || sizes.clone(),
            solve,
            |sizes, found| {
                let Ok(found) = found else { return TIMED_OUT };
                for (&(rows, cols), found) in sizes.iter().zip(&found) {
                    check::full_rectangle(rows, cols, found.tiling().pieces(), Rule::Square)
                        .unwrap();
                }
                found.iter().find_map(Minimum::stop).and(TIMED_OUT)
            },
        );
        Case { limit: Duration::from_secs(if name == "skyline" { 5 } else { 10 }), ..case }
    };
    methods.into_iter().map(case).collect()
}

pub(super) fn squares() -> Vec<Case> {
    let single = [(13, 11), (31, 29), (173, 150), (388, 387)]
        .map(|(rows, cols)| (format!("{rows}x{cols}"), vec![(rows, cols)]));
    let up_to = |n: u32| {
        (
            format!("all to {n}"),
            (1..=n).flat_map(|rows| (1..=rows).map(move |cols| (rows, cols))).collect(),
        )
    };
    single
        .into_iter()
        .chain([up_to(40), up_to(100)])
        .flat_map(|(name, sizes)| square_methods("squares", &name, sizes))
        .collect()
}

/// `exact` comes first.
pub(super) fn rectangle_methods(group: &'static str, source: &Source) -> Vec<Case> {
    type Method = fn(&Board, &Options<'_>, &Limits) -> Found;
    let methods: [(_, Method); 3] = [
        ("exact", rectangles::exact),
        ("rows", |board, options, _| rectangles::rows(board, options)),
        ("greedy", rectangles::greedy),
    ];
    let case = |(name, method): (_, Method)| {
        let solve =
            move |board: &mut Board, limits: &_| method(board, &Options::new(), limits).unwrap();
        Case::new(
            (group, name, &source.name),
            source.area,
            source.maker(),
            solve,
            |board, found| {
                check::cover(board, found.tiling().pieces(), Rule::Rectangle).unwrap();
                found.stop().and(TIMED_OUT)
            },
        )
    };
    methods.into_iter().map(case).collect()
}

pub(super) fn rectangles() -> Vec<Case> {
    let generated = [("caves", 512), ("holes", 512), ("aztec", 512), ("lattice", 1024)]
        .map(|(family, side)| Source::family(family, side));
    generated
        .into_iter()
        .chain(Source::maps())
        .flat_map(|source| rectangle_methods("rectangles", &source))
        .collect()
}
