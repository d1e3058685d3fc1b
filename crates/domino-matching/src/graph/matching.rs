use super::bipartite::Bipartite;
use bitvec::vec::BitVec;
use petgraph::visit::NodeIndexable;
use tilewright_core::Stop;

/// In place of a mate.
const NONE: u32 = u32::MAX;

/// What [`super::hopcroft_karp`] or [`super::plain_hopcroft_karp`] found.
#[derive(Debug, Clone)]
pub struct Matching<G> {
    graph: G,
    mate: Vec<u32>,
    reachable: BitVec,
    count: usize,
    stop: Option<Stop>,
}

impl<G: NodeIndexable> Matching<G> {
    /// `owners` gives each right node's left node. That and `is_reachable` use `edges`' numbering.
    pub(super) fn new(
        graph: G,
        edges: &Bipartite,
        owners: impl Iterator<Item = Option<u32>>,
        is_reachable: impl Fn(usize) -> bool,
        stop: Option<Stop>,
    ) -> Self {
        let mut mate = vec![NONE; edges.node_bound];
        let mut reachable = BitVec::repeat(false, edges.node_bound);
        for (number, &left) in edges.left.iter().enumerate() {
            reachable.set(left as usize, is_reachable(number));
        }
        let mut count = 0;
        for (right, owner) in owners.enumerate() {
            let Some(owner) = owner else { continue };
            let left = edges.left[owner as usize];
            mate[left as usize] = right as u32;
            mate[right] = left;
            // A path reaches a matched left node only through its mate.
            reachable.set(right, is_reachable(owner as usize));
            count += 1;
        }
        Self { graph, mate, reachable, count, stop }
    }

    /// No pairs, because `stop` came before the search began.
    pub(super) fn stopped(graph: G, stop: Stop) -> Self {
        Self { graph, mate: vec![], reachable: BitVec::new(), count: 0, stop: Some(stop) }
    }

    /// The number of matched pairs.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The limit that cut the search short, if one did. The matching may then not be maximum.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The node that `node` is matched to.
    pub fn mate(&self, node: G::NodeId) -> Option<G::NodeId> {
        let mate = *self.mate.get(self.graph.to_index(node))?;
        (mate != NONE).then(|| self.graph.from_index(mate as usize))
    }

    /// Each matched pair once.
    pub fn pairs(&self) -> impl Iterator<Item = (G::NodeId, G::NodeId)> + '_ {
        let pairs = self.mate.iter().enumerate().filter(|&(node, &mate)| (mate as usize) < node);
        pairs.map(|(node, &mate)| {
            (self.graph.from_index(mate as usize), self.graph.from_index(node))
        })
    }

    /// Whether an alternating path leads to `node` from an unmatched left node.
    ///
    /// The reachable left nodes have too few neighbours (Hall). With the right nodes that are not
    /// reachable, they form a maximum independent set (König). Both need [`Self::stop`] to be `None`.
    pub fn is_reachable(&self, node: G::NodeId) -> bool {
        self.reachable.get(self.graph.to_index(node)).is_some_and(|bit| *bit)
    }
}
