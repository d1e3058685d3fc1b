//! The `json` format. The long lists are written by hand, one line per item, so that they stream.

use super::JSON_VERSION;
use crate::{Answer, Problem};
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, Write};
use tilewright_core::{Cell, Colouring, Piece, Shortage};

/// Collects output, and passes it on in large blocks.
struct Out<'a> {
    buffer: Vec<u8>,
    sink: &'a mut dyn Write,
}

impl Out<'_> {
    #[inline]
    fn text(&mut self, text: &str) -> &mut Self {
        self.buffer.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    #[inline]
    fn spill(&mut self) -> io::Result<()> {
        if self.buffer.len() >= 1 << 16 {
            self.sink.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    fn key(&mut self, key: &str) -> &mut Self {
        self.text(",\n  \"").text(key).text("\": ")
    }

    /// Writes `"key": value` if there is a value, which must display as JSON.
    fn field(&mut self, key: &str, value: Option<impl Display>) {
        value.map(|value| self.key(key).text(&value.to_string()));
    }

    /// A list with each item on its own line, or all on one.
    fn list<T>(
        &mut self,
        lines: bool,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut empty = true;
        self.text("[");
        for item in items {
            self.text(match (lines, std::mem::take(&mut empty)) {
                (true, true) => "\n    ",
                (true, false) => ",\n    ",
                (false, true) => "",
                (false, false) => ", ",
            });
            write(self, item)?;
        }
        self.text(if lines && !empty { "\n  ]" } else { "]" }).spill()
    }

    fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) -> io::Result<()> {
        self.list(false, cells, |out, cell| {
            out.text("[").number(cell.row).text(", ").number(cell.col).text("]").spill()
        })
    }
}

/// A value's name, as a number if it is one.
fn value(name: &str) -> Value {
    name.parse::<i64>()
        .ok()
        .filter(|number| number.to_string() == name)
        .map_or_else(|| name.into(), Value::from)
}

pub(super) fn write(answer: &Answer<'_>, sink: &mut dyn Write) -> io::Result<()> {
    let out = &mut Out { buffer: Vec::new(), sink };
    out.text("{\n  \"version\": ").number(JSON_VERSION);
    out.field("problem", Some(json!(answer.problem)));
    out.field("method", Some(json!(answer.method)));
    out.field("seed", answer.seed);
    question(answer, out)?;
    out.field("status", Some(json!(answer.status)));
    out.field("reason", answer.reason.as_ref().map(|reason| json!(reason)));
    out.field("tilings", answer.tilings.as_ref().map(|tilings| json!(tilings)));
    out.field("count", Some(answer.count()));
    out.field("optimal", Some(answer.optimal));
    out.field("lower_bound", answer.lower_bound);
    if let (Some((catalogue, _)), Some(_)) = (answer.catalogue, answer.layout) {
        out.field("cost", Some(catalogue.cost(answer.pieces())));
        out.key("parts").list(true, answer.parts(), |out, (kind, name, copies)| {
            let on = name.map(|name| format!(", \"value\": {}", value(name))).unwrap_or_default();
            out.text(&format!(
                "{{\"name\": {}{on}, \"count\": {copies}, \"cost\": {}}}",
                json!(kind.name),
                kind.cost.times(copies)
            ))
            .spill()
        })?;
    }
    out.key("pieces").list(true, answer.pieces(), |out, item| piece(answer, &item, out))?;
    match (answer.proof, answer.colouring) {
        (Some(proof), _) => shortage(proof, out.key("proof"))?,
        (None, Some(proof)) => colouring(proof, out.key("proof"))?,
        (None, None) => {}
    }
    out.text("\n}\n");
    out.sink.write_all(&out.buffer)
}

fn shortage(proof: &Shortage, out: &mut Out<'_>) -> io::Result<()> {
    out.text("{\"cells\": ").cells(proof.cells.cells())?;
    if let Some(crowd) = &proof.crowd {
        out.text(",\n    \"crowd\": {\"cells\": ").cells(crowd.cells.iter().copied())?;
        out.text(", \"neighbours\": ").cells(crowd.neighbours.iter().copied())?;
        out.text("}");
    }
    out.text("}").spill()
}

fn colouring(proof: &Colouring, out: &mut Out<'_>) -> io::Result<()> {
    let numbers = |out: &mut Out<'_>, numbers: &[i64]| {
        out.list(false, numbers, |out, &number| out.number(number).spill())
    };
    out.text("{\"weights\": ").list(true, proof.rows(), numbers)?;
    out.text(", \"modulus\": ").number(proof.modulus()).text(", \"kinds\": ");
    numbers(out, proof.kinds())?;
    out.text("}").spill()
}

/// The fields that state the problem, so that the file can be checked on its own.
fn question(answer: &Answer<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let (rows, cols) = (answer.size.rows, answer.size.cols);
    let row_cells = |row: u64| (0..cols).map(move |col| Cell::new(row as u32, col as u32));
    out.field("rows", Some(rows));
    out.field("cols", Some(cols));
    out.field("hole", answer.hole.map(|hole| json!([hole.row, hole.col])));
    out.field("window", answer.window.map(|window| json!(window)));
    // A board that is not in memory is spelled out only where its pieces are, so a "no" stays short.
    let listed = answer.board.is_some()
        || (answer.window.is_none() && (answer.layout.is_some() || answer.size.area() <= 1 << 24));
    if listed && answer.cell_count() < answer.size.area() {
        out.key("board").list(true, 0..rows, |out, row| {
            out.text("\"");
            for cell in row_cells(row) {
                out.buffer.push(if answer.is_cell(cell) { b'.' } else { b'#' });
                out.spill()?;
            }
            out.text("\"").spill()
        })?;
    }
    if let Some(origin) = answer.origin {
        out.field("origin", Some(json!({"row": origin.tile.0, "col": origin.tile.1, "x": origin.pixel.0, "y": origin.pixel.1})));
        out.field(
            "tile_size",
            Some(json!({"height": origin.tile_size.rows, "width": origin.tile_size.cols})),
        );
    }
    if let Some(labels) = answer.labels {
        let names: Value = labels.names.iter().map(|name| value(name)).collect();
        out.key("values").text(&format!("{{\"names\": {names}, \"rows\": ")).list(
            true,
            0..rows,
            |out, row| {
                out.list(false, row_cells(row), |out, cell| {
                    out.number(labels.values.get(cell).unwrap_or(0)).spill()
                })
            },
        )?;
        out.text("}");
    }
    out.field(
        "max_size",
        answer.max_size.map(|size| json!({"height": size.rows, "width": size.cols})),
    );
    if let Some((catalogue, goal)) = answer.catalogue {
        out.field("goal", Some(json!(goal)));
        out.field("distinct", answer.distinct.then_some(true));
        out.key("catalogue").list(true, catalogue.kinds(), |out, kind| {
            let shape: Value = kind.shape.to_string().lines().collect();
            let (name, stock) = (json!(kind.name), json!(kind.stock));
            out.text(&format!("{{\"name\": {name}, \"shape\": {shape}, \"cost\": {}, \"stock\": {stock}, \"turn\": \"{}\"}}", kind.cost, kind.turn)).spill()
        })?;
    }
    Ok(())
}

fn piece(answer: &Answer<'_>, piece: &Piece<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let bounds = piece.bounds();
    out.text("{\"row\": ").number(bounds.row).text(", \"col\": ").number(bounds.col);
    out.text(", \"height\": ").number(bounds.height).text(", \"width\": ").number(bounds.width);
    if piece.offsets().is_some() {
        out.text(", \"cells\": ").cells(piece.cells())?;
    }
    if answer.problem == Problem::Tromino {
        out.text(", \"number\": ").number(piece.number());
    }
    if let Some(kind) =
        answer.catalogue.and_then(|(catalogue, _)| catalogue.kinds().get(piece.kind()?))
    {
        out.text(", \"name\": ").text(&json!(kind.name).to_string());
    }
    if let Some(name) = answer.value_of(piece) {
        out.text(", \"value\": ").text(&value(name).to_string());
    }
    out.text("}").spill()
}
