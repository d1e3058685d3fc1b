//! Any one cover, or the reason why there is none.
//!
//! Plain obstacles, a matching for dominoes and a [`greedy`] pass come first. What they leave open
//! goes to the strategies that [`choice`] names, which take [`turns`]:
//!
//! | strategy | it suits | it can say no |
//! |---|---|---|
//! | [`crate::dense`] | up to about a hundred cells | yes |
//! | [`beam`] | large sets of pieces, and narrow boards | on narrow boards |
//! | [`blocks`] | many copies on a large rectangle | no |
//! | [`repair`] | large boards with pieces that fit in many ways | yes, given time |
//! | [`crate::colouring`] | boards that have no cover | only that |

mod beam;
mod blocks;
mod choice;
mod greedy;
mod repair;
mod turns;

use crate::colouring::{Colourings, WORK_TO_EXPLAIN};
use crate::found::{Found, outcome, unless};
use crate::setup::{Placed, Setup};
use crate::{Puzzle, dominoes, obstacle, rules};
use tilewright_core::{
    Board, Catalogue, Error, Limits, Meter, Outcome, Reason, Tiling, ensure_memory,
};
use turns::Part;

/// [`find`] with no limit.
///
/// ```
/// use tilewright_shapes::{cover, Board, Catalogue};
///
/// let board: Board = "..##
///                     ....".parse()?;
/// assert!(cover(&board, &Catalogue::built_in("dominoes").unwrap())?.is_covered());
/// assert!(cover(&board, &Catalogue::built_in("trominoes").unwrap())?.is_impossible());
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn cover(board: &Board, catalogue: &Catalogue) -> Result<Outcome<Tiling>, Error> {
    find(&Puzzle::new(board, catalogue), &Limits::none())
}

/// Finds a cover, or proves that there is none. Several searches take turns with one for a proof by
/// colouring. That can take exponential time, but the answer is the same in every run.
///
/// ```
/// use tilewright_shapes::{find, Board, Catalogue, Limits, Puzzle};
///
/// let board: Board = "....
///                     .##.".parse()?;
/// let trominoes = Catalogue::built_in("trominoes").unwrap();
/// let tiling = find(&Puzzle::new(&board, &trominoes), &Limits::none())?.covered().unwrap();
/// assert_eq!(tiling.to_string(), concat!("  1  1  2  2\n",
///                                        "  1  0  0  2\n"));
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn find(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Outcome<Tiling>, Error> {
    outcome(find_any(puzzle, &mut limits.meter()))
}

pub(crate) fn find_any(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Found<Tiling> {
    if puzzle.is_plain() { find_plain(puzzle, meter) } else { rules::find(puzzle, None, meter) }
}

/// Finds a cover that looks random, as [`find`] finds any. The same `seed` gives the same cover.
///
/// The covers are not equally likely. Kinds are used about equally often, unless shares or the stock
/// say otherwise. Pieces that fit together in few ways may keep some order.
///
/// ```
/// use tilewright_shapes::{find_random, Board, Catalogue, Limits, Puzzle};
///
/// let (board, tetrominoes) = (Board::full(8, 8)?, Catalogue::built_in("tetrominoes").unwrap());
/// let with_seed = |seed| find_random(&Puzzle::new(&board, &tetrominoes), seed, &Limits::none());
/// assert_eq!(with_seed(1)?, with_seed(1)?);
/// assert_ne!(with_seed(1)?, with_seed(2)?);
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn find_random(
    puzzle: &Puzzle<'_>,
    seed: u64,
    limits: &Limits,
) -> Result<Outcome<Tiling>, Error> {
    outcome(rules::find(puzzle, Some(seed), &mut limits.meter()))
}

pub(crate) fn find_plain(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Found<Tiling> {
    let setup = Setup::new(puzzle, meter)?;
    let covers = first_covers(&setup, &vec![1; setup.stock.len()], meter)?;
    Ok(setup.tiling(&covers)?)
}

/// A cover of each group, preferring low `prices`.
pub(crate) fn first_covers(
    setup: &Setup<'_>,
    prices: &[u64],
    meter: &mut Meter,
) -> Found<Vec<Vec<Placed>>> {
    unless(obstacle::of_any_pieces(setup, meter)?)?;
    match dominoes::by_matching(setup, meter)? {
        Some(Outcome::Covered(cover)) => return Ok(vec![cover]),
        Some(Outcome::Impossible(why)) => return Err(why.reason.into()),
        Some(Outcome::Undecided(why)) => return Err(why.stop.into()),
        None => {}
    }
    let (groups, forms) = (setup.groups(meter)?, greedy::by_price_per_cell(setup, prices));
    // Each group's cover is a list of its own, however short.
    ensure_memory(setup.board.area() / 8 + groups.len() as u64 * 96)?;
    let mut free = setup.board.clone();
    let mut covers = Vec::with_capacity(groups.len());
    let mut colourings = Colourings::new(setup);
    for mut cells in groups {
        cells.sort_unstable();
        if let Some(cover) = greedy::cover(setup, &cells, &forms, &mut free, meter)? {
            covers.push(cover);
            continue;
        }
        let stock = setup.stock_of_group(&cells);
        let part = Part { setup, cells, stock };
        let played = choice::for_board(part, &mut colourings, meter)?.play(meter)?;
        match played {
            Ok(cover) => covers.push(cover),
            Err(Reason::Exhausted) => {
                // A colouring is a better reason, but the "no" stands whatever becomes of that.
                let colouring = colourings.try_within(WORK_TO_EXPLAIN, meter).ok().flatten();
                return Err(colouring.unwrap_or(Reason::Exhausted).into());
            }
            Err(reason) => return Err(reason.into()),
        }
    }
    Ok(covers)
}
