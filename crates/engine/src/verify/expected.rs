//! What a file should be an answer to, and whether it is.

use crate::choice::choices;
use crate::error::{Error, refuse, require};
use crate::question::{Question, Shapes};
use std::collections::BTreeSet;
use tilewright_core::{Board, Cell, Tiling};
use tilewright_formats::Problem;

choices! {
    /// The problems whose covers a grid of piece numbers can state.
    GridProblem {
        /// L-trominoes.
        Tromino = "tromino",
        /// Dominoes.
        Domino = "domino",
        /// Squares of any side.
        Squares = "squares",
        /// Rectangles of any size.
        Rectangles = "rectangles",
        /// The pieces of a set or a file.
        Shapes = "shapes",
    }
}

impl GridProblem {
    pub(super) fn problem(self) -> Problem {
        match self {
            Self::Tromino => Problem::Tromino,
            Self::Domino => Problem::Domino,
            Self::Squares => Problem::Squares,
            Self::Rectangles => Problem::Rectangles,
            Self::Shapes => Problem::Shapes,
        }
    }
}

/// What a file should be an answer to. By default, whatever it says that it is.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Expected {
    /// The problem. A grid of piece numbers needs this, since it does not say.
    pub problem: Option<GridProblem>,
    /// The board.
    pub board: Option<Board>,
    /// Positions that are gaps of the board.
    ///
    /// With neither these nor a board, a grid's empty positions count as holes: one for trominoes,
    /// none for squares, and any number otherwise.
    pub holes: Vec<Cell>,
    /// For shapes, the pieces and the rules, and with a `board` its values. The question's own board
    /// and goal are not used.
    pub shapes: Option<Shapes>,
}

pub(super) fn ensure_asked(question: &Question, expected: &Expected) -> Result<(), Error> {
    let (Question::Shapes(own), Some(asked)) = (question, &expected.shapes) else {
        return ensure_board(question, expected);
    };
    // A job whose grid was assumed may have been solved without it.
    if let Some(fine) = asked.in_single_units().filter(|fine| fine.board == own.board) {
        return ensure_pieces(own, &fine, true);
    }
    ensure_board(question, expected)?;
    ensure_pieces(own, asked, expected.board.is_some())
}

fn ensure_pieces(own: &Shapes, asked: &Shapes, has_board: bool) -> Result<(), Error> {
    refuse(
        !has_board && (own.labels.is_some() || own.rules.scale.is_some()),
        "pieces with values or lengths can be compared only on a board; give the board too",
    )?;
    // The pieces that are down may be listed in any order.
    let rules = |question: &Shapes| {
        let mut rules = question.rules.clone();
        let placed = rules.placed.take();
        let down = placed.iter().flat_map(Tiling::pieces);
        (rules, BTreeSet::from_iter(down.map(|it| (it.kind(), BTreeSet::from_iter(it.cells())))))
    };
    let is_same = own.catalogue == asked.catalogue && rules(own) == rules(asked);
    require(is_same, || "the answer is for other pieces or rules than those given".into())
}

fn ensure_board(question: &Question, expected: &Expected) -> Result<(), Error> {
    let another = || "the answer is for a different board than the one given".to_owned();
    if let Some(board) = &expected.board {
        let mut board = board.clone();
        expected.holes.iter().try_for_each(|&hole| board.set(hole, false))?;
        let is_full = |board: &Board| board.cell_count() == board.area();
        // A rectangle may be given by its lengths, or as its grid.
        let is_same = if board.size() == question.size() {
            board == *question.board()?
        } else {
            board.size() == question.true_size() && is_full(&board) && is_full(&*question.board()?)
        };
        return require(is_same, another);
    }
    for &hole in &expected.holes {
        question.size().ensure_contains(hole)?;
        let is_gap = if let Question::Tromino(asked) = question {
            asked.holes.contains(&hole) // Its board may be too large to build.
        } else {
            !question.board()?.contains(hole)
        };
        require(is_gap, another)?;
    }
    Ok(())
}
