//! Piece files in TOML.

use super::{entry::Entry, list::PieceList};
use crate::read::Error;
use serde::Deserialize;
use toml::{Spanned, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    piece: Vec<Spanned<Piece>>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Piece {
    name: String,
    size: String,
    shape: Option<Vec<String>>,
    cost: Option<Value>,
    stock: Option<Value>,
    turn: String,
    value: Option<Value>,
    #[serde(alias = "color")]
    colour: Option<Value>,
    least: Option<Value>,
    share: Option<Value>,
}

pub(super) fn read(text: &str) -> Result<PieceList, Error> {
    let fault = |at: usize, message: String| Error::at_byte(text, at, message);
    let file: File = toml::from_str(text).map_err(|error| {
        fault(error.span().map_or(0, |span| span.start), error.message().into())
    })?;
    let mut list = PieceList::default();
    for piece in file.piece {
        let (at, piece) = (piece.span().start, piece.into_inner());
        let entry = Entry {
            name: piece.name,
            size: piece.size,
            shape: piece.shape,
            cost: spelled(piece.cost),
            stock: spelled(piece.stock),
            turn: piece.turn,
            value: spelled(piece.value),
            colour: spelled(piece.colour),
            least: spelled(piece.least),
            share: spelled(piece.share),
        };
        entry.add_to(&mut list).map_err(|(_, message)| fault(at, message))?;
    }
    Ok(list)
}

fn spelled(value: Option<Value>) -> String {
    match value {
        // A float prints as the shortest decimal that reads back the same, which is what was typed.
        Some(Value::Float(number)) => number.to_string(),
        Some(Value::String(text)) => text,
        other => other.map(|value| value.to_string()).unwrap_or_default(),
    }
}
