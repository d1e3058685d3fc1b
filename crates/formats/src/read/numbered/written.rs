//! Finding the grids of pieces in a file.

use super::{LONGEST_NAME, is_no_piece, is_number_or_none};
use crate::read::number::{is_number, normalised};
use crate::read::table::{Evidence, Labels, Row, Separator, Table, is_printed_array};
use crate::read::{Error, decode::decode, drawing, npy, text};
use tilewright_core::{Cell, Scale, Size};

/// One table for each grid, with a field to a cell. `scale` is that of the board, if it is known.
pub(in crate::read) fn tables(bytes: &[u8], scale: Option<Scale>) -> Result<Vec<Table>, Error> {
    if bytes.starts_with(npy::SIGNATURE) {
        return Ok(vec![in_cells(npy::table(bytes)?, scale)?]);
    }
    let text = decode(bytes)?;
    let sizes = Vec::from_iter(scale.iter().flat_map(|scale| [scale.grid(), scale.size()]));
    let lines = text::lines(&text, false);
    let blocks = lines.split(|(_, line)| line.is_empty()).filter(|block| !block.is_empty());
    let is_whole = |block: &[_]| sizes.iter().any(|size| size.rows == block.len() as u64);
    if blocks.clone().count() < 2 || !blocks.clone().all(is_whole) {
        return Ok(vec![in_cells(grid(&text, &sizes)?, scale)?]);
    }
    let one = |block: &[(usize, &str)]| {
        let text = Vec::from_iter(block.iter().map(|&(_, line)| line)).join("\n");
        let table = grid(&text, &sizes).and_then(|table| in_cells(table, scale));
        table.map_err(|why| Error::invalid(format!("in the grid from line {}: {why}", block[0].0)))
    };
    blocks.map(one).collect()
}

fn size_of(table: &Table) -> Size {
    Size::new(table.rows.len() as u64, table.width() as u64)
}

/// `sizes` are those that the grid should have one of.
fn grid(text: &str, sizes: &[Size]) -> Result<Table, Error> {
    if let Some(table) = drawn(text, sizes)? {
        return Ok(table);
    }
    let mut table = Table::split(text, normalised, |_| false)?;
    // A spreadsheet may leave whole rows empty, and they are then no padding.
    if table.separator != Separator::Blanks && sizes.contains(&size_of(&table)) {
        return Ok(table);
    }
    // The last row shows whether pieces have letters. Its first field may be a label.
    let last = table.rows.iter().rfind(|row| !row.is_blank()).into_iter().flat_map(Row::filled);
    let last = Vec::from_iter(last.map(|field| table.name(field)));
    let last = &last[usize::from(last.len() > 1)..];
    let has_letters =
        !last.iter().all(|it| is_number_or_none(it)) || last.iter().all(|it| is_no_piece(it));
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
        let words = line.split_whitespace();
        words.clone().count() == last.split_whitespace().count()
            && words.into_iter().all(|word| word.chars().count() == 1)
    });
    if sizes.iter().any(may_fit)
        && !is_spaced_table
        && !text.contains([',', ';'])
        && let Ok(table) = drawing::typed(&lines)
        && sizes.contains(&size_of(&table))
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
    if sizes.contains(&whole) || sizes.contains(&inner) {
        return Ok(!sizes.contains(&whole));
    }
    if labels.evidence == Evidence::Corner {
        return Ok(true);
    }

    // A piece is in one part. So a number of the margin is either next to itself, or nowhere else.
    let mut uses = table.judged(|_| 0u64);
    table.fields().for_each(|(_, key)| uses[key as usize] += 1);
    let at = |row: usize, col: usize| rows[row].fields.get(left + col).copied();
    let is_piece = |own: Option<u32>, inside: Option<u32>| {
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
    let Some(scale) = scale.filter(|it| it.unit() > 1 && it.size() == size_of(&table)) else {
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
