use crate::question::Domino;
use crate::{Answer, Error, Finding, solve};
use tilewright_core::{Board, Error as CoreError, Limits, Probabilities, check};

/// What [`probabilities`] came to.
#[derive(Debug, Clone)]
pub enum Chances {
    /// Each is right to 10⁻⁹. [`crate::write_probabilities`] writes them.
    Found(Probabilities),
    /// The answer is impossible, with its proof, or undecided.
    Lacking(Box<Answer>),
}

/// The share of the board's tilings that have each domino. Those over each cell are checked to add up
/// to 1. Fails on a board that is too large.
///
/// ```
/// use tilewright_engine::{probabilities, Board, Chances, Limits};
///
/// let Chances::Found(found) = probabilities(&Board::full(2, 2)?, &Limits::none())? else { panic!() };
/// let (_, right, down) = found.cells().next().unwrap();
/// assert_eq!((right, down), (0.5, 0.5));
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn probabilities(board: &Board, limits: &Limits) -> Result<Chances, Error> {
    let clock = limits.start();
    let answer = match tilewright_domino_count::probabilities(board, &clock.remaining()) {
        Ok(Some(found)) => {
            check::probabilities(board, &found).map_err(|fault| Error::Bug(fault.to_string()))?;
            return Ok(Chances::Found(found));
        }
        Ok(None) => solve(Domino::new(board.clone()), &clock.remaining())?,
        Err(CoreError::Stopped(stop)) => {
            let finding = Finding::Undecided { why: stop.into(), partial: None };
            Answer::solved(Domino::new(board.clone()).into(), "kasteleyn", finding)?
        }
        Err(error) => return Err(error.into()),
    };
    Ok(Chances::Lacking(Box::new(answer)))
}
