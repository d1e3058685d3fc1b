//! The heading and the index that pandas puts around a grid.
//!
//! ```text
//!  ,0,1,2        0,1,2        0,1,2
//! 0,1,1,0        1,1,0        4,5,6
//! 1,0,1,1        0,1,1        7,7,2
//! ```
//!
//! The corner gives the first table's labels away, and the second's 2 has no place in a mask. The
//! third may be a heading over values or a row of tiles, and nothing in the file says which.

use super::{EMPTY, Key, Row, Separator, Table};
use crate::read::number::{is_number, is_one, is_zero};
use rustc_hash::FxHashSet;

/// Why a table's first row or column may be labels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum Evidence {
    /// Both count or are words, and they meet in a corner that is empty or a word.
    Corner,
    /// It counts from 0 or is words, while all else is 0 or 1.
    Mask,
    /// It looks like labels, but is as good a part of the grid.
    Doubtful,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::read) struct Labels {
    pub(in crate::read) evidence: Evidence,
    /// The line of the heading, if there is one.
    pub(in crate::read) heading: Option<usize>,
    /// The place of the index in each row, if there is one.
    pub(in crate::read) index: Option<usize>,
}

/// What a row or a column of fields that all differ may be.
#[derive(Clone, Copy, PartialEq)]
enum Run {
    FromZero,
    FromOne,
    Words,
    /// Any others, such as coordinates.
    Numbers,
}

impl Table {
    pub(in crate::read) fn drop_labels(&mut self, labels: Labels) {
        self.skip(labels.heading.unwrap_or(0), labels.index.map_or(0, |index| index + 1));
    }
}

/// A table of two rows or more, without the empty rows and columns that a spreadsheet may add.
pub(super) struct Margins<'a> {
    table: &'a Table,
    rows: Vec<&'a Row>,
    left: usize,
    is_word: &'a [bool],
}

impl<'a> Margins<'a> {
    pub(super) fn new(table: &'a Table, rows: &'a [Row], is_word: &'a [bool]) -> Option<Self> {
        let rows = Vec::from_iter(rows.iter().filter(|row| !row.is_blank()));
        let start = |row: &&Row| row.fields.iter().position(|&field| field != EMPTY);
        let left = rows.iter().filter_map(start).min()?;
        (rows.len() > 1).then_some(Self { table, rows, left, is_word })
    }

    /// A heading and an index.
    pub(super) fn both(&self) -> Option<Labels> {
        let (top, index) = (self.top(), self.run(&self.side()[1..])?);
        let evidence = if self.lacks_corner() {
            (index != Run::Numbers).then_some(Evidence::Corner)?
        } else {
            self.by_corner(top[0], self.run(&top[1..])?, index)?
        };
        Some(Labels { evidence, heading: Some(self.rows[0].line), index: Some(self.left) })
    }

    /// In a table that pandas prints, the heading is one field short.
    fn lacks_corner(&self) -> bool {
        let is_heading = match self.run(self.top()) {
            Some(Run::FromZero | Run::FromOne) => true,
            // Words may be a title, so they need an index of three or more.
            Some(Run::Words) => self.rows.len() > 3,
            Some(Run::Numbers) | None => false,
        };
        is_heading
            && self.table.separator == Separator::Blanks
            && self.top().len() + 1 == self.rows[1].fields.len()
    }

    fn by_corner(&self, corner: Key, heading: Run, index: Run) -> Option<Evidence> {
        let heads_every_column = self.rows[1].filled().count() <= self.top().len();
        if !heads_every_column || (corner != EMPTY && !self.is_word[corner as usize]) {
            return None;
        }
        // Whether the rest is a mask, while what lies past so many rows and columns is none.
        let stands_out = |rows, cols| self.is_mask(1, 1) && !self.is_mask(rows, cols);
        match (heading, index) {
            // Among other words, words are values.
            (Run::Words, Run::Words) => {
                self.table.ends_in_numbers(self.rows.last()?).then_some(Evidence::Corner)
            }
            // A whole row of words names every column, and does not say that the first is an index.
            (Run::Words, _) if corner != EMPTY => {
                (index != Run::Numbers && stands_out(1, 0)).then_some(Evidence::Corner)
            }
            (Run::Numbers, _) | (_, Run::Numbers) => stands_out(0, 0).then_some(Evidence::Doubtful),
            _ => Some(Evidence::Corner),
        }
    }

    /// A heading, or else an index. Two numbers are too few to tell anything by.
    pub(super) fn one(&self) -> Option<Labels> {
        let evidence = |fields: &[Key], rows: usize, cols: usize| match self.run(fields)? {
            Run::Words if self.is_mask(rows, cols) => Some(Evidence::Mask),
            _ if fields.len() < 3 => None,
            Run::FromZero if self.is_mask(rows, cols) => Some(Evidence::Mask),
            Run::FromZero => Some(Evidence::Doubtful),
            Run::FromOne if self.is_mask(rows, cols) => Some(Evidence::Doubtful),
            Run::FromOne | Run::Words | Run::Numbers => None,
        };
        if let Some(evidence) = evidence(self.top(), 1, 0) {
            return Some(Labels { evidence, heading: Some(self.rows[0].line), index: None });
        }
        let has_more = self.rows[0].fields.len() > self.left + 1;
        let evidence = evidence(&self.side(), 0, 1).filter(|_| has_more)?;
        Some(Labels { evidence, heading: None, index: Some(self.left) })
    }

    fn top(&self) -> &'a [Key] {
        let fields = &self.rows[0].fields;
        &fields[self.left..=fields.iter().rposition(|&field| field != EMPTY).unwrap_or(self.left)]
    }

    fn side(&self) -> Vec<Key> {
        self.rows.iter().map(|row| row.fields[self.left]).collect()
    }

    fn run(&self, fields: &[Key]) -> Option<Run> {
        let mut seen = FxHashSet::from_iter([EMPTY]);
        if fields.is_empty() || !fields.iter().all(|&field| seen.insert(field)) {
            return None;
        }
        let counts_from = |first: u64| {
            (first..).zip(fields).all(|(number, &it)| self.table.name(it).parse() == Ok(number))
        };
        if counts_from(0) {
            Some(Run::FromZero)
        } else if counts_from(1) && fields.len() > 1 {
            Some(Run::FromOne)
        } else if fields.iter().all(|&field| self.is_word[field as usize]) {
            Some(Run::Words)
        } else {
            fields.iter().all(|&field| is_number(self.table.name(field))).then_some(Run::Numbers)
        }
    }

    /// Whether all is 0, 1 or empty, past so many rows and columns.
    fn is_mask(&self, rows: usize, cols: usize) -> bool {
        let is_bit = self.table.judged(|name| name.is_empty() || is_zero(name) || is_one(name));
        let mut fields = self.rows[rows..].iter().flat_map(|row| &row.fields[self.left + cols..]);
        fields.all(|&field| is_bit[field as usize])
    }
}
