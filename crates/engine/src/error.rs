use tilewright_core::{Size, check::Fault};
use tilewright_formats::read;

/// Why there is no answer or no verdict. A board with no cover, and a limit that ends a search, are
/// not errors: see [`crate::Finding`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A job past a limit, a lack of memory, or parts of a question that do not suit each other.
    #[error(transparent)]
    Core(#[from] tilewright_core::Error),
    /// A file that is not in its format.
    #[error(transparent)]
    Read(#[from] read::Error),
    /// A file that a [request](crate::request) names could not be read.
    #[error(transparent)]
    Open(std::io::Error),
    /// An answer could not be written.
    #[error(transparent)]
    Write(#[from] std::io::Error),
    /// A tromino question about a board with several holes. The shapes solver takes those.
    #[error("trominoes take a rectangle with at most one hole")]
    TooManyHoles,
    /// A tromino method that was asked for on a board that it cannot cover.
    #[error("the {0} method needs a square board whose side is a power of 2; use the auto method")]
    NotPowerOfTwo(&'static str),
    /// A window with no positions.
    #[error("the window is empty; its height and width must be at least 1")]
    EmptyWindow,
    /// A cap on the size of rectangles that has a side of 0.
    #[error("a largest size of {0} allows no rectangle; both sides must be at least 1")]
    EmptyMaxSize(Size),
    /// The pieces' sizes are lengths, and nothing tells how long a cell of the board is.
    #[error("the pieces are too large to be meant in cells, so the length of a cell is needed")]
    UnknownCellSize,
    /// A stored answer has a field that belongs to other problems.
    #[error("an answer about {about} has no field {field:?}; leave it out")]
    ForeignField {
        /// The field's name.
        field: String,
        /// The problem, and for shapes the goal, in words.
        about: &'static str,
    },
    /// A stored answer lacks a field that it needs, or has it in the wrong form.
    #[error("the answer needs a well-formed {0:?}")]
    MissingField(&'static str),
    /// A stored answer is well formed but wrong: the checker rejects it, or it contradicts itself.
    #[error("{0}")]
    Invalid(String),
    /// A file is not JSON, so it can only be a grid of numbers, and those do not name their problem.
    #[error("this is not an answer in JSON, and a grid of piece numbers needs its problem named")]
    GridWithoutProblem,
    /// A grid is to be marked as a layout by shapes, but those are not given.
    #[error("a grid of shapes is checked against its pieces, and none are given")]
    GridWithoutPieces,
    /// A solver's own answer failed the checker.
    #[error(
        "internal error: the solver's answer failed the checker: {0}; please report this board"
    )]
    Bug(String),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault.to_string())
    }
}

/// Fails with `sentence` if two things are asked for that cannot be had together.
pub(crate) fn refuse(conflicts: bool, sentence: &'static str) -> Result<(), Error> {
    if conflicts { Err(tilewright_core::Error::Conflict(sentence).into()) } else { Ok(()) }
}

/// Fails with [`Error::Invalid`] unless a claim holds.
pub(crate) fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Invalid(fault())) }
}
