//! The `text` format: the summary, a drawing if it fits, and a parts list.

use super::{Terminal, drawing::draw, paint::crowd, printable, summary::summary};
use crate::{Answer, Status};
use std::io::{self, Write};

const MOST_ROWS: u64 = 64;

pub(super) fn write(
    answer: &Answer<'_>,
    terminal: Terminal,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}", summary(answer))?;
    let size = answer.frame().1;
    if answer.window.is_some_and(|window| window.area() == 1) {
        return match answer.pieces().next() {
            Some(piece) => writeln!(
                out,
                "piece {} covers {}",
                piece.number(),
                piece.cells().map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
            ),
            None if answer.status == Status::Covered => writeln!(out, "no piece: this is the hole"),
            None => Ok(()),
        };
    }
    let fits = size.rows <= MOST_ROWS
        && size.cols < u64::from(terminal.columns).div_ceil(3)
        && size.area() > 0;
    if fits && answer.tilings.is_none() {
        draw(answer, terminal.colour, out)?;
    } else if let Some((cell, _)) = crowd(answer).next() {
        writeln!(out, "the reason lies around {cell}; a picture in SVG or PNG marks it")?;
    } else if answer.colouring.is_some() && answer.tilings.is_none() {
        writeln!(out, "a picture in SVG or PNG shows the colouring, and JSON lists its weights")?;
    }
    for (kind, value, copies) in answer.parts() {
        let on = value.map(|value| format!(" on {}", printable(value))).unwrap_or_default();
        writeln!(out, "{copies:6} × {}{on}: {}", printable(&kind.name), kind.cost.times(copies))?;
    }
    Ok(())
}
