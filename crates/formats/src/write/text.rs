//! The `text` format: the summary, a drawing in box characters, and a parts list.

use super::paint::{colour, crowd, is_dark};
use super::{Terminal, numbers::each_part, printable, summary::summary};
use crate::{Answer, Problem, Status};
use rustc_hash::FxHashMap;
use std::io::{self, Write};
use tilewright_core::{Cell, Piece};

const MOST_ROWS: u64 = 64;

/// Indexed by which arms a junction has: up 1, down 2, left 4, right 8.
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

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
        writeln!(out, "the reason lies around {cell}; --format svg marks it")?;
    }
    for (kind, value, copies) in answer.parts() {
        let on = value.map(|value| format!(" on {}", printable(value))).unwrap_or_default();
        writeln!(out, "{copies:6} × {}{on}: {}", printable(&kind.name), kind.cost.times(copies))?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Outside,
    Gap,
    Bare,
    Piece(u64),
}

fn draw(answer: &Answer<'_>, coloured: bool, out: &mut dyn Write) -> io::Result<()> {
    let (origin, size) = answer.frame();
    let (rows, cols) = (size.rows as i64, size.cols as i64);
    let mut numbers = Vec::new();
    each_part(answer, |part| {
        numbers.extend_from_slice(part.numbers);
        Ok(())
    })?;
    let pieces: FxHashMap<u64, Piece<'_>> =
        answer.pieces().map(|piece| (piece.number(), piece)).collect();
    let marks: FxHashMap<Cell, bool> = crowd(answer).collect();
    let cell_at = |row: i64, col: i64| Cell::new(origin.row + row as u32, origin.col + col as u32);
    let spot = |row: i64, col: i64| match ((0..rows).contains(&row) && (0..cols).contains(&col))
        .then(|| numbers[(row * cols + col) as usize])
    {
        None => Spot::Outside,
        Some(0) if answer.is_cell(cell_at(row, col)) => Spot::Bare,
        Some(0) => Spot::Gap,
        Some(number) => Spot::Piece(number),
    };
    // Text inside one piece or one run of gaps takes that fill; a border takes none.
    let fill = |spot: Spot, text: &str| match spot {
        Spot::Gap => "░".repeat(text.chars().count()),
        Spot::Piece(number) if coloured && pieces.contains_key(&number) => {
            let colour = colour(answer, &pieces[&number]);
            let [_, r, g, b] =
                colour.to_be_bytes().map(|part| (part.saturating_sub(35) / 40).min(5));
            format!(
                "\x1b[48;5;{};{}m{text}\x1b[0m",
                16 + 36 * r + 6 * g + b,
                if is_dark(colour) { 97 } else { 30 }
            )
        }
        _ => text.to_owned(),
    };
    let label = |row: i64, col: i64| match (marks.get(&cell_at(row, col)), spot(row, col)) {
        (Some(true), _) => "**".to_owned(),
        (Some(false), _) => "()".to_owned(),
        (_, Spot::Bare) => "··".to_owned(),
        (_, Spot::Piece(number)) if answer.problem == Problem::Squares => {
            let bounds = pieces
                .get(&number)
                .map(Piece::bounds)
                .filter(|bounds| bounds.corner() == cell_at(row, col));
            bounds.map_or("  ".to_owned(), |bounds| format!("{:2}", bounds.width))
        }
        _ => "  ".to_owned(),
    };
    for row in 0..=rows {
        let (mut border, mut inside) = (String::new(), String::new());
        for col in 0..=cols {
            let [nw, ne, sw, se] =
                [spot(row - 1, col - 1), spot(row - 1, col), spot(row, col - 1), spot(row, col)];
            let arms = [nw != ne, sw != se, nw != sw, ne != se]
                .into_iter()
                .rev()
                .fold(0, |arms, arm| arms * 2 + usize::from(arm));
            border += &if arms == 0 { fill(se, " ") } else { JUNCTIONS[arms].into() };
            inside += &if sw == se { fill(se, " ") } else { "│".into() };
            if col < cols {
                border += &if ne == se { fill(se, "  ") } else { "──".into() };
                inside += &if row < rows { fill(se, &label(row, col)) } else { String::new() };
            }
        }
        writeln!(out, "{border}")?;
        if row < rows {
            writeln!(out, "{inside}")?;
        }
    }
    match (marks.is_empty(), answer.status) {
        (false, _) => writeln!(
            out,
            "** the cells that are short of neighbours   () their neighbours   ·· uncovered"
        ),
        (true, Status::Covered) => Ok(()),
        (true, _) => writeln!(out, "·· uncovered"),
    }
}
