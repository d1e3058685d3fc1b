//! What can be put down.

use super::grid::{Grid, Lines, corner_with, shifted};
use tilewright_core::{Cell, Shape};

/// One way for a kind of piece to look on the board: turned, and perhaps cut.
#[derive(Debug)]
pub(crate) struct Form {
    /// Its index in the catalogue. Bare cells are one more kind, after the last.
    pub(crate) kind: usize,
    pub(crate) shape: Shape,
    /// On the puzzle's scale.
    pub(crate) area: u64,
    /// The shape's cells in the order of the model's lines. The first is its *anchor*.
    pub(crate) cells: Vec<Cell>,
    /// The same cells, as spots from the top left.
    pub(crate) distances: Vec<usize>,
    /// What a copy adds to each quota that it counts for.
    pub(crate) draws: Vec<(usize, u64)>,
    /// The ban counters that a copy lowers, as distances from the first one of its top left spot,
    /// and by how much.
    pub(crate) marks: Vec<(isize, u32)>,
}

impl Form {
    pub(super) fn new(kind: usize, shape: Shape, area: u64, grid: Grid, lines: Lines) -> Self {
        let mut cells = shape.cells().to_vec();
        cells.sort_unstable_by_key(|&cell| lines.key(cell));
        let distances = cells.iter().map(|&cell| grid.distance(cell)).collect();
        Self { kind, shape, area, cells, distances, draws: Vec::new(), marks: Vec::new() }
    }

    /// Roughly the memory that a form of `shape` takes.
    pub(super) fn bytes(shape: &Shape) -> u64 {
        256 + 32 * shape.cells().len() as u64
    }

    /// Whether it has the cell that lies so many rows and columns from its own `cell`.
    pub(crate) fn reaches(&self, cell: Cell, (down, right): (i32, i32)) -> bool {
        let (row, col) = (cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        self.shape.cells().binary_search(&Cell::new(row, col)).is_ok()
    }

    /// Where its top left is if its anchor is on `cell`.
    #[inline]
    pub(crate) fn corner_for(&self, cell: Cell) -> Option<Cell> {
        corner_with(self.cells[0], cell)
    }

    /// The cells that it covers with its top left on `corner`.
    #[inline]
    pub(crate) fn cells_at(&self, corner: Cell) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.cells.iter().map(move |&cell| shifted(corner, cell))
    }
}

/// A form on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Placed {
    /// The top left of its bounds.
    pub(crate) corner: Cell,
    /// Its index in the model's list.
    pub(crate) form: u32,
}
