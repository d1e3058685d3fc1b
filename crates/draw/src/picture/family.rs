//! The colours of pieces.

use super::{Emphasis, Picture};
use crate::colour::{Colour, PALETTE, STRONG, colours};
use tilewright_core::{Layout, Piece, Size};

/// What the pieces of a picture are. Each family is coloured so as to show its own pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// By direction and by the colour of the first cell: the four kinds that show frozen regions.
    Dominoes,
    /// By the way that they face.
    Trominoes,
    /// Trominoes on a 2^k board, by their depth in the recursion.
    Recursion,
    /// By their side, which is also written on them.
    Squares,
    /// By their kind if there are several kinds, and otherwise in turn.
    Other,
}

/// The pieces of a cover that is being marked.
const RIGHT: Colour = Colour(0xd3dfea);
const WRONG: Colour = Colour(0xee8866);

/// The trominoes of the recursion's smallest squares, which would hide the pattern of the others.
const PALE: [Colour; 2] = colours([0xf4f1e8, 0xd3dfea]);

impl Family {
    /// That of the trominoes on a board of `size`.
    pub fn of_trominoes(size: Size) -> Self {
        let is_classic = size.rows == size.cols && size.rows.is_power_of_two();
        if is_classic { Self::Recursion } else { Self::Trominoes }
    }

    /// Only trominoes have a shape and no kind, so those, which may be countless, are not gone through.
    pub(super) fn of(layout: &dyn Layout) -> Self {
        let Some(first) = layout.pieces().next() else { return Self::Other };
        let mut sizes = layout.pieces().map(|piece| piece.bounds().size());
        match (first.kind(), first.offsets()) {
            (Some(_), _) => Self::Other,
            (None, Some(_)) => Self::of_trominoes(layout.size()),
            _ if layout.pieces().all(|piece| piece.bounds().area() == 2) => Self::Dominoes,
            _ if sizes.all(|size| size.rows == size.cols) => Self::Squares,
            _ => Self::Other,
        }
    }
}

impl Picture<'_> {
    pub(crate) fn colour_of(&self, piece: &Piece<'_>) -> Colour {
        if let Some(emphasis @ Emphasis::Wrong(_)) = self.emphasis {
            return if emphasis.is_wrong(piece) { WRONG } else { RIGHT };
        }
        self.colour_of_value(piece).unwrap_or_else(|| self.colour_in_family(piece))
    }

    fn colour_of_value(&self, piece: &Piece<'_>) -> Option<Colour> {
        let labels = self.labels?;
        let value = labels.values.get(piece.cells().next()?)? as usize;
        let own = labels.names.get(value).and_then(|name| Colour::named(name));
        Some(own.unwrap_or(PALETTE[value % PALETTE.len()]))
    }

    fn colour_in_family(&self, piece: &Piece<'_>) -> Colour {
        // The first eight differ most.
        let (bounds, in_turn) = (piece.bounds(), |turn: u64| PALETTE[(turn % 8) as usize]);
        match (self.family, piece.kind()) {
            (Family::Dominoes, _) => {
                STRONG
                    [2 * usize::from(bounds.height == 2) + usize::from(bounds.corner().is_black())]
            }
            // The piece in the centre of a square of side 2^(n+1) starts in a row that ends in n ones.
            (Family::Recursion, _) => match bounds.row.trailing_ones() as usize {
                0 => PALE[((bounds.row ^ bounds.col) / 4 % 2) as usize],
                level => STRONG[(level - 1) % STRONG.len()],
            },
            // Number the cells of its 2×2 square from 0 to 3. The sum says which one is missing.
            (Family::Trominoes, _) => {
                let cells = piece.offsets().unwrap_or_default().iter();
                let sum: u64 = cells.map(|at| 2 * u64::from(at.row) + u64::from(at.col)).sum();
                in_turn(sum.saturating_sub(3))
            }
            // A prime keeps sides apart that differ by a power of 2.
            (Family::Squares, _) => in_turn(u64::from(bounds.width) % 11),
            (Family::Other, Some(kind)) if self.catalogue.is_none() || self.kinds().len() > 1 => {
                PALETTE[kind % PALETTE.len()]
            }
            (Family::Other, _) => in_turn(piece.number()),
        }
    }
}
