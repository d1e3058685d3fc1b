//! The colouring that a proof rests on.

use super::{Emphasis, Picture};
use crate::colour::{Colour, PALETTE};
use std::collections::BTreeSet;
use tilewright_core::{Cell, Colouring};

/// The black squares of a chessboard. No grey will do, since gaps are grey.
pub(crate) const BLACK_SQUARE: Colour = Colour(0xd9963f);

/// On a longer side, the squares of a chessboard would blur.
const LARGEST_CHESSBOARD: u64 = 128;

/// The ends of the scale for weights that are too many to have a colour each.
const LIGHTEST: Colour = Colour(0xee8866);
const HEAVIEST: Colour = Colour(0x77aadd);

/// Up to this many different weights have a colour each.
const MOST_COLOURS: usize = 8;

/// What lies under the pieces.
pub(crate) enum Shading<'a> {
    /// Dominoes fail on the numbers of cells of each colour.
    Chessboard { black: u64, white: u64 },
    /// The weights of a proof. The list has those other than 0, once each and in order.
    Weights(&'a Colouring, Vec<i64>),
}

impl<'a> Shading<'a> {
    /// `None` unless the reason in `picture` is a colouring, and its cells are known.
    pub(crate) fn of(picture: &Picture<'a>) -> Option<Self> {
        let is_small = picture.size.rows.max(picture.size.cols) <= LARGEST_CHESSBOARD;
        match picture.emphasis.filter(|_| !picture.is_cover)? {
            Emphasis::Colouring(colouring) => {
                let weights = colouring.rows().flatten().copied().filter(|&weight| weight != 0);
                Some(Self::Weights(colouring, Vec::from_iter(BTreeSet::from_iter(weights))))
            }
            Emphasis::Shortage(proof) if proof.crowd.is_none() && is_small => {
                Some(Self::Chessboard { black: proof.colours.0, white: proof.colours.1 })
            }
            Emphasis::Shortage(_) | Emphasis::Wrong(_) => None,
        }
    }

    /// The number to write on `cell`.
    pub(crate) fn weight(&self, cell: Cell) -> Option<i64> {
        match self {
            Self::Chessboard { .. } => None,
            Self::Weights(colouring, _) => Some(colouring.weight(cell)),
        }
    }

    /// The most characters in such a number.
    pub(crate) fn longest_weight(&self) -> usize {
        match self {
            Self::Chessboard { .. } => 0,
            Self::Weights(_, different) => {
                let extremes = different.first().into_iter().chain(different.last());
                extremes.map(|weight| weight.to_string().len()).max().unwrap_or(1)
            }
        }
    }

    /// The colour of `cell`, which is always light enough to write on.
    pub(crate) fn colour(&self, cell: Cell) -> Colour {
        let Self::Weights(colouring, different) = self else {
            return if cell.is_black() { BLACK_SQUARE } else { Colour::PAPER };
        };
        let weight = colouring.weight(cell);
        let Ok(rank) = different.binary_search(&weight) else { return Colour::PAPER };
        if different.len() <= MOST_COLOURS {
            return PALETTE[rank];
        }
        let (end, colour) = if weight < 0 {
            (different[0], LIGHTEST)
        } else {
            (different[different.len() - 1], HEAVIEST)
        };
        Colour::PAPER.towards(colour, weight as f64 / end as f64)
    }
}
