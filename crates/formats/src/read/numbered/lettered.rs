//! Grids in which pieces have letters, or short names such as `A1`.

use super::{Numbered, is_no_piece, is_separated, last_line};
use crate::read::{Error, grid::checked_size, table::Table};
use tilewright_core::{Cell, Rect};

/// A longer field is more likely a slip than a name.
const LONGEST_NAME: usize = 3;

/// Whether a letter stands in one of the grid's rows, and not only in a title.
pub(super) fn has_letters(text: &str) -> bool {
    let is_piece =
        |name: &String| name.contains(char::is_alphabetic) && !name.eq_ignore_ascii_case("x");
    rows(text).is_ok_and(|rows| rows.iter().flat_map(|(_, names)| names).any(is_piece))
}

pub(super) fn read(text: &str) -> Result<Numbered, Error> {
    let rows = rows(text)?;
    let width = rows.first().map_or(0, |(_, names)| names.len());
    for (line, names) in &rows {
        if names.len() != width {
            let message =
                format!("this row has {} positions, but the first has {width}", names.len());
            return Err(Error::at(*line, names.len().min(width) + 1, message));
        }
        if let Some(at) = names.iter().position(|name| name.chars().count() > LONGEST_NAME) {
            let message = format!("{:.20?} is not a piece number or letter", names[at]);
            return Err(Error::at(*line, at + 1, message));
        }
    }
    let (height, width) = checked_size(rows.len() as u64, width as u64)?;
    let has_other = |x: &str, is_of_case: fn(char) -> bool| {
        rows.iter()
            .flat_map(|(_, names)| names)
            .any(|name| name != x && name.starts_with(is_of_case))
    };
    let pieces_x =
        [("x", has_other("x", char::is_lowercase)), ("X", has_other("X", char::is_uppercase))];
    let name_at = |cell: Cell| rows.get(cell.row as usize)?.1.get(cell.col as usize);

    let mut grid = Numbered::new(height, width)?;
    let mut seen = grid.covered.clone();
    for start in Rect::new(0, 0, height, width).cells() {
        let Some(name) = name_at(start).filter(|_| !seen.contains(start)) else { continue };
        if is_no_piece(name) || pieces_x.contains(&(name, false)) {
            continue;
        }
        let (mut cells, mut waiting) = (Vec::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            if name_at(cell) == Some(name) && !seen.contains(cell) {
                seen.set(cell, true)?;
                cells.push(cell);
                waiting.extend(cell.neighbours());
            }
        }
        grid.add(grid.pieces.len() as u64 + 1, Some(name.clone()), cells)?;
    }
    Ok(grid)
}

/// The line number and the fields of each row below any title.
fn rows(text: &str) -> Result<Vec<(usize, Vec<String>)>, Error> {
    let is_spaced = last_line(text).trim().contains(' ');
    let fields = |line: &str| match is_spaced {
        true => Vec::from_iter(line.split_whitespace().map(String::from)),
        false => Vec::from_iter(line.trim().chars().map(String::from)),
    };
    let mut rows: Vec<(usize, Vec<String>)> = if is_separated(text) {
        let table = Table::new(text, |field| field.trim().to_owned())?;
        let names =
            |fields: &[u32]| fields.iter().map(|&field| table.name(field).to_owned()).collect();
        table.rows.iter().map(|(line, fields)| (*line, names(fields))).collect()
    } else {
        (1..).zip(text.lines().map(fields)).collect()
    };
    rows.retain(|(_, names)| names.iter().any(|name| !name.is_empty()) || names.len() > 1);
    let is_words = |name: &String| name == " " || name.chars().count() > LONGEST_NAME;
    let above_last = &rows[..rows.len().saturating_sub(1)];
    let titles = above_last.iter().take_while(|(_, names)| names.iter().any(is_words)).count();
    Ok(rows.split_off(titles))
}
