//! Drawings of pieces, with one character to a position.

use super::table::{EMPTY, Row, Separator, Table};
use super::{Error, text};
use tilewright_core::ensure_memory;

/// A drawing that was typed, or made in a spreadsheet with one character or none to a field.
pub(super) fn table(text: &str) -> Result<Table, Error> {
    let mut table = Table::split(text, |field| field.trim().to_owned(), |_| false)?;
    let is_characters = !table.judged(|name| name.chars().count() > 1).contains(&true);
    if matches!(table.separator, Separator::Mark(_)) && is_characters && table.width() > 1 {
        table.restore_blank_lines();
        return Ok(table);
    }
    typed(&text::lines(text, false))
}

/// The characters of the numbered `lines`, without their common indent. A blank is an empty field.
pub(super) fn typed(lines: &[(usize, &str)]) -> Result<Table, Error> {
    ensure_memory(lines.iter().map(|(_, line)| (4 * line.len() + size_of::<Row>()) as u64).sum())?;
    let indent_of = |(_, line): &(usize, &str)| line.chars().position(|c| !c.is_whitespace());
    let mut table = Table::empty(Separator::Nothing);
    table.indent = lines.iter().filter_map(indent_of).min().unwrap_or(0);
    for &(line, text) in lines {
        let mut fields = Vec::new();
        for (at, mark) in text.chars().enumerate().skip(table.indent) {
            if mark == '\t' {
                let message = "a tab leaves it unclear where the next letter stands; use spaces";
                return Err(Error::at(line, at + 1, message));
            }
            fields.push(table.key(mark.encode_utf8(&mut [0; 4]).trim()));
        }
        table.rows.push(Row { line, fields });
    }
    Ok(table)
}

/// Whether a typed drawing has a space between its positions: no two marks touch in a row, while
/// some mark is repeated after one space.
pub(super) fn is_spaced(table: &Table) -> bool {
    let touches = |row: &Row| row.fields.windows(2).any(|pair| !pair.contains(&EMPTY));
    let repeats = |row: &Row| row.fields.windows(3).any(|it| it[0] != EMPTY && it[0] == it[2]);
    table.separator == Separator::Nothing
        && !table.rows.iter().any(touches)
        && table.rows.iter().any(repeats)
}

/// The drawing of a whole board, without any such spaces.
pub(super) fn closed_up(mut table: Table) -> Table {
    if is_spaced(&table) {
        table.separator = Separator::OneSpace;
        for row in &mut table.rows {
            // Of each two characters, at most one is a mark, and the blank has the lowest key.
            row.fields =
                row.fields.chunks(2).map(|pair| pair[0].max(pair[pair.len() - 1])).collect();
        }
    }
    table
}
