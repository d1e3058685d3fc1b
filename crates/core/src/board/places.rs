//! The place of each cell in reading order, with no search.

use super::Board;
use crate::{Cell, Error, Size, ensure_memory};

/// Numbers a board's cells from 0 in reading order, in a bit and a half for each position.
///
/// ```
/// use tilewright_core::{Board, Cell, Places};
///
/// let places = Places::new(".#.\n#..".parse()?)?;
/// assert_eq!([0, 1, 2].map(|col| places.of(Cell::new(1, col))), [None, Some(2), Some(3)]);
/// # Ok::<(), tilewright_core::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Places {
    board: Board,
    /// The number of cells before each 64 positions.
    before: Vec<u32>,
}

impl Places {
    /// Fails for lack of memory.
    pub fn new(board: Board) -> Result<Self, Error> {
        ensure_memory(board.area() / 16)?;
        let (words, _spare) = board.bytes.as_chunks();
        let mut total = 0;
        let before = Vec::from_iter(words.iter().map(|&word| {
            let before = total;
            total += u64::from_le_bytes(word).count_ones();
            before
        }));
        Ok(Self { board, before })
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    /// The place of `cell`, if the board has it.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<usize> {
        let index = self.board.index(cell)?;
        let word = u64::from_le_bytes(self.board.bytes.as_chunks().0[index / 64]);
        let own = 1 << (index % 64);
        let place = self.before[index / 64] + (word & (own - 1)).count_ones();
        (word & own != 0).then_some(place as usize)
    }
}
