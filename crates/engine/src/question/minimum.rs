use crate::choice::choices;
use tilewright_core::{Board, Size};
use tilewright_formats::{Labels, Origin};

choices! {
    /// How to cut a rectangle into squares.
    SquaresMethod {
        /// Exact.
        Auto = "auto",
        /// The largest square first.
        Greedy = "greedy",
        /// The best straight cuts.
        Dp = "dp",
        /// The true minimum.
        Exact = "exact",
    }
}

/// The fewest squares that fill a rectangle. No board is stored, so a side may be 2³² − 1 long.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Squares {
    /// The rectangle.
    pub size: Size,
    /// How to solve it.
    pub method: SquaresMethod,
}

impl Squares {
    /// The fewest squares for `size`.
    pub fn new(size: Size) -> Self {
        Self { size, method: SquaresMethod::Auto }
    }

    /// This question, to be answered by `method`.
    #[must_use]
    pub fn with_method(self, method: SquaresMethod) -> Self {
        Self { method, ..self }
    }
}

choices! {
    /// How to split a board into rectangles.
    RectanglesMethod {
        /// Exact.
        Auto = "auto",
        /// Merges equal runs of adjacent rows.
        Rows = "rows",
        /// The largest rectangle first.
        Greedy = "greedy",
        /// The true minimum.
        Exact = "exact",
    }
}

/// The fewest rectangles that cover a board.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Rectangles {
    /// The cells to cover.
    pub board: Board,
    /// Values of the board's size. Each piece must lie on only one.
    pub labels: Option<Labels>,
    /// No rectangle may be higher or wider than this.
    pub max_size: Option<Size>,
    /// No four rectangles may meet at a point. Only the exact method knows this rule, and under it
    /// there may be no cover.
    pub no_crosses: bool,
    /// How to solve it.
    pub method: RectanglesMethod,
    /// The board's place in its map, which the answer repeats.
    pub origin: Option<Origin>,
    /// The name of its level, which the answer repeats too.
    pub level: Option<String>,
}

impl Rectangles {
    /// The fewest rectangles of any size for `board`.
    pub fn new(board: Board) -> Self {
        let (method, no_crosses) = (RectanglesMethod::Auto, false);
        Self { board, labels: None, max_size: None, no_crosses, method, origin: None, level: None }
    }

    /// This question, with each piece kept on one value.
    #[must_use]
    pub fn with_labels(self, labels: impl Into<Option<Labels>>) -> Self {
        Self { labels: labels.into(), ..self }
    }

    /// This question, with no rectangle higher or wider than `max_size`.
    #[must_use]
    pub fn with_max_size(self, max_size: impl Into<Option<Size>>) -> Self {
        Self { max_size: max_size.into(), ..self }
    }

    /// This question, with or without the rule that no four rectangles meet.
    #[must_use]
    pub fn with_no_crosses(self, no_crosses: bool) -> Self {
        Self { no_crosses, ..self }
    }

    /// This question, to be answered by `method`.
    #[must_use]
    pub fn with_method(self, method: RectanglesMethod) -> Self {
        Self { method, ..self }
    }

    /// This question, about one level of a project.
    #[must_use]
    pub fn with_level(self, level: impl Into<Option<String>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// This question, about a board that is part of a map.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<Option<Origin>>) -> Self {
        Self { origin: origin.into(), ..self }
    }
}
