//! Lists of pieces, in the job's own lengths.

use super::out::{Out, value};
use crate::{Answer, Problem};
use serde_json::json;
use std::io;
use tilewright_core::Piece;

pub(super) fn write_all<'a>(
    answer: &Answer<'_>,
    pieces: impl Iterator<Item = Piece<'a>>,
    out: &mut Out<'_>,
) -> io::Result<()> {
    out.list(true, pieces, |out, piece| write(answer, &piece, out))
}

fn write(answer: &Answer<'_>, piece: &Piece<'_>, out: &mut Out<'_>) -> io::Result<()> {
    let scale = answer.rules().scale;
    let bounds = scale.map_or(piece.bounds(), |scale| scale.measure(piece.bounds()));
    out.text("{\"row\": ").number(bounds.row).text(", \"col\": ").number(bounds.col);
    out.text(", \"height\": ").number(bounds.height).text(", \"width\": ").number(bounds.width);
    let is_cut = answer.offcut(piece) > 0;
    if piece.offsets().is_some() || is_cut {
        let corner = |cell| scale.map_or(cell, |scale| scale.measure_cell(cell).corner());
        out.text(", \"cells\": ").cells(piece.cells().map(corner))?;
    }
    if answer.problem == Problem::Tromino {
        out.text(", \"number\": ").number(piece.number());
    }
    out.member("name", answer.kind_of(piece).map(|kind| json!(kind.name)));
    out.member("value", answer.value_of(piece).map(value));
    out.member("cut", is_cut.then_some(true));
    out.text("}").spill()
}
