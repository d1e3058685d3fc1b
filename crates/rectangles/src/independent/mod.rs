//! The most nodes of a bipartite graph with no edge between them.
//!
//! Such a set lacks a node from each pair of any matching. König's theorem says that for a maximum
//! matching it need lack no more, and shows which to take. Follow every alternating path from the
//! unmatched left nodes: to the right by any edge, and back by a matched one. The set is the left
//! nodes that these paths reach, and the right nodes that they do not.

mod adjacency;
mod push_relabel;

use adjacency::Adjacency;
use bitvec::{bitvec, vec::BitVec};
use push_relabel::{Matching, NONE};
use tilewright_core::{Error, Meter, Stop, ensure_memory};

/// Bytes for each node: its place in the lists, its mate, a label, and a place in a queue that
/// doubles as it grows.
const BYTES_PER_NODE: u64 = 24;

/// A largest independent set.
#[derive(Debug, PartialEq)]
pub(crate) struct Independent {
    /// The size of a maximum matching. The set has all the nodes but this many.
    pub(crate) pairs: u64,
    /// Whether each node is in the set. This is the same for every maximum matching, and no largest
    /// set has more right nodes.
    pub(crate) has_left: BitVec,
    pub(crate) has_right: BitVec,
}

/// Each of `edges` is a node below `lefts` and one below `rights`.
pub(crate) fn largest(
    lefts: u32,
    rights: u32,
    edges: Vec<(u32, u32)>,
    meter: &mut Meter,
) -> Result<Independent, Error> {
    let nodes = u64::from(lefts) + u64::from(rights);
    ensure_memory(nodes * BYTES_PER_NODE + edges.len() as u64 * 8)?;
    let of_left = Adjacency::new(lefts, &edges, |edge| edge, meter)?;
    let of_right = Adjacency::new(rights, &edges, |(left, right)| (right, left), meter)?;
    drop(edges);
    let matching = push_relabel::maximum_matching(&of_left, &of_right, meter)?;
    Ok(from_matching(&of_left, &matching, meter)?)
}

fn from_matching(
    of_left: &Adjacency,
    matching: &Matching,
    meter: &mut Meter,
) -> Result<Independent, Stop> {
    let is_unmatched = |&left: &u32| matching.mate_of_left[left as usize] == NONE;
    let mut reached: Vec<u32> = (0..of_left.nodes()).filter(is_unmatched).collect();
    let pairs = u64::from(of_left.nodes()) - reached.len() as u64;
    let mut has_right = bitvec![1; matching.mate_of_right.len()];
    let mut has_left = bitvec![0; matching.mate_of_left.len()];
    while let Some(left) = reached.pop() {
        has_left.set(left as usize, true);
        meter.spend(1 + of_left.of(left).len())?;
        for &right in of_left.of(left) {
            if has_right[right as usize] {
                has_right.set(right as usize, false);
                // It has a mate, or this path would make the matching larger.
                reached.push(matching.mate_of_right[right as usize]);
            }
        }
    }
    Ok(Independent { pairs, has_left, has_right })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use tilewright_core::Limits;
    use tilewright_domino_matching::{graph::plain_hopcroft_karp, petgraph::graph::DiGraph};

    #[test]
    fn agrees_with_hopcroft_karp_on_random_graphs() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..2000 {
            let (lefts, rights) = (rng.random_range(1..60), rng.random_range(1..60));
            let edges: Vec<(u32, u32)> = (0..rng.random_range(0..200))
                .map(|_| (rng.random_range(0..lefts), rng.random_range(0..rights)))
                .collect();
            let mut graph = DiGraph::<(), ()>::new();
            let nodes: Vec<_> = (0..lefts + rights).map(|_| graph.add_node(())).collect();
            graph.extend_with_edges(edges.iter().map(|&(left, right)| (left, lefts + right)));
            let (left_nodes, right_nodes) = nodes.split_at(lefts as usize);
            let is_left = |node| left_nodes.contains(&node);
            let expected = plain_hopcroft_karp(&graph, is_left, &Limits::none()).unwrap();

            let set = super::largest(lefts, rights, edges, &mut Limits::none().meter()).unwrap();
            assert_eq!(set.pairs, expected.count() as u64);
            let unreached = right_nodes.iter().map(|&node| !expected.is_reachable(node));
            assert!(unreached.eq(set.has_right));
        }
    }
}
