mod bands;
mod places;
mod transpose;

pub use places::Places;

use crate::{Cell, Error, Rect, Size, ensure_memory};
use bitvec::{order::Lsb0, slice::BitSlice, view::BitView};
use std::{fmt, iter, ops::Range, str::FromStr};

/// Zero bytes after the last position, so that 16 bytes can be loaded from anywhere.
const SPARE_BYTES: usize = 16;

/// A set of cells inside a rectangle, one bit per position. Other positions are *gaps*.
///
/// ```
/// use tilewright_core::{Board, Cell};
///
/// let board: Board = "#..\n...".parse()?;
/// assert_eq!((board.rows(), board.cols(), board.cell_count()), (2, 3, 5));
/// assert!(!board.contains(Cell::new(0, 0)));
/// # Ok::<(), tilewright_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u32,
    cols: u32,
    /// Row after row with no padding between them, so thin boards cost no more than square ones.
    bytes: Vec<u8>,
}

impl Board {
    /// The most positions a board may have: 32,768², or 16,384² on a 32-bit target.
    pub const MAX_AREA: u64 = if usize::BITS >= 64 { 1 << 30 } else { 1 << 28 };

    /// Fails with [`Error::TooLarge`] unless a board may have this size; returns its sides.
    pub fn ensure_size(size: Size) -> Result<(u32, u32), Error> {
        let advice = "use a smaller board";
        Error::at_most("the board's area", size.area(), Self::MAX_AREA, advice)?;
        Error::at_most("the longer side", size.rows.max(size.cols), Self::MAX_AREA, advice)?;
        size.sides()
    }

    /// A board of gaps alone. Fails past [`Self::MAX_AREA`] or the available memory.
    pub fn empty(rows: u32, cols: u32) -> Result<Self, Error> {
        Self::ensure_size((rows, cols).into())?;
        ensure_memory(u64::from(rows) * u64::from(cols) / 8)?;
        Ok(Self::zeroed(rows, cols))
    }

    /// A board with no gaps. Fails as [`Self::empty`] does.
    pub fn full(rows: u32, cols: u32) -> Result<Self, Error> {
        let mut board = Self::empty(rows, cols)?;
        board.invert();
        Ok(board)
    }

    /// The Aztec diamond of this order: rows of 2, 4, … 2·`order` cells, centred, and the same again in
    /// reverse. Fails as [`Self::empty`] does.
    ///
    /// ```
    /// let diamond = tilewright_core::Board::aztec(2)?;
    /// assert_eq!(diamond.to_string(), "#..#\n....\n....\n#..#");
    /// # Ok::<(), tilewright_core::Error>(())
    /// ```
    pub fn aztec(order: u32) -> Result<Self, Error> {
        let (side, _) = Self::ensure_size(Size::new(2 * u64::from(order), 2 * u64::from(order)))?;
        let mut board = Self::empty(side, side)?;
        for row in 0..side {
            let (middle, half) = (row * side + order, (row + 1).min(side - row));
            board.bits_mut()[(middle - half) as usize..(middle + half) as usize].fill(true);
        }
        Ok(board)
    }

    /// The board of the positions that `is_cell` accepts, asked in reading order.
    pub fn from_fn(
        rows: u32,
        cols: u32,
        mut is_cell: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        let mut board = Self::empty(rows, cols)?;
        for start in board.word_starts() {
            let word = (0..(cols - start.col).min(64)).fold(0, |word, i| {
                word | u64::from(is_cell(Cell::new(start.row, start.col + i))) << i
            });
            board.insert_word(start, word);
        }
        Ok(board)
    }

    fn zeroed(rows: u32, cols: u32) -> Self {
        let bytes = (rows as usize * cols as usize).div_ceil(8) + SPARE_BYTES;
        Self { rows, cols, bytes: vec![0; bytes] }
    }

    /// For ranges of positions. Single ones and words are quicker to reach in the bytes.
    fn bits_mut(&mut self) -> &mut BitSlice<u8, Lsb0> {
        self.bytes.view_bits_mut()
    }

    /// A board of the same size with no cells.
    pub fn cleared(&self) -> Self {
        Self::zeroed(self.rows, self.cols)
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        (self.rows, self.cols).into()
    }

    /// The number of positions, cells and gaps together.
    pub fn area(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    /// The number of cells. Takes one step per 64 positions.
    pub fn cell_count(&self) -> u64 {
        let (words, _spare) = self.bytes.as_chunks();
        words.iter().map(|&word| u64::from(u64::from_le_bytes(word).count_ones())).sum()
    }

    /// The numbers of black and of white cells; see [`Cell::is_black`].
    pub fn colour_counts(&self) -> (u64, u64) {
        let black = |at: Cell| self.word(at) & black_positions(at);
        let black = self.word_starts().map(|at| u64::from(black(at).count_ones())).sum();
        (black, self.cell_count() - black)
    }

    /// Just the black cells, or just the white ones.
    #[must_use]
    pub fn of_colour(&self, is_black: bool) -> Self {
        let wanted = |at: Cell| if is_black { black_positions(at) } else { !black_positions(at) };
        self.map_words(|at| self.word(at) & wanted(at))
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols)
            .then(|| cell.row as usize * self.cols as usize + cell.col as usize)
    }

    /// Whether `cell` is a cell of the board. Positions outside it are not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|i| self.bytes[i / 8] >> (i % 8) & 1 == 1)
    }

    /// Makes `cell` a cell or a gap. Fails if it is off the board.
    #[inline]
    pub fn set(&mut self, cell: Cell, is_cell: bool) -> Result<(), Error> {
        let i = self.index(cell).ok_or_else(|| Error::OffBoard { cell, size: self.size() })?;
        let byte = &mut self.bytes[i / 8];
        *byte = *byte & !(1 << (i % 8)) | u8::from(is_cell) << (i % 8);
        Ok(())
    }

    /// Exchanges cells and gaps.
    pub fn invert(&mut self) {
        let area = self.area() as usize;
        self.bytes.iter_mut().for_each(|byte| *byte = !*byte);
        self.bits_mut()[area..].fill(false);
    }

    /// The 64 positions of a row from `start` rightwards, `start` in the lowest bit.
    /// Positions off the board read as gaps.
    #[inline]
    pub fn word(&self, start: Cell) -> u64 {
        let Some(i) = self.index(start) else { return 0 };
        let bytes = self.bytes[i / 8..][..SPARE_BYTES].try_into().unwrap_or_default();
        (u128::from_le_bytes(bytes) >> (i % 8)) as u64 & row_mask(self.cols, start.col)
    }

    /// Adds the cells in `word`, laid out as in [`Self::word`]. Bits off the board are ignored.
    #[inline]
    pub fn insert_word(&mut self, start: Cell, word: u64) {
        let Some(i) = self.index(start) else { return };
        insert_bits(&mut self.bytes, i, word & row_mask(self.cols, start.col));
    }

    /// Removes the cells of `block` if all of them are there, and says whether it did.
    pub(crate) fn take_block(&mut self, block: Rect) -> bool {
        if block.bottom() > self.rows.into() || block.right() > self.cols.into() {
            return false;
        }
        let (cols, bits) = (self.cols as usize, self.bits_mut());
        let start = |row: u32| row as usize * cols + block.col as usize;
        let rows = (block.row..block.row + block.height)
            .map(|row| start(row)..start(row) + block.width as usize);
        let is_there = rows.clone().all(|row| bits[row].all());
        if is_there {
            rows.for_each(|row| bits[row].fill(false));
        }
        is_there
    }

    /// Every 64th position of every row: the arguments of [`Self::word`] that span the board.
    #[inline]
    pub fn word_starts(&self) -> impl Iterator<Item = Cell> + use<> {
        self.word_starts_in(0..self.rows)
    }

    /// Those of [`Self::word_starts`] that lie in `rows`.
    #[inline]
    pub fn word_starts_in(&self, rows: Range<u32>) -> impl Iterator<Item = Cell> + use<> {
        word_starts(rows.start..rows.end.min(self.rows), self.cols)
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.word_starts().flat_map(|start| cells_in(start, self.word(start)))
    }

    /// The smallest block that holds every cell.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.word_starts().filter(|&at| self.word(at) != 0).flat_map(|at| {
            let word = self.word(at);
            [word.trailing_zeros(), word.ilog2()].map(|i| Cell::new(at.row, at.col + i))
        }))
    }

    /// What lies in `area`, as a board of that size. Fails as [`Self::empty`] does.
    pub fn cropped(&self, area: Rect) -> Result<Self, Error> {
        let mut cropped = Self::empty(area.height, area.width)?;
        for at in cropped.word_starts() {
            let from = Cell::new(area.row.saturating_add(at.row), area.col.saturating_add(at.col));
            cropped.insert_word(at, self.word(from));
        }
        Ok(cropped)
    }
}

/// The black positions in the word at one of [`Board::word_starts`].
#[inline]
fn black_positions(start: Cell) -> u64 {
    0x5555_5555_5555_5555 << (start.row & 1)
}

/// The positions of a word from column `col` that lie in a row of `cols`.
#[inline]
fn row_mask(cols: u32, col: u32) -> u64 {
    u64::MAX >> 64u32.saturating_sub(cols - col)
}

/// Sets the bits of `word` in `bytes`, from bit `index` on.
#[inline]
fn insert_bits(bytes: &mut [u8], index: usize, word: u64) {
    // Aligned halves: successive calls then never reload a store that they only partly overlap.
    let (words, _) = bytes.as_chunks_mut();
    let wide = u128::from(word) << (index % 64);
    for (slot, half) in words[index / 64..].iter_mut().zip([wide as u64, (wide >> 64) as u64]) {
        *slot = (u64::from_le_bytes(*slot) | half).to_le_bytes();
    }
}

/// Every 64th position of `rows`, which are `cols` long.
#[inline]
fn word_starts(rows: Range<u32>, cols: u32) -> impl Iterator<Item = Cell> {
    // Nested ranges would cost more for each word than most callers do.
    let (mut next, end) = (Cell::new(rows.start, 0), if cols == 0 { 0 } else { rows.end });
    iter::from_fn(move || {
        let (at, is_last) = (Some(next).filter(|at| at.row < end)?, next.col + 64 >= cols);
        next = if is_last { Cell::new(at.row + 1, 0) } else { Cell::new(at.row, at.col + 64) };
        Some(at)
    })
}

/// The cells that the bits of `word` stand for, from `start` rightwards.
pub(crate) fn cells_in(start: Cell, mut word: u64) -> impl Iterator<Item = Cell> {
    iter::from_fn(move || {
        let bit = word.trailing_zeros();
        word &= word.wrapping_sub(1);
        (bit < 64).then(|| Cell::new(start.row, start.col + bit))
    })
}

/// Parses lines of `.` (a cell) and `#` (a gap). White space around lines is ignored.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let skipped = text.lines().take_while(|line| line.trim().is_empty()).count();
        let lines: Vec<&[u8]> = text.trim().lines().map(|line| line.trim().as_bytes()).collect();
        let width = lines.first().map_or(0, |line| line.len());
        for (row, line) in lines.iter().enumerate() {
            let fault = |at: usize, problem| Error::Text {
                line: skipped + row + 1,
                column: at + 1,
                problem,
            };
            if let Some(at) = line.iter().position(|byte| !b".#".contains(byte)) {
                return Err(fault(at, "expected '.' for a cell or '#' for a gap"));
            }
            if line.len() != width {
                return Err(fault(
                    line.len().min(width),
                    "this row's length differs from the first row's",
                ));
            }
        }
        let (rows, cols) = Size::new(lines.len() as u64, width as u64).sides()?;
        Self::from_fn(rows, cols, |cell| lines[cell.row as usize][cell.col as usize] == b'.')
    }
}

/// Writes the text that [`FromStr`] reads, with no newline at the end.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            let symbol = |col| if self.contains(Cell::new(row, col)) { '.' } else { '#' };
            f.write_str(if row > 0 { "\n" } else { "" })?;
            f.write_str(&(0..self.cols).map(symbol).collect::<String>())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {}\n{self}", self.size())
    }
}
