//! The `json` format. The long lists are written by hand, one line per item, so that they stream.

mod out;
mod piece;
mod question;

use super::{JSON_VERSION, facts::Part};
use crate::Answer;
pub(super) use out::value;
use out::{OneLine, Out};
use serde_json::json;
use std::io::{self, Write};
use tilewright_core::{Colouring, Shortage};

pub(super) fn write(answer: &Answer<'_>, sink: &mut dyn Write) -> io::Result<()> {
    let out = &mut Out { buffer: Vec::new(), sink };
    out.text("{\n  \"version\": ").number(JSON_VERSION);
    out.field("problem", Some(json!(answer.problem)));
    out.field("method", Some(json!(answer.method)));
    out.field("seed", answer.seed);
    question::write(answer, out)?;
    out.field("status", Some(json!(answer.status_name())));
    out.field("reason", answer.reason.as_ref().map(|reason| json!(reason)));
    out.field("tilings", answer.tilings.as_ref().map(|tilings| json!(tilings)));
    out.field("count", Some(answer.count()));
    out.field("bare", answer.bare);
    out.field("optimal", Some(answer.optimal));
    out.field("lower_bound", answer.lower_bound);
    out.field("waste", answer.waste());
    if let (Some((catalogue, _)), Some(_)) = (answer.catalogue, answer.layout) {
        out.field("cost", Some(catalogue.cost(answer.pieces())));
        out.key("parts").list(true, answer.parts(), part)?;
    }
    piece::write_all(answer, answer.pieces(), out.key("pieces"))?;
    match (answer.proof, answer.colouring) {
        (Some(proof), _) => shortage(proof, out.key("proof"))?,
        (None, Some(proof)) => colouring(proof, out.key("proof"))?,
        (None, None) => {}
    }
    out.text("\n}\n");
    out.sink.write_all(&out.buffer)
}

/// The same, on one line.
pub(super) fn write_line(answer: &Answer<'_>, sink: &mut dyn Write) -> io::Result<()> {
    write(answer, &mut OneLine { sink, is_in_indent: false })?;
    writeln!(sink)
}

fn part(out: &mut Out<'_>, part: Part<'_>) -> io::Result<()> {
    out.text("{\"name\": ").text(&json!(part.kind.name).to_string());
    out.member("value", part.value.map(value));
    out.member("count", Some(part.copies));
    out.member("cost", Some(part.kind.cost.times(part.copies)));
    out.text("}").spill()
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
