//! The board's positions as one list, and the direction in which they are filled.

use tilewright_core::{Board, Cell, Rect};

/// The direction in which cells are filled: one line after another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// The shorter lines of `frame`, which have fewer ways to be filled.
    pub(crate) fn across(frame: Rect) -> Self {
        if frame.width > frame.height { Self::Columns } else { Self::Rows }
    }

    /// What cells are sorted by.
    #[inline]
    pub(crate) fn key(self, cell: Cell) -> Cell {
        match self {
            Self::Rows => cell,
            Self::Columns => cell.transposed(),
        }
    }
}

/// Numbers the positions row by row, as *spots*. A border of one position runs all around, so that
/// every cell has four neighbours, and they are always the same distances away.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Grid {
    rows: usize,
    /// The distance from a spot to the one below it.
    pub(crate) stride: usize,
}

impl Grid {
    pub(crate) fn new(board: &Board) -> Self {
        Self { rows: board.rows() as usize + 2, stride: board.cols() as usize + 2 }
    }

    pub(crate) fn spots(self) -> usize {
        self.rows * self.stride
    }

    #[inline]
    pub(crate) fn spot(self, cell: Cell) -> usize {
        self.distance(cell) + self.stride + 1
    }

    /// How many spots further on a cell is that lies so far down and to the right.
    #[inline]
    pub(crate) fn distance(self, offset: Cell) -> usize {
        offset.row as usize * self.stride + offset.col as usize
    }

    /// The inverse of [`Self::spot`].
    pub(crate) fn cell(self, spot: usize) -> Cell {
        Cell::new((spot / self.stride - 1) as u32, (spot % self.stride - 1) as u32)
    }
}

/// The cell that lies `offset` down and to the right of `corner`.
#[inline]
pub(crate) fn shifted(corner: Cell, offset: Cell) -> Cell {
    Cell::new(corner.row + offset.row, corner.col + offset.col)
}

/// The corner from which `cell` lies `offset` down and to the right, if there is room for one.
#[inline]
pub(crate) fn corner_with(offset: Cell, cell: Cell) -> Option<Cell> {
    Some(Cell::new(cell.row.checked_sub(offset.row)?, cell.col.checked_sub(offset.col)?))
}

/// The positions of `frame` that are at most `radius` rows and columns from `centre`.
pub(crate) fn around(centre: Cell, radius: u32, frame: Rect) -> Rect {
    let (row, col) = (centre.row.saturating_sub(radius), centre.col.saturating_sub(radius));
    let end = |at: u32, end: u32| at.saturating_add(radius + 1).min(end);
    Rect::new(row, col, end(centre.row, frame.height) - row, end(centre.col, frame.width) - col)
}
