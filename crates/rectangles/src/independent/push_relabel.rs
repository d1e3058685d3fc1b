//! Maximum bipartite matching by push-relabel (Goldberg and Tarjan, 1988).
//!
//! An unmatched left node simply takes a neighbour, and whoever had that neighbour must then look
//! for another. Labels steer this game of musical chairs towards the unmatched right nodes.
//!
//! **Invariant:** a right node's label is at most its distance, which is the number of left nodes
//! that must move along to set it free. So a left node whose neighbours are all [`UNREACHABLE`]
//! has no augmenting path, and when only such nodes are unmatched, the matching is maximum.
//!
//! On a large graph nearly every step waits for memory. So nodes are taken a batch at a time, and each
//! kind of look-up is done for the whole batch before the next, which lets the waits overlap.

use super::adjacency::Adjacency;
use std::hint::black_box;
use tilewright_core::{Meter, Stop};

/// The mate of an unmatched node.
pub(super) const NONE: u32 = u32::MAX;

/// The label of a right node that cannot be set free.
const UNREACHABLE: u32 = u32::MAX;

/// Labels rise only slowly by themselves, so they are made exact again whenever pushes have looked
/// at one edge in this many. Doing that costs a look at every edge.
const RELABEL_SHARE: usize = 4;

const BATCH: usize = 64;

pub(super) struct Matching {
    pub(super) mate_of_left: Vec<u32>,
    pub(super) mate_of_right: Vec<u32>,
}

/// Takes O(V·E) time at worst. The two arguments list the same edges, from either side.
pub(super) fn maximum_matching(
    of_left: &Adjacency,
    of_right: &Adjacency,
    meter: &mut Meter,
) -> Result<Matching, Stop> {
    let mut search = Search {
        of_left,
        of_right,
        mate_of_left: vec![NONE; of_left.nodes() as usize],
        mate_of_right: vec![NONE; of_right.nodes() as usize],
        label: vec![0; of_right.nodes() as usize],
    };
    let (mut waiting, mut displaced) = (search.match_greedily(meter)?, Vec::new());
    let mut edges_until_relabel = 0;
    while !waiting.is_empty() {
        if edges_until_relabel == 0 {
            search.relabel_all(meter)?;
            edges_until_relabel = (of_left.edges() + search.label.len()) / RELABEL_SHARE;
        }
        for batch in waiting.chunks(BATCH) {
            let edges = search.fetch_neighbours(batch);
            meter.spend(edges)?;
            edges_until_relabel = edges_until_relabel.saturating_sub(edges);
            displaced.extend(batch.iter().filter_map(|&left| search.push(left)));
        }
        std::mem::swap(&mut waiting, &mut displaced);
        displaced.clear();
    }
    Ok(Matching { mate_of_left: search.mate_of_left, mate_of_right: search.mate_of_right })
}

struct Search<'a> {
    of_left: &'a Adjacency,
    of_right: &'a Adjacency,
    mate_of_left: Vec<u32>,
    mate_of_right: Vec<u32>,
    /// One for each right node.
    label: Vec<u32>,
}

impl Search<'_> {
    fn pair(&mut self, left: u32, right: u32) {
        self.mate_of_left[left as usize] = right;
        self.mate_of_right[right as usize] = left;
    }

    /// Gives each left node its first free neighbour. Returns those whose neighbours were all taken.
    fn match_greedily(&mut self, meter: &mut Meter) -> Result<Vec<u32>, Stop> {
        let mut unmatched = Vec::new();
        for left in 0..self.of_left.nodes() {
            let neighbours = self.of_left.of(left);
            meter.spend(1 + neighbours.len())?;
            match neighbours.iter().find(|&&right| self.mate_of_right[right as usize] == NONE) {
                Some(&right) => self.pair(left, right),
                None if neighbours.is_empty() => {}
                None => unmatched.push(left),
            }
        }
        Ok(unmatched)
    }

    /// Brings into the cache what pushing `batch` will need. Returns the number of its edges.
    fn fetch_neighbours(&self, batch: &[u32]) -> usize {
        let mut firsts = [0; BATCH];
        let mut edges = 0;
        for (first, &left) in firsts.iter_mut().zip(batch) {
            let neighbours = self.of_left.of(left);
            (*first, edges) = (neighbours[0] as usize, edges + neighbours.len());
        }
        black_box(firsts.iter().fold(0, |sum, &it| sum ^ self.label[it] ^ self.mate_of_right[it]));
        edges
    }

    /// Matches `left` to its neighbour with the lowest label, unless all are unreachable.
    /// Returns the node that this leaves without a mate.
    fn push(&mut self, left: u32) -> Option<u32> {
        let (mut nearest, mut lowest, mut second_lowest) = (NONE, UNREACHABLE, UNREACHABLE);
        for &right in self.of_left.of(left) {
            let label = self.label[right as usize];
            if label < lowest {
                (nearest, lowest, second_lowest) = (right, label, lowest);
            } else {
                second_lowest = second_lowest.min(label);
            }
        }
        if lowest == UNREACHABLE {
            return None;
        }
        let displaced = self.mate_of_right[nearest as usize];
        self.pair(left, nearest);
        // To set `nearest` free again, `left` would have to move to one of its other neighbours.
        self.label[nearest as usize] = second_lowest.saturating_add(1);
        if displaced == NONE {
            return None;
        }
        self.mate_of_left[displaced as usize] = NONE;
        Some(displaced)
    }

    /// Sets every label to the true distance, searching breadth first from the free right nodes.
    fn relabel_all(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        self.label.fill(UNREACHABLE);
        meter.spend(self.label.len())?;
        // The matched left nodes that the search has not yet gone through. As bits, they stay in the cache.
        let is_matched =
            |mates: &[u32]| mates.iter().rfold(0, |word, &it| (word << 1) | u64::from(it != NONE));
        let mut open: Vec<u64> = self.mate_of_left.chunks(64).map(is_matched).collect();
        let is_free = |&right: &u32| {
            self.mate_of_right[right as usize] == NONE && !self.of_right.of(right).is_empty()
        };
        let mut level: Vec<u32> = (0..self.of_right.nodes()).filter(is_free).collect();
        let (mut next, mut lefts, mut distance) = (Vec::new(), Vec::new(), 0);
        while !level.is_empty() {
            for batch in level.chunks(BATCH) {
                batch.iter().for_each(|&right| self.label[right as usize] = distance);
                let neighbours = self.of_right.of_all(batch, &mut lefts);
                meter.spend(batch.len() + neighbours.len())?;
                let reached = keep_open(neighbours, &mut open);
                next.extend(reached.iter().map(|&left| self.mate_of_left[left as usize]));
            }
            std::mem::swap(&mut level, &mut next);
            next.clear();
            distance += 1;
        }
        Ok(())
    }
}

/// Those of `lefts` that are `open`, each once, and closes them. There is no branch to mispredict.
fn keep_open<'a>(lefts: &'a mut [u32], open: &mut [u64]) -> &'a [u32] {
    let mut kept = 0;
    for i in 0..lefts.len() {
        let left = lefts[i];
        let (word, bit) = (&mut open[left as usize / 64], 1 << (left % 64));
        lefts[kept] = left;
        kept += usize::from(*word & bit != 0);
        *word &= !bit;
    }
    &lefts[..kept]
}
