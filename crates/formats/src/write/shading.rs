//! The colouring that a proof rests on, as the drawing and the pictures show it.

use super::paint::{BARE, Colour, PALETTE, blend};
use crate::Answer;
use std::collections::BTreeSet;
use tilewright_core::{Cell, Colouring};

/// The dark squares of a chessboard.
const DARK: Colour = 0xb9c2cc;

/// On a longer side, the squares of a chessboard would blur into grey.
const LARGEST_CHESSBOARD: u64 = 128;

/// The ends of the scale for weights that are too many to have a colour each.
const LIGHTEST: Colour = 0xee8866;
const HEAVIEST: Colour = 0x77aadd;

/// Up to this many different weights have a colour each.
const MOST_COLOURS: usize = 8;

/// What lies under the pieces.
pub(super) enum Shading<'a> {
    /// Dominoes fail on the numbers of black and white cells.
    Chessboard,
    /// The weights of a proof. The list has those other than 0, once each and in order.
    Weights(&'a Colouring, Vec<i64>),
}

impl<'a> Shading<'a> {
    /// `None` unless the reason that `answer` gives is a colouring.
    pub(super) fn of(answer: &Answer<'a>) -> Option<Self> {
        if let Some(colouring) = answer.colouring {
            let weights = colouring.rows().flatten().copied().filter(|&weight| weight != 0);
            let different = Vec::from_iter(weights.collect::<BTreeSet<_>>());
            return Some(Self::Weights(colouring, different));
        }
        let is_by_counts = answer.proof.is_some_and(|proof| proof.crowd.is_none());
        let is_small = answer.size.rows.max(answer.size.cols) <= LARGEST_CHESSBOARD;
        (is_by_counts && is_small).then_some(Self::Chessboard)
    }

    /// The number to write on `cell`.
    pub(super) fn weight(&self, cell: Cell) -> Option<i64> {
        match self {
            Self::Chessboard => None,
            Self::Weights(colouring, _) => Some(colouring.weight(cell)),
        }
    }

    /// The most characters in such a number.
    pub(super) fn longest_weight(&self) -> usize {
        match self {
            Self::Chessboard => 0,
            Self::Weights(_, different) => {
                let extremes = different.first().into_iter().chain(different.last());
                extremes.map(|weight| weight.to_string().len()).max().unwrap_or(1)
            }
        }
    }

    /// The colour of `cell`, which is always light enough to write on.
    pub(super) fn colour(&self, cell: Cell) -> Colour {
        let Self::Weights(colouring, different) = self else {
            return if cell.is_black() { DARK } else { BARE };
        };
        let weight = colouring.weight(cell);
        let Ok(rank) = different.binary_search(&weight) else { return BARE };
        if different.len() <= MOST_COLOURS {
            return PALETTE[rank];
        }
        let (end, colour) = if weight < 0 {
            (different[0], LIGHTEST)
        } else {
            (different[different.len() - 1], HEAVIEST)
        };
        blend(BARE, colour, weight as f64 / end as f64)
    }
}
