//! Boards in CSV and TSV.

use super::grid::{Grid, checked_size, chosen};
use super::table::{Table, normalised};
use super::{Error, Loaded, Options};
use tilewright_core::Cell;

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let mut table = Table::new(text, normalised)?;
    let skipped = drop_titles(&mut table, chosen(options).map_or("", |(list, _)| list));
    let format =
        if skipped.is_empty() { "CSV".into() } else { format!("CSV below the title {skipped:?}") };
    let is_gap = |name: &str| match chosen(options) {
        Some((list, are_cells)) => {
            (list.split(',').any(|item| normalised(item) == name)
                || (!list.contains(|c: char| c.is_ascii_digit()) && list.contains(name)))
                != are_cells
        }
        None => name == "0",
    };
    let gaps: Vec<bool> = table.names.iter().map(|name| !name.is_empty() && is_gap(name)).collect();
    let spells_gaps =
        table.rows.iter().any(|(_, fields)| fields.iter().any(|&field| gaps[field as usize]));
    let margin = square_up(&mut table, spells_gaps)?;

    let width = table.rows.iter().map(|(_, fields)| fields.len()).max().unwrap_or(0);
    let (rows, cols) = checked_size(table.rows.len() as u64, width as u64)?;
    let key =
        |cell: Cell| table.rows[cell.row as usize].1.get(cell.col as usize).copied().unwrap_or(0);
    let grid = Grid { rows, cols, key, name: |key| table.name(key).to_owned() };
    if let Some(loaded) = grid.load_listed(&format, Some(0), options) {
        return loaded;
    }
    if options.every_value {
        let is_cell = |key: u32| key != 0 && !gaps[key as usize];
        return grid.load(is_cell, format!("{format}, any value but 0 is a cell"), options);
    }
    let plain: Vec<bool> =
        table.names.iter().map(|name| matches!(&**name, "" | "0" | "1")).collect();
    for (line, fields) in &table.rows {
        if let Some(at) = fields.iter().position(|&field| !plain[field as usize]) {
            let (cells, empty) = (options.spell("cells"), options.spell("empty"));
            let message = format!(
                "the value {:.40?} is neither 0 nor 1; list the values that are cells with {cells}, or those that are gaps with {empty} \
                 (Tiled's CSV export needs {empty}=-1, and its maps use 0)",
                table.name(fields[at])
            );
            return Err(Error::at(*line, margin + at + 1, message));
        }
    }
    let one = table.names.iter().position(|name| name == "1").map(|key| key as u32);
    grid.load(|key| Some(key) == one, format!("{format}, 1 is a cell"), options)
}

/// Removes the rows above the grid that are titles or column headings, and returns the first.
///
/// Such a row has only words that are different, are not `listed`, and appear nowhere else. In a grid
/// of words it must also be a single word of several characters.
pub(super) fn drop_titles(table: &mut Table, listed: &str) -> String {
    let mut uses = vec![0u32; table.names.len()];
    table.rows.iter().flat_map(|(_, fields)| fields).for_each(|&field| uses[field as usize] += 1);
    let is_number = |field: u32| table.name(field).parse::<i64>().is_ok();
    let is_word = |field: u32| {
        uses[field as usize] == 1
            && !is_number(field)
            && !listed.split(',').any(|item| item == table.name(field))
    };
    let filled = |row: usize| table.rows[row].1.iter().copied().filter(|&field| field != 0);
    let last = (0..table.rows.len()).rfind(|&row| filled(row).next().is_some()).unwrap_or(0);
    let is_title = |&row: &usize| {
        let lone = filled(row).count() <= 1
            && filled(row).all(|field| table.name(field).chars().count() > 1);
        filled(row).all(is_word) && (lone || filled(last).all(is_number))
    };
    let above = (0..last).take_while(is_title).last().map_or(0, |row| row + 1);
    let Some(title) = (0..above).find_map(|row| filled(row).next()) else { return String::new() };
    let end = (0..above).rfind(|&row| filled(row).next().is_some()).map_or(0, |row| row + 1);
    table.rows.drain(..end);
    table.name(title).chars().take(40).collect()
}

/// Removes what a spreadsheet leaves around a grid, and returns the columns removed on the left.
///
/// If the file `spells_gaps` with a value, empty rows and columns around the grid are not part of it,
/// and a short row is a mistake. Otherwise empty fields are how it says "gap", and they stay.
pub(super) fn square_up(table: &mut Table, spells_gaps: bool) -> Result<usize, Error> {
    let rows = &mut table.rows;
    let is_blank = |(_, fields): &(usize, Vec<u32>)| fields.iter().all(|&field| field == 0);
    if rows.iter().all(|(_, fields)| fields.len() == 1) {
        // In a single column, an empty field is a blank line.
        rows.retain(|row| !is_blank(row));
        let lines = rows.first().zip(rows.last()).map_or(0..0, |(first, last)| first.0..last.0 + 1);
        let mut filled = std::mem::take(rows).into_iter().peekable();
        rows.extend(
            lines.map(|line| filled.next_if(|row| row.0 == line).unwrap_or((line, vec![]))),
        );
        return Ok(0);
    }
    rows.retain(|row| row.1.len() > 1 || !is_blank(row));
    if !spells_gaps {
        return Ok(0);
    }
    rows.truncate(rows.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| is_blank(row)).count());
    let left = rows
        .iter()
        .filter_map(|(_, fields)| fields.iter().position(|&field| field != 0))
        .min()
        .unwrap_or(0);
    let right = rows
        .iter()
        .filter_map(|(_, fields)| fields.iter().rposition(|&field| field != 0))
        .max()
        .map_or(0, |last| last + 1);
    for (line, fields) in rows {
        if fields.len() < right {
            let message = format!(
                "this row has {} values, but another has {right}; even them up",
                fields.len()
            );
            return Err(Error::at(*line, fields.len() + 1, message));
        }
        fields.truncate(right);
        fields.drain(..left);
    }
    Ok(left)
}
