//! A second opinion on shapes, from a search that shares no code for the rules with the solver.

use crate::error::Error;
use crate::question::{Goal, Shapes};
use std::time::Duration;
use tilewright_core::{self as core, Clock, Cost, Limits};
use tilewright_shapes::plain::{self, Measure};

/// It takes exponential time, so where this is not enough, more would seldom be.
const PLAIN_TIME: Duration = Duration::from_secs(1);

/// What a verdict adds if it rests on this.
pub(super) const PLAINLY: &str = " (by the plain search)";

/// The number of covers, if the plain search can count them.
pub(super) fn count(asked: &Shapes, clock: &Clock<'_>) -> Result<Option<u64>, Error> {
    let count =
        if asked.goal == Goal::CountDistinct { plain::count_distinct } else { plain::count };
    if_finished(count(&asked.puzzle(), &share_of(clock)))
}

/// Whether there is any layout, if the plain search can tell.
pub(super) fn has_layout(asked: &Shapes, clock: &Clock<'_>) -> Result<Option<bool>, Error> {
    let found = plain::below(&asked.puzzle(), measure(asked), None, &share_of(clock));
    if_finished(found.map(|found| found.is_some()))
}

/// What the plain search makes of a lower bound.
pub(super) enum Opinion {
    Confirmed,
    /// The best that it found below the bound.
    Refuted(Cost),
    None,
}

pub(super) fn lower_bound(
    asked: &Shapes,
    bound: Cost,
    clock: &Clock<'_>,
) -> Result<Opinion, Error> {
    let (puzzle, share, mut best) = (asked.puzzle(), share_of(clock), None);
    let clock = share.start();
    loop {
        let found = plain::below(&puzzle, measure(asked), best.or(Some(bound)), &clock.remaining());
        match (if_finished(found)?, best) {
            (Some(Some((_, value))), _) => best = Some(value),
            (_, Some(best)) => return Ok(Opinion::Refuted(best)),
            (Some(None), None) => return Ok(Opinion::Confirmed),
            (None, None) => return Ok(Opinion::None),
        }
    }
}

fn measure(asked: &Shapes) -> Measure {
    match asked.goal {
        Goal::Most => Measure::Bare,
        Goal::Cheapest => Measure::Cost,
        Goal::Any | Goal::Fewest | Goal::Count | Goal::CountDistinct => Measure::Pieces,
    }
}

/// The solver must have time left to try, if the plain search does not finish.
fn share_of(clock: &Clock<'_>) -> Limits {
    let left = clock.remaining();
    let time = left.time().map_or(PLAIN_TIME, |left| PLAIN_TIME.min(left / 2));
    left.with_time(time)
}

fn if_finished<T>(result: Result<T, core::Error>) -> Result<Option<T>, Error> {
    match result {
        Err(core::Error::Stopped(_) | core::Error::OutOfMemory { .. }) => Ok(None),
        result => Ok(Some(result?)),
    }
}
