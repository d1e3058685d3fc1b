use crate::{Cover, Tromino};
use std::{fmt, ops::ControlFlow};
use tilewright_core::{Cell, Error, Layout, Piece, Rect, RowPart, Size};

/// A part of a [`Cover`], with the numbers that it has there. Reading it takes O(area + k) time.
/// Windows are independent, so one board can be split among threads, processes or machines.
///
/// ```
/// use tilewright_tromino::{cover, Cell, Rect};
///
/// let board = cover(1 << 32, 1 << 32, Some(Cell::new(5, 7)))?.covered().unwrap();
/// let mut centre = [0; 4];
/// board.window(Rect::new((1 << 31) - 1, (1 << 31) - 1, 2, 2))?.fill(&mut centre)?;
/// assert_eq!(centre[1..], [1, 1, 1]);
/// # Ok::<(), tilewright_tromino::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Window {
    cover: Cover,
    area: Rect,
}

impl Window {
    pub(crate) fn new(cover: Cover, area: Rect) -> Self {
        Self { cover, area }
    }

    /// Writes the piece numbers into `out`, row by row. Fails unless it has one entry per position.
    pub fn fill(&self, out: &mut [u64]) -> Result<(), Error> {
        let (expected, found) = (self.area.area(), out.len() as u64);
        if expected != found {
            return Err(Error::Length { expected, found });
        }
        self.cover.fill(self.area.into(), out);
        Ok(())
    }

    /// The pieces with a cell in the window, lazily, in order of number.
    pub fn trominoes(&self) -> impl Iterator<Item = Tromino> + '_ {
        let near = self.cover.trominoes_near(self.area.into());
        near.filter(|tromino| tromino.cells().iter().any(|&cell| self.area.contains(cell)))
    }

    /// The rows of piece numbers, as [`Cover::rows`] gives them.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = u64> + '_> + '_ {
        self.cover.rows_in(self.area.into())
    }
}

impl Layout for Window {
    fn size(&self) -> Size {
        self.area.size()
    }

    fn origin(&self) -> Cell {
        self.area.corner()
    }

    /// Looks only at the window's rim: pieces that do not touch it have all three cells inside.
    fn count(&self) -> u64 {
        let Rect { row, col, height, width } = self.area;
        if height <= 2 || width <= 2 {
            return self.trominoes().count() as u64;
        }
        let inner = Rect::new(row + 1, col + 1, height - 2, width - 2);
        let rim = [
            Rect::new(row, col, 1, width),
            Rect::new(row + (height - 1), col, 1, width),
            Rect::new(row + 1, col, height - 2, 1),
            Rect::new(row + 1, col + (width - 1), height - 2, 1),
        ];
        let mut cells = self.area.area()
            - u64::from(self.cover.hole().is_some_and(|hole| self.area.contains(hole)));
        let mut on_rim = 0;
        for side in rim {
            for tromino in self.cover.trominoes_near(side.into()) {
                let inside = tromino.cells().into_iter().filter(|&cell| self.area.contains(cell));
                // Each piece is counted on the side that holds its first rim cell.
                if inside
                    .clone()
                    .find(|&cell| !inner.contains(cell))
                    .is_some_and(|cell| side.contains(cell))
                {
                    on_rim += 1;
                    cells -= inside.count() as u64;
                }
            }
        }
        on_rim + cells / 3
    }

    fn highest_number(&self) -> u64 {
        self.cover.count()
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        Box::new(self.trominoes().map(|tromino| tromino.piece()))
    }

    fn numbers(&self, visit: &mut dyn FnMut(RowPart<'_>) -> ControlFlow<()>) -> ControlFlow<()> {
        self.cover.numbers_in(self.area.into(), visit)
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self as &dyn Layout).fmt(f)
    }
}
