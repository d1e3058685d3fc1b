use crate::{Corner, Tromino};
use tilewright_core::Cell;

/// One step of [`crate::recursive_steps`]: a piece is laid at the centre of a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The piece's number, from 1.
    pub number: u32,
    /// The top left cell of the square.
    pub corner: Cell,
    /// The side of the square, which is at least 2.
    pub side: u32,
    /// The cell that the square lacks: the board's hole, or a cell of an earlier piece.
    pub hole: Cell,
}

impl Step {
    /// The piece. It leaves out the quadrant that has the hole.
    pub fn tromino(self) -> Tromino {
        let inset = (self.side / 2).saturating_sub(1);
        let Cell { row, col } = self.corner;
        let block = Cell::new(row.saturating_add(inset), col.saturating_add(inset));
        let missing = match (self.hole.row > block.row, self.hole.col > block.col) {
            (false, false) => Corner::TopLeft,
            (false, true) => Corner::TopRight,
            (true, false) => Corner::BottomLeft,
            (true, true) => Corner::BottomRight,
        };
        Tromino { number: self.number.into(), block, missing }
    }
}
