use super::solved::{IMPROVING_TIME, Solved, counted};
use crate::error::{Error, refuse};
use crate::finding::{Finding, Pieces, Quality, split_minimum};
use crate::question::{Goal, Shapes};
use num_bigint::BigUint;
use tilewright_core::{Cut, Limits, Tiling};
use tilewright_shapes::{self as shapes, Cheapest, Packing, Puzzle};

pub(crate) const EXACT_COVER: &str = "exact-cover";
const BEAM: &str = "beam";
pub(super) const LAYING: &str = "laying";

pub(super) fn solve(asked: &Shapes, limits: &Limits) -> Result<Solved, Error> {
    ensure_combinable(asked)?;
    let (puzzle, improving) = (&asked.puzzle(), &limits.clone().or_time(IMPROVING_TIME));
    let finding = match (asked.goal, asked.seed) {
        (Goal::Any, None) => Finding::from_outcome(shapes::find(puzzle, limits)?, split_any),
        (Goal::Any, Some(seed)) => {
            Finding::from_outcome(shapes::find_random(puzzle, seed, limits)?, split_any)
        }
        (Goal::Fewest, _) => {
            Finding::from_outcome(shapes::fewest(puzzle, improving)?, split_minimum)
        }
        (Goal::Cheapest, _) => {
            Finding::from_outcome(shapes::cheapest(puzzle, improving)?, split_cheapest)
        }
        (Goal::Most, _) => Finding::from_outcome(shapes::most(puzzle, improving)?, split_packing),
        (Goal::Count, _) => return count(shapes::count, puzzle, limits),
        (Goal::CountDistinct, _) => return count(shapes::count_distinct, puzzle, limits),
    };
    Ok(Solved { method: method(asked), finding: finding.placed_if_bare(asked) })
}

pub(crate) fn ensure_combinable(asked: &Shapes) -> Result<(), Error> {
    refuse(
        asked.seed.is_some() && asked.goal != Goal::Any,
        "a seed picks one cover at random, so it cannot go with a count or a best; leave one out",
    )?;
    refuse(
        asked.rules.gaps && matches!(asked.goal, Goal::Fewest | Goal::Cheapest),
        "with gaps, the fewest or cheapest pieces are just those that must be used; ask for any \
         layout, or for the most",
    )?;
    let is_measured = asked.rules.scale.is_some_and(|scale| scale.unit() > 1);
    refuse(
        is_measured && asked.catalogue.kinds().iter().any(|kind| !kind.shape.is_rectangle()),
        "on a scale, pieces are given by their sizes, so they must be rectangles",
    )
}

fn method(asked: &Shapes) -> &'static str {
    let Shapes { rules, catalogue, .. } = asked;
    let has_trade_rules = rules.limit_joints() || rules.cut != Cut::Never || catalogue.has_quotas();
    if has_trade_rules || asked.seed.is_some() {
        LAYING
    } else if asked.goal == Goal::Any {
        EXACT_COVER
    } else {
        BEAM
    }
}

fn split_any(tiling: Tiling) -> (Pieces, Quality) {
    (Pieces::new(tiling), Quality::default())
}

fn split_packing(found: Packing) -> (Pieces, Quality) {
    let quality = Quality::bounded(found.is_optimal(), found.lower_bound().into(), found.stop());
    (Pieces::new(found.into_tiling()), quality)
}

fn split_cheapest(found: Cheapest) -> (Pieces, Quality) {
    let quality = Quality::bounded(found.is_optimal(), found.lower_bound(), found.stop());
    (Pieces::new(found.into_tiling()), quality)
}

/// A count of 0 has been a complete search, so finding its reason takes no second one.
fn count(
    counter: fn(&Puzzle<'_>, &Limits) -> Result<BigUint, tilewright_core::Error>,
    puzzle: &Puzzle<'_>,
    limits: &Limits,
) -> Result<Solved, Error> {
    let clock = limits.start();
    let tilings = counter(puzzle, &clock.remaining());
    let explain = || shapes::obstacle(puzzle, &clock.remaining());
    Solved::new(EXACT_COVER, tilings.map(|tilings| counted(tilings, explain)))
}
