//! Any one layout.

use super::complete::{Census, Complete};
use super::lay::{lay, stir};
use super::{floor::Floor, simpler::Simpler, task::Aim, task::Task, taste::Taste};
use super::{grid::Spot, tightest::Tightest};
use crate::found::{Found, Miss};
use crate::{Puzzle, find::find_plain};
use tilewright_core::{Error, Meter, Reason, Stop, Tiling, ensure_memory};

/// Random laying gets this many tries where a tuned solver can take over.
const LAYINGS_BEFORE_PLAIN: u64 = 4;

/// See [`crate::obstacle`].
pub(crate) fn obstacle(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Result<Option<Reason>, Error> {
    let passed = Task::new(puzzle, Aim::Any).and_then(|task| match task.exact() {
        Some(_) => task.unless_plainly_impossible(meter),
        None => task.start(meter).map(drop),
    });
    match passed {
        Ok(()) => Ok(None),
        Err(Miss::Impossible(reason)) => Ok(Some(reason)),
        Err(Miss::Failed(error)) => Err(error),
    }
}

/// With a `seed`, the layout looks random.
pub(crate) fn find(puzzle: &Puzzle<'_>, seed: Option<u64>, meter: &mut Meter) -> Found<Tiling> {
    let task = Task::new(puzzle, Aim::Any)?;
    if let (Some(simpler), None) = (task.exact(), seed) {
        return by_plain(&task, simpler, meter);
    }
    let start = task.start(meter)?;
    let mut taste = Taste::new(&start.site.quotas, seed.unwrap_or(0));
    let floor = match task.exact() {
        Some(simpler) => lay_or_stir(&task, simpler, start, &mut taste, meter)?,
        None => lay_or_search(&start, &mut taste, meter)?,
    };
    Ok(floor.tiling()?)
}

fn by_plain(task: &Task<'_>, simpler: &Simpler, meter: &mut Meter) -> Found<Tiling> {
    let cover = task.on_plain(simpler, |plain| find_plain(plain, meter))?;
    Ok(simpler.layout(&task.puzzle, &cover)?)
}

/// Random laying and the two complete searches take turns, with equal work.
pub(super) fn lay_or_search(start: &Floor, taste: &mut Taste, meter: &mut Meter) -> Found<Floor> {
    let (mut by_lines, mut census) = (Complete::new(start.try_clone()?), Census::for_listing());
    ensure_memory(8 * start.site.cells.len() as u64)?;
    let mut tightest = Tightest::new(start.try_clone()?, start.site.cells.clone());
    let mut round = 0u64;
    let mut floor = loop {
        round += 1;
        let (mut floor, before) = (start.try_clone()?, meter.spent());
        let Some(stuck_at) = lay(&mut floor, taste, round.isqrt(), meter)? else {
            return Ok(floor);
        };
        // Saving picks pieces that are all alike, which is a hard way to keep the rules.
        taste.saves = false;
        let turn = meter.spent() - before;
        unless_hopeless(start, stuck_at, turn, meter)?;
        if has_filled(by_lines.advance(&mut census, meter.spent() + turn, meter))? {
            break by_lines.floor;
        }
        if has_filled(tightest.advance(meter.spent() + turn, meter))? {
            break tightest.floor;
        }
    };
    stir(&mut floor, taste, meter)?;
    Ok(floor)
}

/// Whether a complete search has filled its floor in its turn. Fails if it has run out of ways.
fn has_filled(turn: Result<bool, Stop>) -> Found<bool> {
    match turn {
        Ok(true) => Ok(true),
        Ok(false) => Err(Reason::Exhausted.into()),
        Err(Stop::Incomplete) => Ok(false),
        Err(stop) => Err(stop.into()),
    }
}

/// Fails if, within `work`, it is proven that the cells around `centre` cannot be filled even on
/// an empty floor.
fn unless_hopeless(start: &Floor, centre: Spot, work: u64, meter: &mut Meter) -> Found<()> {
    let (grid, until) = (start.site.grid, meter.spent() + work);
    for radius in [1, 2, 4, 8].into_iter().filter(|&radius| 2 * radius < grid.width) {
        let targets = grid.around(centre, radius).filter(|&spot| start.is_free(spot)).collect();
        match Tightest::new(start.try_clone()?, targets).advance(until, meter) {
            Ok(true) => {}
            Ok(false) => {
                return Err(
                    Reason::Pocket { centre: grid.cell(centre), radius: radius as u32 }.into()
                );
            }
            Err(Stop::Incomplete) => break,
            Err(stop) => return Err(stop.into()),
        }
    }
    Ok(())
}

/// Pieces that fit together in few ways defeat random laying. A tuned solver then finds a cover.
fn lay_or_stir(
    task: &Task<'_>,
    simpler: &Simpler,
    start: Floor,
    taste: &mut Taste,
    meter: &mut Meter,
) -> Found<Floor> {
    for patience in 1..=LAYINGS_BEFORE_PLAIN {
        let mut floor = start.try_clone()?;
        if lay(&mut floor, taste, patience, meter)?.is_none() {
            return Ok(floor);
        }
    }
    let mut floor = start.finished_as(&by_plain(task, simpler, meter)?);
    stir(&mut floor, taste, meter)?;
    Ok(floor)
}
