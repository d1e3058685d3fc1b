//! Grids of piece numbers.

use super::{Numbered, is_no_piece, is_separated};
use crate::read::sheet::{drop_titles, square_up};
use crate::read::table::{Table, normalised};
use crate::read::{Error, grid::checked_size};
use std::collections::BTreeMap;
use tilewright_core::Cell;

pub(super) fn read(text: &str) -> Result<Numbered, Error> {
    let mut table = if is_separated(text) {
        Table::new(text, normalised)
    } else {
        Table::new(&String::from_iter(text.lines().map(as_csv)), normalised)
    }?;
    drop_titles(&mut table, "");
    let number = |name: &String| {
        if is_no_piece(name) || name.eq_ignore_ascii_case("x") {
            Some(0)
        } else {
            name.parse().ok()
        }
    };
    let numbers: Vec<Option<u64>> = table.names.iter().map(number).collect();
    let spells_gaps = !is_separated(text) || numbers[1..].contains(&Some(0));
    let margin = square_up(&mut table, spells_gaps)?;

    let width = table.rows.iter().map(|(_, fields)| fields.len()).max().unwrap_or(0);
    let (rows, cols) = checked_size(table.rows.len() as u64, width as u64)?;
    let mut cells_of = BTreeMap::<u64, Vec<Cell>>::new();
    for (row, (line, fields)) in (0..).zip(&table.rows) {
        for (col, &field) in (0..).zip(fields) {
            let Some(number) = numbers[field as usize] else {
                let message = format!(
                    "{:.20?} is not a piece number; use whole numbers from 1, and 0 for no piece",
                    table.name(field)
                );
                return Err(Error::at(*line, margin + col as usize + 1, message));
            };
            if number > 0 {
                cells_of.entry(number).or_default().push(Cell::new(row, col));
            }
        }
    }
    let mut grid = Numbered::new(rows, cols)?;
    cells_of.into_iter().try_for_each(|(number, cells)| grid.add(number, None, cells))?;
    Ok(grid)
}

/// A line of words stays one field, so that it can be told for a title.
fn as_csv(line: &str) -> String {
    let words = Vec::from_iter(line.split_whitespace());
    let is_word = |word: &&str| word.len() > 1 && word.contains(char::is_alphabetic);
    if words.iter().any(is_word) && !line.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        format!("\"{}\"\n", line.replace('"', ""))
    } else {
        words.join(",") + "\n"
    }
}
