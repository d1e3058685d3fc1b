use super::{Source, TIMED_OUT};
use crate::{Case, boards::FAMILIES};
use std::time::Duration;
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Dominoes, Error, Limits, Outcome, Reason, Stop};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_matching::{self as matching, graph, petgraph};

type Answer = Result<Outcome<Dominoes>, Error>;

fn check(board: &Board, answer: Answer) -> Option<&'static str> {
    match answer {
        Ok(Outcome::Covered(tiling)) => check::cover(board, tiling.pieces(), Rule::Domino).unwrap(),
        Ok(Outcome::Impossible(why)) => match (why.reason, why.partial) {
            (Reason::Shortage(proof), Some(partial)) => {
                check::partial(board, partial.pieces(), Rule::Domino).unwrap();
                check::largest(board, partial.count(), proof.cells.cells()).unwrap();
            }
            _ => assert!(matching::cover(board).unwrap().is_impossible()),
        },
        Ok(Outcome::Undecided(why)) if why.stop == Stop::Incomplete => return Some("gave up"),
        Ok(Outcome::Undecided(_)) => return TIMED_OUT,
        Err(_) => return Some("refused"),
    }
    None
}

fn covering(
    group: &'static str,
    name: &str,
    source: &Source,
    solve: fn(&Board, &Limits) -> Answer,
) -> Case {
    Case::new(
        (group, name, &source.name),
        source.area,
        source.maker(),
        move |board, limits| solve(board, limits),
        check,
    )
}

/// A matcher on a graph that is built beforehand. `solve` returns the number of pairs.
fn on_graph(
    group: &'static str,
    name: &str,
    source: &Source,
    solve: fn(&graph::BoardGraph) -> usize,
) -> Case {
    let board = source.maker();
    let make = move || {
        let board = board();
        (graph::board_graph(&board).unwrap(), board)
    };
    Case::new(
        (group, name, &source.name),
        source.area,
        make,
        move |(graph, _), _| solve(graph),
        |(_, board), pairs| {
            assert_eq!(pairs as u64, matching::cover(board).unwrap().placed().unwrap().count());
            None
        },
    )
}

pub(super) fn grid(group: &'static str, source: &Source) -> Case {
    covering(group, "grid", source, matching::grid)
}

pub(super) fn matchers(group: &'static str, source: &Source) -> Vec<Case> {
    let ours = |graph: &graph::BoardGraph| {
        graph::hopcroft_karp(graph, |node| graph[node].is_black(), &Limits::none()).unwrap().count()
    };
    let theirs =
        on_graph(group, "petgraph", source, |graph| petgraph::algo::maximum_matching(graph).len());
    vec![
        grid(group, source),
        on_graph(group, "hopcroft-karp", source, ours),
        Case { isolated: source.area > 1 << 19, ..theirs },
    ]
}

pub(super) fn quick(group: &'static str, source: &Source) -> Vec<Case> {
    vec![
        covering(group, "greedy", source, |board, _| tilewright_domino_greedy::greedy(board)),
        covering(group, "bricks", source, |board, _| tilewright_domino_greedy::bricks(board)),
    ]
}

pub(super) fn searches(group: &'static str, source: &Source) -> Vec<Case> {
    let cases = [
        covering(group, "backtrack plain", source, |board, limits| {
            backtrack::backtrack(board, Search::Plain, limits)
        }),
        covering(group, "backtrack pruned", source, |board, limits| {
            backtrack::backtrack(board, Search::Pruned, limits)
        }),
        covering(group, "dp", source, tilewright_domino_dp::dp),
    ];
    cases.into_iter().map(|case| Case { limit: Duration::from_secs(1), ..case }).collect()
}

pub(super) fn cases() -> Vec<Case> {
    let small = ["mutilated", "planted", "caves"]
        .map(|family| ("domino-small", Source::family(family, 16)));
    let large = FAMILIES.map(|family| ("domino", Source::family(family, 1024)));
    let maps = Source::maps().into_iter().map(|map| ("domino-maps", map));
    let all = |(group, source): (_, Source)| {
        [matchers(group, &source), searches(group, &source), quick(group, &source)]
    };
    small.into_iter().chain(large).chain(maps).flat_map(all).flatten().collect()
}

/// The count is checked against a second method where one is quick, and else on the mirrored board.
fn counter(
    group: &'static str,
    name: &str,
    source: &Source,
    solve: fn(&Board, &Limits) -> Result<String, Error>,
) -> Case {
    Case::new(
        (group, name, &source.name),
        source.area,
        source.maker(),
        move |board, limits| solve(board, limits),
        |board, count| {
            let Ok(count) = count else {
                return Some(if matches!(count, Err(Error::Stopped(_))) {
                    "timed out"
                } else {
                    "refused"
                });
            };
            let turned = board.transposed();
            let other = if board.cols() <= 16 {
                tilewright_domino_dp::count
            } else {
                tilewright_domino_count::count
            };
            assert_eq!(count, other(&turned, &Limits::none()).unwrap().to_string());
            None
        },
    )
}

pub(super) fn kasteleyn(group: &'static str, source: &Source) -> Case {
    counter(group, "kasteleyn", source, |board, limits| {
        Ok(tilewright_domino_count::count(board, limits)?.to_string())
    })
}

pub(super) fn sample(group: &'static str, source: &Source) -> Case {
    covering(group, "sample", source, |board, limits| {
        tilewright_domino_count::sample(board, 1, limits)
    })
}

pub(super) fn counters(source: &Source) -> Vec<Case> {
    let listing = counter("count", "backtrack", source, |board, limits| {
        Ok(backtrack::count(board, Search::Pruned, limits)?.to_string())
    });
    vec![
        Case { limit: Duration::from_secs(1), ..listing },
        counter("count", "dp", source, |board, limits| {
            Ok(tilewright_domino_dp::count(board, limits)?.to_string())
        }),
        kasteleyn("count", source),
    ]
}

pub(super) fn counting() -> Vec<Case> {
    let boards = [("full", 6), ("full", 16), ("full", 64), ("planted", 128)];
    boards.into_iter().flat_map(|(family, side)| counters(&Source::family(family, side))).collect()
}
