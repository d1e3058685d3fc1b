//! The lowest cost under rules.
//!
//! A first layout is improved by laying small parts of it again. In turn with that, the complete
//! search looks for anything cheaper, and if it ends, the layout is proven best. So it is if it meets
//! the bound of the plain puzzle.

use super::complete::{Complete, Ledger, Memory, Outlook};
use super::{find::lay_or_search, task::Aim, task::Task};
use super::{floor::Floor, lay::Hole, simpler::Simpler, taste::Taste, walk::Guide};
use crate::Puzzle;
use crate::found::{Found, if_possible};
use crate::optimise::{self, Best, Prices};
use rand::Rng;
use tilewright_core::{Error, Meter, Stop, Tiling};

/// The work doubles this many times before the search gives up.
const LEVELS: u32 = 16;

/// On more cells than this, bounding by the plain puzzle would take all the time.
const MOST_CELLS_TO_BOUND: usize = 2500;

/// The levels of this search that are followed by a bound, each with the effort that goes into it.
const BOUNDS: [(u32, u32); 2] = [(0, 1), (4, 3)];

pub(crate) fn best(puzzle: &Puzzle<'_>, aim: Aim<'_>, meter: &mut Meter) -> Found<Best> {
    let task = Task::new(puzzle, aim)?;
    if let Some(simpler) = task.exact() {
        return best_plain(&task, simpler, u32::MAX, meter);
    }
    let start = task.start(meter)?;
    let mut taste = Taste::new(&start.site.quotas, 0);
    taste.saves = !puzzle.catalogue.has_quotas() && !puzzle.rules.gaps;
    let best = lay_or_search(&start, &mut taste, meter)?;
    taste.saves = true;
    let bound = start.tally.least_cost(&start.site.quotas);
    let mut improver = Improver { task: &task, start, best, bound, taste };
    let stop = match improver.run(meter) {
        _ if improver.is_proven() => None,
        Ok(()) => Some(Stop::SizeLimit),
        Err(Error::Stopped(stop)) => Some(stop),
        Err(Error::OutOfMemory { .. }) => Some(Stop::Memory),
        Err(error) => return Err(error.into()),
    };
    Ok(Best { tiling: improver.best.tiling()?, bound: improver.bound, stop })
}

/// What the tuned optimiser finds for `simpler` in so many `levels`, in the terms of the task.
fn best_plain(task: &Task<'_>, simpler: &Simpler, levels: u32, meter: &mut Meter) -> Found<Best> {
    let puzzle = &task.puzzle;
    let mut of_kinds = vec![0; simpler.of(puzzle).catalogue.kinds().len()];
    // The task's cost is the plain one times a factor, plus what the plain puzzle leaves out.
    let (mut bare_kind, mut factor, mut fixed) = (None, 1, 0);
    match task.aim {
        Aim::Any => {}
        Aim::Cheapest(prices) => {
            of_kinds[..prices.len()].copy_from_slice(prices);
            let placed = puzzle.rules.placed.iter().flat_map(Tiling::pieces);
            fixed = placed.filter_map(|piece| piece.kind()).map(|kind| prices[kind]).sum();
        }
        Aim::Most => {
            bare_kind = simpler.bare_kind;
            (factor, fixed) = (u64::from(puzzle.scale().unit()).pow(2), simpler.thin_area);
        }
    }
    if let Some(kind) = bare_kind {
        of_kinds[kind] = 1;
    }
    let prices = Prices { of_kinds, bare_kind };
    let found =
        task.on_plain(simpler, |plain| optimise::best_plain(plain, &prices, levels, meter))?;
    let tiling = simpler.layout(puzzle, &found.tiling)?;
    Ok(Best { tiling, bound: found.bound * factor + fixed, stop: found.stop })
}

struct Improver<'a> {
    task: &'a Task<'a>,
    start: Floor,
    best: Floor,
    /// No layout costs less.
    bound: u64,
    taste: Taste,
}

impl Improver<'_> {
    fn is_proven(&self) -> bool {
        self.best.tally.cost <= self.bound
    }

    /// Ends when the layout is proven, or the levels are used up.
    fn run(&mut self, meter: &mut Meter) -> Result<(), Error> {
        let (mut search, mut cheaper) =
            (Complete::new(self.start.try_clone()?), Cheaper::default());
        for level in 0..LEVELS {
            let before = meter.spent();
            self.lay_parts_again(level, meter)?;
            let until = 2 * meter.spent() - before;
            if let Some(&(_, effort)) = BOUNDS.iter().find(|bound| bound.0 == level) {
                self.raise_bound(effort, meter)?;
            }
            while !self.is_proven() {
                cheaper.than = self.best.tally.cost;
                match search.advance(&mut cheaper, until, meter) {
                    Ok(true) if search.floor.tally.cost < cheaper.than => {
                        self.best = search.floor.try_clone()?;
                    }
                    Ok(true) => {}
                    Ok(false) => self.bound = self.best.tally.cost,
                    Err(Stop::Incomplete) => break,
                    Err(stop) => return Err(stop.into()),
                }
            }
        }
        Ok(())
    }

    /// Equally cheap parts are taken too, since they give later ones something new to work on.
    fn lay_parts_again(&mut self, level: u32, meter: &mut Meter) -> Result<(), Stop> {
        let site = self.best.site.clone();
        // In 64 bits, since a 32-bit `usize` could wrap in the square and in the shift.
        let parts = (site.cells.len() as u64).div_ceil((site.reach as u64).pow(2)) << level;
        for _ in 0..parts {
            if self.is_proven() {
                break;
            }
            let centre = site.cells[self.taste.rng.random_range(0..site.cells.len())];
            let radius = self.taste.rng.random_range(1..=site.reach + level as usize / 2);
            // Every other part has to be cheaper.
            self.taste.ceiling = self.best.tally.cost - self.taste.rng.random_range(0..=1);
            Hole::dig(&mut self.best, centre, radius).refill(
                &mut self.best,
                &mut self.taste,
                1,
                meter,
            )?;
        }
        Ok(())
    }

    /// The plain puzzle's best cover is taken too, if it happens to obey the rules.
    fn raise_bound(&mut self, effort: u32, meter: &mut Meter) -> Result<(), Error> {
        let is_worth_it = !self.is_proven() && self.start.site.cells.len() <= MOST_CELLS_TO_BOUND;
        let Some(simpler) = self.task.simpler.as_ref().filter(|_| is_worth_it) else {
            return Ok(());
        };
        let Some(plain) = if_possible(best_plain(self.task, simpler, effort, meter))? else {
            return Ok(());
        };
        self.bound = self.bound.max(plain.bound);
        if self.task.puzzle.checker().packing(&Vec::from_iter(plain.tiling.pieces())).is_ok() {
            let floor = self.start.try_clone()?.finished_as(&plain.tiling);
            if floor.tally.cost < self.best.tally.cost {
                self.best = floor;
            }
        }
        Ok(())
    }
}

/// A ledger that wants only layouts below a cost. An outlook that was reached as cheaply before has
/// nothing new to offer.
#[derive(Default)]
struct Cheaper {
    than: u64,
    lowest_costs: Memory<u64>,
}

impl Guide for Cheaper {
    fn is_promising(&self, floor: &Floor) -> bool {
        floor.tally.least_cost(&floor.site.quotas) < self.than
    }
}

impl Ledger for Cheaper {
    fn enter(&mut self, outlook: Outlook, floor: &Floor) -> bool {
        let is_new = self.lowest_costs.get(&outlook).is_none_or(|&cost| floor.tally.cost < cost);
        if is_new {
            self.lowest_costs.insert(outlook, floor.tally.cost);
        }
        is_new
    }
}
