//! The fewest squares.

use crate::{Case, Place, Verdict, jobs::Call};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Error, Limits, Minimum};
use tilewright_squares as squares;

type Method = fn(u32, u32, &Limits) -> Result<Minimum, Error>;

/// Rectangles that are solved one after another, as one input.
#[derive(Clone)]
pub(super) struct Sizes {
    pub(super) name: String,
    sizes: Vec<(u32, u32)>,
}

impl Sizes {
    pub(super) fn one(rows: u32, cols: u32) -> Self {
        Self { name: format!("{rows}x{cols}"), sizes: vec![(rows, cols)] }
    }

    pub(super) fn all_to(side: u32) -> Self {
        let sizes = (1..=side).flat_map(|rows| (1..=rows).map(move |cols| (rows, cols)));
        Self { name: format!("all to {side}"), sizes: sizes.collect() }
    }

    /// `exact` builds tables at its first call and keeps them. A user's first call pays for that,
    /// so every method starts each run in a new process.
    fn case(&self, strategy: &str, method: Method) -> Case {
        let area = self.sizes.iter().map(|&(rows, cols)| u64::from(rows) * u64::from(cols)).sum();
        let input = self.clone();
        let solve = move |input: &Self, limits: &Limits| input.solve(method, limits);
        let prepare = move || Call::new(input.clone(), solve, Self::check);
        Case::new(strategy, &self.name, area, prepare).at(Place::Fresh)
    }

    fn solve(&self, method: Method, limits: &Limits) -> Result<Vec<Minimum>, Error> {
        let clock = limits.start();
        self.sizes.iter().map(|&(rows, cols)| method(rows, cols, &clock.remaining())).collect()
    }

    fn check(&self, found: Result<Vec<Minimum>, Error>) -> Verdict {
        let Ok(found) = found else { return Verdict::TimedOut };
        for (&(rows, cols), found) in self.sizes.iter().zip(&found) {
            check::full_rectangle(rows, cols, found.tiling().pieces(), Rule::Square).unwrap();
        }
        Verdict::of_minima(&found)
    }
}

pub(super) fn exact(sizes: &Sizes) -> Case {
    sizes.case("exact", squares::exact)
}

pub(super) fn methods(sizes: &Sizes) -> Vec<Case> {
    vec![
        exact(sizes),
        sizes.case("skyline", squares::skyline).within(2),
        sizes.case("dp", squares::dp),
        greedy(sizes),
    ]
}

pub(super) fn greedy(sizes: &Sizes) -> Case {
    sizes.case("greedy", |rows, cols, _| squares::greedy(rows, cols))
}

pub(super) fn cases() -> Vec<Case> {
    let single = [(13, 11), (31, 29), (173, 150), (388, 387)];
    let single = single.map(|(rows, cols)| Sizes::one(rows, cols));
    single.iter().chain(&[40, 100].map(Sizes::all_to)).flat_map(methods).collect()
}
