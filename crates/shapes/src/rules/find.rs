//! Any one layout.

use super::complete::{Census, Complete};
use super::lay::{lay, stir};
use super::{floor::Floor, simpler::Simpler, task::Aim, task::Task, taste::Taste};
use crate::found::{Found, Miss};
use crate::{Puzzle, find::find_plain};
use tilewright_core::{Error, Meter, Reason, Stop, Tiling};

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

/// Random laying and the complete search take turns, with equal work.
pub(super) fn lay_or_search(start: &Floor, taste: &mut Taste, meter: &mut Meter) -> Found<Floor> {
    let (mut search, mut census) = (Complete::new(start.try_clone()?), Census::for_listing());
    for round in 1u64.. {
        let (mut floor, before) = (start.try_clone()?, meter.spent());
        if lay(&mut floor, taste, round.isqrt(), meter)? {
            return Ok(floor);
        }
        // Saving picks pieces that are all alike, which is a hard way to keep the rules.
        taste.saves = false;
        match search.advance(&mut census, 2 * meter.spent() - before, meter) {
            Ok(true) => break,
            Ok(false) => return Err(Reason::Exhausted.into()),
            Err(Stop::Incomplete) => {}
            Err(stop) => return Err(stop.into()),
        }
    }
    stir(&mut search.floor, taste, meter)?;
    Ok(search.floor)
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
        if lay(&mut floor, taste, patience, meter)? {
            return Ok(floor);
        }
    }
    let mut floor = start.finished_as(&by_plain(task, simpler, meter)?);
    stir(&mut floor, taste, meter)?;
    Ok(floor)
}
