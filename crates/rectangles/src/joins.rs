//! A board as the joins between cells that may share a rectangle. Gaps, changes of value and cuts
//! are all just missing joins, so the methods need not tell them apart.

use std::ops::Range;
use tilewright_core::parallel::ranges;
use tilewright_core::{Board, Cell, Error, Rect, Values, ensure_memory};

/// A band has at least so many positions, and so many rows.
const BAND_AREA: u64 = 1 << 18;
const BAND_ROWS: u32 = 64;

#[derive(Clone)]
pub(crate) struct Joins<'a> {
    pub(crate) board: &'a Board,
    /// The cells that are joined to the cell on their right.
    pub(crate) right: Board,
    /// The cells that are joined to the cell below.
    pub(crate) down: Board,
}

/// The columns of the bits set in `word`, whose lowest bit is column `start`.
pub(crate) fn columns(start: u32, mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = word.trailing_zeros();
        word &= word.wrapping_sub(1);
        (bit < 64).then_some(start + bit)
    })
}

impl<'a> Joins<'a> {
    pub(crate) fn new(board: &'a Board, values: Option<&Values>) -> Result<Self, Error> {
        values.map_or(Ok(()), |values| values.ensure_fits(board))?;
        ensure_memory(board.area() / 4)?;
        let [right, down] =
            [Cell::new(0, 1), Cell::new(1, 0)].map(|step| joined(board, values, step));
        Ok(Self { board, right, down })
    }

    /// These joins with rows and columns exchanged, as they already are in `board`.
    pub(crate) fn transposed<'b>(&self, board: &'b Board) -> Joins<'b> {
        Joins { board, right: self.down.transposed(), down: self.right.transposed() }
    }

    /// These joins, less those to the right from the cells in `cut`.
    pub(crate) fn without(&self, cut: &Board) -> Result<Self, Error> {
        ensure_memory(self.board.area() / 4)?;
        let right = cut.map_words(|at| self.right.word(at) & !cut.word(at));
        Ok(Self { board: self.board, right, down: self.down.clone() })
    }

    /// Whether there is enough of the board for several threads.
    pub(crate) fn is_large(&self) -> bool {
        self.board.area() > BAND_AREA
    }

    /// All the rows, in bands that are each enough for a thread.
    pub(crate) fn bands(&self) -> impl Iterator<Item = Range<u32>> + use<> {
        let (rows, cols) = (self.board.rows(), self.board.cols().max(64));
        let height = (BAND_AREA as u32 / cols).max(BAND_ROWS);
        ranges(0..rows, height as usize)
    }

    /// Whether two neighbours are joined.
    pub(crate) fn are_joined(&self, a: Cell, b: Cell) -> bool {
        if a.row == b.row { &self.right } else { &self.down }.contains(a.min(b))
    }

    /// The cells of the word at `at` that are joined to the cell on their left.
    fn left(&self, at: Cell) -> u64 {
        (self.right.word(at) << 1)
            | u64::from(self.right.contains(Cell::new(at.row, at.col.wrapping_sub(1))))
    }

    /// Calls `visit` with each longest run of joined cells in `rows`, in reading order, until it fails.
    pub(crate) fn for_each_run(
        &self,
        rows: Range<u32>,
        mut visit: impl FnMut(Rect) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // The start of a run that goes on from an earlier word.
        let mut carried = None;
        for at in self.board.word_starts_in(rows) {
            let (cells, right) = (self.board.word(at), self.right.word(at));
            let left = (right << 1) | u64::from(carried.is_some());
            let mut starts = columns(at.col, cells & !left);
            for end in columns(at.col, cells & !right) {
                let start = carried.take().or_else(|| starts.next()).unwrap_or(end);
                visit(Rect::new(at.row, start, 1, end - start + 1))?;
            }
            carried = carried.or(starts.next());
        }
        Ok(())
    }

    /// The numbers of convex corners that point each of the four ways.
    pub(crate) fn convex_corners(&self) -> [u64; 4] {
        let mut counts = [0; 4];
        for at in self.board.word_starts() {
            let (left, right) = (self.left(at), self.right.word(at));
            let (up, down) =
                (self.down.word(Cell::new(at.row.wrapping_sub(1), at.col)), self.down.word(at));
            for (count, joined) in
                counts.iter_mut().zip([up | left, up | right, down | left, down | right])
            {
                *count += u64::from((self.board.word(at) & !joined).count_ones());
            }
        }
        counts
    }
}

/// The cells that have a cell of the same value at `step` from them.
fn joined(board: &Board, values: Option<&Values>, step: Cell) -> Board {
    let neighbour = |cell: Cell| Cell::new(cell.row + step.row, cell.col + step.col);
    board.map_words(|at| {
        let mut word = board.word(at) & board.word(neighbour(at));
        if let Some(values) = values {
            for col in columns(at.col, word) {
                let cell = Cell::new(at.row, col);
                if values.get(cell) != values.get(neighbour(cell)) {
                    word ^= 1 << (col - at.col);
                }
            }
        }
        word
    })
}
