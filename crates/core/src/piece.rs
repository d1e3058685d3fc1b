use crate::{Cell, Rect};

/// One piece as it lies on a board. It borrows its shape, so making one allocates nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Piece<'a> {
    number: u64,
    bounds: Rect,
    offsets: Option<&'a [Cell]>,
    kind: Option<usize>,
}

impl<'a> Piece<'a> {
    /// A piece that fills `bounds`.
    #[inline]
    pub const fn rectangle(number: u64, bounds: Rect) -> Self {
        Self { number, bounds, offsets: None, kind: None }
    }

    /// A piece whose cells lie at `offsets` from the top left of `bounds`.
    #[inline]
    pub const fn shaped(number: u64, bounds: Rect, offsets: &'a [Cell]) -> Self {
        Self { number, bounds, offsets: Some(offsets), kind: None }
    }

    /// This piece, marked as entry `kind` of a [`crate::Catalogue`].
    #[must_use]
    pub const fn of_kind(self, kind: usize) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// The piece's number in its cover, from 1.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// The smallest block that holds the piece.
    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The cells relative to the top left of [`Self::bounds`], or `None` if the piece fills them.
    pub const fn offsets(&self) -> Option<&'a [Cell]> {
        self.offsets
    }

    /// The piece's index in its catalogue, if it came from one.
    pub const fn kind(&self) -> Option<usize> {
        self.kind
    }

    /// The cells, in board coordinates.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let Rect { row, col, .. } = self.bounds;
        let listed = self.offsets.unwrap_or_default().iter();
        let filled = if self.offsets.is_none() { self.bounds } else { Rect::default() };
        listed
            .map(move |at| Cell::new(row.saturating_add(at.row), col.saturating_add(at.col)))
            .chain(filled.cells())
    }
}
