//! Boards in CSV and TSV, and in the columns of numbers that numpy writes as text.

mod margins;

pub(super) use margins::{drop_titles, square_up};

use super::fields::{self, Fields};
use super::grid::{checked_size, chosen};
use super::table::{Table, normalised};
use super::{Error, Loaded, Options, TILE_NUMBER, listed::Listed};
use std::borrow::Cow;
use tilewright_core::Cell;

/// No tileset has this many tiles, so a larger number is not a tile with flip bits.
const MOST_TILES: u32 = 1 << 20;

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let mut table = Table::new(&with_commas(text), |field| unflipped(normalised(field)))?;
    let (mut format, mut warnings, mut margin) = ("CSV".to_owned(), Vec::new(), 0);
    match options.skip_rows {
        Some(rows) => table.rows.retain(|&(line, _)| line > rows),
        None => margin = drop_headings(&mut table, &mut format, &mut warnings, options),
    }
    let gaps = fields::gaps(&table.names, Listed::new(options)?);
    let spells_gaps =
        table.rows.iter().any(|(_, fields)| fields.iter().any(|&field| gaps[field as usize]));
    margin += square_up(&mut table, spells_gaps)?;

    let width = table.rows.iter().map(|(_, fields)| fields.len()).max().unwrap_or(0);
    let (rows, cols) = checked_size(table.rows.len() as u64, width as u64)?;
    let key =
        |cell: Cell| table.rows[cell.row as usize].1.get(cell.col as usize).copied().unwrap_or(0);
    let fault = |cell: Cell, message: String| {
        Error::at(table.rows[cell.row as usize].0, margin + cell.col as usize + 1, message)
    };
    let mut loaded =
        Fields { rows, cols, key, names: &table.names }.load(&format, fault, options)?;
    loaded.warnings.extend(warnings);
    Ok(loaded)
}

/// Says in `format` what was dropped, warns of any doubt, and returns the columns dropped on the left.
fn drop_headings(
    table: &mut Table,
    format: &mut String,
    warnings: &mut Vec<String>,
    options: &Options,
) -> usize {
    let (mut numbering, skip_rows) = (margins::drop_numbering(table), options.spell("skip-rows"));
    let title = drop_titles(table, chosen(options).map_or("", |(list, _)| list));
    if !title.is_empty() && !numbering.had_heading && !numbering.had_index {
        numbering = margins::drop_numbering(table);
    }
    match (numbering.had_heading, numbering.had_index) {
        (true, true) => *format += " less its heading and its index",
        (true, false) => *format += &format!(" less its heading, which {skip_rows} 0 keeps"),
        (false, true) => *format += &format!(" less its index, which {skip_rows} 0 keeps"),
        (false, false) => {}
    }
    if numbering.may_have_heading {
        warnings.push(format!(
            "the first row counts from 0, and was read as part of the board; if it is a heading, \
             {skip_rows} 1 drops it"
        ));
    }
    if !title.is_empty() {
        *format += &format!(" below the title {title:?}");
        let is_word = |&field: &u32| field != 0 && table.name(field).parse::<f64>().is_err();
        if table.rows.iter().flat_map(|(_, fields)| fields).any(is_word) {
            warnings.push(format!(
                "{title:?} was taken for a title, but may be a value like those below it; \
                 {skip_rows} 0 keeps it"
            ));
        }
    }
    numbering.had_index.into()
}

/// Whether `text` is numbers with spaces between them that cannot be meant as a drawing.
pub(super) fn is_spaced_numbers(text: &str) -> bool {
    let mut rows = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("# "));
    let Some(width) = rows.clone().next().map(|row| row.split_whitespace().count()) else {
        return false;
    };
    let words = || rows.clone().flat_map(str::split_whitespace);
    let has_exponent = |word: &str| word.contains("e+") || word.contains("e-") || word == "nan";
    let is_decimal =
        |word: &str| word.contains('.') && !word.starts_with('.') && !word.ends_with('.');
    let is_whole = |word: &str| word.parse::<i64>().is_ok_and(|number| number.to_string() == word);
    let is_long = |word: &str| word.len() > 1 && word.contains(|c| !matches!(c, '0' | '1'));
    let is_numbers = words().all(|word| word.parse::<f64>().is_ok())
        && (words().all(has_exponent)
            || (width > 1 && words().all(is_decimal))
            || (width > 1 && words().all(is_whole) && words().skip(width).any(is_long)));
    is_numbers && rows.all(|row| row.split_whitespace().count() == width)
}

/// Spaced numbers as CSV. Their comments become empty lines.
fn with_commas(text: &str) -> Cow<'_, str> {
    if !is_spaced_numbers(text) {
        return text.into();
    }
    let words = |line: &str| match line.starts_with('#') {
        true => "\n".to_owned(),
        false => Vec::from_iter(line.split_whitespace()).join(",") + "\n",
    };
    text.lines().map(words).collect()
}

/// Tiled's CSV export keeps the flip bits of a tile, which may make its number negative.
fn unflipped(field: String) -> String {
    let bits = field.parse::<u32>().or_else(|_| field.parse::<i32>().map(i32::cast_unsigned));
    let tile = bits.ok().map(|bits| bits & TILE_NUMBER).filter(|&tile| tile < MOST_TILES);
    tile.map_or(field, |tile| tile.to_string())
}
