//! The `grid` and `csv` formats.

use crate::Answer;
use std::io::{self, Write};
use std::ops::ControlFlow;
use tilewright_core::{Cell, Layout, Piece, RowPart, Size};

/// A board with no pieces on it.
pub(crate) struct Bare(pub(crate) Size);

impl Layout for Bare {
    fn size(&self) -> Size {
        self.0
    }

    fn count(&self) -> u64 {
        0
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

/// Hands `visit` the numbers of the part that is shown, with zeros if there are no pieces.
fn each_part(
    answer: &Answer<'_>,
    mut visit: impl FnMut(RowPart<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let (bare, mut result) = (Bare(answer.frame().1), Ok(()));
    let _ = answer.layout.unwrap_or(&bare).numbers(&mut |part| {
        result = visit(part);
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result
}

/// As [`each_part`], with each cell repeated down and across as often as it is long on the scale.
fn each_measured_part(
    answer: &Answer<'_>,
    mut visit: impl FnMut(RowPart<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let Some(scale) = answer.rules().scale else { return each_part(answer, visit) };
    let (mut row, mut cells) = (0, Vec::new());
    each_part(answer, |part| {
        cells.extend_from_slice(part.numbers);
        if !part.ends_row {
            return Ok(());
        }
        for _ in 0..scale.measure_cell(Cell::new(row, 0)).height {
            for (col, &number) in cells.iter().enumerate() {
                let width = scale.measure_cell(Cell::new(row, col as u32)).width;
                let numbers = &vec![number; width as usize];
                visit(RowPart { numbers, ends_row: col + 1 == cells.len() })?;
            }
        }
        row += 1;
        cells.clear();
        Ok(())
    })
}

pub(super) fn write(answer: &Answer<'_>, commas: bool, out: &mut dyn Write) -> io::Result<()> {
    // A window's numbers may be far below the board's highest, so a small one is measured.
    let mut highest = answer.layout.map_or(0, Layout::highest_number);
    if !commas && answer.window.is_some_and(|window| window.area() <= 1 << 24) {
        highest = answer.pieces().map(|piece| piece.number()).max().unwrap_or(0);
    }
    let width = highest.max(10).ilog10() as usize + 2;
    let (mut line, mut digits) = (Vec::new(), itoa::Buffer::new());
    each_measured_part(answer, |RowPart { numbers, ends_row }| {
        line.clear();
        for &number in numbers {
            let text = digits.format(number).as_bytes();
            if !commas {
                line.resize(line.len() + width.saturating_sub(text.len()), b' ');
            }
            line.extend_from_slice(text);
            line.extend(commas.then_some(b','));
        }
        if ends_row {
            line.pop_if(|last| *last == b',');
            line.push(b'\n');
        }
        out.write_all(&line)
    })
}
