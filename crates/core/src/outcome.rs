use crate::{Layout, Reason, Solution, Stop, Tiling};
use std::fmt;

/// How a search for a cover ended. `T` holds the pieces.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[must_use]
pub enum Outcome<T> {
    /// Every cell lies under exactly one piece.
    Covered(T),
    /// It is proven that no cover exists.
    Impossible(Impossible<T>),
    /// The method or a limit gave up. A cover may or may not exist.
    Undecided(Undecided<T>),
}

impl<T> Outcome<T> {
    /// No cover exists, for `reason`.
    pub fn impossible(reason: Reason, partial: Option<T>) -> Self {
        Self::Impossible(Impossible { reason, partial })
    }

    /// The search gave up because of `stop`.
    pub fn undecided(stop: Stop, partial: Option<T>) -> Self {
        Self::Undecided(Undecided { stop, partial })
    }

    /// Whether a cover was found.
    pub fn is_covered(&self) -> bool {
        matches!(self, Self::Covered(_))
    }

    /// Whether it is proven that no cover exists.
    pub fn is_impossible(&self) -> bool {
        matches!(self, Self::Impossible(_))
    }

    /// The cover, if one was found.
    pub fn covered(self) -> Option<T> {
        if let Self::Covered(cover) = self { Some(cover) } else { None }
    }

    /// The cover, or else the partial cover if there is one.
    pub fn placed(&self) -> Option<&T> {
        match self {
            Self::Covered(cover) => Some(cover),
            Self::Impossible(why) => why.partial.as_ref(),
            Self::Undecided(why) => why.partial.as_ref(),
        }
    }

    /// Converts the cover or partial cover.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Covered(cover) => Outcome::Covered(convert(cover)),
            Self::Impossible(why) => Outcome::impossible(why.reason, why.partial.map(convert)),
            Self::Undecided(why) => Outcome::undecided(why.stop, why.partial.map(convert)),
        }
    }
}

/// A proven "no". It displays as its reason.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Impossible<T> {
    /// Why no cover exists.
    pub reason: Reason,
    /// Pieces that do fit, from the methods that find some.
    pub partial: Option<T>,
}

impl<T> fmt::Display for Impossible<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(f)
    }
}

/// A search that gave up. It displays as its cause.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Undecided<T> {
    /// What ended the search.
    pub stop: Stop,
    /// The pieces placed by then, from the methods that keep them.
    pub partial: Option<T>,
}

impl<T> fmt::Display for Undecided<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stop.fmt(f)
    }
}

/// A cover with as few pieces as a method found, and how far from the fewest it can be.
/// It displays as its tiling.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Minimum {
    tiling: Tiling,
    lower_bound: u64,
    stop: Option<Stop>,
}

impl Minimum {
    /// A cover, a proven bound, and what cut the search short, if anything did.
    pub fn new(tiling: Tiling, lower_bound: u64, stop: Option<Stop>) -> Self {
        Self { tiling, lower_bound, stop }
    }

    /// The cover.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// The cover, by value.
    pub fn into_tiling(self) -> Tiling {
        self.tiling
    }

    /// The number of pieces.
    pub fn count(&self) -> u64 {
        self.tiling.count()
    }

    /// It is proven that no cover has fewer pieces than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether the cover meets the lower bound.
    pub fn is_optimal(&self) -> bool {
        self.count() == self.lower_bound
    }

    /// What cut the search short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

impl Solution for Minimum {
    fn layout(&self) -> Option<&dyn Layout> {
        Some(&self.tiling)
    }
}

impl fmt::Display for Minimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiling.fmt(f)
    }
}
