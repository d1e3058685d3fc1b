//! Trimming a table to the block that is its grid.

use super::{EMPTY, Row, Separator, Table};
use crate::read::Error;

impl Table {
    /// Removes what a spreadsheet leaves around a grid.
    ///
    /// If some field `is_gap`, the file spells its gaps out. Empty rows and columns around the grid
    /// are then not part of it, and a short row is a mistake. Otherwise empty fields are how the
    /// file says "gap", and they stay. Blanks and arrays have no empty fields.
    pub(in crate::read) fn square_up(
        &mut self,
        is_gap: impl FnMut(&str) -> bool,
    ) -> Result<(), Error> {
        if !matches!(self.separator, Separator::Mark(_)) {
            return self.ensure_width(self.width());
        }
        if self.rows.iter().all(|row| row.fields.len() == 1) {
            self.restore_blank_lines();
            return Ok(());
        }
        self.rows.retain(|row| row.fields.len() > 1 || !row.is_blank());
        // LDtk's export ends every row but the last with a comma.
        if let [others @ .., last] = &mut self.rows[..] {
            let width = last.fields.len();
            if others.iter().all(|row| row.fields.get(width..) == Some(&[EMPTY])) {
                others.iter_mut().for_each(|row| row.fields.truncate(width));
            }
        }

        if self.has(is_gap) { self.trim() } else { Ok(()) }
    }

    /// Removes so many lines at the top of the file, and so many fields at the left of each row.
    pub(in crate::read) fn skip(&mut self, lines: usize, fields: usize) {
        self.rows.retain(|row| row.line > lines);
        for row in &mut self.rows {
            row.fields.drain(..fields.min(row.fields.len()));
        }
        self.indent = self.indent.saturating_add(fields);
    }

    /// Where each row is one field, or is drawn, a blank line between two rows is an empty row.
    pub(in crate::read) fn restore_blank_lines(&mut self) {
        for row in std::mem::take(&mut self.rows).into_iter().filter(|row| !row.is_blank()) {
            let next = self.rows.last().map_or(row.line, |last| last.line + 1);
            self.rows.extend((next..row.line).map(|line| Row { line, fields: Vec::new() }));
            self.rows.push(row);
        }
    }

    fn trim(&mut self) -> Result<(), Error> {
        let rows = &mut self.rows;
        rows.truncate(rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1));
        rows.drain(..rows.iter().take_while(|row| row.is_blank()).count());
        let is_filled = |&field: &_| field != EMPTY;
        let left = rows.iter().filter_map(|row| row.fields.iter().position(is_filled)).min();
        let right = rows.iter().filter_map(|row| row.fields.iter().rposition(is_filled)).max();
        let width = right.map_or(0, |last| last + 1);
        self.ensure_width(width)?;
        self.rows.iter_mut().for_each(|row| row.fields.truncate(width));
        self.skip(0, left.unwrap_or(0));
        Ok(())
    }

    /// Fails on a row of fewer fields.
    pub(in crate::read) fn ensure_width(&self, width: usize) -> Result<(), Error> {
        let Some(short) = self.rows.iter().find(|row| row.fields.len() < width) else {
            return Ok(());
        };
        let found = short.fields.len();
        let message = format!("this row has {found} values, but another has {width}; even them up");
        Err(Error::at(short.line, self.indent + found + 1, message))
    }
}
