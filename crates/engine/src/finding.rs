//! What solving a question came to.

use crate::question::Shapes;
use num_bigint::BigUint;
use std::{any::Any, fmt, ops::Deref, sync::Arc};
use tilewright_core::{
    Colouring, Cost, Dominoes, Layout, Minimum, Outcome, Reason, Shortage, Stop,
};

/// What an [`crate::Answer`] says about its question.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Finding {
    /// Every cell lies under exactly one piece.
    #[non_exhaustive]
    Covered {
        /// The cover. For a tromino window, the pieces that meet it.
        pieces: Pieces,
        /// How good it is.
        quality: Quality,
    },
    /// The pieces obey every rule, and leave some cells bare, as the question allows.
    #[non_exhaustive]
    Placed {
        /// The layout.
        pieces: Pieces,
        /// How good it is.
        quality: Quality,
        /// The area that is bare, on the question's scale.
        bare: u64,
    },
    /// No cover exists.
    #[non_exhaustive]
    Impossible {
        /// The reason.
        why: Why,
        /// For dominoes, the reason in a form that the checker can test.
        proof: Option<Box<Shortage>>,
        /// For other shapes, a colouring that the checker can test.
        colouring: Option<Box<Colouring>>,
        /// Pieces that do fit, from the methods that find some.
        partial: Option<Pieces>,
        /// Whether no more than those can fit.
        optimal: bool,
    },
    /// A method or a limit gave up.
    #[non_exhaustive]
    Undecided {
        /// What ended the search.
        why: Why,
        /// The pieces placed by then, from the methods that keep them.
        partial: Option<Pieces>,
    },
    /// The covers were counted.
    #[non_exhaustive]
    Counted {
        /// Their number, or its remainder if that was asked for.
        tilings: BigUint,
        /// Whether there are any. A remainder of 0 does not tell.
        has_cover: bool,
        /// If there are none, the reason.
        why: Option<Why>,
    },
}

/// How good a cover is.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quality {
    /// Whether it is proven that no cover is better.
    pub optimal: bool,
    /// Where something is minimised: no layout has fewer pieces, a lower cost or less bare area.
    pub lower_bound: Option<Cost>,
    /// What ended the search for a better one, if it did not run its course.
    pub cut_short: Option<Why>,
}

impl Quality {
    /// For problems in which every cover has the same number of pieces.
    pub(crate) const ALL_EQUAL: Self = Self { optimal: true, lower_bound: None, cut_short: None };

    pub(crate) fn bounded(optimal: bool, lower_bound: Cost, stop: Option<Stop>) -> Self {
        Self { optimal, lower_bound: Some(lower_bound), cut_short: stop.map(Why::from) }
    }
}

/// Why there is no cover, or why a search stopped. It displays as a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Why {
    sentence: String,
    stop: Option<Stop>,
}

impl Why {
    pub(crate) fn stated(sentence: impl ToString) -> Self {
        Self { sentence: sentence.to_string(), stop: None }
    }

    pub(crate) fn and(self, more: impl fmt::Display) -> Self {
        Self { sentence: format!("{}, {more}", self.sentence), ..self }
    }

    /// The limit that was reached. Stored answers keep only the sentence, so they have none.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

impl From<Stop> for Why {
    fn from(stop: Stop) -> Self {
        Self { sentence: stop.to_string(), stop: Some(stop) }
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// Pieces on a board, in whatever form their solver left them, read through [`Layout`].
/// A tromino cover is worked out as it is read, so it may be far larger than memory.
#[derive(Clone)]
pub struct Pieces(Arc<dyn AnyLayout>);

trait AnyLayout: Layout + Any + Send + Sync {}

impl<T: Layout + Any + Send + Sync> AnyLayout for T {}

impl Pieces {
    pub(crate) fn new(layout: impl Layout + Send + Sync + 'static) -> Self {
        Self(Arc::new(layout))
    }

    /// If they are stored as that, which the checker takes far more quickly.
    pub(crate) fn as_dominoes(&self) -> Option<&Dominoes> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Deref for Pieces {
    type Target = dyn Layout;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Debug for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pieces").field("size", &self.size()).finish_non_exhaustive()
    }
}

impl Finding {
    /// A solver's `outcome`. `split` takes its cover apart into pieces and their quality.
    pub(crate) fn from_outcome<T>(
        outcome: Outcome<T>,
        split: impl Fn(T) -> (Pieces, Quality),
    ) -> Self {
        let pieces_of = |partial: Option<T>| partial.map(|partial| split(partial).0);
        match outcome {
            Outcome::Covered(cover) => {
                let (pieces, quality) = split(cover);
                Self::Covered { pieces, quality }
            }
            Outcome::Impossible(no) => {
                let why = Why::stated(&no.reason);
                let (mut proof, mut colouring) = (None, None);
                if let Reason::Shortage(shortage) = no.reason {
                    proof = Some(shortage);
                } else if let Reason::Colouring { proof, .. } = no.reason {
                    colouring = Some(proof);
                }
                // A shortage is exactly as large as the matcher's partial cover leaves it.
                let optimal = proof.is_some() && no.partial.is_some();
                Self::Impossible { why, proof, colouring, partial: pieces_of(no.partial), optimal }
            }
            Outcome::Undecided(stuck) => {
                Self::Undecided { why: stuck.stop.into(), partial: pieces_of(stuck.partial) }
            }
        }
    }

    pub(crate) fn from_minimum(found: Minimum) -> Self {
        Self::from_outcome(Outcome::Covered(found), split_minimum)
    }

    /// A cover that leaves cells bare is only placed.
    pub(crate) fn placed_if_bare(self, asked: &Shapes) -> Self {
        let Self::Covered { pieces, quality } = self else { return self };
        let bare = if asked.lets_cells_stay_bare() { asked.bare_area(pieces.pieces()) } else { 0 };
        match bare {
            0 => Self::Covered { pieces, quality },
            _ => Self::Placed { pieces, quality, bare },
        }
    }

    pub(crate) fn stopped(stop: Stop) -> Self {
        Self::Undecided { why: stop.into(), partial: None }
    }

    /// Whether it leaves nothing open that was asked.
    pub(crate) fn is_settled(&self) -> bool {
        match self {
            Self::Covered { quality, .. } | Self::Placed { quality, .. } => {
                quality.cut_short.is_none()
            }
            Self::Impossible { .. } | Self::Counted { .. } => true,
            Self::Undecided { .. } => false,
        }
    }

    /// The cover, or else the partial cover if there is one.
    pub fn pieces(&self) -> Option<&Pieces> {
        match self {
            Self::Covered { pieces, .. } | Self::Placed { pieces, .. } => Some(pieces),
            Self::Impossible { partial, .. } | Self::Undecided { partial, .. } => partial.as_ref(),
            Self::Counted { .. } => None,
        }
    }

    /// Why there is no cover, or why the search stopped.
    pub fn why(&self) -> Option<&Why> {
        match self {
            Self::Covered { quality, .. } | Self::Placed { quality, .. } => {
                quality.cut_short.as_ref()
            }
            Self::Impossible { why, .. } | Self::Undecided { why, .. } => Some(why),
            Self::Counted { why, .. } => why.as_ref(),
        }
    }
}

pub(crate) fn split_minimum(found: Minimum) -> (Pieces, Quality) {
    let quality = Quality::bounded(found.is_optimal(), found.lower_bound().into(), found.stop());
    (Pieces::new(found.into_tiling()), quality)
}
