use crate::{Cell, Size, Stop, check::Fault};

/// Why a request was refused. A board with no cover is not an error: see [`crate::Outcome`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text that should have been a size, a cell, a cost or a board.
    #[error("{text:?} is not {expected}")]
    Syntax {
        /// The text, cut short if it was long.
        text: String,
        /// What was expected, with an example.
        expected: &'static str,
    },
    /// A fault at one place in a text board.
    #[error("line {line}, column {column}: {problem}")]
    Text {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// What is wrong there.
        problem: &'static str,
    },
    /// A position outside the board.
    #[error("{cell} is off the {size} board; rows and columns count from 0")]
    OffBoard {
        /// The position.
        cell: Cell,
        /// The board's size.
        size: Size,
    },
    /// A buffer or grid whose length does not match the board.
    #[error("expected {expected} entries, one for each position, but got {found}")]
    Length {
        /// The length needed.
        expected: u64,
        /// The length given.
        found: u64,
    },
    /// Two grids that must have the same size do not.
    #[error("expected a grid of {expected}, but got {found}")]
    SizeMismatch {
        /// The size needed.
        expected: Size,
        /// The size given.
        found: Size,
    },
    /// The job is past a documented limit of the method.
    #[error("{what} is {found}, past the limit of {limit}; {advice}")]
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
    #[error("this needs about {} MiB of memory, which is not available; try a smaller board", bytes.div_ceil(1 << 20))]
    OutOfMemory {
        /// The amount asked for.
        bytes: u64,
    },
    /// A shape with no cells, or in several parts.
    #[error("the shape {problem}")]
    Shape {
        /// What is wrong with it.
        problem: &'static str,
    },
    /// A catalogue entry that cannot be used.
    #[error("piece {name:?} {problem}")]
    Piece {
        /// The entry's name.
        name: String,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// Pieces lie only on their own values, and the board has a value that is none of those.
    #[error(
        "no piece is offered for {value:?}, which the board has at {cell}; list a piece for \
         that value"
    )]
    Unoffered {
        /// The value's name.
        value: String,
        /// Its first cell.
        cell: Cell,
    },
    /// The pieces that are already down break a rule.
    #[error("among the pieces that are already down, {0}")]
    Placed(Fault),
    /// Two things were asked for that cannot be had together. This is the sentence that says so.
    #[error("{0}")]
    Conflict(&'static str),
    /// A limit ended work that has no partial result, such as a count.
    #[error(transparent)]
    Stopped(#[from] Stop),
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
