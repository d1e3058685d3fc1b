use crate::choice::choices;
use tilewright_core::Board;
use tilewright_formats::Origin;

choices! {
    /// How to cover a board with dominoes.
    DominoMethod {
        /// Grid.
        Auto = "auto",
        /// Depth-first search; can take exponential time.
        Backtrack = "backtrack",
        /// Broken-profile dynamic programming, up to 24 wide.
        Dp = "dp",
        /// The first choice that fits; may give up.
        Greedy = "greedy",
        /// One fixed pattern; may give up.
        Bricks = "bricks",
        /// The classic matching, on a graph.
        HopcroftKarp = "hopcroft-karp",
        /// The tuned matching: the fastest that always answers.
        Grid = "grid",
    }
}

/// A cover by dominoes, or else the most that fit and a proof.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Domino {
    /// The cells to cover.
    pub board: Board,
    /// How to solve it.
    pub method: DominoMethod,
    /// The board's place in its map, which the answer repeats.
    pub origin: Option<Origin>,
}

impl Domino {
    /// A cover of `board`.
    pub fn new(board: Board) -> Self {
        Self { board, method: DominoMethod::Auto, origin: None }
    }

    /// This question, to be answered by `method`.
    #[must_use]
    pub fn with_method(self, method: DominoMethod) -> Self {
        Self { method, ..self }
    }

    /// This question, about a board that is part of a map.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<Option<Origin>>) -> Self {
        Self { origin: origin.into(), ..self }
    }
}

/// A cover by dominoes, drawn uniformly at random.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The cells to cover.
    pub board: Board,
    /// The same seed gives the same cover.
    pub seed: u64,
    /// The board's place in its map, which the answer repeats.
    pub origin: Option<Origin>,
}

impl Sample {
    /// The cover of `board` that `seed` draws.
    pub fn new(board: Board, seed: u64) -> Self {
        Self { board, seed, origin: None }
    }

    /// This question, about a board that is part of a map.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<Option<Origin>>) -> Self {
        Self { origin: origin.into(), ..self }
    }
}
