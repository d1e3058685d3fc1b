//! Hopcroft–Karp with two changes to [the plain form](super::plain_hopcroft_karp).
//!
//! - **Longer paths too.** The layers do not end at the first free right node, so a phase also
//!   flips paths that the plain form would leave for later ones.
//! - **Dead trees are set aside.** On a board with no cover, most free nodes can never be matched,
//!   and the plain form searches from them again in every phase. See [`Search::make_layers`].

use super::{bipartite::Bipartite, matching::Matching};
use petgraph::unionfind::UnionFind;
use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};
use tilewright_core::{Error, Limits, Meter, Stop};

/// No node, or no layer.
const NONE: u32 = u32::MAX - 1;

/// In place of a layer: the node is reached only from roots that can never be matched.
const ASIDE: u32 = u32::MAX;

/// Finds a maximum matching of a bipartite graph (Hopcroft and Karp, 1973).
///
/// Only edges that lead from a node that `is_left` accepts to one that it rejects are used, so the
/// graph may be directed that way or undirected. An edge within a side is passed over: if the sides are
/// not certain, use [`super::maximum_matching`].
///
/// Each phase sorts the left nodes into layers by a
/// breadth-first search from the unmatched ones, then augments along disjoint paths that go down the
/// layers. Takes O(E √V) time and O(V + E) memory, and never recurses.
///
/// Fails if the graph has 2³² − 2 nodes or more, or for lack of memory. If a limit is reached,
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
    let mut search = Search::new(&edges);
    let stop = search.run(&mut meter).err();
    let owners = search.owner.iter().map(|&owner| (owner != NONE).then_some(owner));
    Ok(Matching::new(graph, &edges, owners, |left| search.layer[left] == ASIDE, stop))
}

struct Search<'a> {
    edges: &'a Bipartite,
    /// The left node that each right node is matched to.
    owner: Vec<u32>,
    layer: Vec<u32>,
    /// The root, by its place in the list, whose search reached each left node.
    tree: Vec<u32>,
    /// The breadth-first queue, with each node's tree.
    queue: Vec<(u32, u32)>,
    /// The depth-first path, without its last node.
    path: Vec<Step<'a>>,
}

/// A left node on a path, and its edges from the one that the path takes on.
#[derive(Clone, Copy)]
struct Step<'a> {
    left: u32,
    edges: &'a [u32],
}

impl<'a> Search<'a> {
    fn new(edges: &'a Bipartite) -> Self {
        Self {
            edges,
            owner: vec![NONE; edges.node_bound],
            layer: vec![NONE; edges.left.len()],
            tree: vec![0; edges.left.len()],
            queue: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Ends when every left node is matched or set aside.
    fn run(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut roots: Vec<u32> = (0..self.layer.len() as u32).collect();
        while !roots.is_empty() {
            self.make_layers(&mut roots, meter)?;
            // The depth-first searches try each edge once at most, as `make_layers` has just done.
            roots.retain(|&root| !self.augment(root));
        }
        Ok(())
    }

    /// Gives each left node its distance from `roots`, and drops the roots that can never be matched.
    ///
    /// Each root grows a tree, and trees that touch form a clump. If a clump reaches no unmatched
    /// right node, all of its neighbours are matched into it. An augmenting path that entered it
    /// could not leave, so its pairs never change, and later phases need not search it.
    fn make_layers(&mut self, roots: &mut Vec<u32>, meter: &mut Meter) -> Result<(), Stop> {
        for (node, _) in self.queue.drain(..) {
            if self.layer[node as usize] != ASIDE {
                self.layer[node as usize] = NONE;
            }
        }
        for (tree, &root) in (0..).zip(roots.iter()) {
            self.layer[root as usize] = 0;
            self.tree[root as usize] = tree;
            self.queue.push((root, tree));
        }
        // One more member stands for all the unmatched right nodes.
        let goal = roots.len() as u32;
        let mut clumps = UnionFind::new(roots.len() + 1);
        let mut done = 0;
        while let Some(&(node, tree)) = self.queue.get(done) {
            done += 1;
            let neighbours = self.edges.neighbours(node);
            meter.spend(neighbours.len())?;
            for &right in neighbours {
                let next = self.owner[right as usize];
                if next == NONE {
                    clumps.union(tree, goal);
                } else if self.layer[next as usize] == NONE {
                    self.layer[next as usize] = self.layer[node as usize] + 1;
                    self.tree[next as usize] = tree;
                    self.queue.push((next, tree));
                } else if self.layer[next as usize] != ASIDE && self.tree[next as usize] != tree {
                    clumps.union(tree, self.tree[next as usize]);
                }
            }
        }
        let clump = clumps.into_labeling();
        for &(node, tree) in &self.queue {
            if clump[tree as usize] != clump[goal as usize] {
                self.layer[node as usize] = ASIDE;
            }
        }
        roots.retain(|&root| self.layer[root as usize] != ASIDE);
        Ok(())
    }

    /// Looks for a path down the layers from `root` to an unmatched right node, and flips it.
    /// A node leaves its layer when it is entered, so a phase visits it once.
    fn augment(&mut self, root: u32) -> bool {
        self.path.clear();
        let mut last = Step { left: root, edges: self.edges.neighbours(root) };
        loop {
            let Some(&right) = last.edges.first() else {
                let Some(earlier) = self.path.pop() else { return false };
                last = Step { edges: &earlier.edges[1..], ..earlier };
                continue;
            };
            let next = self.owner[right as usize];
            if next == NONE {
                for step in self.path.iter().chain([&last]) {
                    self.owner[step.edges[0] as usize] = step.left;
                }
                return true;
            }
            if self.layer[next as usize] as usize == self.path.len() + 1 {
                self.layer[next as usize] = NONE;
                self.path.push(last);
                last = Step { left: next, edges: self.edges.neighbours(next) };
            } else {
                last.edges = &last.edges[1..];
            }
        }
    }
}
