//! Claims with no certificate, which are tested by solving the problem again.

use super::{Rejection, Verdict, pieces::board_of, require};
use crate::args::CountMethod;
use crate::control::{Control, DEFAULT_LIMIT};
use crate::solve::{count_covers, count_tilings, only_hole, rectangle_options, shapes_puzzle};
use std::time::Duration;
use tilewright_core::{Board, Cost, Error, Limits, Minimum, Outcome};
use tilewright_formats::{Goal, Problem, Status, read::Stored};
use tilewright_shapes::Puzzle;

/// A bound is a side claim of a cover that is already checked, so less time goes into it.
pub(super) const BOUND_LIMIT: Duration = Duration::from_secs(2);

fn puzzle<'a>(stored: &'a Stored, board: &'a Board) -> Option<(Puzzle<'a>, Goal)> {
    let (catalogue, goal) = stored.catalogue.as_ref()?;
    Some((shapes_puzzle(board, catalogue, stored.labels.as_ref()), *goal))
}

pub(super) fn count(stored: &Stored, claimed: &str, control: &Control) -> Verdict {
    let board = board_of(stored)?;
    let actual = control.search(Some(DEFAULT_LIMIT), |limits| match puzzle(stored, &board) {
        Some((puzzle, _)) => count_covers(&puzzle, stored.distinct, limits),
        None => count_tilings(&board, CountMethod::Auto, limits),
    })?;
    require(claimed == actual, || format!("the board has {actual} tilings, not {:?}", claimed))?;
    require(
        stored.status == if actual == "0" { Status::Impossible } else { Status::Covered },
        || "the status contradicts the count".into(),
    )?;
    Ok(format!("counting again also gives {actual} tilings"))
}

pub(super) fn impossible(stored: &Stored, placed: u64, control: &Control) -> Verdict {
    let outcome = match stored.problem {
        Problem::Tromino => {
            let hole = match stored.board {
                Some(_) => only_hole(&board_of(stored)?)
                    .map_err(|error| Rejection::Unsure(error.to_string()))?,
                None => stored.hole,
            };
            tilewright_tromino::cover(stored.size.rows, stored.size.cols, hole)?.map(drop)
        }
        Problem::Domino | Problem::Count => {
            let outcome = tilewright_domino_matching::cover(&board_of(stored)?)?;
            let most = outcome.placed().map_or(0, |dominoes| dominoes.count());
            require(!stored.optimal || placed == most, || {
                format!("{placed} dominoes are called optimal, but {most} fit")
            })?;
            outcome.map(drop)
        }
        Problem::Shapes => match puzzle(stored, &board_of(stored)?) {
            Some((puzzle, _)) => control
                .search(Some(DEFAULT_LIMIT), |limits| tilewright_shapes::find(&puzzle, limits))?
                .map(drop),
            None => return Err(Rejection::Unsure("the answer has no catalogue".into())),
        },
        // Squares of side 1 cover any board.
        _ => Outcome::Covered(()),
    };
    match outcome {
        Outcome::Covered(()) => {
            Err(Rejection::Wrong("the answer says impossible, but the board has a cover".into()))
        }
        Outcome::Impossible(why) => Ok(format!("solving again also finds no cover: {why}")),
        Outcome::Undecided(why) => Err(Error::from(why.stop).into()),
    }
}

/// Tests `optimal` and `lower_bound`. Returns what to add to the verdict on the cover.
pub(super) fn minimum(stored: &Stored, count: u64, control: &Control) -> Verdict {
    let own = match &stored.catalogue {
        Some((catalogue, Goal::Cheapest)) => catalogue.cost(stored.pieces()),
        _ if matches!(stored.problem, Problem::Squares | Problem::Rectangles | Problem::Shapes) => {
            count.into()
        }
        _ => return Ok(String::new()),
    };
    let Some(claimed) = stored.lower_bound.or(stored.optimal.then_some(own)) else {
        return Ok(String::new());
    };
    require(claimed <= own, || {
        format!("the lower bound {claimed} is above the cover's own {own}")
    })?;
    require(claimed == own || !stored.optimal, || {
        format!("the cover is called optimal at {own}, but the lower bound is {claimed}")
    })?;
    let claim = if stored.optimal {
        "that this is optimal".into()
    } else {
        format!("the lower bound of {claimed}")
    };
    match control.search(Some(BOUND_LIMIT), |limits| solve_again(stored, limits))? {
        Some((best, _)) if best < claimed => Err(Rejection::Wrong(format!(
            "the answer claims {claim}, but a cover with {best} exists"
        ))),
        Some((_, bound)) if bound >= claimed => Ok(format!("; solving again confirms {claim}")),
        _ => Ok(format!("; solving again neither confirms nor refutes {claim}")),
    }
}

/// The best value that can be found in the time, and a lower bound.
fn solve_again(stored: &Stored, limits: &Limits) -> Verdict<Option<(Cost, Cost)>> {
    let range = |found: Minimum| (found.count().into(), found.lower_bound().into());
    if stored.problem == Problem::Squares {
        let ((rows, cols), whole) =
            (stored.size.sides()?, stored.board.is_none() && stored.hole.is_none());
        return Ok(whole
            .then(|| tilewright_squares::exact(rows, cols, limits))
            .transpose()?
            .map(range));
    }
    let board = board_of(stored)?;
    Ok(match puzzle(stored, &board) {
        Some((puzzle, Goal::Cheapest)) => tilewright_shapes::cheapest(&puzzle, limits)?
            .covered()
            .map(|found| (found.cost(), found.lower_bound())),
        Some((puzzle, _)) => tilewright_shapes::fewest(&puzzle, limits)?.covered().map(range),
        None => {
            let options = rectangle_options(stored.labels.as_ref(), stored.max_size)?;
            Some(range(tilewright_rectangles::exact(&board, &options, limits)?))
        }
    })
}
