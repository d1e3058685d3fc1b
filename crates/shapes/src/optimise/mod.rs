//! The fewest or the cheapest pieces, or the most covered.
//!
//! [`relax`] gives each cell a share of the cost, such that no piece is cheaper than its cells'
//! shares. Their sum is a lower bound, and what a piece costs above its shares says how wasteful it
//! is. [`beam`] sweeps across the cells keeping the least wasteful partial covers; if it never has to
//! drop one, its result is proven. [`improve`] applies the two to windows of a cover, and to whole
//! regions, with more effort each time that progress stalls. [`residues`] adds a bound by colouring,
//! which sees what fractions of pieces hide.

mod beam;
mod bucket;
mod descent;
mod effort;
mod improve;
mod relax;
mod residues;
mod results;
mod state;

pub use results::{Cheapest, Packing};

use crate::found::{Found, outcome};
use crate::rules::{self, Aim};
use crate::{Puzzle, dominoes, find::first_covers, setup::Setup};
use improve::{Improved, improve};
use num_integer::gcd;
use tilewright_core::{Cost, Error, Impossible, Limits, Meter, Minimum, Outcome, Stop, Tiling};

/// An `f64` holds every whole number up to this, and the halves between them.
const MAX_UNITS: u64 = 1 << 52;

/// Covers the puzzle with as few pieces as can be found within `limits`. See [`cheapest`].
///
/// ```
/// use tilewright_shapes::{fewest, Board, Catalogue, Kind, Limits, Puzzle};
///
/// let bars = Catalogue::new([Kind::new("short", "..".parse()?), Kind::new("long", "...".parse()?)])?;
/// let board: Board = "....
///                     .###".parse()?;
/// let best = fewest(&Puzzle::new(&board, &bars), &Limits::none())?.covered().unwrap();
/// assert_eq!(best.to_string(), concat!("  1  2  2  2\n",
///                                      "  1  0  0  0\n"));
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn fewest(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Outcome<Minimum>, Error> {
    let prices = vec![1; puzzle.catalogue.kinds().len()];
    let found = outcome(best(puzzle, Aim::Cheapest(&prices), &mut limits.meter()))?;
    Ok(found.map(|Best { tiling, bound, stop }| Minimum::new(tiling, bound, stop)))
}

/// Covers the puzzle as cheaply as can be found within `limits`.
///
/// A first cover comes early, and is improved until it is proven best or a limit is reached.
/// Without a time limit that can take very long on regions of more than a few hundred cells.
/// Fails if the highest price, in units of the prices' common divisor, times the cells passes 2⁵².
///
/// ```
/// use tilewright_shapes::{cheapest, Board, Catalogue, Kind, Limits, Puzzle};
///
/// let tiles = Catalogue::new([
///     Kind::new("single", ".".parse()?).with_cost(2),
///     Kind::new("block", "..\n..".parse()?).with_cost(5),
/// ])?;
/// let board: Board = "...
///                     #..".parse()?;
/// let best = cheapest(&Puzzle::new(&board, &tiles), &Limits::none())?.covered().unwrap();
/// assert_eq!(best.to_string(), concat!("  1  2  2\n",
///                                      "  0  2  2\n"));
/// assert_eq!((best.cost(), best.is_optimal()), (7.into(), true));
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn cheapest(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Outcome<Cheapest>, Error> {
    let costs = puzzle.catalogue.kinds().iter().map(|kind| kind.cost.millionths());
    let unit = costs.clone().fold(0, gcd).max(1);
    let most = costs.clone().max().unwrap_or(0) / unit * u128::from(puzzle.board.cell_count());
    let what = "the highest possible cost in smallest units";
    Error::at_most(what, most, MAX_UNITS, "round the prices")?;
    let prices: Vec<u64> = costs.map(|cost| (cost / unit) as u64).collect();
    let found = outcome(best(puzzle, Aim::Cheapest(&prices), &mut limits.meter()))?;
    Ok(found.map(|Best { tiling, bound, stop }| {
        let cost = puzzle.catalogue.cost(tiling.pieces());
        Cheapest { tiling, cost, lower_bound: Cost::from_millionths(unit).times(bound), stop }
    }))
}

/// Covers as much of the board as can be found within `limits`. The stock is a ceiling, unless the
/// rules allow [gaps](crate::Rules::gaps). As with [`cheapest`], large boards need a time limit.
///
/// ```
/// use tilewright_shapes::{most, Board, Catalogue, Limits, Puzzle};
///
/// let (board, trominoes) = (Board::full(3, 3)?, Catalogue::built_in("trominoes").unwrap());
/// let best = most(&Puzzle::new(&board, &trominoes), &Limits::none())?.covered().unwrap();
/// assert_eq!((best.bare(), best.is_optimal()), (3, true));
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn most(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Outcome<Packing>, Error> {
    let scale = puzzle.scale();
    Ok(outcome(best(puzzle, Aim::Most, &mut limits.meter()))?.map(
        |Best { tiling, bound, stop }| {
            let covered: u64 = tiling.pieces().map(|piece| scale.area_under(&piece)).sum();
            Packing {
                bare: scale.area(puzzle.board.cells()) - covered,
                lower_bound: bound,
                tiling,
                stop,
            }
        },
    ))
}

/// The best layout found. Its cost is in the units of the prices that were given.
pub(crate) struct Best {
    pub(crate) tiling: Tiling,
    /// No layout costs less.
    pub(crate) bound: u64,
    /// What ended the search before the layout met the bound.
    pub(crate) stop: Option<Stop>,
}

pub(crate) struct Prices {
    pub(crate) of_kinds: Vec<u64>,
    /// A kind of single cells that costs 1 where all others are free, and so stands for bare cells.
    pub(crate) bare_kind: Option<usize>,
}

fn best(puzzle: &Puzzle<'_>, aim: Aim<'_>, meter: &mut Meter) -> Found<Best> {
    match aim {
        Aim::Cheapest(prices) if puzzle.is_plain() => best_plain(
            puzzle,
            &Prices { of_kinds: prices.to_vec(), bare_kind: None },
            u32::MAX,
            meter,
        ),
        Aim::Most if puzzle.is_plain() && puzzle.values.is_none() => {
            most_dominoes(puzzle, meter)?.map_or_else(|| rules::best(puzzle, aim, meter), Ok)
        }
        _ => rules::best(puzzle, aim, meter),
    }
}

/// The matcher's answer, if the pieces are plain dominoes.
fn most_dominoes(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Result<Option<Best>, Error> {
    let setup = Setup::new(puzzle, meter)?;
    let pieces = match dominoes::by_matching(&setup, meter)? {
        Some(Outcome::Covered(pieces)) => pieces,
        Some(Outcome::Impossible(Impossible { partial: Some(pieces), .. })) => pieces,
        _ => return Ok(None),
    };
    let bare = puzzle.board.cell_count() - 2 * pieces.len() as u64;
    let bound = bare * u64::from(puzzle.scale().unit()).pow(2);
    Ok(Some(Best { tiling: setup.tiling(&[pieces])?, bound, stop: None }))
}

/// The cheapest cover of a plain puzzle that is found in so many `levels` of [`effort`].
pub(crate) fn best_plain(
    puzzle: &Puzzle<'_>,
    prices: &Prices,
    levels: u32,
    meter: &mut Meter,
) -> Found<Best> {
    let setup = Setup::new(puzzle, meter)?;
    let covers = first_covers(&setup, &prices.of_kinds, meter)?;
    let Improved { covers, bound, stop } = improve(&setup, prices, covers, levels, meter)?;
    Ok(Best { tiling: setup.tiling(&covers)?, bound, stop })
}
