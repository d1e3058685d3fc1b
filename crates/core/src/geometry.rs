use crate::Error;
use std::{fmt, str::FromStr};

/// A position, counted from 0 at the top left. Cells sort in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Rows above this one.
    pub row: u32,
    /// Columns to the left of this one.
    pub col: u32,
}

impl Cell {
    /// The cell at `row`, `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The colour on a chessboard whose top left corner is black.
    pub const fn is_black(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }

    /// The positions that share an edge with this one, in reading order.
    pub fn neighbours(self) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, right)| {
            Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
        })
    }

    /// This cell with row and column exchanged.
    pub const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// Parses `ROW,COL`.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "a cell: write ROW,COL with whole numbers from 0 to 4294967295, such as 1,2";
        let (row, col) = pair(text, &[',']).ok_or_else(|| Error::syntax(text, expected))?;
        Ok(Self { row, col })
    }
}

/// Rows by columns. The sides are `u64` because a tromino board may have a side of 2³².
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The height.
    pub rows: u64,
    /// The width.
    pub cols: u64,
}

impl Size {
    /// `rows` by `cols`.
    pub const fn new(rows: u64, cols: u64) -> Self {
        Self { rows, cols }
    }

    /// The number of positions.
    pub const fn area(self) -> u128 {
        self.rows as u128 * self.cols as u128
    }

    /// Fails with [`Error::OffBoard`] unless `cell` lies inside.
    pub fn ensure_contains(self, cell: Cell) -> Result<(), Error> {
        let inside = u64::from(cell.row) < self.rows && u64::from(cell.col) < self.cols;
        if inside { Ok(()) } else { Err(Error::OffBoard { cell, size: self }) }
    }

    /// Rows and columns as `u32`, or [`Error::TooLarge`] if one does not fit.
    pub fn sides(self) -> Result<(u32, u32), Error> {
        Error::at_most(
            "the longer side",
            self.rows.max(self.cols),
            u32::MAX,
            "use a smaller size",
        )?;
        Ok((self.rows as u32, self.cols as u32))
    }
}

impl From<(u32, u32)> for Size {
    fn from((rows, cols): (u32, u32)) -> Self {
        Self::new(rows.into(), cols.into())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Parses `8x8`, `8X8`, `8×8` or `8 x 8`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let by = ['x', 'X', '×'];
        let (rows, cols) = pair(text, &by).ok_or_else(|| {
            let digits = |side: &str| side.trim().bytes().all(|b| b.is_ascii_digit());
            let overflows = |side: &str| digits(side) && side.trim().len() >= 20;
            if text.split(by).any(overflows) {
                Error::syntax(text, "a usable size: a side is too large to fit in 64 bits")
            } else {
                Error::syntax(
                    text,
                    "a size: write ROWSxCOLS with whole numbers from 0, such as 8x8",
                )
            }
        })?;
        Ok(Self { rows, cols })
    }
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// A block of positions. Rectangles sort by their top left cells, in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The top row.
    pub row: u32,
    /// The leftmost column.
    pub col: u32,
    /// The number of rows.
    pub height: u32,
    /// The number of columns.
    pub width: u32,
}

impl Rect {
    /// The block of `height` by `width` whose top left cell is at `row`, `col`.
    pub const fn new(row: u32, col: u32, height: u32, width: u32) -> Self {
        Self { row, col, height, width }
    }

    /// The smallest block that holds all of `cells`; empty if there are none.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = cells.into_iter();
        let Some(first) = cells.next() else { return Self::default() };
        let (mut low, mut high) = (first, first);
        for cell in cells {
            low = Cell::new(low.row.min(cell.row), low.col.min(cell.col));
            high = Cell::new(high.row.max(cell.row), high.col.max(cell.col));
        }
        let span = |low: u32, high: u32| (high - low).saturating_add(1);
        Self::new(low.row, low.col, span(low.row, high.row), span(low.col, high.col))
    }

    /// The top left cell.
    pub const fn corner(self) -> Cell {
        Cell::new(self.row, self.col)
    }

    /// Height by width.
    pub const fn size(self) -> Size {
        Size::new(self.height as u64, self.width as u64)
    }

    /// The first row below the block.
    pub const fn bottom(self) -> u64 {
        self.row as u64 + self.height as u64
    }

    /// The first column to the right of the block.
    pub const fn right(self) -> u64 {
        self.col as u64 + self.width as u64
    }

    /// The number of positions.
    pub const fn area(self) -> u64 {
        self.height as u64 * self.width as u64
    }

    /// Whether `cell` lies inside.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row >= self.row
            && cell.col >= self.col
            && cell.row - self.row < self.height
            && cell.col - self.col < self.width
    }

    /// The positions inside, in reading order, less any whose coordinates pass `u32::MAX`.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let cols = u64::from(self.col)..self.right().min(1 << 32);
        (u64::from(self.row)..self.bottom().min(1 << 32))
            .flat_map(move |row| cols.clone().map(move |col| Cell::new(row as u32, col as u32)))
    }

    /// This block with rows and columns exchanged.
    pub const fn transposed(self) -> Self {
        Self::new(self.col, self.row, self.width, self.height)
    }
}

/// Parses `ROW,COL,HEIGHTxWIDTH`.
impl FromStr for Rect {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let (corner, size) = text.rsplit_once(',')?;
            let corner: Cell = corner.parse().ok()?;
            let (height, width) = size.parse().and_then(Size::sides).ok()?;
            Some(Self::new(corner.row, corner.col, height, width))
        };
        let expected =
            "a block: write ROW,COL,HEIGHTxWIDTH with numbers below 4294967296, such as 0,8,4x4";
        parse().ok_or_else(|| Error::syntax(text, expected))
    }
}
