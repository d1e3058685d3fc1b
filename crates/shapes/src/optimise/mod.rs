//! The fewest or the cheapest pieces.
//!
//! [`relax`] gives each cell a share of the cost, such that no piece is cheaper than its cells'
//! shares. Their sum is a lower bound, and what a piece costs above its shares says how wasteful it
//! is. [`beam`] sweeps across the cells keeping the least wasteful partial covers; if it never has to
//! drop one, its result is proven. [`improve`] applies the two to windows of a cover, and to whole
//! regions, with more effort each time that progress stalls. [`residues`] adds a bound by colouring,
//! which sees what fractions of pieces hide.

mod beam;
mod bucket;
mod effort;
mod improve;
mod relax;
mod residues;
mod state;

use crate::find::from_first_cover;
use crate::puzzle::Puzzle;
use improve::{Improved, improve};
use num_integer::gcd;
use std::fmt;
use tilewright_core::{Cost, Error, Limits, Minimum, Outcome, Stop, Tiling};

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
    from_first_cover(puzzle, &prices, limits, |setup, covers, meter| {
        let Improved { covers, bound, stop } = improve(setup, &prices, covers, meter)?;
        Ok(Minimum::new(setup.tiling(&covers)?, bound, stop))
    })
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
    from_first_cover(puzzle, &prices, limits, |setup, covers, meter| {
        let Improved { covers, bound, stop } = improve(setup, &prices, covers, meter)?;
        let tiling = setup.tiling(&covers)?;
        let cost = puzzle.catalogue.cost(tiling.pieces());
        Ok(Cheapest { tiling, cost, lower_bound: Cost::from_millionths(unit).times(bound), stop })
    })
}

/// The cheapest cover found, and how far from the cheapest of all it can be.
/// It displays as its tiling.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cheapest {
    tiling: Tiling,
    cost: Cost,
    lower_bound: Cost,
    stop: Option<Stop>,
}

impl Cheapest {
    /// The cover. [`crate::Catalogue::parts`] turns its pieces into a parts list.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// The cover, by value.
    pub fn into_tiling(self) -> Tiling {
        self.tiling
    }

    /// What the cover costs.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// It is proven that no cover costs less than this.
    pub fn lower_bound(&self) -> Cost {
        self.lower_bound
    }

    /// Whether the cover meets the lower bound.
    pub fn is_optimal(&self) -> bool {
        self.cost == self.lower_bound
    }

    /// What cut the search short, if anything did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

impl fmt::Display for Cheapest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiling.fmt(f)
    }
}
