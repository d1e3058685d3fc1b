//! The solving subcommands. Each reads its input, runs a solver, has the checker look at the result,
//! and writes it.

mod domino;
mod minimum;
mod shapes;
mod tromino;

pub(crate) use domino::{count, count_tilings, domino, sample};
pub(crate) use minimum::{rectangle_options, rectangles, squares};
pub(crate) use shapes::{count_covers, shapes, shapes_puzzle};
pub(crate) use tromino::{only_hole, tromino};

use anyhow::{Context, Result};
use clap::ValueEnum;
use tilewright_core::check::{self, Rule};
use tilewright_core::{Error, Minimum, Stop};
use tilewright_formats::{Answer, Status};

const BUG: &str =
    "internal error: the solver's answer failed the checker; please report this board";

/// The name of `method` as it is typed.
fn name(method: impl ValueEnum) -> String {
    method.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// Separates a limit, which makes an answer undecided, from a real failure.
pub(crate) fn unless_stopped<T>(result: Result<T, Error>) -> Result<Result<T, Stop>, Error> {
    match result {
        Err(Error::Stopped(stop)) => Ok(Err(stop)),
        result => result.map(Ok),
    }
}

fn record_minimum<'a>(answer: &mut Answer<'a>, found: &'a Minimum) {
    answer.status = Status::Covered;
    answer.layout = Some(found.tiling());
    (answer.optimal, answer.lower_bound) = (found.is_optimal(), Some(found.lower_bound().into()));
    answer.reason = found.stop().map(|stop| stop.to_string());
}

fn record_count(answer: &mut Answer<'_>, count: Result<String, Stop>) {
    match count {
        Ok(count) => {
            answer.status = if count == "0" { Status::Impossible } else { Status::Covered };
            answer.tilings = Some(count);
        }
        Err(stop) => answer.reason = Some(stop.to_string()),
    }
}

/// Has the checker look at the answer's pieces, so that a wrong cover is never written.
fn checked(answer: &Answer<'_>, rule: Rule<'_>) -> Result<()> {
    let (Some(board), Some(layout)) = (answer.board, answer.layout) else { return Ok(()) };
    match answer.status {
        Status::Covered => check::cover(board, layout.pieces(), rule),
        _ => check::partial(board, layout.pieces(), rule).map(drop),
    }
    .and_then(|()| {
        answer.labels.map_or(Ok(()), |labels| check::values(&labels.values, layout.pieces()))
    })
    .context(BUG)
}
