//! The 3-connected planar maps, by number of edges.
//!
//! By Tutte's wheel theorem each one is a wheel, or comes from a map with one edge fewer by drawing
//! an edge across a face, or is the dual of such a map.

use std::collections::BTreeSet;
use std::sync::OnceLock;

/// The most edges that a listed map has.
pub(super) const MAX_EDGES: usize = 20;

/// Each vertex's neighbours, in order around it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Map(Vec<Vec<u8>>);

/// One of each map with `edges` edges, which is at most [`MAX_EDGES`]. They are worked out once.
pub(super) fn maps(edges: usize) -> &'static [Map] {
    static LISTS: [OnceLock<Vec<Map>>; MAX_EDGES + 1] = [const { OnceLock::new() }; MAX_EDGES + 1];
    LISTS[edges].get_or_init(|| {
        if edges < 6 {
            return vec![];
        }
        let grown = maps(edges - 1).iter().flat_map(Map::with_each_chord);
        let wheel = edges.is_multiple_of(2).then(|| Map::wheel(edges as u8 / 2));
        let found: BTreeSet<Map> = grown.chain(wheel).map(|map| map.canonical()).collect();
        let duals: BTreeSet<Map> = found.iter().map(|map| map.dual().canonical()).collect();
        found.union(&duals).cloned().collect()
    })
}

impl Map {
    fn wheel(spokes: u8) -> Self {
        let rim = (0..spokes).map(|v| vec![(v + 1) % spokes, spokes, (v + spokes - 1) % spokes]);
        Self(rim.chain([(0..spokes).collect()]).collect())
    }

    pub(super) fn vertices(&self) -> usize {
        self.0.len()
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (u8, u8)> + '_ {
        self.darts().filter(|(u, v)| u < v)
    }

    /// The positions in [`Self::edges`] of one edge from each class of symmetric ones.
    pub(super) fn distinct_edges(&self) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let edges = self.edges().enumerate();
        edges.filter(|&(_, edge)| seen.insert(self.seen_from_edge(edge))).map(|(i, _)| i).collect()
    }

    fn darts(&self) -> impl Iterator<Item = (u8, u8)> + '_ {
        (0..).zip(&self.0).flat_map(|(u, around)| around.iter().map(move |&v| (u, v)))
    }

    fn place(&self, at: u8, neighbour: u8) -> usize {
        self.0[at as usize].iter().take_while(|&&v| v != neighbour).count()
    }

    /// Each face as the directed edges around it.
    fn faces(&self) -> Vec<Vec<(u8, u8)>> {
        let mut seen = BTreeSet::new();
        let turn = |&(u, v): &(u8, u8)| {
            let around = &self.0[v as usize];
            Some((v, around[(self.place(v, u) + 1) % around.len()]))
        };
        let face = |dart| {
            std::iter::successors(Some(dart), turn).take_while(|&dart| seen.insert(dart)).collect()
        };
        self.darts().map(face).filter(|face: &Vec<_>| !face.is_empty()).collect()
    }

    fn dual(&self) -> Self {
        let faces = self.faces();
        let beyond = |&(u, v): &(u8, u8)| {
            faces.iter().take_while(|face| !face.contains(&(v, u))).count() as u8
        };
        Self(faces.iter().map(|face| face.iter().map(beyond).collect()).collect())
    }

    fn with_each_chord(&self) -> Vec<Self> {
        let mut grown = Vec::new();
        for face in self.faces() {
            for (i, &(before_a, a)) in face.iter().enumerate() {
                for &(before_b, b) in
                    face[..i].iter().filter(|(_, b)| !self.0[a as usize].contains(b))
                {
                    let mut map = self.clone();
                    map.0[a as usize].insert(self.place(a, before_a) + 1, b);
                    map.0[b as usize].insert(self.place(b, before_b) + 1, a);
                    grown.push(map);
                }
            }
        }
        grown
    }

    /// The same for all maps that differ only in numbering or by a reflection.
    fn canonical(&self) -> Self {
        // Only edges with the least degrees need be tried, since any renumbering keeps degrees.
        let degrees = |&(u, v): &(u8, u8)| self.0[u as usize].len() * self.0[v as usize].len();
        let least = self.edges().map(|edge| degrees(&edge)).min();
        let starts = self.edges().filter(|edge| Some(degrees(edge)) == least);
        starts.map(|edge| self.seen_from_edge(edge)).min().unwrap_or_else(|| self.clone())
    }

    fn seen_from_edge(&self, (u, v): (u8, u8)) -> Self {
        let [a, b, c, d] = [(u, v, false), (u, v, true), (v, u, false), (v, u, true)]
            .map(|(u, v, mirror)| self.renumbered(u, v, mirror));
        a.min(b).min(c.min(d))
    }

    /// Numbers the vertices in breadth-first order, starting along the edge from `u` to `v`.
    fn renumbered(&self, u: u8, v: u8, mirror: bool) -> Self {
        let mut number = [u8::MAX; MAX_EDGES];
        number[u as usize] = 0;
        let (mut queue, mut lists) = (vec![(u, v)], Vec::with_capacity(self.0.len()));
        while let Some(&(at, first)) = queue.get(lists.len()) {
            let (around, start) = (&self.0[at as usize], self.place(at, first));
            let list = (0..around.len()).map(|i| {
                let next =
                    around[(start + if mirror { around.len() - i } else { i }) % around.len()];
                if number[next as usize] == u8::MAX {
                    number[next as usize] = queue.len() as u8;
                    queue.push((next, at));
                }
                number[next as usize]
            });
            lists.push(list.collect());
        }
        Self(lists)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_counts_are_those_of_the_polyhedra() {
        // OEIS A002840.
        let counts: Vec<usize> = (6..=18).map(|edges| super::maps(edges).len()).collect();
        assert_eq!(counts, [1, 0, 1, 2, 2, 4, 12, 22, 58, 158, 448, 1342, 4199]);
    }
}
