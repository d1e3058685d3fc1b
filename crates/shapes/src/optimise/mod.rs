//! The fewest or the cheapest pieces, or the most covered.
//!
//! A first cover comes from [`crate::find`], and [`improve`] then works on it from both sides:
//!
//! | lower bound | it sees |
//! |---|---|
//! | [`area`] | that pieces are bought whole |
//! | [`relax`] | the shape of the board, and every constraint, but with pieces in fractions |
//! | [`residues`] | colourings, which those fractions hide |
//!
//! The relaxation also says how wasteful each placement is, which guides a [`beam`] to better covers:
//! of a whole [`group`] of cells, where it is a proof once it is wide enough, and of [`windows`].

mod area;
mod beam;
mod effort;
mod group;
mod improve;
mod layout;
mod pdhg;
mod prices;
mod program;
mod relax;
mod residues;
mod results;
#[cfg(feature = "serde")]
mod stored;
mod windows;

pub use results::{Cheapest, Packing};

use crate::found::{Found, outcome};
use crate::obstacle::starting_floor;
use crate::{dominoes, find, floor::Floor, method, puzzle::Puzzle, rules::Bare};
use num_integer::gcd;
use tilewright_core::{Cost, Error, Limits, Meter, Minimum, Outcome, Stop, Tiling, ensure_room};
use {area::AreaCosts, group::Group, improve::Improver, layout::Layout, prices::Prices};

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
    let found = outcome(cheapest_at(puzzle, &prices, &mut limits.meter()))?;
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
    let found = outcome(cheapest_at(puzzle, &prices, &mut limits.meter()))?;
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
    let found = outcome(least_bare(puzzle, &mut limits.meter()))?;
    Ok(found.map(|Best { tiling, bound, stop }| Packing {
        bare: bare_area(puzzle, &tiling),
        lower_bound: bound,
        tiling,
        stop,
    }))
}

/// The best layout found.
struct Best {
    tiling: Tiling,
    /// No layout costs less, at the prices that were given.
    bound: u64,
    /// What ended the search before the layout met the bound.
    stop: Option<Stop>,
}

/// `of_kinds` has the price of each kind in the catalogue. Bare cells are free.
fn cheapest_at(puzzle: &Puzzle<'_>, of_kinds: &[u64], meter: &mut Meter) -> Found<Best> {
    let floor = starting_floor(puzzle, Bare::IfRulesAllow, meter)?;
    let prices = Prices::new(&floor.model, |form| of_kinds.get(form.kind).copied().unwrap_or(0));
    best(floor, &prices, meter)
}

fn least_bare(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Found<Best> {
    let floor = starting_floor(puzzle, Bare::Allowed, meter)?;
    let model = &*floor.model;
    if let Some(matched) = dominoes::most(model, meter)? {
        let tiling = model.tiling(matched.iter())?;
        return Ok(Best { bound: bare_area(puzzle, &tiling), tiling, stop: None });
    }
    let prices =
        Prices::new(model, |form| if Some(form.kind) == model.bare { form.area } else { 0 });
    best(floor, &prices, meter)
}

fn bare_area(puzzle: &Puzzle<'_>, tiling: &Tiling) -> u64 {
    let scale = puzzle.scale();
    scale.area(puzzle.board.cells()) - tiling.pieces().map(|it| scale.area_under(&it)).sum::<u64>()
}

fn best<'a>(mut floor: Floor<'a>, prices: &'a Prices, meter: &mut Meter) -> Found<Best> {
    let model = floor.model.clone();
    // This comes first, so that a cover has a bound however soon the search is stopped.
    let by_area = AreaCosts::new(&model, prices, meter)?;
    let (covers, mut groups) =
        (find::covers(&mut floor, |form| prices.of_form(form), None, meter)?, vec![]);
    ensure_room(&mut groups, covers.len())?;
    for mut group in covers.into_iter().map(Group::new) {
        group.cover.iter().for_each(|&piece| floor.put(piece));
        group.raise_bound(by_area.bound(&model, &group.cover), prices);
        groups.push(group);
    }
    drop(by_area);

    meter.report_method(method::BEAM);
    let mut improver = Improver { layout: Layout { floor, prices }, groups };
    let (stop, groups) = (improver.run(meter)?, improver.groups);
    let bound = prices.cost(&model.fixed) + groups.iter().map(|group| group.bound).sum::<u64>();
    Ok(Best { tiling: model.tiling(groups.iter().flat_map(|group| &group.cover))?, bound, stop })
}
