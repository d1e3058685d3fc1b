//! Listening to the plain search.

use crate::field::{Field, cell_at};
use crate::plain::{self, Step};
use crate::solve::outcome;
use tilewright_core::{Board, Dominoes, Error, Limits, Outcome};

/// [`crate::backtrack`] with the plain search, which tells `report` of each step.
///
/// ```
/// use tilewright_domino_backtrack::{backtrack_steps, Board, Cell, Limits, Step::*};
///
/// let board: Board = "...
///                     .##".parse()?;
/// let mut steps = Vec::new();
/// backtrack_steps(&board, &Limits::none(), |step| steps.push(step))?;
/// let [a, b, c, d] = [(0, 0), (0, 1), (0, 2), (1, 0)].map(|(row, col)| Cell::new(row, col));
/// assert_eq!(steps, [Laid(a, b), Stuck(c), TakenBack(a, b), Laid(a, d), Laid(b, c)]);
/// # Ok::<(), tilewright_domino_backtrack::Error>(())
/// ```
pub fn backtrack_steps(
    board: &Board,
    limits: &Limits,
    mut report: impl FnMut(Step),
) -> Result<Outcome<Dominoes>, Error> {
    let mut meter = limits.meter();
    let mut field = Field::new(board)?;
    let stride = field.stride as u32;
    let cell = |index: usize| cell_at(index as u32, stride);
    let found = plain::next_tiling(&mut field, false, &mut meter, |step| {
        report(match step {
            Step::Laid(first, second) => Step::Laid(cell(first), cell(second)),
            Step::Stuck(at) => Step::Stuck(cell(at)),
            Step::TakenBack(first, second) => Step::TakenBack(cell(first), cell(second)),
        });
    });
    Ok(outcome(board, found, field.dominoes(board)))
}
