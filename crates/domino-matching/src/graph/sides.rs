//! Finding the two sides of a graph, or the reason that it has none.
//!
//! A breadth-first search puts each node on the other side from the one that found it. If an edge
//! then joins two nodes of one side, their depths are equal, since they differ by at most one. The
//! paths from both up to the first node that they share are equally long, so with that edge they make a
//! cycle of odd length. Such a cycle cannot go back and forth between two sides.

use super::{matching::Matching, tuned::hopcroft_karp};
use petgraph::Undirected;
use petgraph::visit::{GraphProp, IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};
use std::collections::VecDeque;
use tilewright_core::{Error, Limits, Meter, ensure_memory};

/// Why [`maximum_matching`] gave none. `N` is a node of the graph.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchingError<N: std::fmt::Debug> {
    /// The graph is not bipartite. Each of these nodes has an edge to the next, the last has one to the
    /// first, and their number is odd.
    #[error("the graph has no two sides, since this cycle has an odd length: {0:?}")]
    OddCycle(Vec<N>),
    /// The graph is too large, or memory is short.
    #[error(transparent)]
    Core(#[from] Error),
}

/// [`hopcroft_karp`] for an undirected graph whose sides are not known. In each connected part, the
/// first node is on the left. Finding the sides takes O(V + E) time.
///
/// ```
/// use tilewright_domino_matching::graph::{maximum_matching, MatchingError};
/// use tilewright_domino_matching::{petgraph::graph::UnGraph, Limits};
///
/// let mut g = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3)]);
/// assert_eq!(maximum_matching(&g, &Limits::none())?.count(), 2);
///
/// g.add_edge(3.into(), 1.into(), ());
/// let Err(MatchingError::OddCycle(nodes)) = maximum_matching(&g, &Limits::none()) else { panic!() };
/// assert_eq!(nodes.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn maximum_matching<G>(
    graph: G,
    limits: &Limits,
) -> Result<Matching<G>, MatchingError<G::NodeId>>
where
    G: IntoNodeIdentifiers + IntoNeighbors + NodeIndexable + GraphProp<EdgeType = Undirected>,
    G::NodeId: std::fmt::Debug,
{
    let mut meter = limits.meter();
    let visits = match search(graph, &mut meter) {
        Err(MatchingError::Core(Error::Stopped(stop))) => {
            return Ok(Matching::stopped(graph, stop));
        }
        visits => visits?,
    };
    let is_left = |node| visits[graph.to_index(node)].is_some_and(|visit| visit.is_left);
    Ok(hopcroft_karp(graph, is_left, &meter.remaining())?)
}

#[derive(Clone, Copy)]
struct Visit {
    /// The index of the node that found this one. A root has its own.
    parent: usize,
    is_left: bool,
}

/// The visit to each node, by its index.
fn search<G>(graph: G, meter: &mut Meter) -> Result<Vec<Option<Visit>>, MatchingError<G::NodeId>>
where
    G: IntoNodeIdentifiers + IntoNeighbors + NodeIndexable,
    G::NodeId: std::fmt::Debug,
{
    ensure_memory(graph.node_bound() as u64 * 3 * size_of::<Visit>() as u64)?;
    let (mut visits, mut queue) = (vec![None::<Visit>; graph.node_bound()], VecDeque::new());
    for root in graph.node_identifiers().map(|node| graph.to_index(node)) {
        if visits[root].is_none() {
            visits[root] = Some(Visit { parent: root, is_left: true });
            queue.push_back((root, true));
        }
        while let Some((node, is_left)) = queue.pop_front() {
            for next in graph.neighbors(graph.from_index(node)).map(|next| graph.to_index(next)) {
                meter.spend(1).map_err(Error::Stopped)?;
                match visits[next] {
                    None => {
                        visits[next] = Some(Visit { parent: node, is_left: !is_left });
                        queue.push_back((next, !is_left));
                    }
                    Some(visit) if visit.is_left == is_left => {
                        let cycle =
                            cycle_through(node, next, &visits).map(|at| graph.from_index(at));
                        return Err(MatchingError::OddCycle(cycle.collect()));
                    }
                    Some(_) => {}
                }
            }
        }
    }
    Ok(visits)
}

/// From `one` up to the first node that it shares with `other`, and down to that.
fn cycle_through(
    mut one: usize,
    mut other: usize,
    visits: &[Option<Visit>],
) -> impl Iterator<Item = usize> {
    let parent = |node: usize| visits[node].map_or(node, |visit| visit.parent);
    let (mut up, mut down) = (Vec::new(), Vec::new());
    while one != other {
        up.push(one);
        down.push(other);
        (one, other) = (parent(one), parent(other));
    }
    up.into_iter().chain([one]).chain(down.into_iter().rev())
}
