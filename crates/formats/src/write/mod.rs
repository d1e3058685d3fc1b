//! Writing answers. Grids, CSV and JSON are streamed, so their size is not limited by memory.

mod colliders;
mod facts;
mod format;
mod letters;
mod map;
mod mark_sheet;
mod numbers;
mod parts;
mod pictures;
mod research;
mod summary;
mod text;

pub use format::{Content, Format, FormatError};
pub use mark_sheet::{Mark, mark_sheet};
pub(crate) use numbers::Bare;
pub use pictures::{sheet, slide, step, steps, steps_sheet};
pub use research::{minima, probabilities};
pub use tilewright_draw::steps::{Change, Frame, MAX_SIDE as MAX_STEPS_SIDE};
pub use tilewright_draw::{MAX_PIECES as MAX_PICTURE_PIECES, MAX_SHEET, printable};
pub use {colliders::colliders, map::map};

use crate::{Answer, Problem, document};
use std::io::{self, Write};
use tilewright_core::Board;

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
/// [`MAX_PICTURE_PIECES`], on the cells of a counted rectangle that is too large to be a board, or if the
/// parts of `answer` differ in size. A Tiled map is written by [`map`].
pub fn answer(
    answer: &Answer<'_>,
    format: Format,
    terminal: Terminal,
    out: &mut dyn Write,
) -> io::Result<()> {
    ensure_one_size(answer)?;
    if answer.problem == Problem::Count && !format.suits(Content::Count) {
        Board::ensure_size(answer.size).map_err(refusal)?;
    }
    match format {
        Format::Text => text::write(answer, terminal, out),
        Format::Summary => writeln!(out, "{}", summary::summary(answer)),
        Format::Grid => numbers::write(answer, false, out),
        Format::Csv => numbers::write(answer, true, out),
        Format::Letters => letters::write(answer, out),
        Format::Json => document::write(answer, true, out),
        Format::Jsonl => document::write(answer, false, out),
        Format::Colliders => colliders(std::slice::from_ref(answer), out),
        Format::Parts => parts::write(answer, out),
        Format::Svg | Format::Png => pictures::write(answer, format, out),
        Format::Tmx | Format::Tmj => Err(refusal("only a Tiled map can be written back")),
    }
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
