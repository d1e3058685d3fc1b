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

    /// Methods that prove the minimum must agree on its total.
    fn check(&self, found: Result<Vec<Minimum>, Error>) -> Verdict {
        let Ok(found) = found else { return Verdict::TimedOut };
        for (&(rows, cols), found) in self.sizes.iter().zip(&found) {
            check::full_rectangle(rows, cols, found.tiling().pieces(), Rule::Square).unwrap();
        }
        if found.iter().any(|found| found.stop().is_some()) {
            return Verdict::TimedOut;
        }
        if !found.iter().all(Minimum::is_optimal) {
            return Verdict::Right;
        }
        let total = found.iter().map(Minimum::count).sum();
        Verdict::Cost { best: Some(total), bound: total }
    }
}

pub(super) fn exact(sizes: &Sizes) -> Case {
    sizes.case("exact", squares::exact)
}

pub(super) fn methods(sizes: &Sizes) -> Vec<Case> {
    vec![
        exact(sizes),
        sizes.case("skyline", squares::skyline).within(3),
        sizes.case("dp", squares::dp),
        greedy(sizes),
    ]
}

pub(super) fn greedy(sizes: &Sizes) -> Case {
    sizes.case("greedy", |rows, cols, _| squares::greedy(rows, cols))
}

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for (rows, cols) in [(13, 11), (31, 29), (173, 150), (388, 387)] {
        let sizes = Sizes::one(rows, cols);
        cases.extend(methods(&sizes));
        cases.push(exact(&sizes).named("exact, called again").at(Place::Here));
    }
    cases.extend([30, 40, 100].into_iter().flat_map(|side| methods(&Sizes::all_to(side))));
    cases
}

/// What `exact` reaches within the limit, on a size that it cannot prove.
pub(super) fn best_for(rows: u32, cols: u32) -> Case {
    let solve = |&(rows, cols): &(u32, u32), limits: &Limits| squares::exact(rows, cols, limits);
    let check = |&(rows, cols): &(u32, u32), found: Result<Minimum, Error>| {
        let found = found.unwrap();
        check::full_rectangle(rows, cols, found.tiling().pieces(), Rule::Square).unwrap();
        Verdict::Cost { best: Some(found.count()), bound: found.lower_bound() }
    };
    let (name, area) = (format!("squares, {rows}x{cols}"), u64::from(rows) * u64::from(cols));
    Case::new("exact", &name, area, move || Call::new((rows, cols), solve, check)).at(Place::Fresh)
}
