//! Choosing a method, running it, and turning its result into a finding.

mod count;
pub(crate) mod domino;
pub(crate) mod grid;
mod minimum;
pub(crate) mod shapes;
mod solved;
mod staggered;
mod tromino;

use crate::question::{Question, Tromino};
use crate::{answer::Answer, error::Error};
use solved::Solved;
use tilewright_core::{Limits, Rect};

/// Tromino covers of more positions than this are not checked before they are handed out. Checking
/// takes many times as long as covering, and memory that streaming does not need.
const MOST_CHECKED: u128 = 1 << 20;

/// Answers `question` by the method that it names, or by the best for its board.
///
/// `limits` bound all the searches together. If they set no time, the searches that could go on
/// improving for ever get 10 seconds: exact squares, the best shapes, and rectangles with no crosses. To lift
/// that, set a time of [`std::time::Duration::MAX`].
///
/// Reaching a limit is not an error. The answer is then undecided, or is a cover that is not known
/// to be optimal. Fails on a question whose parts do not suit each other, or that is too large.
///
/// ```
/// use tilewright_engine::{question::Domino, solve, Finding, Limits};
///
/// let answer = solve(Domino::new("#.#
///                                 ...".parse()?), &Limits::none())?;
/// let Finding::Impossible { why, .. } = answer.finding() else { panic!() };
/// assert_eq!(why.to_string(), "3 cells of one colour share 1 neighbour");
/// assert_eq!((answer.count(), answer.is_optimal()), (1, true));
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn solve(question: impl Into<Question>, limits: &Limits) -> Result<Answer, Error> {
    let mut question = question.into();
    // Each of these replaces `Auto` in its question with the method that it chose.
    let Solved { method, finding } = match &mut question {
        Question::Tromino(asked) => tromino::cover(asked),
        Question::Domino(asked) => domino::cover(asked, limits),
        Question::Sample(asked) => domino::sample(asked, limits),
        Question::Count(asked) => count::in_full(asked, limits),
        Question::CountModulo(asked) => count::modulo(asked, limits),
        Question::Squares(asked) => minimum::squares(asked, limits),
        Question::Rectangles(asked) => minimum::rectangles(asked, limits),
        Question::Shapes(asked) => shapes::solve(asked, limits),
    }?;
    if let Question::Tromino(Tromino { size, window, .. }) = question
        && window.map_or(size, Rect::size).area() > MOST_CHECKED
    {
        return Ok(Answer::streamed(question, method, finding));
    }
    Answer::solved(question, method, finding)
}
