//! Hopcroft and Karp's maximum matching (1973), as it is taught.
//!
//! An *augmenting path* runs from a free left node to a free right node, along edges that are by
//! turns outside and inside the matching. Flipping them all gives one more pair, and a matching is
//! maximum exactly when no such path is left (Berge).
//!
//! Each phase flips as many disjoint *shortest* paths as it can, so the next phase's paths are
//! longer. After √V phases every path has over √V nodes, so at most √V disjoint ones are left, and
//! each further phase flips at least one. That makes O(√V) phases of O(E) work.

use super::{bipartite::Bipartite, matching::Matching};
use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};
use std::collections::VecDeque;
use tilewright_core::{Error, Limits, Meter, Stop};

/// Finds a maximum matching of a bipartite graph, in O(E √V) time and O(V + E) memory.
///
/// It takes the same graphs as [`super::hopcroft_karp`], fails as that does, and is slower.
///
/// ```
/// use tilewright_domino_matching::{graph, petgraph::graph::UnGraph, Limits};
///
/// // 0   1      The first phase pairs 0 with 2, which leaves 1 out.
/// // | \ |      The second flips the path 1 - 2 = 0 - 3.
/// // 3   2
/// let g = UnGraph::<(), ()>::from_edges([(0, 2), (0, 3), (1, 2)]);
/// let matching = graph::plain_hopcroft_karp(&g, |node| node.index() < 2, &Limits::none())?;
/// assert_eq!(matching.mate(0.into()), Some(3.into()));
/// assert_eq!(matching.mate(1.into()), Some(2.into()));
/// # Ok::<(), tilewright_domino_matching::Error>(())
/// ```
pub fn plain_hopcroft_karp<G>(
    graph: G,
    is_left: impl Fn(G::NodeId) -> bool,
    limits: &Limits,
) -> Result<Matching<G>, Error>
where
    G: IntoNodeIdentifiers + IntoNeighbors + NodeIndexable,
{
    plain_hopcroft_karp_steps(graph, is_left, limits, |_, _| {})
}

/// [`plain_hopcroft_karp`], which calls `report(phase, path)` for each augmenting path that it
/// finds and flips. Phases count from 1, and a path starts at its left end.
///
/// ```
/// use tilewright_domino_matching::{graph, petgraph::graph::UnGraph, Limits};
///
/// let (g, mut paths) = (UnGraph::<(), ()>::from_edges([(0, 2), (0, 3), (1, 2)]), Vec::new());
/// graph::plain_hopcroft_karp_steps(&g, |node| node.index() < 2, &Limits::none(), |phase, path| {
///     paths.push((phase, Vec::from_iter(path.map(|node| node.index()))));
/// })?;
/// assert_eq!(paths, [(1, vec![0, 2]), (2, vec![1, 2, 0, 3])]);
/// # Ok::<(), tilewright_domino_matching::Error>(())
/// ```
pub fn plain_hopcroft_karp_steps<G>(
    graph: G,
    is_left: impl Fn(G::NodeId) -> bool,
    limits: &Limits,
    mut report: impl FnMut(u32, &mut dyn Iterator<Item = G::NodeId>),
) -> Result<Matching<G>, Error>
where
    G: IntoNodeIdentifiers + IntoNeighbors + NodeIndexable,
{
    let mut meter = limits.meter();
    let edges = match Bipartite::new(graph, is_left, &mut meter) {
        Err(Error::Stopped(stop)) => return Ok(Matching::stopped(graph, stop)),
        edges => edges?,
    };
    let mut search = Search {
        edges: &edges,
        owner: vec![None; edges.node_bound],
        free: (0..edges.left.len() as u32).collect(),
        layer: vec![None; edges.left.len()],
        meter,
    };
    let report_nodes = |phase, path: &Path| {
        let ends = |&(left, tried): &(u32, usize)| {
            [edges.left[left as usize], edges.neighbours(left)[tried - 1]]
        };
        report(phase, &mut path.iter().flat_map(ends).map(|node| graph.from_index(node as usize)));
    };
    let stop = search.run(report_nodes).err();
    // The last breadth-first search found no path, so it gave a layer to all that it could reach.
    let is_reachable = |left: usize| search.layer[left].is_some();
    Ok(Matching::new(graph, &edges, search.owner.iter().copied(), is_reachable, stop))
}

/// Left nodes, each with how many of its edges were tried. The last of those leads on.
type Path = Vec<(u32, usize)>;

struct Search<'a> {
    edges: &'a Bipartite,
    /// The left node that each right node is matched to.
    owner: Vec<Option<u32>>,
    /// The left nodes that are not matched.
    free: Vec<u32>,
    /// For each left node, the matched edges on a shortest alternating path to it from a free one.
    layer: Vec<Option<usize>>,
    meter: Meter,
}

impl Search<'_> {
    fn run(&mut self, mut report: impl FnMut(u32, &Path)) -> Result<(), Stop> {
        let mut phase = 0;
        while let Some(last_layer) = self.make_layers()? {
            phase += 1;
            for root in std::mem::take(&mut self.free) {
                match self.find_path(root, last_layer)? {
                    Some(path) => {
                        self.flip(&path);
                        report(phase, &path);
                    }
                    None => self.free.push(root),
                }
            }
        }
        Ok(())
    }

    /// Searches breadth first from all the free left nodes. Returns the first layer that has an
    /// edge to a free right node, or `None` if there is no augmenting path.
    fn make_layers(&mut self) -> Result<Option<usize>, Stop> {
        self.layer.fill(None);
        let mut queue = VecDeque::new();
        for &root in &self.free {
            self.layer[root as usize] = Some(0);
            queue.push_back((root, 0));
        }
        while let Some((left, layer)) = queue.pop_front() {
            for &right in self.edges.neighbours(left) {
                self.meter.spend(1)?;
                let Some(next) = self.owner[right as usize] else { return Ok(Some(layer)) };
                if self.layer[next as usize].is_none() {
                    self.layer[next as usize] = Some(layer + 1);
                    queue.push_back((next, layer + 1));
                }
            }
        }
        Ok(None)
    }

    /// Searches depth first, down the layers, from `root` to a free right node.
    ///
    /// A node leaves its layer when it is entered. It is then either on this path or a dead end,
    /// so the paths of a phase are disjoint, and the phase tries no edge twice.
    fn find_path(&mut self, root: u32, last_layer: usize) -> Result<Option<Path>, Stop> {
        let mut path = vec![(root, 0)];
        while let Some((left, tried)) = path.last_mut() {
            self.meter.spend(1)?;
            let Some(&right) = self.edges.neighbours(*left).get(*tried) else {
                path.pop();
                continue;
            };
            *tried += 1;
            let Some(next) = self.owner[right as usize] else { return Ok(Some(path)) };
            let next_layer = path.len();
            if next_layer <= last_layer && self.layer[next as usize] == Some(next_layer) {
                self.layer[next as usize] = None;
                path.push((next, 0));
            }
        }
        Ok(None)
    }

    /// Matches each left node of `path` to the right node after it.
    fn flip(&mut self, path: &Path) {
        for &(left, tried) in path {
            let right = self.edges.neighbours(left)[tried - 1];
            self.owner[right as usize] = Some(left);
        }
    }
}
