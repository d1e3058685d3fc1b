//! One phase of the [tuned](super::tuned) Hopcroft–Karp: the layers, and the paths back up them.

use super::bipartite::{Bipartite, MAX_NODES};
use petgraph::unionfind::UnionFind;
use tilewright_core::{Error, Meter, Stop, ensure_memory};

/// No node, no layer or no link.
pub(super) const NONE: u32 = u32::MAX - 1;

/// In place of a layer: the node is reached only from roots that can never be matched.
const ASIDE: u32 = u32::MAX;

pub(super) struct Layers<'a> {
    edges: &'a Bipartite,
    /// The left nodes in the layers, in the order that they were reached. The roots come first.
    queue: Vec<Visit>,
    /// The free right nodes in the layers, likewise.
    ends: Vec<u32>,
    /// One for each node of the graph, or none until there is a phase to run.
    rights: Vec<Right>,
    links: Vec<Link>,
    /// For each left node, whether it is in a dead tree.
    aside: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Visit {
    left: u32,
    /// Its mate, or [`NONE`] for a root.
    mate: u32,
    /// The root, by its place in the queue, whose search reached it.
    tree: u32,
    /// Whether a path has entered it. It is then either on that path or a dead end.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Right {
    /// The layer and the tree of the left node that reached it first.
    layer: u32,
    tree: u32,
    /// The ends of its list of links, in which those to higher layers come first.
    first: u32,
    last: u32,
}

/// An edge, as the way back from its right node.
#[derive(Clone, Copy)]
struct Link {
    /// A place in the queue.
    visit: u32,
    /// The right node's next link.
    next: u32,
}

impl<'a> Layers<'a> {
    /// Fails if the edges are too many to number, or for lack of memory.
    pub(super) fn new(edges: &'a Bipartite) -> Result<Self, Error> {
        let (nodes, links) = (edges.node_bound as u64, edges.edge_count() as u64);
        Error::at_most("the number of edges", links, MAX_NODES, "use a smaller graph")?;
        // The lists double as they grow.
        let for_lists = links * size_of::<Link>() as u64 + edges.left.len() as u64 * 32;
        ensure_memory(2 * for_lists + nodes * size_of::<Right>() as u64)?;
        let aside = vec![false; edges.left.len()];
        Ok(Self { edges, queue: vec![], ends: vec![], rights: vec![], links: vec![], aside })
    }

    pub(super) fn is_aside(&self, left: usize) -> bool {
        self.aside[left]
    }

    /// Searches breadth first, until there is a free right node for each of `roots`. It links the edges
    /// that lead one layer down, and `with_detours` all the others too.
    pub(super) fn make(
        &mut self,
        roots: &[u32],
        owner: &[u32],
        with_detours: bool,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        self.rights.resize(owner.len(), Right { layer: NONE, tree: 0, first: NONE, last: NONE });
        let visit = |left, mate, tree| Visit { left, mate, tree, is_used: false };
        self.queue.extend((0..).zip(roots).map(|(tree, &root)| visit(root, NONE, tree)));
        // Trees that touch form a clump. One more member stands for all the free right nodes.
        let (mut clumps, goal) = (UnionFind::new(roots.len() + 1), roots.len() as u32);
        let (mut done, mut layer) = (0, 0);
        while done < self.queue.len() && self.ends.len() < roots.len() {
            let end = self.queue.len();
            for place in done..end {
                let Visit { left, mate, tree, .. } = self.queue[place];
                let neighbours = self.edges.neighbours(left);
                meter.spend(neighbours.len())?;
                for &node in neighbours.iter().filter(|&&node| node != mate) {
                    let right = &mut self.rights[node as usize];
                    if right.layer == ASIDE {
                        continue;
                    } else if right.layer == NONE {
                        *right = Right { layer, tree, first: NONE, last: NONE };
                        match owner[node as usize] {
                            NONE => {
                                self.ends.push(node);
                                clumps.union(tree, goal);
                            }
                            next => self.queue.push(visit(next, node, tree)),
                        }
                    } else if right.tree != tree {
                        clumps.union(tree, right.tree);
                    }
                    if with_detours || right.layer == layer {
                        right.link_to(place, &mut self.links);
                    }
                }
            }
            (done, layer) = (end, layer + 1);
        }
        for unfinished in &self.queue[done..] {
            clumps.union(unfinished.tree, goal);
        }
        let clumps = clumps.into_labeling();
        self.set_aside(|tree| clumps[tree as usize] != clumps[goal as usize]);
        Ok(())
    }

    /// If a clump reaches no free right node, all of its neighbours are matched into it. An augmenting
    /// path that entered it could not leave, so its pairs never change, and later phases need not search it.
    fn set_aside(&mut self, is_dead: impl Fn(u32) -> bool) {
        for visit in self.queue.iter().filter(|visit| is_dead(visit.tree)) {
            self.aside[visit.left as usize] = true;
            if visit.mate != NONE {
                self.rights[visit.mate as usize].layer = ASIDE;
            }
        }
    }

    /// Flips disjoint paths, from the nearest end on, and clears the layers. Returns the roots that are
    /// neither matched nor set aside.
    pub(super) fn augment(&mut self, owner: &mut [u32]) -> Vec<u32> {
        let mut path = Vec::new();
        for place in 0..self.ends.len() {
            self.find_path(self.ends[place], &mut path);
            path.drain(..).for_each(|(right, left)| owner[right as usize] = left);
        }
        let roots = self.queue.iter().take_while(|visit| visit.mate == NONE);
        let is_free = |root: &&Visit| !root.is_used && !self.aside[root.left as usize];
        let roots = roots.filter(is_free).map(|root| root.left).collect();

        let mates = self.queue.drain(..).map(|visit| visit.mate).filter(|&mate| mate != NONE);
        for node in mates.chain(self.ends.drain(..)) {
            let layer = &mut self.rights[node as usize].layer;
            *layer = if *layer == ASIDE { ASIDE } else { NONE };
        }
        self.links.clear();
        roots
    }

    /// Searches depth first, along the links, from the free node `end` to a root. `path` gets each right
    /// node on the way with the left one that is to take it, and stays empty if there is no way.
    fn find_path(&mut self, end: u32, path: &mut Vec<(u32, u32)>) {
        let mut right = end;
        while right != NONE {
            let untried = &mut self.rights[right as usize].first;
            let Some(link) = self.links.get(*untried as usize) else {
                let Some((earlier, _)) = path.pop() else { return };
                right = earlier;
                continue;
            };
            *untried = link.next;
            let visit = &mut self.queue[link.visit as usize];
            if !std::mem::replace(&mut visit.is_used, true) {
                path.push((right, visit.left));
                right = visit.mate;
            }
        }
    }
}

impl Right {
    /// Adds a link to the end of its list.
    fn link_to(&mut self, visit: usize, links: &mut Vec<Link>) {
        let new = links.len() as u32;
        links.push(Link { visit: visit as u32, next: NONE });
        match std::mem::replace(&mut self.last, new) {
            NONE => self.first = new,
            last => links[last as usize].next = new,
        }
    }
}
