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
    if is_spaced(&table.rows) {
        table.separator = Separator::OneSpace;
        for row in &mut table.rows {
            row.fields = row.fields.iter().copied().step_by(2).collect();
        }
    }
    Ok(table)
}

/// Whether every second column is blank, while some mark is repeated across such a blank.
fn is_spaced(rows: &[Row]) -> bool {
    let has_blanks = |row: &Row| row.fields.iter().skip(1).step_by(2).all(|&it| it == EMPTY);
    let repeats = |row: &Row| row.fields.windows(3).any(|it| it[0] != EMPTY && it[0] == it[2]);
    rows.iter().all(has_blanks) && rows.iter().any(repeats)
}
