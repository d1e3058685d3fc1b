//! The fewest rectangles of which no four meet.
//!
//! A quick laying comes first. Unless that is proven best, small jobs go on to the shapes solver,
//! with every size of rectangle as a kind of piece.

use super::shapes::Method;
use super::solved::{IMPROVING_TIME, Solved};
use crate::error::{Error, refuse};
use crate::finding::{Finding, split_minimum};
use crate::question::{Rectangles, RectanglesMethod, Shapes};
use tilewright_core::{
    Catalogue, Error as CoreError, Kind, Limits, Minimum, Outcome, Rect, Rules, Shape, Stop,
    Tiling, Turn,
};
use tilewright_rectangles::Options;

/// Past these, the search does not better the quick laying in any useful time.
const MOST_SIZES: u64 = 1024;
const MOST_CELLS_TO_IMPROVE: u64 = 2500;

const LAYING: &str = "laying";

pub(super) fn solve(
    asked: &Rectangles,
    options: &Options<'_>,
    limits: &Limits,
) -> Result<Solved, Error> {
    refuse(
        asked.method != RectanglesMethod::Exact,
        "only the exact method can keep four rectangles from meeting; leave the method out",
    )?;
    let clock = limits.start();
    let quick = match tilewright_rectangles::staggered(&asked.board, options, &clock.remaining()) {
        Err(CoreError::Stopped(Stop::Incomplete)) => None,
        Ok(found) if !found.is_optimal() && asked.board.cell_count() <= MOST_CELLS_TO_IMPROVE => {
            Some(found)
        }
        result => return Solved::new(LAYING, result.map(Finding::from_minimum)),
    };
    let (searcher, limits) = Method::reported_to(&clock.remaining().or_time(IMPROVING_TIME));
    let searched = search(asked, &limits)?;
    // A search that is too large to start has no method of its own.
    let searcher = Some(searcher.latest()).filter(|name| !name.is_empty()).unwrap_or(LAYING);
    let (method, finding) = match (quick, searched) {
        (Some(quick), Outcome::Covered(searched)) => {
            let method = if searched.count() < quick.count() { searcher } else { LAYING };
            (method, Finding::from_minimum(better(quick, searched)))
        }
        (Some(quick), Outcome::Undecided(stuck)) => {
            let bound = quick.lower_bound();
            (
                LAYING,
                Finding::from_minimum(Minimum::new(quick.into_tiling(), bound, Some(stuck.stop))),
            )
        }
        (_, Outcome::Impossible(why)) => {
            // Its proof, if it has one, speaks of kinds that this question does not list.
            let (why, partial) = (crate::finding::Why::stated(why), None);
            (
                searcher,
                Finding::Impossible { why, proof: None, colouring: None, partial, optimal: false },
            )
        }
        (None, outcome) => (searcher, Finding::from_outcome(outcome, split_minimum)),
    };
    Ok(Solved { method, finding })
}

fn search(asked: &Rectangles, limits: &Limits) -> Result<Outcome<Minimum>, CoreError> {
    let (bounds, cap) = (asked.board.bounds(), asked.max_size.unwrap_or(asked.board.size()));
    let side = |most: u64, longest: u32| most.min(longest.into()) as u32;
    let sizes = Rect::new(1, 1, side(cap.rows, bounds.height), side(cap.cols, bounds.width));
    if sizes.area() > MOST_SIZES {
        return Ok(Outcome::undecided(Stop::SizeLimit, None));
    }
    let mut kinds = Vec::new();
    for size in sizes.cells() {
        let shape = Shape::rectangle(size.row, size.col)?;
        kinds.push(Kind::new(format!("{}x{}", size.row, size.col), shape).with_turn(Turn::None));
    }
    let question = Shapes::new(asked.board.clone(), Catalogue::new(kinds)?)
        .with_labels(asked.labels.clone())
        .with_rules(Rules::new().without_crosses());
    Ok(match tilewright_shapes::fewest(&question.puzzle(), limits)? {
        Outcome::Covered(found) => {
            let rects = found.tiling().rects().to_vec();
            let tiling = Tiling::from_rects(asked.board.rows(), asked.board.cols(), rects)?;
            Outcome::Covered(Minimum::new(tiling, found.lower_bound(), found.stop()))
        }
        no_cover @ (Outcome::Impossible(_) | Outcome::Undecided(_)) => no_cover,
    })
}

/// The fewer pieces, with the higher bound.
fn better(quick: Minimum, searched: Minimum) -> Minimum {
    let (bound, stop) = (quick.lower_bound().max(searched.lower_bound()), searched.stop());
    let tiling = if searched.count() < quick.count() { searched } else { quick }.into_tiling();
    let stop = stop.filter(|_| tiling.count() > bound);
    Minimum::new(tiling, bound, stop)
}
