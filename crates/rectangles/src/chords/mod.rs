//! Chords: straight cuts along grid lines that run from one concave corner to another.
//!
//! A grid point is named after the cell to its upper left. Four joins lie around it, one across
//! each grid line that leaves it. All are there *inside* a region, and exactly two adjacent ones are
//! there at a *concave* corner. A cut from a concave corner goes on through inside points, and is a
//! chord if the first other point that it meets is concave too.
//!
//! `plain.rs` says just that, a point at a time, and is the oracle. [`sweep`] finds the same chords
//! in one pass down the board, 64 points at a time.

#[cfg(test)]
mod plain;
mod renumber;
pub(crate) mod sampled;
pub(crate) mod sweep;

use tilewright_core::Cell;

/// A cut down, or to the right, from the concave corner `from`. It is a chord if `length` is not 0.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Ray {
    pub(crate) from: Cell,
    pub(crate) length: u32,
}

/// Level chords and rays down are each numbered in reading order of their first points.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Chords {
    pub(crate) concave_corners: u64,
    pub(crate) level: Vec<Ray>,
    pub(crate) rays: Vec<Ray>,
    /// Each level chord and upright chord that cross or share an end, in reading order.
    pub(crate) crossings: Vec<(u32, u32)>,
    /// If set, the crossings far outnumber the chords, and are not listed: see [`sampled`].
    pub(crate) is_dense: bool,
}
