//! Asking a question again, of the methods that can settle it.

use crate::question::{
    CountMethod, Domino, DominoMethod, Question, RectanglesMethod, Shapes, SquaresMethod,
    TrominoMethod,
};
use crate::{answer::Answer, error::Error, finding::Why, solve::solve};
use std::time::Duration;
use tilewright_core::{Board, Catalogue, Limits};

/// The default time for counting again, or for searching again for a cover.
pub(super) const SEARCH_TIME: Duration = Duration::from_secs(10);

/// Solves `question` by the best method, whichever it names.
pub(super) fn solve_again(question: Question, limits: &Limits) -> Result<Answer, Error> {
    let best: Question = match question {
        Question::Tromino(asked) if asked.holes.len() > 1 => any_trominoes(asked.board()?).into(),
        Question::Tromino(asked) => asked.with_method(TrominoMethod::Auto).into(),
        Question::Domino(asked) => asked.with_method(DominoMethod::Auto).into(),
        Question::Sample(asked) => Domino::new(asked.board).into(),
        Question::Count(asked) => asked.with_method(CountMethod::Auto).into(),
        Question::CountModulo(asked) => asked.with_method(CountMethod::Auto).into(),
        Question::Squares(asked) => asked.with_method(SquaresMethod::Auto).into(),
        Question::Rectangles(asked) => asked.with_method(RectanglesMethod::Auto).into(),
        Question::Shapes(asked) => asked.with_seed(None).into(),
    };
    solve(best, limits)
}

/// Trominoes on any board.
pub(super) fn any_trominoes(board: Board) -> Shapes {
    let trominoes = Catalogue::built_in("trominoes").expect("trominoes are built in");
    Shapes::new(board, trominoes)
}

/// What to say when solving again gave up.
pub(super) fn gave_up(why: Option<&Why>) -> String {
    why.map_or("solving again did not settle it".into(), |why| format!("{why} while solving again"))
}
