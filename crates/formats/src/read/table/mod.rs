//! The one reader of tables: boards, parts lists and marked grids all start as a [`Table`].
//!
//! Text is [`split`] into fields. A grid then loses its [`titles`] and its [`labels`], and is trimmed
//! to a [`block`]. Arrays and drawings fill a table in directly.

mod block;
mod labels;
mod printed;
mod split;
mod titles;

pub(super) use labels::{Evidence, Labels};
pub(super) use printed::is_printed_array;
pub(super) use split::Separator;

use super::{Error, grid::checked_size};
use rustc_hash::FxHashMap;
use tilewright_core::{Cell, Size};

/// A field, as a place in its table's names. Equal fields have equal keys.
pub(super) type Key = u32;

/// The key of the empty field.
pub(super) const EMPTY: Key = 0;

pub(super) struct Row {
    /// Its line in the file, from 1. An array has no lines, and gives 0.
    pub(super) line: usize,
    pub(super) fields: Vec<Key>,
}

impl Row {
    pub(super) fn filled(&self) -> impl Iterator<Item = Key> + Clone {
        self.fields.iter().copied().filter(|&field| field != EMPTY)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }
}

/// Rows of fields. A row may be shorter than another, and then ends in empty fields.
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    pub(super) separator: Separator,
    /// The fields or characters of each line that come before its row.
    pub(super) indent: usize,
    names: Vec<String>,
    keys: FxHashMap<String, Key>,
}

/// Equal fields that are joined edge to edge.
pub(super) struct Group {
    pub(super) key: Key,
    /// The first of these is the first in reading order.
    pub(super) cells: Vec<Cell>,
}

impl Table {
    pub(super) fn empty(separator: Separator) -> Self {
        let keys = FxHashMap::from_iter([(String::new(), EMPTY)]);
        Self { rows: Vec::new(), separator, indent: 0, names: vec![String::new()], keys }
    }

    /// The key of the field `name`, which is added if it is new.
    pub(super) fn key(&mut self, name: &str) -> Key {
        if let Some(&known) = self.keys.get(name) {
            return known;
        }
        let key = self.names.len() as Key;
        self.names.push(name.to_owned());
        self.keys.insert(name.to_owned(), key);
        key
    }

    pub(super) fn name(&self, key: Key) -> &str {
        &self.names[key as usize]
    }

    /// For each key, what `judge` makes of its name. A large table has few names.
    pub(super) fn judged<T>(&self, judge: impl FnMut(&str) -> T) -> Vec<T> {
        self.names.iter().map(String::as_str).map(judge).collect()
    }

    /// Whether some field that is still in the table passes `test`.
    pub(super) fn has(&self, test: impl FnMut(&str) -> bool) -> bool {
        let passes = self.judged(test);
        self.rows.iter().flat_map(Row::filled).any(|field| passes[field as usize])
    }

    /// Every field, in reading order.
    pub(super) fn fields(&self) -> impl Iterator<Item = (Cell, Key)> {
        (0..).zip(&self.rows).flat_map(|(row, Row { fields, .. })| {
            (0..).zip(fields).map(move |(col, &key)| (Cell::new(row, col), key))
        })
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> Key {
        let row = self.rows.get(cell.row as usize);
        row.and_then(|row| row.fields.get(cell.col as usize)).copied().unwrap_or(EMPTY)
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)
    }

    pub(super) fn extent(&self) -> Size {
        Size::new(self.rows.len() as u64, self.width() as u64)
    }

    /// The rows and columns, if a board may have so many.
    pub(super) fn sides(&self) -> Result<(u32, u32), Error> {
        checked_size(self.rows.len() as u64, self.width() as u64)
    }

    /// A fault at the place in the file that `cell` came from.
    pub(super) fn fault(&self, cell: Cell, message: impl Into<String>) -> Error {
        let step = if self.separator == Separator::OneSpace { 2 } else { 1 };
        match self.rows.get(cell.row as usize).map_or(0, |row| row.line) {
            0 => Error::invalid(format!("at {cell}, {}", message.into())),
            line => Error::at(line, self.indent + step * cell.col as usize + 1, message),
        }
    }

    /// The groups of the fields that are wanted, in reading order. Empty fields form none.
    pub(super) fn groups(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Group> {
        self.spaced_groups(1, is_wanted)
    }

    /// As [`Self::groups`], where neighbours in a row stand `step` fields apart.
    pub(super) fn spaced_groups(&self, step: u32, is_wanted: impl Fn(&str) -> bool) -> Vec<Group> {
        let is_wanted = self.judged(|name| !name.is_empty() && is_wanted(name));
        let mut is_taken =
            Vec::from_iter(self.rows.iter().map(|row| vec![false; row.fields.len()]));
        let mut groups = Vec::new();
        for (start, key) in self.fields().filter(|&(_, key)| is_wanted[key as usize]) {
            let (mut cells, mut waiting) = (Vec::new(), vec![start]);
            while let Some(cell) = waiting.pop() {
                let (row, col) = (cell.row as usize, cell.col as usize);
                if self.get(cell) == key && !is_taken[row][col] {
                    is_taken[row][col] = true;
                    cells.push(cell);
                    let rows = [cell.row.wrapping_sub(1), cell.row + 1];
                    let cols = [cell.col.wrapping_sub(step), cell.col + step];
                    waiting.extend(rows.map(|row| Cell::new(row, cell.col)));
                    waiting.extend(cols.map(|col| Cell::new(cell.row, col)));
                }
            }
            if !cells.is_empty() {
                groups.push(Group { key, cells });
            }
        }
        groups
    }
}
