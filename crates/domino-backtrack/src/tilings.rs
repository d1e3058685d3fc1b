use crate::{field::Field, plain, pruned::Pruned};
use tilewright_core::{Board, Clock, Dominoes, Error, Limits, Outcome, Reason, Stop};

/// Which search to run. Both meet the tilings in the same order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// Backs up only when the first free cell has no room.
    Plain,
    /// Also counts colours, follows forced moves and looks at regions that get cut off.
    #[default]
    Pruned,
}

/// Finds the first tiling with the pruned search and no limit.
pub fn cover(board: &Board) -> Result<Outcome<Dominoes>, Error> {
    backtrack(board, Search::Pruned, &Limits::none())
}

/// Finds the first tiling. The time can be exponential in the area; the memory is linear.
/// Fails only for lack of memory.
pub fn backtrack(
    board: &Board,
    search: Search,
    limits: &Limits,
) -> Result<Outcome<Dominoes>, Error> {
    let clock = limits.start();
    let mut tilings = tilings(board, search)?;
    let (black, white) = board.colour_counts();
    Ok(match tilings.advance(&clock) {
        Ok(true) => Outcome::Covered(tilings.field.dominoes(board)),
        Ok(false) if black != white => Outcome::impossible(Reason::Colours { black, white }, None),
        Ok(false) => Outcome::impossible(Reason::Exhausted, None),
        Err(stop) => Outcome::undecided(stop, Some(tilings.field.dominoes(board))),
    })
}

/// Counts the tilings by visiting each. Fails with [`Error::Stopped`] if a limit is reached.
pub fn count(board: &Board, search: Search, limits: &Limits) -> Result<u64, Error> {
    let clock = limits.start();
    let (mut tilings, mut count) = (tilings(board, search)?, 0);
    while tilings.advance(&clock)? {
        count += 1;
    }
    Ok(count)
}

/// Lists every tiling, lazily. Fails only for lack of memory.
pub fn tilings(board: &Board, search: Search) -> Result<Tilings<'_>, Error> {
    let pruned = (search == Search::Pruned).then(Pruned::default);
    Ok(Tilings { board, field: Field::new(board)?, pruned, started: false, steps: 0 })
}

/// The iterator that [`tilings`] returns.
#[derive(Debug)]
pub struct Tilings<'a> {
    board: &'a Board,
    field: Field,
    pruned: Option<Pruned>,
    started: bool,
    steps: u64,
}

impl Tilings<'_> {
    fn advance(&mut self, clock: &Clock<'_>) -> Result<bool, Stop> {
        let resume = std::mem::replace(&mut self.started, true);
        match &mut self.pruned {
            Some(pruned) => pruned.next_tiling(&mut self.field, resume, clock, &mut self.steps),
            None => plain::next_tiling(&mut self.field, resume, clock, &mut self.steps),
        }
    }
}

impl Iterator for Tilings<'_> {
    type Item = Dominoes;

    fn next(&mut self) -> Option<Dominoes> {
        (self.advance(&Limits::none().start()) == Ok(true)).then(|| self.field.dominoes(self.board))
    }
}
