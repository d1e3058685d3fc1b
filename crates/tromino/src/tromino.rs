use tilewright_core::{Cell, Piece, Rect};

/// A corner of a 2×2 block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Corner {
    /// Row 0, column 0.
    TopLeft,
    /// Row 0, column 1.
    TopRight,
    /// Row 1, column 0.
    BottomLeft,
    /// Row 1, column 1.
    BottomRight,
}

impl Corner {
    pub(crate) const ALL: [Self; 4] =
        [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    /// The other three cells of the block.
    pub(crate) fn others(self) -> &'static [Cell; 3] {
        const A: Cell = Cell::new(0, 0);
        const B: Cell = Cell::new(0, 1);
        const C: Cell = Cell::new(1, 0);
        const D: Cell = Cell::new(1, 1);
        &[[B, C, D], [A, C, D], [A, B, D], [A, B, C]][self as usize]
    }
}

/// An L-tromino on a board: a 2×2 block less one corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tromino {
    /// Its number in the cover, from 1.
    pub number: u64,
    /// The top left of the block.
    pub block: Cell,
    /// The corner that it leaves out, which gives its orientation.
    pub missing: Corner,
}

impl Tromino {
    /// The same piece in the form that the checker and the writers take.
    pub fn piece(self) -> Piece<'static> {
        Piece::shaped(
            self.number,
            Rect::new(self.block.row, self.block.col, 2, 2),
            self.missing.others(),
        )
    }

    /// Its three cells, in reading order.
    pub fn cells(self) -> [Cell; 3] {
        let Cell { row, col } = self.block;
        self.missing
            .others()
            .map(|at| Cell::new(row.saturating_add(at.row), col.saturating_add(at.col)))
    }
}
