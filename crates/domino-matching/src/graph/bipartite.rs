//! A graph's edges from left to right, in flat arrays, since every phase of a matching reads them.

use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

/// The most nodes. The two numbers above it are left free for the matchers to use as marks.
pub(super) const MAX_NODES: u32 = u32::MAX - 2;

/// What either matcher and its result take for each left node, with room for lists to grow.
const BYTES_PER_LEFT_NODE: u64 = 96;
const BYTES_PER_NODE: u64 = 16;

/// Left nodes are numbered from 0. Right nodes keep their indexes in the graph.
pub(super) struct Bipartite {
    /// The index in the graph of each left node.
    pub(super) left: Vec<u32>,
    /// One more than the highest index in the graph.
    pub(super) node_bound: usize,
    /// The neighbours of left node `u` are `targets[starts[u]..starts[u + 1]]`.
    starts: Vec<usize>,
    targets: Vec<u32>,
}

impl Bipartite {
    /// Fails if the graph is too large, if it or a matcher would not fit in memory, or at a limit.
    pub(super) fn new<G>(
        graph: G,
        is_left: impl Fn(G::NodeId) -> bool,
        meter: &mut Meter,
    ) -> Result<Self, Error>
    where
        G: IntoNodeIdentifiers + IntoNeighbors + NodeIndexable,
    {
        let node_bound = graph.node_bound();
        Error::at_most("the number of nodes", node_bound as u64, MAX_NODES, "use a smaller graph")?;
        let (mut left, mut starts, mut targets) = (Vec::new(), vec![0], Vec::new());
        ensure_room(&mut left, node_bound)?;
        ensure_room(&mut starts, node_bound)?;
        for node in graph.node_identifiers().filter(|&node| is_left(node)) {
            let start = targets.len();
            for right in graph.neighbors(node).filter(|&other| !is_left(other)) {
                ensure_room(&mut targets, 1)?;
                targets.push(graph.to_index(right) as u32);
            }
            // The first phase is greedy. Trying the earliest neighbour first strands the fewest.
            targets[start..].sort_unstable();
            meter.spend(1 + targets.len() - start)?;
            left.push(graph.to_index(node) as u32);
            starts.push(targets.len());
        }
        ensure_memory(
            left.len() as u64 * BYTES_PER_LEFT_NODE + node_bound as u64 * BYTES_PER_NODE,
        )?;
        Ok(Self { left, node_bound, starts, targets })
    }

    pub(super) fn edge_count(&self) -> usize {
        self.targets.len()
    }

    /// The right nodes that left node `node` has an edge to.
    #[inline]
    pub(super) fn neighbours(&self, node: u32) -> &[u32] {
        &self.targets[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}
