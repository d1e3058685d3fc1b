//! Someone else's cover, written as a grid of piece numbers or letters.

mod lettered;
mod numbers;

use super::{Error, decode::decode};
use std::ops::ControlFlow;
use tilewright_core::{Board, Cell, Layout, Piece, Rect, RowPart, Size};

/// The pieces of a grid. All positions with one number are one piece, joined or not. Letters run out,
/// so each connected group of one letter is a piece.
#[derive(Debug, Clone)]
pub struct Numbered {
    covered: Board,
    /// In order of number.
    pieces: Vec<Listed>,
}

#[derive(Debug, Clone)]
struct Listed {
    number: u64,
    /// `None` if the grid gives its number.
    letters: Option<String>,
    bounds: Rect,
    offsets: Vec<Cell>,
}

impl Numbered {
    fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        Ok(Self { covered: Board::empty(rows, cols)?, pieces: Vec::new() })
    }

    fn add(
        &mut self,
        number: u64,
        letters: Option<String>,
        mut cells: Vec<Cell>,
    ) -> Result<(), Error> {
        cells.sort_unstable();
        cells.iter().try_for_each(|&cell| self.covered.set(cell, true))?;
        let bounds = Rect::around(cells.iter().copied());
        let offset = |cell: Cell| Cell::new(cell.row - bounds.row, cell.col - bounds.col);
        self.pieces.push(Listed {
            number,
            letters,
            bounds,
            offsets: cells.into_iter().map(offset).collect(),
        });
        Ok(())
    }

    /// The positions that have a piece, on a board of the grid's size.
    pub fn covered(&self) -> &Board {
        &self.covered
    }

    /// The pieces, in order of number. Those that have letters are numbered in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.pieces.iter().map(|it| Piece::shaped(it.number, it.bounds, &it.offsets))
    }

    /// What the grid calls the piece that has `number`.
    pub fn name(&self, number: u64) -> String {
        let place = self.pieces.binary_search_by_key(&number, |piece| piece.number).ok();
        place.and_then(|place| self.pieces[place].letters.clone()).unwrap_or(number.to_string())
    }
}

impl Layout for Numbered {
    fn size(&self) -> Size {
        self.covered.size()
    }

    fn count(&self) -> u64 {
        self.pieces.len() as u64
    }

    fn highest_number(&self) -> u64 {
        self.pieces.last().map_or(0, |piece| piece.number)
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        Box::new(self.pieces())
    }

    fn numbers(&self, visit: &mut dyn FnMut(RowPart<'_>) -> ControlFlow<()>) -> ControlFlow<()> {
        let cols = self.covered.cols() as usize;
        let mut all = vec![0; self.covered.area() as usize];
        for piece in self.pieces() {
            piece
                .cells()
                .for_each(|at| all[at.row as usize * cols + at.col as usize] = piece.number());
        }
        all.chunks(cols).try_for_each(|numbers| visit(RowPart { numbers, ends_row: true }))
    }
}

/// Reads piece numbers or letters, separated by blanks, commas, semicolons or tabs. Single letters need
/// nothing between them. A position with no piece is `0`, `-1`, an empty field, or one of `.#-_*`; so is
/// `x` or `X`, unless other letters of that case are pieces.
pub fn numbered(bytes: &[u8]) -> Result<Numbered, Error> {
    let text = decode(bytes)?;
    numbers::read(&text).or_else(|not_numbers| {
        if lettered::has_letters(&text) { lettered::read(&text) } else { Err(not_numbers) }
    })
}

fn is_no_piece(field: &str) -> bool {
    matches!(field, "" | "0" | "-1" | "." | "#" | "-" | "_" | "*")
}

fn last_line(text: &str) -> &str {
    text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default()
}

/// Whether the fields have more than blanks between them.
fn is_separated(text: &str) -> bool {
    let last = last_line(text).trim();
    last.contains([',', ';']) || (last.contains('\t') && !last.contains(' '))
}
