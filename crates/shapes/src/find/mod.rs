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
use crate::setup::{Placed, Setup};
use crate::{Puzzle, dominoes, obstacle};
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
    let prices = vec![1; puzzle.catalogue.kinds().len()];
    from_first_cover(puzzle, &prices, limits, |setup, covers, _| setup.tiling(&covers))
}

/// Covers each of the puzzle's groups, preferring low `prices`, and hands the covers to `finish`.
pub(crate) fn from_first_cover<T>(
    puzzle: &Puzzle<'_>,
    prices: &[u64],
    limits: &Limits,
    finish: impl FnOnce(&Setup<'_>, Vec<Vec<Placed>>, &mut Meter) -> Result<T, Error>,
) -> Result<Outcome<T>, Error> {
    let meter = &mut limits.meter();
    let outcome = Setup::new(puzzle, meter).and_then(|setup| {
        Ok(match first_covers(&setup, prices, meter)? {
            Ok(covers) => Outcome::Covered(finish(&setup, covers, meter)?),
            Err(reason) => Outcome::impossible(reason, None),
        })
    });
    match outcome {
        Err(Error::Stopped(stop)) => Ok(Outcome::undecided(stop, None)),
        outcome => outcome,
    }
}

/// A cover of each group, or the reason why there is none.
fn first_covers(
    setup: &Setup<'_>,
    prices: &[u64],
    meter: &mut Meter,
) -> Result<Result<Vec<Vec<Placed>>, Reason>, Error> {
    if let Some(reason) = obstacle::of_any_pieces(setup, meter)? {
        return Ok(Err(reason));
    }
    match dominoes::by_matching(setup, meter)? {
        Some(Outcome::Covered(cover)) => return Ok(Ok(vec![cover])),
        Some(Outcome::Impossible(why)) => return Ok(Err(why.reason)),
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
        let part = Part { setup, cells, stock: setup.stock.clone() };
        let outcome = choice::for_board(part, &mut colourings, meter)?.play(meter)?;
        match outcome {
            Ok(cover) => covers.push(cover),
            Err(Reason::Exhausted) => {
                // A colouring is a better reason, but the "no" stands whatever becomes of that.
                let colouring = colourings.try_within(WORK_TO_EXPLAIN, meter).ok().flatten();
                return Ok(Err(colouring.unwrap_or(Reason::Exhausted)));
            }
            Err(reason) => return Ok(Err(reason)),
        }
    }
    Ok(Ok(covers))
}
