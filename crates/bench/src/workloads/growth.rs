//! Each default method over a wide range of areas.

use super::{counting, domino, rectangles, shapes, source::Source, squares};
use crate::Case;

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [256, 1024, 4096] {
        cases.push(domino::grid(&Source::family("holes", side)).named("domino grid"));
        cases.push(rectangles::exact(&Source::family("caves", side)).named("rectangles exact"));
    }
    cases.extend([45, 142, 450].map(shapes::patio));
    for side in [12, 40, 128] {
        cases.push(counting::kasteleyn(&Source::family("full", side)).named("count kasteleyn"));
        cases.push(domino::sample(&Source::family("aztec", side * 2)));
        cases.push(shapes::any(side * 2));
        let near_square = squares::Sizes::one(side * 4 + 1, side * 4 - 1);
        cases.push(squares::exact(&near_square).named("squares exact"));
    }
    measured(cases)
}

/// The families that are hardest for each solver.
pub(super) fn hard() -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [256, 1024, 4096] {
        for family in ["holes", "aztec", "lattice"] {
            let name = format!("rectangles, {family}");
            cases.push(rectangles::exact(&Source::family(family, side)).named(&name));
        }
        cases.push(
            rectangles::capped_exact(&Source::family("caves", side / 4))
                .named("rectangles, capped"),
        );
    }
    for side in [16, 48, 128] {
        let [small, large] = [side, 2 * side].map(|side| Source::family("planted", side));
        cases.push(counting::kasteleyn(&small).named("count, planted"));
        cases.push(domino::sample(&large).named("sample, planted"));
        cases.push(counting::probabilities(&large).named("probabilities, planted"));
    }
    measured(cases)
}

fn measured(cases: Vec<Case>) -> Vec<Case> {
    cases.into_iter().map(|case| Case { counts_memory: true, ..case.on_all_threads() }).collect()
}
