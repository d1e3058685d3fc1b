//! Covering with dominoes.

use super::source::Source;
use crate::{Case, Place, Verdict, boards::FAMILIES, jobs::Call};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Dominoes, Error, Limits, Outcome, Reason, Stop};
use tilewright_domino_backtrack::{Search, backtrack};
use tilewright_domino_matching::graph::{self, BoardGraph, Matching};
use tilewright_domino_matching::{self as matching, petgraph};

/// On a board with no cover, a matcher goes on to the largest partial one, and the rest just stop.
const MATCHERS_TASK: &str = "largest partial cover";
const OTHERS_TASK: &str = "cover or none";

type Answer = Result<Outcome<Dominoes>, Error>;

/// A "no" that comes with no proof is checked against `grid`.
fn check(board: &Board, answer: Answer) -> Verdict {
    match answer {
        Ok(Outcome::Covered(tiling)) => {
            check::cover(board, tiling.pieces(), Rule::Domino).unwrap();
            Verdict::has_cover(true)
        }
        Ok(Outcome::Impossible(why)) => {
            if let (Reason::Shortage(proof), Some(partial)) = (why.reason, why.partial) {
                check::partial(board, partial.pieces(), Rule::Domino).unwrap();
                check::largest(board, partial.count(), proof.cells.cells()).unwrap();
            } else {
                assert!(matching::cover(board).unwrap().is_impossible());
            }
            Verdict::has_cover(false)
        }
        Ok(Outcome::Undecided(why)) if why.stop == Stop::Incomplete => {
            Verdict::Failed("gave up".into())
        }
        Ok(Outcome::Undecided(_)) => Verdict::TimedOut,
        Err(_) => Verdict::Failed("refused".into()),
    }
}

/// The most dominoes that fit on `board`.
pub(super) fn most(board: &Board) -> u64 {
    matching::cover(board).unwrap().placed().unwrap().count()
}

pub(super) fn grid(source: &Source) -> Case {
    source.case("grid", matching::grid, check)
}

/// `grid`, answering as other programs do: with the number of dominoes.
pub(super) fn grid_with_number(source: &Source) -> Case {
    source.case("grid", matching::grid, |board, answer| {
        let count = answer.as_ref().unwrap().placed().unwrap().count();
        match check(board, answer) {
            Verdict::Answer(_) => Verdict::Answer(count.to_string()),
            failure => failure,
        }
    })
}

pub(super) fn sample(source: &Source) -> Case {
    source.case("sample", |board, limits| tilewright_domino_count::sample(board, 1, limits), check)
}

/// A matcher on the board's graph, which is built before the clock starts. `solve` returns the
/// number of pairs, unless it is stopped.
fn on_graph(
    strategy: &str,
    source: &Source,
    solve: fn(&BoardGraph, &Limits) -> Option<usize>,
) -> Case {
    let board = source.board.clone();
    Case::new(strategy, &source.name, source.area, move || {
        let board = board.get();
        Call::new(graph::board_graph(&board).unwrap(), solve, move |_, pairs| {
            let Some(pairs) = pairs else { return Verdict::TimedOut };
            assert_eq!(pairs as u64, most(&board));
            Verdict::has_cover(2 * pairs as u64 == board.cell_count())
        })
    })
}

fn pairs(matching: Matching<&BoardGraph>) -> Option<usize> {
    matching.stop().is_none().then(|| matching.count())
}

pub(super) fn tuned_matchers(source: &Source) -> [Case; 2] {
    let hopcroft_karp = on_graph("hopcroft-karp", source, |graph, limits| {
        pairs(graph::hopcroft_karp(graph, |node| graph[node].is_black(), limits).unwrap())
    });
    [grid(source), hopcroft_karp]
}

pub(super) fn plain_hopcroft_karp(source: &Source) -> Case {
    on_graph("hopcroft-karp plain", source, |graph, limits| {
        pairs(graph::plain_hopcroft_karp(graph, |node| graph[node].is_black(), limits).unwrap())
    })
}

fn petgraph(source: &Source) -> Case {
    let solve = |graph: &BoardGraph, _: &_| Some(petgraph::algo::maximum_matching(graph).len());
    on_graph("petgraph", source, solve).at(Place::Killable)
}

pub(super) fn searches(source: &Source) -> Vec<Case> {
    let backtracking = |strategy, search| {
        source.case(strategy, move |board, limits| backtrack(board, search, limits), check)
    };
    vec![
        backtracking("backtrack plain", Search::Plain),
        backtracking("backtrack pruned", Search::Pruned),
        source.case("dp", tilewright_domino_dp::dp, check),
    ]
}

pub(super) fn shortcuts(source: &Source) -> Vec<Case> {
    vec![
        source.case("greedy", |board, _| tilewright_domino_greedy::greedy(board), check),
        source.case("bricks", |board, _| tilewright_domino_greedy::bricks(board), check),
    ]
}

/// The limits are short where more time would change little: the searches are exponential.
pub(super) fn all_methods(source: &Source) -> Vec<Case> {
    let mut matchers: Vec<_> = tuned_matchers(source).map(|case| case.within(5)).into();
    matchers.extend([plain_hopcroft_karp(source), petgraph(source)].map(|case| case.within(2)));
    let others = searches(source).into_iter().chain(shortcuts(source));
    matchers
        .into_iter()
        .map(|case| Case { task: Some(MATCHERS_TASK), ..case })
        .chain(others.map(|case| Case { task: Some(OTHERS_TASK), ..case.within(1) }))
        .collect()
}

pub(super) fn small() -> Vec<Case> {
    let boards = ["mutilated", "planted", "caves"].map(|family| Source::family(family, 16));
    boards.iter().flat_map(all_methods).collect()
}

pub(super) fn generated() -> Vec<Case> {
    let families = FAMILIES.into_iter().map(|family| Source::family(family, 1024));
    let more = [Source::family("far", 1024).transposed(), Source::family("holes", 128)];
    families.chain(more).flat_map(|source| all_methods(&source)).collect()
}

pub(super) fn maps() -> Vec<Case> {
    Source::maps().iter().flat_map(all_methods).collect()
}

/// A board for each of the ways in which `sample` draws.
pub(super) fn samples() -> Vec<Case> {
    let ways = [("shuffling", "aztec"), ("spanning trees", "full"), ("matrix", "planted")];
    ways.map(|(way, family)| sample(&Source::family(family, 128)).named(way)).into()
}
