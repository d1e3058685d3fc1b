//! What the optimisers return.

use std::fmt;
use tilewright_core::{Cost, Layout, Solution, Stop, Tiling};

/// The cheapest cover found, and how far from the cheapest of all it can be.
/// It displays as its tiling.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Cheapest {
    pub(super) tiling: Tiling,
    pub(super) cost: Cost,
    pub(super) lower_bound: Cost,
    pub(super) stop: Option<Stop>,
}

impl Cheapest {
    /// The cover. [`crate::Catalogue::parts`] turns its pieces into a parts list.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// The cover, by value.
    pub fn into_tiling(self) -> Tiling {
        self.tiling
    }

    /// What the cover costs.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// It is proven that no cover costs less than this.
    pub fn lower_bound(&self) -> Cost {
        self.lower_bound
    }

    /// Whether the cover meets the lower bound.
    pub fn is_optimal(&self) -> bool {
        self.cost == self.lower_bound
    }

    /// What cut the search short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

impl Solution for Cheapest {
    fn layout(&self) -> Option<&dyn Layout> {
        Some(&self.tiling)
    }
}

impl fmt::Display for Cheapest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiling.fmt(f)
    }
}

/// The layout that covers most, and how far from the best of all it can be. Areas are measured on
/// the puzzle's scale, or without one in cells. It displays as its tiling.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Packing {
    pub(super) tiling: Tiling,
    pub(super) bare: u64,
    pub(super) lower_bound: u64,
    pub(super) stop: Option<Stop>,
}

impl Packing {
    /// The pieces.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// The pieces, by value.
    pub fn into_tiling(self) -> Tiling {
        self.tiling
    }

    /// The area that stays bare.
    pub fn bare(&self) -> u64 {
        self.bare
    }

    /// It is proven that no layout leaves less than this bare.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether the layout meets the lower bound.
    pub fn is_optimal(&self) -> bool {
        self.bare == self.lower_bound
    }

    /// What cut the search short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

impl Solution for Packing {
    fn layout(&self) -> Option<&dyn Layout> {
        Some(&self.tiling)
    }
}

impl fmt::Display for Packing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiling.fmt(f)
    }
}
