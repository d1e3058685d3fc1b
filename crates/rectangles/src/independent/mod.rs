//! The most nodes of a bipartite graph with no edge between them.
//!
//! Such a set lacks a node from each pair of any matching. König's theorem says that for a maximum
//! matching it need lack no more, and shows which to take. Follow every alternating path from the
//! free right nodes: to the left by any edge, and back by a matched one. The set is the right
//! nodes that these paths reach, and the left nodes that they do not.
//!
//! That set is the same for every maximum matching. So threads may race each other to one. They find it
//! by push-relabel, in which a [`search`] for labels and [`push`]es down those take turns.

mod adjacency;
mod matching;
mod push;
mod search;

pub(crate) use adjacency::Adjacency;

use bitvec::vec::BitVec;
use matching::{FAR, Matching, NONE, Right};
use tilewright_core::{Error, Meter, ensure_memory};

/// Bytes for each node: its mate, a label, and a place in lists that double as they grow.
const BYTES_PER_NODE: u64 = 24;

/// A largest independent set.
#[derive(Debug, PartialEq)]
pub(crate) struct Independent {
    /// The size of a maximum matching. The set has all the nodes but this many.
    pub(crate) pairs: u64,
    /// Whether each node is in the set. This is the same for every maximum matching, and no largest
    /// set has more left nodes.
    pub(crate) has_left: BitVec,
    pub(crate) has_right: BitVec,
}

/// The two arguments list the same edges, from either side. Takes O(V·E) time at worst.
pub(crate) fn largest(
    of_left: &Adjacency,
    of_right: &Adjacency,
    meter: &mut Meter,
) -> Result<Independent, Error> {
    ensure_memory((u64::from(of_left.nodes()) + u64::from(of_right.nodes())) * BYTES_PER_NODE)?;
    let matching = Matching::new(of_left, of_right);
    let mut free = push::match_greedily(&matching, meter)?;
    loop {
        let free_rights = search::label(&matching, meter)?;
        // A left node that the search does not reach has no augmenting path, and never will.
        free.retain(|&left| of_left.of(left).iter().any(|&right| matching.get(right).label != FAR));
        if free.is_empty() {
            return Ok(from_labels(&matching, u64::from(of_right.nodes()) - free_rights as u64));
        }
        free = push::push_all(&matching, &free, meter)?;
    }
}

/// The set, after a search that has reached no free left node.
fn from_labels(matching: &Matching<'_>, pairs: u64) -> Independent {
    let mut has_left = BitVec::repeat(true, matching.of_left.nodes() as usize);
    let mut has_right = BitVec::repeat(false, matching.of_right.nodes() as usize);
    for right in 0..matching.of_right.nodes() {
        let Right { label, mate } = matching.get(right);
        if label != FAR {
            has_right.set(right as usize, true);
            if mate != NONE {
                has_left.set(mate as usize, false);
            }
        }
    }
    Independent { pairs, has_left, has_right }
}

#[cfg(test)]
mod tests {
    use super::Adjacency;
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

            let meter = &mut Limits::none().meter();
            let of_left = Adjacency::from_edges(lefts, &edges, |edge| edge, meter).unwrap();
            let of_right = Adjacency::from_edges(rights, &edges, |(l, r)| (r, l), meter).unwrap();
            // Hopcroft–Karp follows paths from its left, and this from its right.
            let set = super::largest(&of_right, &of_left, meter).unwrap();
            assert_eq!(set.pairs, expected.count() as u64);
            assert!(left_nodes.iter().map(|&node| expected.is_reachable(node)).eq(set.has_right));
            assert!(right_nodes.iter().map(|&node| !expected.is_reachable(node)).eq(set.has_left));
        }
    }
}
