//! What spreadsheets and pandas put around a grid.

use crate::read::{Error, table::Table};

/// What [`drop_numbering`] made of a table.
#[derive(Default)]
pub(super) struct Numbering {
    pub(super) had_heading: bool,
    pub(super) had_index: bool,
    /// The first row counts 0, 1, 2 and so on, but may as well be part of the grid, and was kept.
    pub(super) may_have_heading: bool,
}

/// Removes the heading and the index that pandas writes, which count from 0.
///
/// With both, the corner is empty, and that settles it. One alone is taken for what it seems only if
/// its last number is above 1, and appears nowhere else.
pub(super) fn drop_numbering(table: &mut Table) -> Numbering {
    // A spreadsheet may have added empty rows, and empty fields on the right.
    let filled = |(line, fields): &(usize, Vec<u32>)| {
        let last = fields.iter().rposition(|&field| field != 0)?;
        Some((*line, last + 1))
    };
    let rows = Vec::from_iter(table.rows.iter().filter_map(|row| Some((filled(row)?, &row.1))));
    let [((first_line, width), first), (_, second), ..] = rows[..] else {
        return Numbering::default();
    };
    let (is_even, first) = (second.len() == first.len(), &first[..width]);
    let counts =
        |fields: &[u32]| (0..).zip(fields).all(|(n, &it)| table.name(it).parse() == Ok(n as u64));
    let is_telling = |fields: &[u32]| {
        let uses =
            |last| table.rows.iter().flat_map(|(_, row)| row).filter(|&it| it == last).count();
        fields.len() > 2 && counts(fields) && fields.last().is_some_and(|last| uses(last) == 1)
    };
    let column = Vec::from_iter(rows.iter().map(|(_, row)| row[0]));
    let is_word = |&field: &u32| field != 0 && table.name(field).parse::<f64>().is_err();
    let has_both = first.len() > 1
        && first[0] == 0
        && counts(&column[1..])
        && (counts(&first[1..]) || first[1..].iter().all(is_word));
    let had_heading = has_both || is_telling(first);
    let found = Numbering {
        had_heading,
        had_index: has_both || (first.len() > 1 && !had_heading && is_telling(&column)),
        may_have_heading: !had_heading && first.len() > 1 && counts(first) && is_even,
    };
    if found.had_heading {
        table.rows.retain(|&(line, _)| line > first_line);
    }
    for (_, fields) in table.rows.iter_mut().filter(|_| found.had_index) {
        fields.drain(..fields.len().min(1));
    }
    found
}

/// Removes the rows above the grid that are titles or column headings, and returns the first.
///
/// Such a row has only words that are different, are not `listed`, and appear nowhere else. In a grid
/// of words it must also be a single word of several characters.
pub(in crate::read) fn drop_titles(table: &mut Table, listed: &str) -> String {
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
pub(in crate::read) fn square_up(table: &mut Table, spells_gaps: bool) -> Result<usize, Error> {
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
    // LDtk's export ends every row but the last with a comma.
    if let [others @ .., (_, last)] = &mut rows[..]
        && others.iter().all(|(_, fields)| fields.len() == last.len() + 1 && fields.ends_with(&[0]))
    {
        others.iter_mut().for_each(|(_, fields)| fields.truncate(last.len()));
    }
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
