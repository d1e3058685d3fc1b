//! Piece files as a spreadsheet saves them.

use super::entry::{Column, Entry};
use super::number::{Amount, size_and_unit};
use super::{heading, list::PieceList};
use crate::read::table::{EMPTY, Row, Separator, Table};
use crate::read::{Error, number::with_plain_digits};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use tilewright_core::Size;

const NUMBERS: [Column; 4] = [Column::Cost, Column::Stock, Column::Least, Column::Share];

/// `None` if no row has the heading `size`.
pub(super) fn read(text: &str) -> Result<Option<PieceList>, Error> {
    let table = Table::split(text, cleaned, is_a_size)?;
    let is_heading = table.judged(heading::is_size);
    // Any sentence is a row of words, so without other separators there must be sizes as well.
    let may_be_table = table.separator != Separator::Blanks || table.has(is_a_size);
    let is_header = |row: &Row| may_be_table && row.filled().any(|it| is_heading[it as usize]);
    let Some(top) = table.rows.iter().position(is_header) else { return Ok(None) };

    let sheet = Sheet::new(&table, &table.rows[top], &table.rows[top + 1..])?;
    let unit_of_column = heading::unit(sheet.text(sheet.header, Column::Size));
    let mut list = PieceList { unit_of_column, ..PieceList::default() };
    sheet.note_columns(&mut list);
    let marks = sheet.decimal_marks();
    for row in &sheet.rows {
        sheet.add(row, &marks, &mut list)?;
    }
    Ok(Some(list))
}

/// A field with letters in it may be a name, and stays as it was typed.
fn cleaned(field: &str) -> String {
    let field = field.trim();
    if field.contains(char::is_alphabetic) { field.to_owned() } else { with_plain_digits(field) }
}

fn is_a_size(field: &str) -> bool {
    size_and_unit(field).0.parse::<Size>().is_ok()
}

fn is_total(field: &str) -> bool {
    let words = ["total", "totals", "subtotal", "sum"];
    field.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&&*word.to_lowercase()))
}

struct Sheet<'a> {
    table: &'a Table,
    header: &'a Row,
    headings: Vec<&'a str>,
    places: FxHashMap<Column, usize>,
    /// Those below the header, less comments, blank rows and the header's repeats.
    rows: Vec<&'a Row>,
}

impl<'a> Sheet<'a> {
    fn new(table: &'a Table, header: &'a Row, below: &'a [Row]) -> Result<Self, Error> {
        let headings = Vec::from_iter(header.fields.iter().map(|&field| table.name(field)));
        let places = heading::places(&headings, header.line)?;
        let is_entry = |row: &&Row| {
            let is_comment = row.filled().all(|field| table.name(field).starts_with("# "));
            !is_comment && row.fields != header.fields
        };
        Ok(Self { table, header, headings, places, rows: below.iter().filter(is_entry).collect() })
    }

    fn text(&self, row: &Row, column: Column) -> &'a str {
        let field = self.places.get(&column).and_then(|&at| row.fields.get(at));
        field.map_or("", |&field| self.table.name(field))
    }

    fn amounts(&self, column: Column) -> impl Iterator<Item = Amount<'a>> {
        self.rows.iter().filter_map(move |row| Amount::new(self.text(row, column)))
    }

    fn fault(&self, row: &Row, column: Column, message: String) -> Error {
        Error::at(row.line, self.places.get(&column).map_or(1, |at| at + 1), message)
    }

    /// Names the columns that are not understood, and costs that are in several currencies.
    fn note_columns(&self, list: &mut PieceList) {
        let is_known = |at: usize| self.places.values().any(|&place| place == at);
        let unknown = (0..).zip(&self.headings).filter(|&(at, it)| !is_known(at) && !it.is_empty());
        let unknown = Vec::from_iter(unknown.map(|(_, &heading)| heading));
        list.notes.extend(unknown.iter().map(|heading| format!("ignored the column {heading:?}")));
        if !self.places.contains_key(&Column::Cost) {
            let way_out = match unknown[..] {
                [] => "add one".to_owned(),
                _ => format!("if it is one of {unknown:?}, call that \"cost\""),
            };
            let message = format!("the goal needs costs, but there is no cost column; {way_out}");
            list.lacks_cost = Some(Error::at(self.header.line, 1, message));
        }

        let units = self.amounts(Column::Cost).map(|amount| amount.unit());
        let currencies = BTreeSet::from_iter(units.filter(|unit| !unit.is_empty()));
        if currencies.len() > 1 {
            list.notes.push(format!("took the currencies {currencies:?} to be worth the same"));
        }
    }

    /// The decimal marks that the file's numbers show.
    fn decimal_marks(&self) -> BTreeSet<char> {
        let amounts = NUMBERS.into_iter().flat_map(|column| self.amounts(column));
        amounts.filter_map(|amount| amount.decimal_mark()).collect()
    }

    fn add(&self, row: &Row, marks: &BTreeSet<char>, list: &mut PieceList) -> Result<(), Error> {
        self.ensure_fits(row)?;
        let total = row.filled().map(|field| self.table.name(field)).find(|it| is_total(it));
        if let Some(title) = total.filter(|_| !is_a_size(self.text(row, Column::Size))) {
            list.notes.push(format!("skipped the row {title:?}"));
            return Ok(());
        }
        let has_digits = row.filled().any(|it| self.table.name(it).contains(char::is_numeric));
        if row.line == self.header.line + 1 && !has_digits {
            list.notes.push(format!("took line {} for the columns' units", row.line));
            list.unit_of_column =
                heading::unit(self.text(row, Column::Size)).or(list.unit_of_column);
            return Ok(());
        }
        let text = |column| self.text(row, column).to_owned();
        let name = text(Column::Name);
        let number = |column| {
            self.number(self.text(row, column), column, marks)
                .map_err(|why| self.fault(row, column, format!("piece {name:?}: {why}")))
        };
        let entry = Entry {
            name: name.clone(),
            size: text(Column::Size),
            shape: None,
            cost: number(Column::Cost)?,
            stock: number(Column::Stock)?,
            turn: text(Column::Turn),
            value: text(Column::Value),
            colour: text(Column::Colour),
            least: number(Column::Least)?,
            share: number(Column::Share)?,
        };
        if entry.cost.is_empty() && self.places.contains_key(&Column::Cost) {
            list.notes.push(format!("piece {name:?} has no cost, so it costs 1"));
            let message = format!("the goal needs costs, but piece {name:?} has none; fill it in");
            list.lacks_cost.get_or_insert(self.fault(row, Column::Cost, message));
        }
        entry.add_to(list).map_err(|(column, why)| self.fault(row, column, why))
    }

    /// `field` as a plain number. One that is none stays as it is, for [`Entry`] to judge.
    fn number(
        &self,
        field: &str,
        column: Column,
        marks: &BTreeSet<char>,
    ) -> Result<String, String> {
        let Some(amount) = Amount::new(field) else { return Ok(field.to_owned()) };
        let is_count = matches!(column, Column::Stock | Column::Least);
        let usual = match Vec::from_iter(marks)[..] {
            [&only] => Some(only),
            // Those who write decimal commas do not separate by commas. But nobody has 1.000 pieces.
            [] if self.table.separator == Separator::Mark(b',') && !is_count => {
                field.contains('.').then_some('.')
            }
            _ => None,
        };
        match column {
            Column::Share if amount.unit() == "%" => Ok(amount.plain(usual)? + "%"),
            Column::Cost if amount.is_money() => amount.plain(usual),
            _ if amount.is_count() => amount.plain(usual),
            _ => Ok(field.to_owned()),
        }
    }

    /// Fails on a row in which a separator without quotes has split a field.
    fn ensure_fits(&self, Row { line, fields }: &Row) -> Result<(), Error> {
        let headings = &self.header.fields;
        let width = headings.iter().rposition(|&field| field != EMPTY).map_or(0, |last| last + 1);
        let overflows =
            fields.len() > headings.len() && fields[width..].iter().any(|&field| field != EMPTY);
        let is_digits = |at: usize| {
            fields.get(at).is_some_and(|&field| self.table.name(field).parse::<u64>().is_ok())
        };
        // If the last field is empty, nothing overflows, but a decimal comma leaves two numbers.
        let splits_the_cost = fields.len() == headings.len() + 1
            && self.table.separator == Separator::Mark(b',')
            && self.places.get(&Column::Cost).is_some_and(|&at| is_digits(at) && is_digits(at + 1));
        let message = match self.table.separator {
            // Blanks cannot show an empty field, so a short row does not say which one it lacks.
            Separator::Blanks if fields.len() != headings.len() => {
                "this row does not have one word for each heading; put commas between the fields"
            }
            _ if overflows || splits_the_cost => {
                "this row has more fields than the header; put quotes around a value with a comma in it"
            }
            _ => return Ok(()),
        };
        Err(Error::at(*line, width.min(fields.len()) + 1, message))
    }
}
