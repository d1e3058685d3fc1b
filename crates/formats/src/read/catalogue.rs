//! Piece files, in TOML or as a spreadsheet saves them.

use super::{
    Error,
    decode::decode,
    table::{Table, without_exponent},
};
use serde::Deserialize;
use tilewright_core::{Catalogue, Kind, Shape, Size};

/// A catalogue from a file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct LoadedCatalogue {
    /// The pieces.
    pub catalogue: Catalogue,
    /// What the user should know was assumed: columns that were ignored, and costs left empty.
    pub notes: Vec<String>,
}

/// One piece as it is written. Empty text stands for a field that was left out.
#[derive(Default)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) size: String,
    pub(super) shape: Option<Vec<String>>,
    pub(super) cost: String,
    pub(super) stock: String,
    pub(super) turn: String,
}

impl Entry {
    pub(super) fn kind(&self) -> Result<Kind, String> {
        let name = if self.name.is_empty() { &self.size } else { &self.name };
        self.parse(name).map_err(|why| format!("piece {name:?}: {why}"))
    }

    fn parse(&self, name: &str) -> Result<Kind, Box<dyn std::error::Error>> {
        let shape = match (&self.shape, &*self.size) {
            (None, "") => return Err("it needs a size, such as 2x4, or a shape".into()),
            (None, size) => size
                .parse()
                .and_then(Size::sides)
                .and_then(|(height, width)| Shape::rectangle(height, width))?,
            (Some(rows), "") => {
                let width = rows.iter().map(String::len).max().unwrap_or(0);
                let padded = |row: &String| row.replace(' ', "#") + &"#".repeat(width - row.len());
                rows.iter().map(padded).collect::<Vec<_>>().join("\n").parse()?
            }
            (Some(_), _) => return Err("give it a size or a shape, not both".into()),
        };
        let mut kind = Kind::new(name, shape);
        if !self.cost.is_empty() {
            kind.cost = self.cost.parse()?;
        }
        if !matches!(&*self.stock.to_lowercase(), "" | "unlimited" | "∞") {
            kind.stock = Some(self.stock.parse().map_err(|_| {
                format!(
                    "the stock {:?} is not a whole number from 0; leave it out for no limit",
                    self.stock
                )
            })?);
        }
        if !self.turn.is_empty() {
            kind.turn = self.turn.parse()?;
        }
        Ok(kind)
    }
}

/// Reads a piece file: TOML if it has a `[[piece]]` table or `name` ends in `.toml`, and else CSV.
pub fn catalogue(bytes: &[u8], name: Option<&str>) -> Result<LoadedCatalogue, Error> {
    let text = decode(bytes)?;
    let is_toml = name.is_some_and(|name| name.to_lowercase().ends_with(".toml"))
        || text.lines().any(|line| line.trim_start().starts_with("[["));
    let (kinds, notes) = if is_toml { (from_toml(&text)?, vec![]) } else { from_csv(&text)? };
    if kinds.is_empty() {
        return Err(Error::invalid("the file lists no pieces"));
    }
    Ok(LoadedCatalogue { catalogue: Catalogue::new(kinds)?, notes })
}

fn from_toml(text: &str) -> Result<Vec<Kind>, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        #[serde(default)]
        piece: Vec<toml::Spanned<Piece>>,
    }
    #[derive(Deserialize, Default)]
    #[serde(default, deny_unknown_fields)]
    struct Piece {
        name: String,
        size: String,
        shape: Option<Vec<String>>,
        cost: Option<toml::Value>,
        stock: Option<toml::Value>,
        turn: String,
    }
    let fault = |at: usize, message: String| {
        let before = text.get(..at).unwrap_or(text);
        Error::at(
            before.split('\n').count(),
            before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            message,
        )
    };
    // A float prints as the shortest decimal that reads back the same, which is what was typed.
    let spelled = |value: Option<toml::Value>| match value {
        Some(toml::Value::Float(number)) => number.to_string(),
        Some(toml::Value::String(text)) => text,
        other => other.map(|value| value.to_string()).unwrap_or_default(),
    };
    let file: File = toml::from_str(text).map_err(|error| {
        fault(error.span().map_or(0, |span| span.start), error.message().into())
    })?;
    let kinds = file.piece.into_iter().map(|piece| {
        let (at, Piece { name, size, shape, cost, stock, turn }) =
            (piece.span().start, piece.into_inner());
        Entry { name, size, shape, cost: spelled(cost), stock: spelled(stock), turn }
            .kind()
            .map_err(|message| fault(at, message))
    });
    kinds.collect()
}

/// The headings that each column may have.
const COLUMNS: [&[&str]; 5] =
    [&["name", "piece"], &["size"], &["cost", "price"], &["stock", "quantity", "qty"], &["turn"]];

fn from_csv(text: &str) -> Result<(Vec<Kind>, Vec<String>), Error> {
    let table = Table::new(text, |field| field.trim().to_owned())?;
    let column_of = |&field: &u32| {
        let heading = table.name(field).to_lowercase();
        let heading = heading
            .split('(')
            .next()
            .unwrap_or_default()
            .trim_matches(|c: char| !c.is_alphanumeric());
        COLUMNS.iter().position(|names| names.contains(&heading))
    };
    let Some(top) = table
        .rows
        .iter()
        .position(|(_, fields)| fields.iter().any(|field| column_of(field) == Some(1)))
    else {
        return Err(Error::invalid(
            "a piece file needs [[piece]] tables, or a CSV header with the columns name, size, cost and stock",
        ));
    };
    let (header_line, header) = &table.rows[top];
    let mut places = [None; COLUMNS.len()];
    for (at, column) in
        header.iter().enumerate().filter_map(|(at, field)| Some((at, column_of(field)?)))
    {
        if places[column].replace(at).is_some() {
            return Err(Error::at(
                *header_line,
                at + 1,
                format!("this is a second {} column; rename one", COLUMNS[column][0]),
            ));
        }
    }
    let ignored = header
        .iter()
        .filter(|&field| *field != 0 && column_of(field).is_none())
        .map(|&field| format!("ignored the column {:?}", table.name(field)));
    let mut notes: Vec<String> = ignored.collect();
    let width = header.iter().rposition(|&field| field != 0).map_or(0, |last| last + 1);

    let is_piece = |(_, fields): &&(usize, Vec<u32>)| {
        fields != header && fields.iter().any(|&field| field != 0)
    };
    let kinds = table.rows[top + 1..].iter().filter(is_piece).map(|(line, fields)| {
        if fields.len() > header.len() && fields[width..].iter().any(|&field| field != 0) || fields.len() == header.len() + 1 && table.separator == b',' && splits_a_number(&table, fields, places[2]) {
            return Err(Error::at(*line, width + 1, "this row has more fields than the header; put quotes around a value with a comma in it"));
        }
        let [name, size, cost, stock, turn] = places.map(|at| at.and_then(|at| fields.get(at)).map_or("", |&field| table.name(field)).to_owned());
        let number = |text: &str, column: usize| {
            plain_number(text, table.separator).map_err(|why| Error::at(*line, places[column].map_or(1, |at| at + 1), format!("piece {name:?}: {why}")))
        };
        let (cost, stock) = (number(&cost, 2)?, number(&stock, 3)?);
 if cost.is_empty() && places[2].is_some() { notes.push(format!("piece {name:?} has no cost, so it costs 1")); }
        Entry { name, size, shape: None, cost, stock, turn }.kind().map_err(|message| Error::at(*line, 1, message))
    });
    Ok((kinds.collect::<Result<_, _>>()?, notes))
}

/// Whether the cost may be the first half of a number with a decimal comma and no quotes.
fn splits_a_number(table: &Table, fields: &[u32], cost: Option<usize>) -> bool {
    let is_digits =
        |at: usize| fields.get(at).is_some_and(|&field| table.name(field).parse::<u64>().is_ok());
    cost.is_some_and(|at| is_digits(at) && is_digits(at + 1))
}

/// A spreadsheet's number with a decimal point, and without a currency sign or thousands marks.
fn plain_number(field: &str, separator: u8) -> Result<String, String> {
    let text: String = field
        .chars()
        .filter(|&c| !c.is_whitespace() && !"$€£¥'’".contains(c))
        .map(|c| if c == '−' { '-' } else { c })
        .collect();
    let text = without_exponent(text);
    let Some((whole, last)) = text.rfind(['.', ',']).map(|at| text.split_at(at)) else {
        return Ok(text);
    };
    let (mark, fraction) = last.split_at(1);
    let grouped = |digits: &str| digits.split(['.', ',']).skip(1).all(|group| group.len() == 3);
    if !grouped(whole) {
        return Ok(text);
    }
    if whole.contains(mark) {
        return Ok(if grouped(&text) { text.replace(mark, "") } else { text });
    }
    let may_group =
        fraction.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    if may_group && (mark == "," || separator == b';') {
        return Err(format!(
            "{field:?} could mean {whole}{fraction} or {whole}.{fraction}0; write one of those"
        ));
    }
    let whole = whole.replace(['.', ','], "");
    Ok(if !whole.is_empty() && fraction.bytes().all(|digit| digit == b'0') {
        whole
    } else {
        format!("{whole}.{fraction}")
    })
}
