//! Piece files as a spreadsheet saves them.

use super::{entry::Column, entry::Entry, list::PieceList, number::plain_number};
use crate::read::{Error, table::Table};
use rustc_hash::FxHashMap;
use tilewright_core::Size;

impl Column {
    /// Case, a unit in brackets and stray marks do not matter.
    fn headed(heading: &str) -> Option<Self> {
        let heading = heading.split('(').next().unwrap_or_default().to_lowercase();
        Some(match heading.trim_matches(|c: char| !c.is_alphanumeric()) {
            "name" | "piece" => Self::Name,
            "size" => Self::Size,
            "cost" | "price" => Self::Cost,
            "stock" | "quantity" | "qty" => Self::Stock,
            "turn" => Self::Turn,
            "value" => Self::Value,
            "colour" | "color" => Self::Colour,
            "least" => Self::Least,
            "share" => Self::Share,
            _ => return None,
        })
    }
}

/// `None` if no row has the heading `size`.
pub(super) fn read(text: &str) -> Result<Option<PieceList>, Error> {
    let table = Table::new(text, |field| field.trim().to_owned())?;
    let is_size = |&field: &u32| Column::headed(table.name(field)) == Some(Column::Size);
    let Some(top) = table.rows.iter().position(|(_, fields)| fields.iter().any(is_size)) else {
        return Ok(None);
    };
    let mut list = PieceList::default();
    let (line, headings) = &table.rows[top];
    let header = Header::new(&table, *line, headings, &mut list.notes)?;
    for (line, fields) in &table.rows[top + 1..] {
        if fields == headings || fields.iter().all(|&field| field == 0) {
            continue;
        }
        header.ensure_fits(*line, fields)?;
        let entry = header.entry(*line, fields)?;
        if let Some(title) = fields.iter().map(|&field| table.name(field)).find(|it| is_total(it))
            && entry.size.parse::<Size>().is_err()
        {
            list.notes.push(format!("skipped the row {title:?}"));
            continue;
        }
        if entry.cost.is_empty() && header.places.contains_key(&Column::Cost) {
            list.notes.push(format!("piece {:?} has no cost, so it costs 1", entry.name));
        }
        let place = |column| header.places.get(&column).map_or(1, |at| at + 1);
        entry.add_to(&mut list).map_err(|(column, why)| Error::at(*line, place(column), why))?;
    }
    Ok(Some(list))
}

fn is_total(field: &str) -> bool {
    let words = ["total", "totals", "subtotal", "sum"];
    field.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&&*word.to_lowercase()))
}

struct Header<'a> {
    table: &'a Table,
    headings: &'a [u32],
    places: FxHashMap<Column, usize>,
}

impl<'a> Header<'a> {
    fn new(
        table: &'a Table,
        line: usize,
        headings: &'a [u32],
        notes: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let mut places = FxHashMap::default();
        for (at, heading) in headings.iter().map(|&field| table.name(field)).enumerate() {
            match Column::headed(heading) {
                Some(column) if places.insert(column, at).is_some() => {
                    let column = format!("{column:?}").to_lowercase();
                    let message = format!("this is a second {column} column; rename one");
                    return Err(Error::at(line, at + 1, message));
                }
                None if !heading.is_empty() => {
                    notes.push(format!("ignored the column {heading:?}"))
                }
                Some(_) | None => {}
            }
        }
        Ok(Self { table, headings, places })
    }

    /// Fails on a row in which a comma without quotes has split a field.
    fn ensure_fits(&self, line: usize, fields: &[u32]) -> Result<(), Error> {
        let width = self.headings.iter().rposition(|&field| field != 0).map_or(0, |last| last + 1);
        let overflows =
            fields.len() > self.headings.len() && fields[width..].iter().any(|&field| field != 0);
        let is_digits = |at: usize| {
            fields.get(at).is_some_and(|&field| self.table.name(field).parse::<u64>().is_ok())
        };
        // If the last field is empty, nothing overflows, but a decimal comma leaves two numbers.
        let splits_the_cost = fields.len() == self.headings.len() + 1
            && self.table.separator == b','
            && self.places.get(&Column::Cost).is_some_and(|&at| is_digits(at) && is_digits(at + 1));
        if overflows || splits_the_cost {
            let message = "this row has more fields than the header; put quotes around a value with a \
                           comma in it";
            return Err(Error::at(line, width + 1, message));
        }
        Ok(())
    }

    fn entry(&self, line: usize, fields: &[u32]) -> Result<Entry, Error> {
        let text = |column: Column| {
            let field = self.places.get(&column).and_then(|&at| fields.get(at));
            field.map_or("", |&field| self.table.name(field)).to_owned()
        };
        let number = |column: Column| {
            plain_number(&text(column), self.table.separator).map_err(|why| {
                let message = format!("piece {:?}: {why}", text(Column::Name));
                Error::at(line, self.places[&column] + 1, message)
            })
        };
        Ok(Entry {
            name: text(Column::Name),
            size: text(Column::Size),
            shape: None,
            cost: number(Column::Cost)?,
            stock: number(Column::Stock)?,
            turn: text(Column::Turn),
            value: text(Column::Value),
            colour: text(Column::Colour),
            least: number(Column::Least)?,
            share: number(Column::Share)?,
        })
    }
}
