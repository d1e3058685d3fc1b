use petgraph::unionfind::UnionFind;
use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers, NodeIndexable};
use tilewright_core::{Error, Limits, Stop};

/// No node, or no layer.
const NONE: u32 = u32::MAX - 1;

/// In place of a layer: the node is reached only from roots that can never be matched.
const ASIDE: u32 = u32::MAX;

/// Finds a maximum matching of a bipartite graph (Hopcroft and Karp, 1973).
///
/// Only edges that lead from a node that `is_left` accepts to one that it rejects are used, so the
/// graph may be directed that way or undirected. Each phase sorts the left nodes into layers by a
/// breadth-first search from the unmatched ones, then augments along disjoint paths that go down the
/// layers. Takes O(E √V) time and O(V + E) memory, and never recurses.
///
/// Fails if the graph has 2³² − 2 nodes or more. If a limit is reached, [`Matching::stop`] says so.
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
    let clock = limits.start();
    Error::at_most(
        "the number of nodes",
        graph.node_bound() as u64,
        NONE - 1,
        "use a smaller graph",
    )?;
    // Each phase reads every edge, so they are copied once into flat arrays.
    let left: Vec<G::NodeId> = graph.node_identifiers().filter(|&node| is_left(node)).collect();
    let mut search =
        Search { starts: vec![0], owner: vec![NONE; graph.node_bound()], ..Search::default() };
    for &node in &left {
        let right = graph.neighbors(node).filter(|&other| !is_left(other));
        let start = search.targets.len();
        search.targets.extend(right.map(|other| graph.to_index(other) as u32));
        // The first phase is greedy. Trying the earliest neighbour first strands the fewest nodes.
        search.targets[start..].sort_unstable();
        search.starts.push(search.targets.len());
    }
    (search.layer, search.tree) = (vec![NONE; left.len()], vec![0; left.len()]);
    let mut roots: Vec<u32> = (0..left.len() as u32).collect();
    let mut stop = None;
    while stop.is_none() && !roots.is_empty() {
        search.make_layers(&mut roots);
        roots.retain(|&root| !search.augment(root));
        stop = clock.check().err().filter(|_| !roots.is_empty());
    }

    let mut mate = vec![NONE; graph.node_bound()];
    let mut reachable = vec![false; graph.node_bound()];
    for (&node, &layer) in left.iter().zip(&search.layer) {
        reachable[graph.to_index(node)] = layer == ASIDE;
    }
    for (right, &owner) in search.owner.iter().enumerate().filter(|&(_, &owner)| owner != NONE) {
        let left = graph.to_index(left[owner as usize]);
        (mate[left], mate[right], reachable[right]) = (right as u32, left as u32, reachable[left]);
    }
    let count = search.owner.iter().filter(|&&owner| owner != NONE).count();
    Ok(Matching { graph, mate, reachable, count, stop })
}

/// Left nodes are numbered from 0; right nodes keep their indexes in the graph.
#[derive(Default)]
struct Search {
    /// The neighbours of left node `u` are `targets[starts[u]..starts[u + 1]]`.
    starts: Vec<usize>,
    targets: Vec<u32>,
    /// The left node that each right node is matched to.
    owner: Vec<u32>,
    layer: Vec<u32>,
    /// The root, by its place in the list, whose search reached each left node.
    tree: Vec<u32>,
    /// The breadth-first queue, with each node's tree.
    queue: Vec<(u32, u32)>,
    /// The depth-first path, with each node's next edge.
    path: Vec<(u32, usize)>,
}

impl Search {
    /// Gives each left node its distance from `roots`, and drops the roots that can never be matched.
    ///
    /// Each root grows a tree, and trees that touch form a clump. A clump that reaches no unmatched
    /// right node never will, so it is set aside, and later phases do not search it again.
    fn make_layers(&mut self, roots: &mut Vec<u32>) {
        for (node, _) in self.queue.drain(..) {
            self.layer[node as usize] = self.layer[node as usize].max(NONE);
        }
        for (tree, &root) in (0..).zip(roots.iter()) {
            (self.layer[root as usize], self.tree[root as usize]) = (0, tree);
            self.queue.push((root, tree));
        }
        // One more member stands for all the unmatched right nodes.
        let (mut clumps, goal) = (UnionFind::new(roots.len() + 1), roots.len() as u32);
        let mut done = 0;
        while let Some(&(node, tree)) = self.queue.get(done) {
            done += 1;
            for &right in &self.targets[self.starts[node as usize]..self.starts[node as usize + 1]]
            {
                let next = self.owner[right as usize];
                match self.layer.get(next as usize) {
                    None => drop(clumps.union(tree, goal)),
                    Some(&NONE) => {
                        (self.layer[next as usize], self.tree[next as usize]) =
                            (self.layer[node as usize] + 1, tree);
                        self.queue.push((next, tree));
                    }
                    Some(&ASIDE) => {}
                    Some(_) => drop(clumps.union(tree, self.tree[next as usize])),
                }
            }
        }
        let clump = clumps.into_labeling();
        for &(node, _) in
            self.queue.iter().filter(|&&(_, tree)| clump[tree as usize] != clump[goal as usize])
        {
            self.layer[node as usize] = ASIDE;
        }
        roots.retain(|&root| self.layer[root as usize] != ASIDE);
    }

    /// Looks for a path down the layers from `root` to an unmatched right node, and flips it.
    /// A node leaves its layer when it is entered, so a phase visits it once.
    fn augment(&mut self, root: u32) -> bool {
        self.path.clear();
        self.path.push((root, self.starts[root as usize]));
        while let Some((node, edge)) = self.path.last_mut() {
            if *edge == self.starts[*node as usize + 1] {
                self.path.pop();
                continue;
            }
            let next = self.owner[self.targets[*edge] as usize];
            *edge += 1;
            if next == NONE {
                self.path
                    .iter()
                    .for_each(|&(node, edge)| self.owner[self.targets[edge - 1] as usize] = node);
                return true;
            }
            if self.layer[next as usize] as usize == self.path.len() {
                self.layer[next as usize] = NONE;
                self.path.push((next, self.starts[next as usize]));
            }
        }
        false
    }
}

/// What [`hopcroft_karp`] found.
#[derive(Debug, Clone)]
pub struct Matching<G> {
    graph: G,
    mate: Vec<u32>,
    reachable: Vec<bool>,
    count: usize,
    stop: Option<Stop>,
}

impl<G: NodeIndexable> Matching<G> {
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
        self.reachable.get(self.graph.to_index(node)) == Some(&true)
    }
}
