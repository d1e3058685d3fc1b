//! What threads bring to the solvers other than the tromino ones.

use super::shapes::{self, Pentominoes};
use super::{counting, domino, source::Source, squares};
use crate::Case;

pub(super) fn cases() -> Vec<Case> {
    type Make = fn() -> Case;
    let solvers: [(&str, Make); 7] = [
        ("domino", || domino::grid(&Source::family("holes", 1024))),
        ("count", || counting::kasteleyn(&Source::family("planted", 64))),
        ("sample", || domino::sample(&Source::family("aztec", 96))),
        ("squares", || squares::exact(&squares::Sizes::one(173, 150))),
        ("shapes", || shapes::count(Pentominoes::RING)),
        ("shapes", || shapes::count(Pentominoes::CHESSBOARD)),
        ("shapes", || shapes::cheapest(32)),
    ];
    let mut cases = Vec::new();
    for (problem, case) in solvers {
        let input = format!("{problem}, {}", case().input);
        let both = [case().named("one thread"), case().named("all threads").on_all_threads()];
        cases.extend(both.map(|case| Case { input: input.clone(), ..case }));
    }
    cases
}
