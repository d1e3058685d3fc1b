//! Someone else's cover, written as a grid of piece numbers.

use super::sheet::{drop_titles, square_up};
use super::table::{Table, normalised};
use super::{Error, decode::decode, grid::checked_size};
use std::collections::BTreeMap;
use tilewright_core::{Board, Cell, Piece, Rect};

/// The pieces of a numbered grid. All positions with one number are one piece, joined or not.
#[derive(Debug, Clone)]
pub struct Numbered {
    covered: Board,
    pieces: Vec<(u64, Rect, Vec<Cell>)>,
}

impl Numbered {
    /// The positions that have a piece, on a board of the grid's size.
    pub fn covered(&self) -> &Board {
        &self.covered
    }

    /// The pieces, in order of number.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.pieces.iter().map(|(number, bounds, offsets)| Piece::shaped(*number, *bounds, offsets))
    }
}

/// Reads piece numbers separated by blanks, commas, semicolons or tabs. A position with no piece is
/// `0`, `-1`, an empty field, or one of `.#-_*xX`.
pub fn numbered(bytes: &[u8]) -> Result<Numbered, Error> {
    let text = decode(bytes)?;
    let last = text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    let separated =
        last.contains([',', ';']) || (last.trim().contains('\t') && !last.trim().contains(' '));
    let line_as_csv = |line: &str| match line.split_whitespace().collect::<Vec<_>>() {
        words
            if words.iter().any(|word| word.len() > 1 && word.contains(char::is_alphabetic))
                && !line.trim_start().starts_with(|c: char| c.is_ascii_digit()) =>
        {
            format!("\"{}\"\n", line.replace('"', ""))
        }
        words => words.join(",") + "\n",
    };
    let mut table = if separated {
        Table::new(&text, normalised)
    } else {
        Table::new(&text.lines().map(line_as_csv).collect::<String>(), normalised)
    }?;
    drop_titles(&mut table, "");
    let number = |name: &String| match &**name {
        "" | "-1" | "." | "#" | "-" | "_" | "*" | "x" | "X" => Some(0),
        name => name.parse::<u64>().ok(),
    };
    let numbers: Vec<Option<u64>> = table.names.iter().map(number).collect();
    let spells_gaps = !separated || numbers[1..].contains(&Some(0));
    let margin = square_up(&mut table, spells_gaps)?;

    let width = table.rows.iter().map(|(_, fields)| fields.len()).max().unwrap_or(0);
    let (rows, cols) = checked_size(table.rows.len() as u64, width as u64)?;
    let (mut covered, mut cells) = (Board::empty(rows, cols)?, BTreeMap::<u64, Vec<Cell>>::new());
    for (row, (line, fields)) in (0..).zip(&table.rows) {
        for (col, &field) in (0..).zip(fields) {
            let fault = || {
                Error::at(
                    *line,
                    margin + col as usize + 1,
                    format!(
                        "{:.20?} is not a piece number; use whole numbers from 1, and 0 for no piece",
                        table.name(field)
                    ),
                )
            };
            if let number @ 1.. = numbers[field as usize].ok_or_else(fault)? {
                covered.set(Cell::new(row, col), true)?;
                cells.entry(number).or_default().push(Cell::new(row, col));
            }
        }
    }
    let pieces = cells.into_iter().map(|(number, cells)| {
        let bounds = Rect::around(cells.iter().copied());
        (
            number,
            bounds,
            cells
                .iter()
                .map(|cell| Cell::new(cell.row - bounds.row, cell.col - bounds.col))
                .collect(),
        )
    });
    Ok(Numbered { covered, pieces: pieces.collect() })
}
