use crate::{Layout, Outcome, Reason, Stop};

/// Whatever a solver returns: a [`Layout`], one with a bound, or an [`Outcome`] that may hold either.
/// A function that takes this, such as one that draws, serves every solver.
pub trait Solution {
    /// The cover, or else the partial cover if there is one.
    fn layout(&self) -> Option<&dyn Layout>;

    /// Why no cover exists, if that is proven.
    fn why_impossible(&self) -> Option<&Reason> {
        None
    }

    /// Why the search gave up, if it did so without a cover.
    fn why_undecided(&self) -> Option<Stop> {
        None
    }
}

impl<T: Layout> Solution for T {
    fn layout(&self) -> Option<&dyn Layout> {
        Some(self)
    }
}

impl<T: Solution> Solution for Outcome<T> {
    fn layout(&self) -> Option<&dyn Layout> {
        self.placed()?.layout()
    }

    fn why_impossible(&self) -> Option<&Reason> {
        if let Self::Impossible(no) = self { Some(&no.reason) } else { None }
    }

    fn why_undecided(&self) -> Option<Stop> {
        if let Self::Undecided(stuck) = self { Some(stuck.stop) } else { None }
    }
}
