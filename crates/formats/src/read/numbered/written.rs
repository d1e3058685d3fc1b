//! Finding the grids of pieces in a file.

use super::{LONGEST_NAME, is_no_piece, is_number_or_none};
use crate::read::number::{is_number, normalised};
use crate::read::table::{Evidence, Key, Labels, Row, Separator, Table, is_printed_array};
use crate::read::{Error, decode::decode, drawing, npy, text};
use tilewright_core::{Cell, Scale, Size};

/// One table for each grid, with a field to a cell. `scale` is that of the board, if it is known.
pub(in crate::read) fn tables(bytes: &[u8], scale: Option<Scale>) -> Result<Vec<Table>, Error> {
    if bytes.starts_with(npy::SIGNATURE) {
        return Ok(vec![in_cells(npy::table(bytes)?, scale)?]);
    }
    let text = decode(bytes)?;
    let sizes = Vec::from_iter(scale.iter().flat_map(|scale| [scale.grid(), scale.size()]));
    let tables = match list(&text, &sizes) {
        Some(tables) => tables,
        None => vec![grid(&text, &sizes)?],
    };
    tables.into_iter().map(|table| in_cells(table, scale)).collect()
}

/// The grids of `text`, if it is several of the right size with blank lines between them.
fn list(text: &str, sizes: &[Size]) -> Option<Vec<Table>> {
    let lines = text::lines(text, false);
    let blocks = lines.split(|(_, line)| line.is_empty()).filter(|block| !block.is_empty());
    let whole_grid = |block: &[(usize, &str)]| {
        let text = Vec::from_iter(block.iter().map(|&(_, line)| line)).join("\n");
        let mut table = grid(&text, sizes).ok().filter(|it| sizes.contains(&it.extent()))?;
        table.rows.iter_mut().for_each(|row| row.line += block[0].0 - 1);
        Some(table)
    };
    blocks.clone().nth(1)?;
    blocks.map(whole_grid).collect()
}

/// `sizes` are those that the grid should have one of.
fn grid(text: &str, sizes: &[Size]) -> Result<Table, Error> {
    if let Some(table) = drawn(text, sizes)? {
        return Ok(table);
    }
    let mut table = Table::split(text, normalised, |_| false)?;
    // A spreadsheet may leave whole rows empty, and they are then no padding.
    let is_sheet = matches!(table.separator, Separator::Mark(_)) && table.width() > 1;
    if is_sheet && sizes.contains(&table.extent()) {
        return Ok(table);
    }
    let has_letters = has_letters(&table);
    let is_value = |name: &str| {
        is_number_or_none(name) || (has_letters && name.chars().count() <= LONGEST_NAME)
    };
    if let (_, Some(labels)) = table.drop_titles(is_value)
        && are_labels(&table, labels, sizes)?
    {
        table.drop_labels(labels);
    }
    table.square_up(is_no_piece)?;
    Ok(table)
}

/// Whether the pieces have letters, by the last row that has a piece and cannot be a comment.
fn has_letters(table: &Table) -> bool {
    let names = |row: &Row| Vec::from_iter(row.filled().map(|field| table.name(field)));
    let has_piece = |names: &[&str]| !names.iter().all(|name| is_no_piece(name));
    let mut rows = table.rows.iter().map(names).filter(|names| has_piece(names));
    let Some(last) = rows.rfind(|names| !names[0].starts_with('#')) else { return true };
    // Its first field may be a label.
    let pieces = &last[usize::from(has_piece(&last[1..]))..];
    !pieces.iter().all(|name| is_number_or_none(name))
}

/// The characters of `text`, if they stand for positions with nothing between them.
fn drawn(text: &str, sizes: &[Size]) -> Result<Option<Table>, Error> {
    let lines = text::lines(text, false);
    let last = lines.last().map_or("", |(_, line)| line.trim());
    let length = last.chars().count();
    if is_printed_array(text) || last.contains([',', ';', '\t']) {
        return Ok(None);
    }

    // At just the board's size, even digits are single, and a blank is a position.
    let may_fit = |size: &Size| size.cols > 1 && 2 * size.cols > length as u64;
    let is_spaced_table = lines.iter().all(|(_, line)| {
        line.chars().count() == lines[0].1.chars().count()
            && line.split_whitespace().count() == last.split_whitespace().count()
            && line.split_whitespace().all(|word| word.chars().count() == 1)
    });
    if sizes.iter().any(may_fit)
        && !is_spaced_table
        && !text.contains([',', ';'])
        && let Ok(table) = drawing::typed(&lines).map(drawing::closed_up)
        && sizes.contains(&table.extent())
    {
        return Ok(Some(table));
    }

    // Otherwise each row below the titles is one word.
    let rows = lines.iter().map(|&(number, line)| (number, line.trim()));
    let rows = rows.filter(|(_, row)| !row.is_empty());
    let rows = Vec::from_iter(rows.skip_while(|(_, row)| row.contains(char::is_whitespace)));
    let is_letters = |(_, row): &(usize, &str)| row.chars().count() == length && !is_number(row);
    if length < 2 || last.contains(char::is_whitespace) || !rows.iter().any(is_letters) {
        return Ok(None);
    }
    let table = drawing::typed(&rows)?;
    table.ensure_width(table.width())?;
    Ok(Some(table))
}

/// Piece numbers often count along a first row or column, so it takes more to make labels of them.
fn are_labels(table: &Table, labels: Labels, sizes: &[Size]) -> Result<bool, Error> {
    let rows = Vec::from_iter(table.rows.iter().filter(|row| !row.is_blank()));
    let left = labels.index.unwrap_or(0);
    let whole = Size::new(rows.len() as u64, (table.width() - left) as u64);
    let [down, across] = [labels.heading, labels.index].map(|it| usize::from(it.is_some()));
    let inner = Size::new(whole.rows - down as u64, whole.cols - across as u64);
    let has_corner = labels.evidence == Evidence::Corner;
    if has_corner || !sizes.is_empty() {
        return Ok(!sizes.contains(&whole) && (has_corner || sizes.contains(&inner)));
    }

    // A piece is in one part. So a number of the margin is either next to itself, or nowhere else.
    let mut uses = table.judged(|_| 0u64);
    table.fields().for_each(|(_, key)| uses[key as usize] += 1);
    let at = |row: usize, col: usize| rows[row].fields.get(left + col).copied();
    let is_piece = |own: Option<Key>, inside: Option<Key>| {
        own.is_none_or(|it| own == inside || uses[it as usize] == 1 || is_no_piece(table.name(it)))
    };
    let top_is_pieces = || (0..table.width()).all(|col| is_piece(at(0, col), at(1, col)));
    let side_is_pieces = || (0..rows.len()).all(|row| is_piece(at(row, 0), at(row, 1)));
    if (down == 0 || top_is_pieces()) && (across == 0 || side_is_pieces()) {
        return Ok(false);
    }
    let margin = if down == 1 { "row" } else { "column" };
    let message = format!(
        "the first {margin} counts up, so this may be a {whole} grid, or a {inner} grid with labels; \
         give the board's size, or the board"
    );
    Err(Error::at(rows[0].line, 1, message))
}

/// A grid in lengths has a block of equal fields for each cell.
fn in_cells(mut table: Table, scale: Option<Scale>) -> Result<Table, Error> {
    let Some(scale) = scale.filter(|it| it.unit() > 1 && it.size() == table.extent()) else {
        return Ok(table);
    };
    let (height, width) = scale.grid().sides()?;
    let mut rows = Vec::new();
    for row in 0..height {
        let mut fields = Vec::new();
        for block in (0..width).map(|col| scale.measure_cell(Cell::new(row, col))) {
            let field = table.get(block.corner());
            if let Some(other) = block.cells().find(|&at| table.get(at) != field) {
                let message = format!("a piece ends here, within a cell of {}", scale.unit());
                return Err(table.fault(other, message));
            }
            fields.push(field);
        }
        rows.push(Row { line: 0, fields });
    }
    table.rows = rows;
    Ok(table)
}
