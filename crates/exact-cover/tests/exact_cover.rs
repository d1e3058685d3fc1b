//! The tuned searches against the plain one, that against brute force, and known answers.

use rand::seq::{IndexedRandom, index::sample};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};
use tilewright_exact_cover::*;

#[derive(Debug)]
struct Case {
    items: Vec<RangeInclusive<u64>>,
    options: Vec<Vec<(usize, u64)>>,
}

impl Case {
    /// Each option has a run of primary items, unless it is `loose`, and a few other items.
    fn random(primaries: usize, others: usize, options: usize, rng: &mut impl Rng) -> Self {
        let ranges = [0..=1, 0..=1, 0..=0, 0..=3, 1..=2, 2..=2, 2..=9, 1..=u64::MAX];
        let mut items = vec![1..=1; primaries];
        let kinds = if others > 10 { &ranges[..2] } else { &ranges[..] };
        items.extend((0..others).map(|_| kinds.choose(rng).unwrap().clone()));
        let has_loose = others > 0 && options < 20 && rng.random_bool(0.3);
        let option = |_| {
            let is_loose = has_loose && rng.random_bool(0.3);
            let first = rng.random_range(0..primaries);
            let later = (first + 1..primaries.min(first + 6)).filter(|_| rng.random_bool(0.3));
            let mut uses = Vec::from_iter(later.chain([first]).map(|item| (item, 1)));
            uses.retain(|_| !is_loose);
            let count = rng.random_range(usize::from(is_loose)..=others.min(2 + others / 25));
            for other in sample(rng, others, count) {
                uses.push((primaries + other, 1 + u64::from(rng.random_bool(0.1))));
            }
            uses
        };
        Self { items, options: (0..options).map(option).collect() }
    }

    fn problem(&self) -> Problem {
        let mut problem = Problem::new();
        self.items.iter().for_each(|times| _ = problem.add_item(times.clone()));
        self.options.iter().for_each(|uses| _ = problem.add_weighted_option(uses.clone()).unwrap());
        problem
    }

    fn is_solution(&self, options: &[usize]) -> bool {
        let mut used = vec![0; self.items.len()];
        options.iter().flat_map(|&it| &self.options[it]).for_each(|&(item, n)| used[item] += n);
        self.items.iter().zip(&used).all(|(times, used)| times.contains(used))
    }
}

/// `None` if there are too many.
fn by_plain_search(problem: &Problem) -> Option<BTreeSet<Vec<usize>>> {
    let mut all = BTreeSet::new();
    let keep = |solution: &[usize]| {
        assert!(all.insert(Vec::from_iter(BTreeSet::from_iter(solution.iter().copied()))));
        if all.len() < 2000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    plain::search(problem, &Limits::none(), |_| true, keep).unwrap();
    (all.len() < 2000).then_some(all)
}

#[test]
fn the_plain_search_agrees_with_trying_every_set() {
    let (rng, mut solvable) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..500 {
        let case = Case::random(rng.random_range(1..4), rng.random_range(0..3), 10, rng);
        let sets =
            (0..1 << 10).map(|set| Vec::from_iter((0..10).filter(|bit| set >> bit & 1 == 1)));
        let all = BTreeSet::from_iter(sets.filter(|set| case.is_solution(set)));
        solvable += u32::from(!all.is_empty());
        assert_eq!(by_plain_search(&case.problem()), Some(all), "{case:?}");
    }
    assert!(solvable > 200, "{solvable}");
}

/// The sizes are for states of one word, of two, and of too many for a batch at first.
#[test]
fn every_goal_agrees_with_the_plain_search() {
    let (rng, none) = (&mut ChaCha8Rng::seed_from_u64(2), &Limits::none());
    for (primaries, others, options, rounds) in
        [(4, 3, 14, 600), (14, 4, 60, 200), (20, 100, 70, 100), (24, 300, 110, 100)]
    {
        let mut solvable = 0;
        for seed in 0..rounds {
            let case = Case::random(primaries, others, options, rng);
            let problem = case.problem();
            let Some(all) = by_plain_search(&problem) else { continue };
            solvable += u64::from(!all.is_empty());
            assert_eq!(count(&problem, none), Ok(all.len() as u128), "{case:?}");
            let listed = Vec::from_iter(solutions(&problem, none).unwrap().map(Result::unwrap));
            assert!(listed.len() == all.len() && BTreeSet::from_iter(listed) == all, "{case:?}");
            for outcome in [find(&problem, none), find_random(&problem, seed, none)] {
                match outcome.unwrap() {
                    Outcome::Covered(solution) => assert!(all.contains(&solution), "{case:?}"),
                    no => assert!(no.is_impossible() && all.is_empty(), "{case:?}"),
                }
            }
        }
        assert!(solvable > rounds / 10, "{solvable} with {primaries} primary items");
    }
}

/// With its mirror symmetry, if that is wanted.
fn queens(n: usize, is_mirrored: bool) -> Problem {
    let mut problem = Problem::new();
    problem.add_primary(2 * n);
    problem.add_secondary(4 * n);
    for (row, col) in (0..n * n).map(|square| (square / n, square % n)) {
        problem.add_option([row, n + col, 2 * n + row + col, 5 * n + row - col]).unwrap();
    }
    if is_mirrored {
        problem.add_symmetry((0..n * n).map(|it| it / n * n + n - 1 - it % n).collect()).unwrap();
    }
    problem
}

fn dominoes(rows: usize, cols: usize) -> Problem {
    let mut problem = Problem::new();
    for cell in problem.add_primary(rows * cols) {
        let others = [(cell % cols + 1 < cols, cell + 1), (cell / cols + 1 < rows, cell + cols)];
        for (_, other) in others.into_iter().filter(|&(is_inside, _)| is_inside) {
            problem.add_option([cell, other]).unwrap();
        }
    }
    problem
}

#[test]
fn known_counts() {
    // OEIS A000170.
    for (n, known) in [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680].into_iter().enumerate() {
        for is_mirrored in [false, true] {
            assert_eq!(count(&queens(n, is_mirrored), &Limits::none()), Ok(known));
        }
    }
    // OEIS A004003, and a Fibonacci number. These are far too many to meet one by one.
    assert_eq!(count(&dominoes(10, 10), &Limits::none()), Ok(258_584_046_368));
    let fibonacci = (0..151).fold((0u128, 1), |(a, b), _| (b, a + b)).0;
    assert_eq!(count(&dominoes(150, 2), &Limits::none()), Ok(fibonacci));
    assert_eq!(count(&dominoes(200, 2), &Limits::none()), Err(Stop::SizeLimit.into()));
}

#[test]
fn seeds_give_different_solutions_and_each_the_same_again() {
    let problem = queens(12, false);
    let with_seed = |seed| find_random(&problem, seed, &Limits::none()).unwrap().covered();
    assert!(BTreeSet::from_iter((0..50).map(with_seed)).len() > 45);
    assert_eq!(with_seed(7), with_seed(7));
}

#[test]
fn a_solution_may_have_very_many_options() {
    let problem = dominoes(20_000, 1);
    assert_eq!(find(&problem, &Limits::none()).unwrap().covered().unwrap().len(), 10_000);
    let plain =
        plain::search(&dominoes(2100, 1), &Limits::none(), |_| true, |_| ControlFlow::Break(()));
    assert_eq!(plain, Err(Stop::SizeLimit));
}

#[test]
fn every_search_can_be_cancelled() {
    let cancelled_after = |work| {
        let cancel = Cancel::new();
        let reports = std::sync::atomic::AtomicU64::new(0);
        Limits::none().with_cancel(cancel.clone()).with_progress(move |_, _| {
            if reports.fetch_add(1, std::sync::atomic::Ordering::Relaxed) >= work {
                cancel.cancel();
            }
        })
    };
    let (problem, stopped) = (queens(17, false), Error::Stopped(Stop::Cancelled));
    assert_eq!(count(&problem, &cancelled_after(9)), Err(stopped.clone()));
    let so_far = count_so_far(&problem, &cancelled_after(5000)).unwrap();
    assert!(so_far.stop == Some(Stop::Cancelled) && so_far.solutions > 0, "{so_far:?}");
    assert_eq!(solutions(&problem, &cancelled_after(9)).unwrap().last(), Some(Err(stopped)));
    let outcome = find(&dominoes(31, 31), &cancelled_after(9));
    assert_eq!(outcome, Ok(Outcome::undecided(Stop::Cancelled, None)));
    let plain =
        plain::search(&problem, &cancelled_after(9), |_| true, |_| ControlFlow::Continue(()));
    assert_eq!(plain, Err(Stop::Cancelled));
}

#[test]
fn a_mistake_is_an_error_and_changes_nothing() {
    let mut problem = dominoes(2, 2);
    for items in [&[][..], &[0, 4], &[1, 2, 1]] {
        assert!(problem.add_option(items.iter().copied()).is_err());
    }
    for images in [vec![0, 1, 2], vec![0, 1, 2, 2], vec![0, 1, 2, 4]] {
        assert!(problem.add_symmetry(images).is_err());
    }
    assert_eq!(problem, dominoes(2, 2));
    let endless = problem.add_item(0..=u64::MAX);
    problem.add_weighted_option([(endless, u64::MAX)]).unwrap();
    assert!(matches!(count(&problem, &Limits::none()), Err(Error::TooLarge { .. })));
}
