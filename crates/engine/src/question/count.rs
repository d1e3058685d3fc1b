use crate::{board::full_board, choice::choices};
use std::borrow::Cow;
use tilewright_core::{Board, Error, Size};
use tilewright_domino_count::Modulus;
use tilewright_formats::Origin;

choices! {
    /// How to count the covers by dominoes.
    CountMethod {
        /// Dp on long narrow boards with gaps, and kasteleyn on the rest.
        Auto = "auto",
        /// Visits every tiling.
        Backtrack = "backtrack",
        /// Broken-profile dynamic programming, up to 24 wide.
        Dp = "dp",
        /// A determinant for any board, or a formula for a rectangle or an Aztec diamond.
        Kasteleyn = "kasteleyn",
    }
}

/// The exact number of covers by dominoes.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// The cells to cover.
    pub board: Board,
    /// How to count.
    pub method: CountMethod,
    /// The board's place in its map, which the answer repeats.
    pub origin: Option<Origin>,
}

impl Count {
    /// The covers of `board`.
    pub fn new(board: Board) -> Self {
        Self { board, method: CountMethod::Auto, origin: None }
    }

    /// This question, to be answered by `method`.
    #[must_use]
    pub fn with_method(self, method: CountMethod) -> Self {
        Self { method, ..self }
    }

    /// This question, about a board that is part of a map.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<Option<Origin>>) -> Self {
        Self { origin: origin.into(), ..self }
    }
}

/// The remainder of the number of covers by dominoes.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CountModulo {
    /// The cells to cover.
    pub cells: Cells,
    /// What the count is divided by.
    pub modulus: Modulus,
    /// How to count.
    pub method: CountMethod,
    /// The board's place in its map, which the answer repeats.
    pub origin: Option<Origin>,
}

/// A board that need not be built.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Cells {
    /// A full rectangle, which may be far too long for memory.
    Rectangle(Size),
    /// Any board.
    Board(Board),
}

impl CountModulo {
    /// The covers of `cells`, modulo `modulus`.
    pub fn new(cells: Cells, modulus: Modulus) -> Self {
        Self { cells, modulus, method: CountMethod::Auto, origin: None }
    }

    /// This question, to be answered by `method`.
    #[must_use]
    pub fn with_method(self, method: CountMethod) -> Self {
        Self { method, ..self }
    }

    /// This question, about a board that is part of a map.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<Option<Origin>>) -> Self {
        Self { origin: origin.into(), ..self }
    }
}

impl Cells {
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Rectangle(size) => *size,
            Self::Board(board) => board.size(),
        }
    }

    /// The board, if it is at hand.
    pub(crate) fn built(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    /// Fails if a rectangle is too large to build.
    pub(crate) fn board(&self) -> Result<Cow<'_, Board>, Error> {
        match self {
            Self::Rectangle(size) => full_board(*size).map(Cow::Owned),
            Self::Board(board) => Ok(Cow::Borrowed(board)),
        }
    }
}
