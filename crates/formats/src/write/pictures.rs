//! From answers and steps to what `tilewright-draw` takes.

use super::{Content, Format, Frame, Terminal, ensure_one_size, summary::summary};
use crate::{Answer, Problem, Status};
use std::io::{self, Write};
use tilewright_core::Board;
use tilewright_draw::{self as draw, Emphasis, Family, Picture, Scene};

/// It has no title, since working that out takes a pass over the pieces.
pub(super) fn of<'a>(answer: &Answer<'a>) -> Picture<'a> {
    let (origin, size) = answer.frame();
    let mut picture = Picture::new(size);
    picture.origin = origin;
    picture.layout = answer.layout;
    picture.family = match answer.problem {
        Problem::Tromino => Family::of_trominoes(answer.size),
        Problem::Domino | Problem::Count => Family::Dominoes,
        Problem::Squares => Family::Squares,
        Problem::Rectangles | Problem::Shapes => Family::Other,
    };
    picture.is_cover =
        answer.status == Status::Covered && !answer.is_placed() && answer.layout.is_some();
    (picture.board, picture.hole) = (answer.board, answer.hole);
    picture.catalogue = answer.catalogue.map(|(catalogue, _)| catalogue);
    (picture.labels, picture.scale) = (answer.labels, answer.rules().scale);
    picture.emphasis = (answer.marks.map(|marks| Emphasis::Wrong(marks.wrong)))
        .or(answer.colouring.map(Emphasis::Colouring))
        .or(answer.proof.map(Emphasis::Shortage));
    picture
}

pub(super) fn write(answer: &Answer<'_>, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let mut picture = of(answer);
    // The summary counts the pieces, which for a window that is far too large would not end.
    picture.ensure_drawable()?;
    picture.title = summary(answer);
    encode(&picture.scene()?, format, out)
}

/// Fails unless `format` is a picture.
pub(super) fn encode(scene: &Scene, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Svg => Ok(scene.write_svg(out)?),
        Format::Png => Ok(scene.write_png(out)?),
        _ => Err(super::refusal("a sheet or a slide is a picture in SVG or PNG")),
    }
}

/// Draws `answers`, which are layouts for one question, side by side under `heading`.
///
/// Fails with [`io::ErrorKind::InvalidInput`] unless `format` is a picture, and as [`draw::sheet`] does.
pub fn sheet(
    answers: &[Answer<'_>],
    heading: &str,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    answers.iter().try_for_each(ensure_one_size)?;
    encode(&draw::sheet(&Vec::from_iter(answers.iter().map(of)), heading)?, format, out)
}

/// Writes `frames`, numbered from 1, and then the lines of `ending`: as text, or as one sheet.
///
/// Fails with [`io::ErrorKind::InvalidInput`] on any other format, and as [`draw::steps`] says.
pub fn steps(
    board: &Board,
    frames: &[Frame],
    ending: &[String],
    format: Format,
    terminal: Terminal,
    out: &mut dyn Write,
) -> io::Result<()> {
    format.ensure_suits(Content::Steps, None)?;
    if format.is_picture() {
        return steps_sheet(board, frames, None, ending, format, out);
    }
    Ok(draw::steps::write_text(board, frames, ending, terminal.colour, out)?)
}

/// Draws the sheet that [`steps`] does, with the `result` after the last frame.
pub fn steps_sheet(
    board: &Board,
    frames: &[Frame],
    result: Option<&Answer<'_>>,
    ending: &[String],
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    encode(&draw::steps::sheet(board, frames, result.map(of).as_ref(), ending)?, format, out)
}

/// Draws one frame by itself, as SVG whose title is the sentence. Fails as [`steps`] does.
pub fn step(board: &Board, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    encode(&draw::steps::picture(board, frame)?, Format::Svg, out)
}

/// Draws the frame of step `number` on a slide, beside its sentence. Fails as [`steps`] does.
pub fn slide(
    board: &Board,
    frame: &Frame,
    number: usize,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    encode(&draw::steps::slide(board, frame, number)?, format, out)
}
