//! One step.

use crate::{Error, MAX_SHEET, error::require};
use tilewright_core::{Board, Cell, Piece, Rect};

/// The longest side of a board whose steps are drawn.
pub const MAX_SIDE: u32 = 32;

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
    /// Whether pictures show the pieces' numbers, because the sentences use them.
    pub is_numbered: bool,
}

impl Frame {
    /// A frame from its fields.
    pub fn new(sentence: String, pieces: Vec<Piece<'static>>, change: Change) -> Self {
        Self { sentence, pieces, change, is_numbered: false }
    }

    /// This frame, with [numbers](Self::is_numbered) on its pieces.
    #[must_use]
    pub fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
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
    pub(super) fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Laid { piece, .. } | Self::TakenBack(piece) => piece.cells().collect(),
            Self::Stuck(cell) => vec![*cell],
            Self::Found(path) | Self::Flipped(path) => path.clone(),
        }
    }
}

pub(super) fn ensure_drawable(board: &Board, frames: &[Frame]) -> Result<(), Error> {
    require(
        board.rows().max(board.cols()) <= MAX_SIDE && frames.len() as u64 <= MAX_SHEET,
        "the board is too large for steps, or they are too many",
    )?;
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
    require(frames.iter().all(is_on_board), "a step is off the board")
}
