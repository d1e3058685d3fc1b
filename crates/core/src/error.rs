use crate::{Cell, Size, Stop, check::Fault};
use std::fmt;

/// Why a request was refused. A board with no cover is not an error: see [`crate::Outcome`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Text that should have been a size, a cell, a cost or a board.
    Syntax {
        /// The text, cut short if it was long.
        text: String,
        /// What was expected, with an example.
        expected: &'static str,
    },
    /// A fault at one place in a text board.
    Text {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// What is wrong there.
        problem: &'static str,
    },
    /// A position outside the board.
    OffBoard {
        /// The position.
        cell: Cell,
        /// The board's size.
        size: Size,
    },
    /// A buffer or grid whose length does not match the board.
    Length {
        /// The length needed.
        expected: u64,
        /// The length given.
        found: u64,
    },
    /// Two grids that must have the same size do not.
    SizeMismatch {
        /// The size needed.
        expected: Size,
        /// The size given.
        found: Size,
    },
    /// The job is past a documented limit of the method.
    TooLarge {
        /// The quantity that is limited.
        what: &'static str,
        /// Its value for this job.
        found: u128,
        /// The largest value accepted.
        limit: u128,
        /// What to do instead.
        advice: &'static str,
    },
    /// The system would not grant the memory that the job needs.
    OutOfMemory {
        /// The amount asked for.
        bytes: u64,
    },
    /// A shape with no cells, or in several parts.
    Shape {
        /// What is wrong with it.
        problem: &'static str,
    },
    /// A catalogue entry that cannot be used.
    Piece {
        /// The entry's name.
        name: String,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// Pieces lie only on their own values, and the board has a value that is none of those.
    Unoffered {
        /// The value's name.
        value: String,
        /// Its first cell.
        cell: Cell,
    },
    /// The pieces that are already down break a rule.
    Placed(Fault),
    /// Two things were asked for that cannot be had together. This is the sentence that says so.
    Conflict(&'static str),
    /// A limit ended work that has no partial result, such as a count.
    Stopped(Stop),
}

impl Error {
    pub(crate) fn syntax(text: &str, expected: &'static str) -> Self {
        Self::Syntax { text: text.chars().take(60).collect(), expected }
    }

    /// Passes when `found` is at most `limit`, and fails with [`Error::TooLarge`] otherwise.
    pub fn at_most(
        what: &'static str,
        found: impl Into<u128>,
        limit: impl Into<u128>,
        advice: &'static str,
    ) -> Result<(), Self> {
        let (found, limit) = (found.into(), limit.into());
        if found > limit { Err(Self::TooLarge { what, found, limit, advice }) } else { Ok(()) }
    }
}

// This crate's errors are written out by hand: a derive macro would add six crates to the build
// of every program that uses a solver.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax { text, expected } => write!(f, "{text:?} is not {expected}"),
            Self::Text { line, column, problem } => {
                write!(f, "line {line}, column {column}: {problem}")
            }
            Self::OffBoard { cell, size } => {
                write!(f, "{cell} is off the {size} board; rows and columns count from 0")
            }
            Self::Length { expected, found } => {
                write!(f, "expected {expected} entries, one for each position, but got {found}")
            }
            Self::SizeMismatch { expected, found } => {
                write!(f, "expected a grid of {expected}, but got {found}")
            }
            Self::TooLarge { what, found, limit, advice } => {
                write!(f, "{what} is {found}, past the limit of {limit}; {advice}")
            }
            Self::OutOfMemory { bytes } => write!(
                f,
                "this needs about {} MiB of memory, which is not available; try a smaller board",
                bytes >> 20
            ),
            Self::Shape { problem } => write!(f, "the shape {problem}"),
            Self::Piece { name, problem } => write!(f, "piece {name:?} {problem}"),
            Self::Unoffered { value, cell } => write!(
                f,
                "no piece is offered for {value:?}, which the board has at {cell}; list a piece for \
                 that value"
            ),
            Self::Placed(fault) => write!(f, "among the pieces that are already down, {fault}"),
            Self::Conflict(sentence) => f.write_str(sentence),
            Self::Stopped(stop) => stop.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
