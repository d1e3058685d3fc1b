//! Someone else's cover, written as a grid of piece numbers or letters.

pub(super) mod kinds;
pub(super) mod written;

use super::table::{Group, Separator, Table};
use super::{Error, number::is_nan};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use tilewright_core::{Board, Catalogue, Cell, Layout, Piece, Rect, RowPart, Scale, Size};

/// A longer field is more likely a slip than a name.
const LONGEST_NAME: usize = 3;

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

/// Reads one grid of piece numbers or letters: a table, an array, or single letters with nothing
/// between them. A position with no piece is `0`, `-1`, `nan`, an empty field, or one of `.#-_*`; so
/// is `x` or `X`, unless other letters of that case are pieces.
pub fn numbered(bytes: &[u8]) -> Result<Numbered, Error> {
    Ok(grids(bytes, None, None)?.swap_remove(0))
}

/// As [`numbered`], where more is known. There is at least one grid.
///
/// The `scale` of the board settles whether a first row is a heading. It also lets the file hold
/// several grids with blank lines between them, and give each in lengths. `X` is a piece if the
/// `catalogue` has one of that name.
pub fn grids(
    bytes: &[u8],
    scale: Option<Scale>,
    catalogue: Option<&Catalogue>,
) -> Result<Vec<Numbered>, Error> {
    let kinds = catalogue.map_or(&[][..], Catalogue::kinds);
    let has_x = kinds.iter().any(|kind| matches!(kind.letter(), Some('x' | 'X')));
    written::tables(bytes, scale)?.iter().map(|table| Numbered::of(table, has_x)).collect()
}

pub(super) fn is_no_piece(field: &str) -> bool {
    matches!(field, "" | "0" | "-1" | "." | "#" | "-" | "_" | "*" | "·" | "None") || is_nan(field)
}

/// Whether `field` has a place in a grid of piece numbers.
fn is_number_or_none(field: &str) -> bool {
    field.parse::<u64>().is_ok() || is_no_piece(field) || field.eq_ignore_ascii_case("x")
}

/// The pieces of a grid of letters, or of short names such as `A1`.
fn groups(table: &Table, has_x: bool) -> Result<Vec<Group>, Error> {
    let is_too_long = table.judged(|it| !is_no_piece(it) && it.chars().count() > LONGEST_NAME);
    if let Some((cell, key)) = table.fields().find(|&(_, key)| is_too_long[key as usize]) {
        let message = format!("{:.20?} is not a piece number or letter", table.name(key));
        return Err(table.fault(cell, message));
    }
    let has_other = |x: &str, is_of_case: fn(char) -> bool| {
        table.has(|name| name != x && !is_no_piece(name) && name.starts_with(is_of_case))
    };
    let (has_lower, has_upper) =
        (has_other("x", char::is_lowercase), has_other("X", char::is_uppercase));
    Ok(table.groups(|name| match name {
        "x" => has_x || has_lower,
        "X" => has_x || has_upper,
        _ => !is_no_piece(name),
    }))
}

/// The cells that have each number.
fn cells_by_number(table: &Table) -> Result<BTreeMap<u64, Vec<Cell>>, Error> {
    let numbers = table.judged(|name| is_number_or_none(name).then(|| name.parse().unwrap_or(0)));
    let mut cells_of = BTreeMap::<u64, Vec<Cell>>::new();
    for (cell, key) in table.fields() {
        match numbers[key as usize] {
            Some(0) => {}
            Some(number) => cells_of.entry(number).or_default().push(cell),
            None => {
                let message = format!(
                    "{:.20?} is not a piece number; use whole numbers from 1, and 0 for no piece",
                    table.name(key)
                );
                return Err(table.fault(cell, message));
            }
        }
    }
    Ok(cells_of)
}

/// The bounds of `cells`, and their places within those in reading order.
pub(super) fn outline(cells: &[Cell]) -> (Rect, Vec<Cell>) {
    let bounds = Rect::around(cells.iter().copied());
    let offset = |cell: &Cell| Cell::new(cell.row - bounds.row, cell.col - bounds.col);
    let mut offsets = Vec::from_iter(cells.iter().map(offset));
    offsets.sort_unstable();
    (bounds, offsets)
}

impl Numbered {
    fn of(table: &Table, has_x: bool) -> Result<Self, Error> {
        let (rows, cols) = table.sides()?;
        let mut grid = Self { covered: Board::empty(rows, cols)?, pieces: Vec::new() };
        let is_letters = |name: &str| match name {
            "x" | "X" => has_x,
            _ => name.contains(char::is_alphabetic) && !is_no_piece(name),
        };
        // The digits of a drawing run out, as letters do.
        let is_drawn = matches!(table.separator, Separator::Nothing | Separator::OneSpace);
        if is_drawn || table.has(is_letters) {
            for (number, Group { key, cells }) in (1..).zip(groups(table, has_x)?) {
                grid.add(number, Some(table.name(key).to_owned()), &cells)?;
            }
        } else {
            for (number, cells) in cells_by_number(table)? {
                grid.add(number, None, &cells)?;
            }
        }
        Ok(grid)
    }

    fn add(&mut self, number: u64, letters: Option<String>, cells: &[Cell]) -> Result<(), Error> {
        cells.iter().try_for_each(|&cell| self.covered.set(cell, true))?;
        let (bounds, offsets) = outline(cells);
        self.pieces.push(Listed { number, letters, bounds, offsets });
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
