//! What can be asked. Each problem has a struct with its own fields: start from its `new`.

mod count;
mod domino;
mod measured;
mod minimum;
mod shapes;
mod tromino;

pub use count::{Cells, Count, CountMethod, CountModulo};
pub use domino::{Domino, DominoMethod, Sample};
pub use minimum::{Rectangles, RectanglesMethod, Squares, SquaresMethod};
pub use shapes::{Goal, Shapes};
pub use tromino::{Tromino, TrominoMethod};

use crate::board::full_board;
use std::borrow::Cow;
use tilewright_core::{Board, Error, Size};
use tilewright_formats::{Labels, Problem, write::Content};

/// One problem on one board. Each of the structs converts into this with `into`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Question {
    /// A cover by L-trominoes.
    Tromino(Tromino),
    /// A cover by dominoes.
    Domino(Domino),
    /// A random cover by dominoes.
    Sample(Sample),
    /// The number of covers by dominoes.
    Count(Count),
    /// The fewest squares.
    Squares(Squares),
    /// The fewest rectangles.
    Rectangles(Rectangles),
    /// Pieces from a catalogue.
    Shapes(Shapes),
    /// The remainder of the number of covers by dominoes.
    CountModulo(CountModulo),
}

impl Question {
    /// The problem, as a stored answer names it.
    pub fn problem(&self) -> Problem {
        match self {
            Self::Tromino(_) => Problem::Tromino,
            Self::Domino(_) | Self::Sample(_) => Problem::Domino,
            Self::Count(_) | Self::CountModulo(_) => Problem::Count,
            Self::Squares(_) => Problem::Squares,
            Self::Rectangles(_) => Problem::Rectangles,
            Self::Shapes(_) => Problem::Shapes,
        }
    }

    /// Whether the answer is a number, with no pieces to show.
    pub fn is_count(&self) -> bool {
        matches!(self, Self::Count(_) | Self::CountModulo(_))
            || matches!(self, Self::Shapes(asked) if asked.goal.is_count())
    }

    /// What its answer is, for choosing a format.
    pub fn content(&self) -> Content {
        Content::of(self.problem(), self.is_count())
    }

    /// The size in the question's own lengths.
    pub fn true_size(&self) -> Size {
        let Self::Shapes(asked) = self else { return self.size() };
        asked.rules.scale_of(&asked.board).size()
    }

    /// The size of the whole board, in cells.
    pub fn size(&self) -> Size {
        match self {
            Self::Tromino(Tromino { size, .. }) | Self::Squares(Squares { size, .. }) => *size,
            Self::CountModulo(question) => question.cells.size(),
            Self::Domino(Domino { board, .. })
            | Self::Sample(Sample { board, .. })
            | Self::Count(Count { board, .. })
            | Self::Rectangles(Rectangles { board, .. })
            | Self::Shapes(Shapes { board, .. }) => board.size(),
        }
    }

    /// The board. One that is given as a size has to be built, which fails if it is too large.
    pub fn board(&self) -> Result<Cow<'_, Board>, Error> {
        match self {
            Self::Tromino(question) => question.board().map(Cow::Owned),
            Self::Squares(question) => full_board(question.size).map(Cow::Owned),
            Self::CountModulo(question) => question.cells.board(),
            Self::Domino(Domino { board, .. })
            | Self::Sample(Sample { board, .. })
            | Self::Count(Count { board, .. })
            | Self::Rectangles(Rectangles { board, .. })
            | Self::Shapes(Shapes { board, .. }) => Ok(Cow::Borrowed(board)),
        }
    }

    /// The values that pieces have to keep to, if there are any.
    pub fn labels(&self) -> Option<&Labels> {
        match self {
            Self::Rectangles(Rectangles { labels, .. }) | Self::Shapes(Shapes { labels, .. }) => {
                labels.as_ref()
            }
            Self::Tromino(_)
            | Self::Domino(_)
            | Self::Sample(_)
            | Self::Count(_)
            | Self::CountModulo(_)
            | Self::Squares(_) => None,
        }
    }
}

macro_rules! into_question {
    ($($problem:ident),+) => {$(
        impl From<$problem> for Question {
            fn from(question: $problem) -> Self {
                Self::$problem(question)
            }
        }
    )+};
}
into_question!(Tromino, Domino, Sample, Count, CountModulo, Squares, Rectangles, Shapes);
