//! Hopcroft–Karp with three changes to [the plain form](super::plain_hopcroft_karp).
//!
//! - **Paths are traced backwards,** from the free right nodes up the [`Layers`], where nearly every step
//!   leads to a root. The plain form goes down from the roots, and so through all the layers a second time.
//! - **Longer paths too.** The layers go on past the first free right node, and a path may make a detour
//!   round those that were flipped before it. Where many long paths run side by side, the plain form flips
//!   one in a phase, and this one nearly all.
//! - **Dead trees are set aside.** On a board with no cover, most free nodes can never be matched,
//!   and the plain form searches from them again in every phase.
//!
//! Detours spoil the proof that each phase makes the shortest path longer. So only the first √V phases
//! take them. The later ones flip shortest paths first, and as many as the plain form is sure of. That
//! leaves O(√V) phases in all.

use super::layers::{Layers, NONE};
use super::{bipartite::Bipartite, matching::Matching};
use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};
use tilewright_core::{Error, Limits, Meter, Stop};

/// Finds a maximum matching of a bipartite graph (Hopcroft and Karp, 1973).
///
/// Only edges that lead from a node that `is_left` accepts to one that it rejects are used, so the
/// graph may be directed that way or undirected. An edge within a side is passed over: if the sides are
/// not certain, use [`super::maximum_matching`].
///
/// Each phase sorts the nodes into layers by a breadth-first search from the unmatched left ones, and then
/// augments along disjoint paths through the layers. Takes O(E √V) time and O(V + E) memory, and never recurses.
///
/// Fails if the graph has 2³² − 2 nodes or edges, or more, or for lack of memory. If a limit is reached,
/// [`Matching::stop`] says so.
///
/// ```
/// use tilewright_domino_matching::{graph, petgraph::graph::UnGraph, Limits};
///
/// // 0   1   2
/// //  \  |  / \
/// //     3     4
/// let g = UnGraph::<(), ()>::from_edges([(0, 3), (1, 3), (2, 3), (2, 4)]);
/// let matching = graph::hopcroft_karp(&g, |node| node.index() < 3, &Limits::none())?;
/// assert_eq!(matching.count(), 2);
/// assert_eq!(matching.mate(4.into()), Some(2.into()));
/// # Ok::<(), tilewright_domino_matching::Error>(())
/// ```
pub fn hopcroft_karp<G>(
    graph: G,
    is_left: impl Fn(G::NodeId) -> bool,
    limits: &Limits,
) -> Result<Matching<G>, Error>
where
    G: IntoNodeIdentifiers + IntoNeighbors + NodeIndexable,
{
    let mut meter = limits.meter();
    let edges = match Bipartite::new(graph, is_left, &mut meter) {
        Err(Error::Stopped(stop)) => return Ok(Matching::stopped(graph, stop)),
        edges => edges?,
    };
    let mut owner = vec![NONE; edges.node_bound];
    let mut layers = Layers::new(&edges)?;
    let detour_phases = edges.node_bound.isqrt();
    let stop = run(&edges, &mut owner, &mut layers, detour_phases, &mut meter).err();
    let owners = owner.iter().map(|&owner| (owner != NONE).then_some(owner));
    Ok(Matching::new(graph, &edges, owners, |left| layers.is_aside(left), stop))
}

/// Ends when every left node is matched or set aside. `owner` has the left node that each right node is
/// matched to.
fn run(
    edges: &Bipartite,
    owner: &mut [u32],
    layers: &mut Layers<'_>,
    detour_phases: usize,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let (mut roots, mut phase) = (match_greedily(edges, owner, meter)?, 0);
    while !roots.is_empty() {
        layers.make(&roots, owner, phase < detour_phases, meter)?;
        // This tries each link once at most, so it costs less than the layers did.
        roots = layers.augment(owner);
        phase += 1;
    }
    Ok(())
}

/// The phase whose paths are single edges. Returns the left nodes that stay free.
fn match_greedily(
    edges: &Bipartite,
    owner: &mut [u32],
    meter: &mut Meter,
) -> Result<Vec<u32>, Stop> {
    let mut roots = Vec::new();
    for left in 0..edges.left.len() as u32 {
        let neighbours = edges.neighbours(left);
        meter.spend(1 + neighbours.len())?;
        match neighbours.iter().find(|&&right| owner[right as usize] == NONE) {
            Some(&right) => owner[right as usize] = left,
            None => roots.push(left),
        }
    }
    Ok(roots)
}

#[cfg(test)]
mod tests {
    use super::*;
    use petgraph::graph::{NodeIndex, UnGraph};
    use rand::{Rng, SeedableRng};

    /// No graph that a test could build takes √V phases, so these would never run otherwise.
    #[test]
    fn phases_without_detours_reach_the_maximum() {
        let (mut rng, meter) =
            (rand_chacha::ChaCha8Rng::seed_from_u64(1), &mut Limits::none().meter());
        for _ in 0..300 {
            let edge = |_| (2 * rng.random_range(0..60u32), 2 * rng.random_range(0..60u32) + 1);
            let graph = UnGraph::<(), ()>::from_edges((0..150).map(edge));
            let edges = Bipartite::new(&graph, |it: NodeIndex| it.index().is_multiple_of(2), meter)
                .unwrap();
            let mut owner = vec![NONE; edges.node_bound];
            run(&edges, &mut owner, &mut Layers::new(&edges).unwrap(), 0, meter).unwrap();
            let pairs = owner.iter().filter(|&&left| left != NONE).count();
            assert_eq!(pairs, petgraph::algo::maximum_matching(&graph).len());
        }
    }
}
