use crate::{Board, Cell, Error, Layout, Piece, Rect, Size, board::cells_in};
use std::fmt;

/// Where a domino's second cell lies from its first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the right.
    Across,
    /// Below.
    Down,
}

/// Dominoes on a board at two bits per position, numbered from 1 in reading order.
/// They display as a grid of those numbers.
///
/// Nothing here stops two dominoes from overlapping; [`crate::check`] finds that.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Dominoes {
    across: Board,
    down: Board,
}

impl Dominoes {
    /// No dominoes yet, on a grid the size of `board`.
    pub fn new(board: &Board) -> Self {
        Self { across: board.cleared(), down: board.cleared() }
    }

    /// The dominoes on a grid the size of `board` whose [`Self::firsts`] have these words, as in
    /// [`Board::map_words`]. Those that would pass the edge of the grid are left out.
    pub fn from_words(
        board: &Board,
        across: impl Fn(Cell) -> u64 + Sync,
        down: impl Fn(Cell) -> u64 + Sync,
    ) -> Self {
        Self {
            across: board.map_words(|at| across(at) & have_room(board, Direction::Across, at)),
            down: board.map_words(|at| down(at) & have_room(board, Direction::Down, at)),
        }
    }

    /// Lays a domino on two cells, in either order. Fails unless they are neighbours on the grid.
    #[inline]
    pub fn join(&mut self, a: Cell, b: Cell) -> Result<(), Error> {
        self.across.size().ensure_contains(a.max(b))?;
        match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (0, 1) => self.across.set(a.min(b), true),
            (1, 0) => self.down.set(a.min(b), true),
            _ => Err(Error::Shape { problem: "of a domino must be two cells that share an edge" }),
        }
    }

    /// Lays a domino from each cell in `firsts`, a word as in [`Board::word`].
    /// Dominoes that would pass the edge of the grid are left out.
    #[inline]
    pub fn insert_word(&mut self, direction: Direction, start: Cell, firsts: u64) {
        let grid = if direction == Direction::Across { &mut self.across } else { &mut self.down };
        grid.insert_word(start, firsts & have_room(grid, direction, start));
    }

    /// The top or left cells of the dominoes that lie in `direction`.
    pub fn firsts(&self, direction: Direction) -> &Board {
        match direction {
            Direction::Across => &self.across,
            Direction::Down => &self.down,
        }
    }

    /// These dominoes with rows and columns exchanged.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self { across: self.down.transposed(), down: self.across.transposed() }
    }

    /// The number of dominoes.
    pub fn count(&self) -> u64 {
        self.across.cell_count() + self.down.cell_count()
    }

    /// The other cell of the domino over `cell`, if there is one.
    #[inline]
    pub fn mate(&self, cell: Cell) -> Option<Cell> {
        let Cell { row, col } = cell;
        if self.across.contains(cell) {
            Some(Cell::new(row, col + 1))
        } else if self.down.contains(cell) {
            Some(Cell::new(row + 1, col))
        } else {
            let (left, above) =
                (Cell::new(row, col.wrapping_sub(1)), Cell::new(row.wrapping_sub(1), col));
            self.across
                .contains(left)
                .then_some(left)
                .or(self.down.contains(above).then_some(above))
        }
    }

    /// The cells of `board` that no domino covers, in reading order.
    pub fn uncovered<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Cell> + 'a {
        board.word_starts().flat_map(move |at| {
            let across = self.across.word(at);
            let from_left =
                u64::from(self.across.contains(Cell::new(at.row, at.col.wrapping_sub(1))));
            let from_above = self.down.word(Cell::new(at.row.wrapping_sub(1), at.col));
            let covered = across | across << 1 | from_left | self.down.word(at) | from_above;
            cells_in(at, board.word(at) & !covered)
        })
    }

    /// The dominoes, in order of number.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let mut starts = self.across.word_starts();
        let (mut at, mut across, mut down, mut number) = (Cell::default(), 0u64, 0u64, 0);
        std::iter::from_fn(move || {
            while across | down == 0 {
                at = starts.next()?;
                (across, down) = (self.across.word(at), self.down.word(at));
            }
            let bit = (across | down).trailing_zeros();
            let flat = across >> bit & 1;
            across ^= flat << bit;
            down ^= (flat ^ 1) << bit;
            number += 1;
            Some(Piece::rectangle(
                number,
                Rect::new(at.row, at.col + bit, 2 - flat as u32, 1 + flat as u32),
            ))
        })
    }
}

/// The positions of the word at `start` from which a domino stays on the grid.
#[inline]
fn have_room(grid: &Board, direction: Direction, start: Cell) -> u64 {
    match direction {
        Direction::Across => {
            !u64::MAX.unbounded_shl(grid.cols().saturating_sub(start.col).saturating_sub(1))
        }
        Direction::Down if start.row < grid.rows().saturating_sub(1) => u64::MAX,
        Direction::Down => 0,
    }
}

impl Layout for Dominoes {
    fn size(&self) -> Size {
        self.across.size()
    }

    fn count(&self) -> u64 {
        self.count()
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        Box::new(self.pieces())
    }
}

impl fmt::Display for Dominoes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self as &dyn Layout).fmt(f)
    }
}
