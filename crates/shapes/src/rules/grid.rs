//! The board's positions as one list, line after line.

use tilewright_core::{Board, Cell, Piece};

/// A place in that list.
pub(super) type Spot = usize;

/// The lines are the board's shorter ones, so that they have few ways to be filled. A border of one
/// position runs all around, so that every cell has four neighbours.
#[derive(Debug, Clone, Copy)]
pub(super) struct Grid {
    /// Whether the lines are the board's columns.
    is_transposed: bool,
    pub(super) lines: usize,
    pub(super) width: usize,
}

/// The two ways that a joint or a run of cells can go.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Axis {
    AlongLine,
    AcrossLines,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::AlongLine, Self::AcrossLines];

    pub(super) fn other(self) -> Self {
        match self {
            Self::AlongLine => Self::AcrossLines,
            Self::AcrossLines => Self::AlongLine,
        }
    }
}

impl Grid {
    pub(super) fn new(board: &Board) -> Self {
        let (rows, cols) = (board.rows() as usize, board.cols() as usize);
        Self { is_transposed: cols > rows, lines: rows.max(cols), width: rows.min(cols) }
    }

    /// A cell of the board as its line and its place in that line, or the other way round.
    pub(super) fn turn(self, cell: Cell) -> Cell {
        if self.is_transposed { cell.transposed() } else { cell }
    }

    /// The distance in the list from a position to the next along `axis`.
    #[inline]
    pub(super) fn step(self, axis: Axis) -> usize {
        match axis {
            Axis::AlongLine => 1,
            Axis::AcrossLines => self.width + 2,
        }
    }

    pub(super) fn spots(self) -> usize {
        (self.lines + 2) * (self.width + 2)
    }

    pub(super) fn at(self, line: usize, place: usize) -> Spot {
        (line + 1) * (self.width + 2) + place + 1
    }

    /// The inverse of [`Self::at`], for a spot inside the border.
    pub(super) fn line_and_place(self, spot: Spot) -> (usize, usize) {
        (spot / (self.width + 2) - 1, spot % (self.width + 2) - 1)
    }

    pub(super) fn spot(self, cell: Cell) -> Spot {
        let Cell { row, col } = self.turn(cell);
        self.at(row as usize, col as usize)
    }

    pub(super) fn cell(self, spot: Spot) -> Cell {
        let (line, place) = self.line_and_place(spot);
        self.turn(Cell::new(line as u32, place as u32))
    }

    /// The first spot of `piece`.
    pub(super) fn anchor_of(self, piece: &Piece<'_>) -> Spot {
        piece.cells().map(|cell| self.spot(cell)).min().unwrap_or_default()
    }

    pub(super) fn line(self, line: usize) -> std::ops::Range<Spot> {
        self.at(line, 0)..self.at(line, self.width)
    }

    /// The spots that are at most `radius` lines and places from `centre`, in order.
    pub(super) fn around(self, centre: Spot, radius: usize) -> impl Iterator<Item = Spot> {
        let (line, place) = self.line_and_place(centre);
        let near = move |at: usize, end: usize| at.saturating_sub(radius)..end.min(at + radius + 1);
        near(line, self.lines)
            .flat_map(move |line| near(place, self.width).map(move |place| self.at(line, place)))
    }
}
