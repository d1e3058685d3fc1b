//! Finding the first tiling, and counting them all.

use crate::walk::{Search, Walk};
use tilewright_core::{Board, Dominoes, Error, Limits, Outcome, Reason, Stop};

/// Finds the first tiling with the pruned search and no limit.
///
/// ```
/// use tilewright_domino_backtrack::{cover, Board};
///
/// let board: Board = "...
///                     ...".parse()?;
/// let first = cover(&board)?.covered().unwrap();
/// assert_eq!(first.to_string(), concat!("  1  1  2\n",
///                                       "  3  3  2\n"));
/// # Ok::<(), tilewright_domino_backtrack::Error>(())
/// ```
pub fn cover(board: &Board) -> Result<Outcome<Dominoes>, Error> {
    backtrack(board, Search::Pruned, &Limits::none())
}

/// Finds the first tiling. The time can be exponential in the area; the memory is linear.
/// Fails only for lack of memory.
///
/// ```
/// use tilewright_domino_backtrack::{backtrack, Board, Limits, Search};
///
/// // Across is tried first, strands the cell below, and is taken back.
/// let board: Board = "...
///                     .##".parse()?;
/// let first = backtrack(&board, Search::Plain, &Limits::none())?.covered().unwrap();
/// assert_eq!(first.to_string(), concat!("  1  2  2\n",
///                                       "  1  0  0\n"));
/// # Ok::<(), tilewright_domino_backtrack::Error>(())
/// ```
pub fn backtrack(
    board: &Board,
    search: Search,
    limits: &Limits,
) -> Result<Outcome<Dominoes>, Error> {
    let mut meter = limits.meter();
    let mut walk = Walk::new(board, search)?;
    let found = walk.advance(&mut meter);
    Ok(outcome(board, found, walk.dominoes()))
}

/// The outcome of a search that `found` a tiling or not, and ended with `laid` on the board.
pub(crate) fn outcome(
    board: &Board,
    found: Result<bool, Stop>,
    laid: Dominoes,
) -> Outcome<Dominoes> {
    match found {
        Ok(true) => Outcome::Covered(laid),
        Ok(false) => match board.colour_counts() {
            (black, white) if black != white => {
                Outcome::impossible(Reason::Colours { black, white }, None)
            }
            _ => Outcome::impossible(Reason::Exhausted, None),
        },
        Err(stop) => Outcome::undecided(stop, Some(laid)),
    }
}

/// Counts the tilings by visiting each. Fails with [`Error::Stopped`] if a limit is reached.
///
/// ```
/// use tilewright_domino_backtrack::{count, Board, Limits, Search};
///
/// let ring: Board = "...
///                    .#.
///                    ...".parse()?;
/// assert_eq!(count(&ring, Search::Pruned, &Limits::none())?, 2);
/// # Ok::<(), tilewright_domino_backtrack::Error>(())
/// ```
pub fn count(board: &Board, search: Search, limits: &Limits) -> Result<u64, Error> {
    let mut meter = limits.meter();
    let mut walk = Walk::new(board, search)?;
    let mut count = 0;
    while walk.advance(&mut meter)? {
        count += 1;
    }
    Ok(count)
}
