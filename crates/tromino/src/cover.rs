//! A cover that is worked out on demand.

use crate::block::{Block, Frame};
use crate::{Tromino, Window, strips::Strips, template};
use std::{fmt, ops::ControlFlow};
use tilewright_core::{Cell, Error, Layout, Outcome, Piece, Reason, Rect, RowPart, Size};

/// The longest side of a board: 2³².
pub const MAX_SIDE: u64 = 1 << 32;

/// Covers a board of `rows × cols` less `hole` with L-trominoes, or proves that it has no cover.
/// The outcome is never undecided, and time and memory do not depend on the size.
///
/// A 2^k square with a hole gets the numbers that [`crate::recursive`] gives.
/// Fails if a side is above [`MAX_SIDE`] or the hole is off the board.
///
/// ```
/// use tilewright_tromino::cover;
///
/// assert_eq!(cover(2, 3, None)?.covered().unwrap().to_string(), concat!("  1  2  2\n",
///                                                                       "  1  1  2\n"));
/// assert!(cover(3, 3, None)?.is_impossible());
/// # Ok::<(), tilewright_tromino::Error>(())
/// ```
pub fn cover(rows: u64, cols: u64, hole: Option<Cell>) -> Result<Outcome<Cover>, Error> {
    Error::at_most("the longer side", rows.max(cols), MAX_SIDE, "use a smaller board")?;
    let size = Size::new(rows, cols);
    hole.map_or(Ok(()), |hole| size.ensure_contains(hole))?;
    let cells = size.area() - u128::from(hole.is_some());
    let impossible = |reason| Ok(Outcome::impossible(reason, None));
    let plan = match (hole, rows.min(cols)) {
        (Some(hole), _) if is_classic(size) => Plan::Classic(Block::board(rows.ilog2(), hole)),
        (_, 0) => Plan::Strips(Strips::default()),
        _ if !cells.is_multiple_of(3) => {
            return impossible(Reason::Area { cells, region: None, divisor: Some(3) });
        }
        (_, 1) => {
            return impossible(Reason::Theorem("an L-tromino does not fit on a board 1 cell wide"));
        }
        (_, narrow) => match Strips::new(size, hole) {
            Some(strips) => Plan::Strips(strips),
            None => return impossible(why_not(narrow)),
        },
    };
    Ok(Outcome::Covered(Cover { size, hole, plan }))
}

/// Whether `size` is a 2^k square, which the recursion covers.
pub fn is_classic(size: Size) -> bool {
    size.rows == size.cols && size.rows.is_power_of_two()
}

/// The name of the method that [`cover`] takes for a board of `size`: `stamped` or `strips`.
pub fn method_for(size: Size) -> &'static str {
    if is_classic(size) { "stamped" } else { "strips" }
}

/// Puts into words what the search has proven of a board this narrow.
fn why_not(narrow: u64) -> Reason {
    match narrow {
        2 => Reason::Theorem(
            "on a board 2 wide the pieces pair up into 2x3 blocks from each end, \
             so the hole cannot be in every third line (2, 5, 8, ...)",
        ),
        3 => Reason::Theorem(
            "on a board 3 wide the pieces at one end always form a 3x2 block, so the length must be even",
        ),
        5 => Reason::Theorem(
            "on a board 5 wide the hole's position decides, and a complete search \
             of the lines around this hole finds no cover",
        ),
        _ => Reason::Exhausted,
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Plan {
    Classic(Block),
    Strips(Strips),
}

/// A cover of a rectangle by L-trominoes. It stores no board. It displays as a grid of numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cover {
    size: Size,
    hole: Option<Cell>,
    plan: Plan,
}

impl Cover {
    /// The number of pieces.
    pub fn count(&self) -> u64 {
        (self.size.area() / 3) as u64
    }

    /// The cell that is left bare.
    pub fn hole(&self) -> Option<Cell> {
        self.hole
    }

    /// The piece over `cell`, or `None` for the hole. Takes O(k) time and allocates nothing.
    /// Fails if the cell is off the board.
    pub fn tromino_at(&self, cell: Cell) -> Result<Option<Tromino>, Error> {
        self.size.ensure_contains(cell)?;
        Ok(match &self.plan {
            Plan::Classic(board) => board.tromino_at(cell),
            Plan::Strips(strips) => strips.tromino_at(cell),
        })
    }

    /// A part of the cover. Fails if `area` passes the edge of the board.
    pub fn window(&self, area: Rect) -> Result<Window, Error> {
        let advice = "keep the window on the board";
        Error::at_most("the window's lower edge", area.bottom(), self.size.rows, advice)?;
        Error::at_most("the window's right edge", area.right(), self.size.cols, advice)?;
        Ok(Window::new(self.clone(), area))
    }

    /// The pieces, lazily, in order of number.
    pub fn trominoes(&self) -> impl Iterator<Item = Tromino> + '_ {
        self.trominoes_near(self.frame())
    }

    /// The pieces of [`Self::trominoes`] in the form that the checker takes.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.trominoes().map(|tromino| tromino.piece())
    }

    /// The rows of piece numbers, with 0 for the hole. Both the rows and their numbers are lazy.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = u64> + '_> + '_ {
        self.rows_in(self.frame())
    }

    fn frame(&self) -> Frame {
        Frame::new(0, 0, self.size.rows, self.size.cols)
    }

    pub(crate) fn trominoes_near(&self, frame: Frame) -> Box<dyn Iterator<Item = Tromino> + '_> {
        match &self.plan {
            Plan::Classic(board) => Box::new(board.trominoes_near(frame)),
            Plan::Strips(strips) => Box::new(strips.trominoes_near(frame)),
        }
    }

    pub(crate) fn fill(&self, frame: Frame, out: &mut [u64]) {
        match &self.plan {
            _ if frame.is_empty() => {}
            Plan::Classic(board) => template::fill(*board, frame, out),
            Plan::Strips(strips) => strips.fill(frame, out),
        }
    }

    pub(crate) fn rows_in(
        &self,
        frame: Frame,
    ) -> impl Iterator<Item = impl Iterator<Item = u64> + '_> + '_ {
        (frame.top..frame.bottom).map(move |top| {
            bands(Frame { top, bottom: top + 1, ..frame }).flat_map(|band| self.band(band))
        })
    }

    fn band(&self, band: Frame) -> Vec<u64> {
        let mut numbers = vec![0; (band.height() * band.width()) as usize];
        self.fill(band, &mut numbers);
        numbers
    }

    pub(crate) fn numbers_in(
        &self,
        frame: Frame,
        visit: &mut dyn FnMut(RowPart<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        bands(frame).try_for_each(|band| {
            let ends_row = band.right == frame.right;
            self.band(band)
                .chunks(band.width() as usize)
                .try_for_each(|numbers| visit(RowPart { numbers, ends_row }))
        })
    }
}

/// Cuts `frame` into bands of whole rows, or into parts of one row, small enough to stay in cache.
fn bands(frame: Frame) -> impl Iterator<Item = Frame> {
    const CELLS: u64 = 1 << 13;
    let height = (CELLS / frame.width().max(1)).max(1);
    let rows = if frame.is_empty() { 0..0 } else { frame.top..frame.bottom };
    rows.step_by(height as usize).flat_map(move |top| {
        (frame.left..frame.right)
            .step_by(CELLS as usize)
            .map(move |left| frame.meet(Frame::new(top, left, height, CELLS)))
    })
}

impl Layout for Cover {
    fn size(&self) -> Size {
        self.size
    }

    fn count(&self) -> u64 {
        self.count()
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        Box::new(self.pieces())
    }

    fn numbers(&self, visit: &mut dyn FnMut(RowPart<'_>) -> ControlFlow<()>) -> ControlFlow<()> {
        self.numbers_in(self.frame(), visit)
    }
}

impl fmt::Display for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self as &dyn Layout).fmt(f)
    }
}
