//! A matching and its labels, as all threads see them.
//!
//! No order is needed among the threads' changes. Each step ends with all threads meeting, and within a
//! step a thread needs only that a node is read or replaced whole.

use super::Adjacency;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use tilewright_core::parallel::ranges;

/// The mate of a free node.
pub(super) const NONE: u32 = u32::MAX;

/// The label of a right node from which no way to a free one is known.
pub(super) const FAR: u32 = u32::MAX;

/// A thread takes so many nodes at a time.
pub(super) const NODES_PER_TASK: u32 = 1 << 14;

pub(super) struct Matching<'a> {
    pub(super) of_left: &'a Adjacency,
    pub(super) of_right: &'a Adjacency,
    rights: Vec<AtomicU64>,
    /// During a search, the mate of each left node that it has yet to go through, and else [`NONE`].
    pub(super) open: Vec<AtomicU32>,
}

#[derive(Clone, Copy)]
pub(super) struct Right {
    /// About how many left nodes must move along to set it free.
    pub(super) label: u32,
    pub(super) mate: u32,
}

impl Right {
    fn packed(self) -> u64 {
        u64::from(self.label) << 32 | u64::from(self.mate)
    }

    fn unpacked(bits: u64) -> Self {
        Self { label: (bits >> 32) as u32, mate: bits as u32 }
    }
}

impl<'a> Matching<'a> {
    /// With no pairs.
    pub(super) fn new(of_left: &'a Adjacency, of_right: &'a Adjacency) -> Self {
        let free = Right { label: FAR, mate: NONE }.packed();
        let rights = (0..of_right.nodes()).map(|_| AtomicU64::new(free)).collect();
        let open = (0..of_left.nodes()).map(|_| AtomicU32::new(NONE)).collect();
        Self { of_left, of_right, rights, open }
    }

    #[inline]
    pub(super) fn get(&self, right: u32) -> Right {
        Right::unpacked(self.rights[right as usize].load(Relaxed))
    }

    /// Only for the search, during which no mate changes.
    #[inline]
    pub(super) fn set_label(&self, right: u32, label: u32) {
        self.rights[right as usize].store(Right { label, ..self.get(right) }.packed(), Relaxed);
    }

    /// Gives `right` a new mate and label, and returns the mate that it had. Of two threads that do so at
    /// once, the second gets the first one's, so no left node is ever lost.
    #[inline]
    pub(super) fn take(&self, right: u32, new: Right) -> u32 {
        Right::unpacked(self.rights[right as usize].swap(new.packed(), Relaxed)).mate
    }
}

/// The numbers below `nodes`, as tasks.
pub(super) fn tasks(nodes: u32) -> impl Iterator<Item = Range<u32>> {
    ranges(0..nodes, NODES_PER_TASK as usize)
}
