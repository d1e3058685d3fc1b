//! Making a board in bands of rows, which a large one shares among threads.

use super::{Board, insert_bits, row_mask, word_starts};
use crate::Cell;
use crate::parallel::{map_all, ranges};
use std::ops::Range;

/// A band has about so many positions, so a board of up to that area stays on one thread.
const BAND_AREA: u32 = 1 << 20;

/// Some rows of a board that is being made. They start on a multiple of 64, and so at a whole word.
pub(super) struct Band<'a> {
    pub(super) rows: Range<u32>,
    cols: u32,
    bytes: &'a mut [u8],
}

impl Band<'_> {
    /// As [`Board::insert_word`], for a position in the band.
    #[inline]
    pub(super) fn insert_word(&mut self, start: Cell, word: u64) {
        let index =
            (start.row - self.rows.start) as usize * self.cols as usize + start.col as usize;
        insert_bits(self.bytes, index, word & row_mask(self.cols, start.col));
    }
}

impl Board {
    /// The board of this one's size that has `word_at` each of [`Self::word_starts`]. Bits past the end of a
    /// row are ignored. A large board is made in [`crate::parallel`].
    ///
    /// ```
    /// use tilewright_core::{Board, Cell};
    ///
    /// // The cells that have a cell below them.
    /// let board: Board = "...\n.#.".parse()?;
    /// let upper = board.map_words(|at| board.word(at) & board.word(Cell::new(at.row + 1, at.col)));
    /// assert_eq!(upper.to_string(), ".#.\n###");
    /// # Ok::<(), tilewright_core::Error>(())
    /// ```
    #[must_use]
    pub fn map_words(&self, word_at: impl Fn(Cell) -> u64 + Sync) -> Self {
        Self::in_bands(self.rows, self.cols, |mut band| {
            word_starts(band.rows.clone(), band.cols)
                .for_each(|at| band.insert_word(at, word_at(at)));
        })
    }

    /// The board whose bands, all gaps at first, are each given to `fill`.
    pub(super) fn in_bands(rows: u32, cols: u32, fill: impl Fn(Band<'_>) + Sync) -> Self {
        let mut board = Self::zeroed(rows, cols);
        if board.area() <= BAND_AREA.into() {
            fill(Band { rows: 0..rows, cols, bytes: &mut board.bytes });
            return board;
        }
        let height = BAND_AREA.div_ceil(cols).next_multiple_of(64) as usize;
        let parts = board.bytes.chunks_mut(height / 8 * cols as usize);
        map_all(ranges(0..rows, height).zip(parts), |(rows, bytes)| {
            fill(Band { rows, cols, bytes })
        });
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_meet_without_a_seam() {
        for (rows, cols) in [(1100, 1001), (128, 16_387), (3, 400_001), (400_001, 3), (0, 9)] {
            let is_cell = |row: u32, col: u32| (row % 11 + col % 7).is_multiple_of(3);
            let board = Board::from_fn(rows, cols, |at| is_cell(at.row, at.col)).unwrap();
            let turned = Board::from_fn(cols, rows, |at| is_cell(at.col, at.row)).unwrap();
            assert!(board.map_words(|at| board.word(at)) == board, "{rows}x{cols}");
            assert!(board.map_words(|_| u64::MAX) == Board::full(rows, cols).unwrap());
            assert!(board.transposed() == turned, "{rows}x{cols}");
        }
    }
}
