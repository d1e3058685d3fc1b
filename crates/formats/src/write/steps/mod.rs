//! The steps of an algorithm, as numbered frames.

mod picture;
mod text;

use super::{Format, MAX_SHEET, Terminal, printable, refusal};
use std::io::{self, Write};
use tilewright_core::{Board, Cell, Piece, Rect};

/// The longest side of a board whose steps are written.
pub const MAX_STEPS_SIDE: u32 = 32;

/// A board after one step.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// What happened, and why.
    pub sentence: String,
    /// The pieces that lie on the board now, each with a number of its own.
    pub pieces: Vec<Piece<'static>>,
    /// What to mark.
    pub change: Change,
}

impl Frame {
    /// A frame from its fields.
    pub fn new(sentence: String, pieces: Vec<Piece<'static>>, change: Change) -> Self {
        Self { sentence, pieces, change }
    }
}

/// Where a step happened.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// This piece is new.
    Laid {
        /// The piece, which the frame has too.
        piece: Piece<'static>,
        /// The part of the board that is being covered, if the algorithm divides it.
        within: Option<Rect>,
    },
    /// No piece is left to try on this cell.
    Stuck(Cell),
    /// This piece is gone.
    TakenBack(Piece<'static>),
    /// These cells are an augmenting path.
    Found(Vec<Cell>),
    /// The dominoes along this path are new.
    Flipped(Vec<Cell>),
}

impl Change {
    fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Laid { piece, .. } | Self::TakenBack(piece) => piece.cells().collect(),
            Self::Stuck(cell) => vec![*cell],
            Self::Found(path) | Self::Flipped(path) => path.clone(),
        }
    }
}

/// Writes `frames`, numbered from 1, and then the lines of `ending`: as text, or as one sheet.
///
/// Fails with [`io::ErrorKind::InvalidInput`] unless `format` is text or a picture, there are at most
/// [`MAX_SHEET`] frames, they lie on `board`, and no side of that is above [`MAX_STEPS_SIDE`].
pub fn steps(
    board: &Board,
    frames: &[Frame],
    ending: &[String],
    format: Format,
    terminal: Terminal,
    out: &mut dyn Write,
) -> io::Result<()> {
    ensure_drawable(board, frames)?;
    let ending = Vec::from_iter(ending.iter().map(|line| printable(line)));
    match format {
        Format::Text => text::write(board, frames, &ending, terminal, out),
        Format::Svg | Format::Png => picture::sheet(board, frames, &ending).encode(format, out),
        _ => Err(refusal("steps are written as text, svg or png")),
    }
}

/// Draws one frame by itself, as SVG whose title is the sentence. Fails as [`steps`] does.
pub fn step(board: &Board, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    ensure_drawable(board, std::slice::from_ref(frame))?;
    picture::single(board, frame).encode(Format::Svg, out)
}

fn ensure_drawable(board: &Board, frames: &[Frame]) -> io::Result<()> {
    if board.rows().max(board.cols()) > MAX_STEPS_SIDE || frames.len() as u64 > MAX_SHEET {
        return Err(refusal("the board is too large for steps, or they are too many"));
    }
    let whole = Rect::new(0, 0, board.rows(), board.cols());
    let fits = |rect: Rect| rect.bottom() <= whole.bottom() && rect.right() <= whole.right();
    let piece_fits = |it: &Piece<'_>| fits(it.bounds()) && it.cells().all(|at| whole.contains(at));
    let is_on_board = |frame: &Frame| {
        let change_fits = match &frame.change {
            Change::Laid { piece, within } => piece_fits(piece) && within.is_none_or(fits),
            Change::TakenBack(piece) => piece_fits(piece),
            change => change.cells().into_iter().all(|cell| whole.contains(cell)),
        };
        change_fits && frame.pieces.iter().all(piece_fits)
    };
    if frames.iter().all(is_on_board) { Ok(()) } else { Err(refusal("a step is off the board")) }
}
