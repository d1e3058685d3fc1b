//! Writing answers. Grids, CSV and JSON are streamed, so their size is not limited by memory.

mod colliders;
mod drawing;
mod facts;
mod heat;
mod json;
mod letters;
mod map;
mod mark_sheet;
mod names;
mod numbers;
mod paint;
mod parts;
mod plan;
mod png;
mod research;
mod scene;
mod shading;
mod steps;
mod summary;
mod svg;
mod text;

pub use mark_sheet::{Mark, mark_sheet};
pub use research::{minima, probabilities};
pub use steps::{Change, Frame, MAX_STEPS_SIDE, step, steps};
pub use {colliders::colliders, map::map};

use crate::Answer;
use std::io::{self, Write};

pub(crate) const JSON_VERSION: u64 = 1;

/// The most pieces that a picture shows.
pub const MAX_PICTURE_PIECES: u64 = 1 << 27;

/// The most layouts on one [`sheet`].
pub const MAX_SHEET: u64 = 1000;

/// The ways to write an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The summary, then a drawing if it fits, and any parts list.
    Text,
    /// One line.
    Summary,
    /// Piece numbers in right-aligned columns.
    Grid,
    /// Piece numbers with commas.
    Csv,
    /// Everything, in a form that [`crate::read::stored`] reads back.
    Json,
    /// A picture that scales.
    Svg,
    /// A picture in pixels.
    Png,
    /// [`Self::Json`] on one line, so that a file can hold many answers.
    Jsonl,
    /// The parts list as CSV: `name`, `value`, `count` and `cost`.
    Parts,
    /// Rectangles in pixels: see [`colliders`].
    Colliders,
    /// A letter for each cell, which differs between neighbours; `.` for a bare cell and `#` for a gap.
    Letters,
}

/// What [`Format::Text`] may assume of where it is shown.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Terminal {
    /// The widest drawing, in characters.
    pub columns: u32,
    /// Whether to use ANSI colours.
    pub colour: bool,
}

/// For files and pipes: 200 columns and no colour.
impl Default for Terminal {
    fn default() -> Self {
        Self { columns: 200, colour: false }
    }
}

/// Writes `answer` to `out`, which should be buffered.
///
/// Fails with [`io::ErrorKind::InvalidInput`], before writing anything, on a picture of more than
/// [`MAX_PICTURE_PIECES`], or if the parts of `answer` differ in size.
pub fn answer(
    answer: &Answer<'_>,
    format: Format,
    terminal: Terminal,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (_, size) = answer.frame();
    ensure_one_size(answer)?;
    if matches!(format, Format::Svg | Format::Png) {
        // Counting the pieces in a huge window takes time, and a third of its area is close enough.
        let pieces = if answer.window.is_some() { size.area() / 3 } else { answer.count().into() };
        tilewright_core::Error::at_most(
            "the number of pieces in the picture",
            pieces,
            MAX_PICTURE_PIECES,
            "draw a window of the board",
        )
        .map_err(refusal)?;
    }
    match format {
        Format::Text => text::write(answer, terminal, out),
        Format::Summary => writeln!(out, "{}", summary::summary(answer)),
        Format::Grid => numbers::write(answer, false, out),
        Format::Csv => numbers::write(answer, true, out),
        Format::Letters => letters::write(answer, out),
        Format::Json => json::write(answer, out),
        Format::Jsonl => json::write_line(answer, out),
        Format::Colliders => colliders(std::slice::from_ref(answer), out),
        Format::Parts => parts::write(answer, out),
        Format::Svg | Format::Png if plan::suits(answer) => plan::of(answer).encode(format, out),
        Format::Svg => svg::write(answer, out),
        Format::Png => out.write_all(&png::encode(answer)?),
    }
}

/// Draws `answers`, which are layouts for one question, side by side under `heading`.
///
/// Fails with [`io::ErrorKind::InvalidInput`] unless `format` is a picture, there are at most
/// [`MAX_SHEET`] answers, and each is a layout by shapes on a board of at most 256 cells a side.
pub fn sheet(
    answers: &[Answer<'_>],
    heading: &str,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    answers.iter().try_for_each(ensure_one_size)?;
    let problem = if !matches!(format, Format::Svg | Format::Png) {
        "a sheet is a picture in SVG or PNG"
    } else if answers.len() as u64 > MAX_SHEET {
        "a sheet shows at most 1000 layouts"
    } else if !answers.iter().all(plan::suits) {
        "a sheet shows layouts by shapes, on boards of at most 256 cells a side"
    } else {
        return plan::sheet(answers, &printable(heading)).encode(format, out);
    };
    Err(refusal(problem))
}

fn refusal(why: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, why)
}

fn ensure_one_size(answer: &Answer<'_>) -> io::Result<()> {
    if answer.layout.is_some_and(|layout| layout.size() != answer.frame().1)
        || answer.board.is_some_and(|board| board.size() != answer.size)
        || answer.rules().scale.is_some_and(|scale| scale.grid() != answer.size)
    {
        return Err(refusal("the answer's board and pieces must have the size that it states"));
    }
    Ok(())
}

/// `text` with control characters spelled out, so that a name cannot steer a terminal or break XML.
fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.chars()
        .flat_map(|c| if is_unsafe(c) { c.escape_default().collect() } else { vec![c] })
        .collect()
}
