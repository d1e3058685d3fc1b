//! The rules, alone and mixed, against brute force; and the jobs that they are for.

mod brute;
mod cases;
mod jobs;

use brute::{Case, Laying, laying};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use tilewright_shapes::*;

const CASES: u64 = 1500;

/// A case, and all its layouts.
type Solved = (Case, BTreeSet<Laying>);

/// The cases for goals that must cover the board unless the rules allow gaps, and for the others.
static COVERS: LazyLock<Vec<Solved>> = LazyLock::new(|| solved(false));
static PACKINGS: LazyLock<Vec<Solved>> = LazyLock::new(|| solved(true));

/// The cases that brute force can finish. With `most`, any cell may stay bare.
fn solved(most: bool) -> Vec<Solved> {
    let solve = |case: Case| {
        let packings = case.packings(most || case.rules.gaps)?;
        let layouts = packings.into_iter().filter(|it| case.obeys(it)).collect();
        Some((case, layouts))
    };
    let mut all: Vec<Solved> = (0..CASES).map(cases::mixed).filter_map(solve).collect();
    let with_layouts = all.iter().filter(|it| !it.1.is_empty()).count() as u64;
    assert!((CASES / 4..CASES * 9 / 10).contains(&with_layouts), "{with_layouts}");

    // Each pair of rules is tried on each size until it has had a board with several layouts.
    for (first, &(one, _)) in cases::RULES.iter().enumerate() {
        for &(other, _) in &cases::RULES[first + 1..] {
            for size in [(4, 6), (5, 5), (6, 6)] {
                for next in cases::under([one, other], size, all.len() as u64).filter_map(solve) {
                    let has_choice = next.1.len() > 1;
                    all.push(next);
                    if has_choice {
                        break;
                    }
                }
            }
        }
    }
    all
}

fn for_each(cases: &[Solved], mut test: impl FnMut(&Case, &BTreeSet<Laying>)) {
    cases.iter().for_each(|(case, layouts)| test(case, layouts));
}

#[test]
fn counts_lists_and_finds_agree_with_brute_force() {
    let none = &Limits::none();
    for_each(&COVERS, |case, layouts| {
        let puzzle = case.puzzle();
        assert_eq!(count(&puzzle, none), Ok(layouts.len().into()), "{case:?}");
        let listed: Vec<Laying> = covers(&puzzle).unwrap().map(|it| laying(&it)).collect();
        assert_eq!(listed.len(), layouts.len(), "{case:?}");
        assert_eq!(&BTreeSet::from_iter(listed), layouts, "{case:?}");
        for outcome in [find(&puzzle, none), find_random(&puzzle, 7, none)] {
            match outcome.unwrap() {
                Outcome::Covered(it) => assert!(layouts.contains(&laying(&it)), "{case:?}"),
                no => assert!(no.is_impossible() && layouts.is_empty(), "{case:?}"),
            }
        }
        assert!(layouts.is_empty() || obstacle(&puzzle, none) == Ok(None), "{case:?}");
    });
}

#[test]
fn the_plain_search_agrees_with_brute_force() {
    let none = &Limits::none();
    for_each(&COVERS, |case, layouts| {
        let puzzle = case.puzzle();
        assert_eq!(plain::count(&puzzle, none), Ok(layouts.len() as u64), "{case:?}");
        let distinct = plain::count_distinct(&puzzle, none).map(BigUint::from);
        assert_eq!(distinct, count_distinct(&puzzle, none), "{case:?}");
        let found = plain::find(&puzzle, none).unwrap();
        assert!(found.map_or(layouts.is_empty(), |it| layouts.contains(&laying(&it))), "{case:?}");
    });
    for_each(&PACKINGS, |case, layouts| {
        let below = |area: Option<u64>| {
            let found =
                plain::below(&case.puzzle(), plain::Measure::Bare, area.map(Cost::from), none);
            found.unwrap().map(|(_, bare)| bare)
        };
        let least = layouts.iter().map(|layout| case.bare(layout)).min();
        assert_eq!(below(least), None, "{case:?}");
        assert_eq!(below(least.map(|area| area + 1)), least.map(Cost::from), "{case:?}");
    });
}

#[test]
fn the_checker_passes_just_the_layouts_that_obey() {
    for case in (0..CASES / 3).map(cases::mixed) {
        let checker = case.puzzle().checker();
        for (laid, is_allowed) in case.placements() {
            let tiling = case.tiling(&Laying::from([laid]));
            let verdict = checker.partial(&Vec::from_iter(tiling.pieces()));
            assert_eq!(verdict.is_ok(), is_allowed, "{case:?}\n{tiling}");
        }
        for pieces in case.packings(true).unwrap_or_default() {
            let tiling = case.tiling(&pieces);
            let verdict = checker.cover(&Vec::from_iter(tiling.pieces()));
            let is_right = case.obeys(&pieces) && (case.rules.gaps || case.bare(&pieces) == 0);
            assert_eq!(verdict.is_ok(), is_right, "{verdict:?} {case:?}\n{tiling}");
        }
    }
}

#[test]
fn the_cheapest_layout_is_found_and_proven() {
    for_each(&COVERS, |case, layouts| {
        let cost =
            |it: &Laying| it.iter().map(|laid| case.catalogue.kinds()[laid.0].cost).sum::<Cost>();
        let best = cheapest(&case.puzzle(), &Limits::none()).unwrap().covered();
        assert_eq!(best.as_ref().map(Cheapest::cost), layouts.iter().map(cost).min(), "{case:?}");
        let is_right =
            |best: Cheapest| best.is_optimal() && layouts.contains(&laying(best.tiling()));
        assert!(best.is_none_or(is_right), "{case:?}");
    });
}

#[test]
fn the_most_that_can_be_covered_is_found_and_proven() {
    for_each(&PACKINGS, |case, layouts| {
        let best = most(&case.puzzle(), &Limits::none()).unwrap().covered();
        let least_bare = layouts.iter().map(|layout| case.bare(layout)).min();
        assert_eq!(best.as_ref().map(Packing::bare), least_bare, "{case:?}");
        let is_right =
            |best: Packing| best.is_optimal() && layouts.contains(&laying(best.tiling()));
        assert!(best.is_none_or(is_right), "{case:?}");
    });
}

#[test]
fn distinct_layouts_are_one_of_each_class() {
    let (none, mut merged) = (&Limits::none(), 0);
    for_each(&COVERS, |case, layouts| {
        if case.rules.scale.is_some_and(|scale| scale.has_thin_cells()) {
            let refusal = distinct_covers(&case.puzzle(), none).map(drop);
            return assert!(matches!(refusal, Err(Error::Conflict(_))));
        }
        let firsts = distinct_covers(&case.puzzle(), none).unwrap().map(|it| laying(&it.unwrap()));
        let firsts: Vec<Laying> = firsts.collect();
        assert_eq!(count_distinct(&case.puzzle(), none), Ok(firsts.len().into()), "{case:?}");
        // Kinds may swap, so layouts are compared by their outlines alone.
        let outlines = |layout: &Laying, turn: Symmetry| -> BTreeSet<BTreeSet<_>> {
            let turned = |&cell| turn.apply(cell, case.board.bounds());
            layout.iter().map(|laid| laid.1.iter().map(turned).collect()).collect()
        };
        let images = firsts.iter().flat_map(|it| Symmetry::all().map(|turn| outlines(it, turn)));
        let images: BTreeSet<_> = images.collect();
        assert!(
            layouts.iter().all(|it| images.contains(&outlines(it, Symmetry::all()[0]))),
            "{case:?}"
        );
        merged += u32::from(firsts.len() < layouts.len());
    });
    assert!(merged > 100, "{merged}");
}
