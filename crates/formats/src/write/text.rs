//! The `text` format: the summary, a drawing if it fits, and a parts list.

use super::{Terminal, pictures, printable, summary::summary};
use crate::{Answer, CutPiece, Goal, Problem, Status};
use std::io::{self, Write};
use tilewright_draw::Naming;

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
    let is_count = answer.tilings.is_some()
        || answer.problem == Problem::Count
        || matches!(answer.catalogue, Some((_, Goal::Count)));
    let mut naming = Naming::Nothing;
    if fits && !is_count {
        naming = pictures::of(answer).write_text(terminal.colour, out)?;
    } else if let Some(cell) = answer.proof.and_then(|it| it.crowd.as_ref()?.cells.first()) {
        writeln!(out, "the reason lies around {cell}; a picture in SVG or PNG marks it")?;
    } else if answer.colouring.is_some() && !is_count {
        writeln!(out, "a picture in SVG or PNG shows the colouring, and JSON lists its weights")?;
    }
    for part in answer.parts() {
        let (copies, cost) = (part.copies, part.kind.cost.times(part.copies));
        write!(out, "{copies:6} × {}: {cost}", printable(&part.title()))?;
        if naming == Naming::Numbers {
            write!(out, "  (drawn as {})", part.index + 1)?;
        }
        writeln!(out)?;
    }
    for CutPiece { kind, rest, is_notched } in answer.cuts() {
        let notched = if is_notched { ", and to the outline" } else { "" };
        let name = printable(&kind.name);
        writeln!(out, "cut {name} at {} to {}{notched}", rest.corner(), rest.size())?;
    }
    Ok(())
}
