//! The matchers agree with each other and with `petgraph`'s, and their proofs pass the checker.

use petgraph::graph::{NodeIndex, UnGraph};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_domino_matching::{check::Rule, *};

/// Even nodes are on the left.
fn is_left(node: NodeIndex) -> bool {
    node.index().is_multiple_of(2)
}

fn random_graph(rng: &mut impl Rng) -> UnGraph<(), ()> {
    let side: u32 = rng.random_range(1..40);
    let edges = (0..rng.random_range(0..3 * side))
        .map(|_| (2 * rng.random_range(0..side), 2 * rng.random_range(0..side) + 1));
    UnGraph::from_edges(edges)
}

#[test]
fn plain_and_tuned_matchings_are_maximum() {
    let (mut rng, none) = (ChaCha8Rng::seed_from_u64(1), Limits::none());
    for _ in 0..1000 {
        let g = random_graph(&mut rng);
        let plain = graph::plain_hopcroft_karp(&g, is_left, &none).unwrap();
        let tuned = graph::hopcroft_karp(&g, is_left, &none).unwrap();
        for matching in [&plain, &tuned] {
            assert_eq!(matching.count(), petgraph::algo::maximum_matching(&g).len());
            assert_eq!(matching.pairs().count(), matching.count());
            for (a, b) in matching.pairs() {
                assert!(g.contains_edge(a, b));
                assert_eq!([matching.mate(a), matching.mate(b)], [Some(b), Some(a)]);
            }
        }
        // The reachable nodes are the same for every maximum matching, and give König's set.
        assert!(g.node_indices().all(|node| plain.is_reachable(node) == tuned.is_reachable(node)));
        let in_set = |node: NodeIndex| plain.is_reachable(node) == is_left(node);
        assert!(g.raw_edges().iter().all(|edge| !in_set(edge.source()) || !in_set(edge.target())));
        let size = g.node_indices().filter(|&node| in_set(node)).count();
        assert_eq!(size, g.node_count() - plain.count());
    }
}

#[test]
fn a_path_through_a_million_nodes_does_not_overflow_the_stack() {
    // Each left node takes the right node before it, so the last finds its only one taken.
    let last = 1_000_000;
    let chain = (2..last).step_by(2).flat_map(|left| [(left, left - 1), (left, left + 1)]);
    let g = UnGraph::<(), ()>::from_edges(chain.chain([(last, 1u32)]));
    for matcher in [graph::plain_hopcroft_karp, graph::hopcroft_karp] {
        assert_eq!(matcher(&g, is_left, &Limits::none()).unwrap().count(), 500_000);
    }
}

#[test]
fn every_no_has_a_proof_that_its_dominoes_are_the_most() {
    let (mut rng, mut crowds) = (ChaCha8Rng::seed_from_u64(2), 0);
    for round in 0..400 {
        // Some are high enough to be cut into bands, or narrow enough to be turned on their side.
        let most_rows = if round % 10 == 0 { 900 } else { 40 };
        let (rows, cols) = (rng.random_range(0..most_rows), rng.random_range(0..140));
        let gaps = rng.random_range(0.0..0.7f64).powi(3);
        let board = Board::from_fn(rows, cols, |_| !rng.random_bool(gaps)).unwrap();
        for matcher in [grid, hopcroft_karp] {
            match matcher(&board, &Limits::none()).unwrap() {
                Outcome::Covered(tiling) => {
                    check::cover(&board, tiling.pieces(), Rule::Domino).unwrap();
                }
                Outcome::Impossible(Impossible {
                    reason: Reason::Shortage(proof),
                    partial: Some(most),
                    ..
                }) => {
                    check::partial(&board, most.pieces(), Rule::Domino).unwrap();
                    assert_eq!(check::proof(&board, &proof), Ok(most.count()), "{board:?}");
                    crowds += usize::from(proof.crowd.is_some());
                }
                other => panic!("{other:?}"),
            }
        }
    }
    assert!(crowds > 100);
}

#[test]
fn a_graph_s_sides_are_found_or_an_odd_cycle_is() {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(3), [0; 2]);
    for _ in 0..500 {
        let edges = (0..rng.random_range(0..12))
            .map(|_| (rng.random_range(0..14), rng.random_range(0..14)));
        let g = UnGraph::<(), ()>::from_edges(Vec::<(u32, u32)>::from_iter(edges));
        match graph::maximum_matching(&g, &Limits::none()) {
            Ok(matching) => {
                assert_eq!(matching.count(), petgraph::algo::maximum_matching(&g).len());
                assert!(matching.pairs().all(|(one, other)| g.contains_edge(one, other)));
                seen[0] += 1;
            }
            Err(graph::MatchingError::OddCycle(cycle)) => {
                let mut sides = cycle.iter().zip(cycle.iter().cycle().skip(1));
                assert!(sides.all(|(&one, &next)| g.contains_edge(one, next)), "{cycle:?}");
                assert_eq!(std::collections::BTreeSet::from_iter(&cycle).len(), cycle.len());
                assert_eq!(cycle.len() % 2, 1);
                seen[1] += 1;
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}
