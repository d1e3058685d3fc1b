//! Maximum bipartite matching by push-relabel (Goldberg and Tarjan, 1988).
//!
//! An unmatched left node simply takes a neighbour, and whoever had that neighbour must then look
//! for another. Labels steer this game of musical chairs towards the unmatched right nodes.
//!
//! **Invariant:** a right node's label is at most its distance, which is the number of left nodes
//! that must move along to set it free. So a left node whose neighbours are all [`UNREACHABLE`]
//! has no augmenting path, and when only such nodes are unmatched, the matching is maximum.

use super::adjacency::Adjacency;
use std::collections::VecDeque;
use tilewright_core::{Meter, Stop};

/// The mate of an unmatched node.
pub(super) const NONE: u32 = u32::MAX;

/// The label of a right node that cannot be set free.
const UNREACHABLE: u32 = u32::MAX;

/// Labels rise only slowly by themselves, so they are made exact again whenever pushes have looked
/// at one edge in this many. Doing that costs a look at every edge.
const RELABEL_SHARE: usize = 2;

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
    let mut waiting = search.match_greedily(meter)?;
    let mut edges_until_relabel = 0;
    while let Some(left) = waiting.pop_front() {
        if edges_until_relabel == 0 {
            search.relabel_all(meter)?;
            edges_until_relabel = (of_left.edges() + search.label.len()) / RELABEL_SHARE;
        }
        let degree = of_left.of(left).len();
        meter.spend(degree)?;
        edges_until_relabel = edges_until_relabel.saturating_sub(degree);
        if let Some(displaced) = search.push(left) {
            waiting.push_back(displaced);
        }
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
    fn match_greedily(&mut self, meter: &mut Meter) -> Result<VecDeque<u32>, Stop> {
        let mut unmatched = VecDeque::new();
        for left in 0..self.of_left.nodes() {
            let neighbours = self.of_left.of(left);
            meter.spend(1 + neighbours.len())?;
            match neighbours.iter().find(|&&right| self.mate_of_right[right as usize] == NONE) {
                Some(&right) => self.pair(left, right),
                None if neighbours.is_empty() => {}
                None => unmatched.push_back(left),
            }
        }
        Ok(unmatched)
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
        let mut queue = VecDeque::new();
        for right in 0..self.of_right.nodes() {
            let is_free = self.mate_of_right[right as usize] == NONE;
            self.label[right as usize] = if is_free { 0 } else { UNREACHABLE };
            if is_free && !self.of_right.of(right).is_empty() {
                queue.push_back(right);
            }
        }
        meter.spend(self.label.len())?;
        while let Some(right) = queue.pop_front() {
            meter.spend(self.of_right.of(right).len())?;
            for &left in self.of_right.of(right) {
                let vacated = self.mate_of_left[left as usize];
                if vacated != NONE && self.label[vacated as usize] == UNREACHABLE {
                    self.label[vacated as usize] = self.label[right as usize] + 1;
                    queue.push_back(vacated);
                }
            }
        }
        Ok(())
    }
}
