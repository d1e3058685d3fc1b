use super::grid;
use super::solved::{IMPROVING_TIME, Solved, counted};
use crate::error::{Error, refuse};
use crate::finding::{Finding, Pieces, Quality, Why, split_minimum};
use crate::question::{Goal, Shapes};
use num_bigint::BigUint;
use std::sync::{Arc, Mutex, PoisonError};
use tilewright_core::{self as core, Impossible, Limits, Outcome, Reason, Tiling};
use tilewright_shapes::{self as shapes, Cheapest, Counted, Packing};

/// Replaces `asked` with the same job in single units, if it is that which gives the answer.
pub(super) fn solve(asked: &mut Shapes, limits: &Limits) -> Result<Solved, Error> {
    ensure_combinable(asked)?;
    let improves = matches!(asked.goal, Goal::Fewest | Goal::Cheapest | Goal::Most);
    let limits = if improves { limits.clone().or_time(IMPROVING_TIME) } else { limits.clone() };
    let clock = limits.start();
    let Solved { method, finding } = on_its_grid(asked, &clock.remaining())?;
    if grid::decides(asked, asked.goal.is_count()) {
        return Ok(Solved { method, finding });
    }
    let coarse = Solved { method, finding: grid::weakened(finding, asked) };
    let Some(fine) = asked.in_single_units().filter(|_| !coarse.finding.is_settled()) else {
        return Ok(coarse);
    };
    let is_better = |found: &Finding| match (found.pieces(), coarse.finding.pieces()) {
        (Some(own), Some(other)) => fine.value_of(&**own) < asked.value_of(&**other),
        _ => false,
    };
    match on_its_grid(&fine, &clock.remaining().or_time(IMPROVING_TIME)) {
        Ok(solved) if solved.finding.is_settled() || is_better(&solved.finding) => {
            *asked = fine;
            Ok(solved)
        }
        _ => Ok(coarse),
    }
}

fn on_its_grid(asked: &Shapes, limits: &Limits) -> Result<Solved, Error> {
    let clock = limits.start();
    let (puzzle, (method, limits)) = (&asked.puzzle(), &Method::reported_to(limits));
    // The "no" stands, whatever becomes of the look for a plainer reason.
    let explain = || shapes::obstacle(puzzle, &clock.remaining());
    let finding = match (asked.goal, asked.seed) {
        (Goal::Any, None) => explained(shapes::find(puzzle, limits)?, explain, split_any),
        (Goal::Any, Some(seed)) => {
            explained(shapes::find_random(puzzle, seed, limits)?, explain, split_any)
        }
        (Goal::Fewest, _) => explained(shapes::fewest(puzzle, limits)?, explain, split_minimum),
        (Goal::Cheapest, _) => {
            explained(shapes::cheapest(puzzle, limits)?, explain, split_cheapest)
        }
        (Goal::Most, _) => Finding::from_outcome(shapes::most(puzzle, limits)?, split_packing),
        (Goal::Count, _) => count(shapes::count_so_far(puzzle, limits)?, explain),
        (Goal::CountDistinct, _) => count(shapes::count_distinct_so_far(puzzle, limits)?, explain),
    };
    Ok(Solved { method: method.latest(), finding: finding.placed_if_bare(asked) })
}

/// The finding for `outcome`. If a complete search is its only reason, `explain` may know a better.
fn explained<T>(
    mut outcome: Outcome<T>,
    explain: impl FnOnce() -> Result<Option<Reason>, core::Error>,
    split: impl Fn(T) -> (Pieces, Quality),
) -> Finding {
    if let Outcome::Impossible(Impossible { reason: reason @ Reason::Exhausted, .. }) = &mut outcome
    {
        *reason = explain().ok().flatten().unwrap_or(Reason::Exhausted);
    }
    Finding::from_outcome(outcome, split)
}

/// The method that the solver took up last.
#[derive(Debug, Clone, Default)]
pub(crate) struct Method(Arc<Mutex<&'static str>>);

impl Method {
    /// It follows the solvers that are given the limits that come with it.
    pub(crate) fn reported_to(limits: &Limits) -> (Self, Limits) {
        let method = Self::default();
        let shared = method.0.clone();
        let report = move |name| *shared.lock().unwrap_or_else(PoisonError::into_inner) = name;
        (method, limits.clone().with_method_report(report))
    }

    pub(crate) fn latest(&self) -> &'static str {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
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

fn count(
    Counted { covers, stop, .. }: Counted,
    explain: impl FnOnce() -> Result<Option<Reason>, core::Error>,
) -> Finding {
    let Some(stop) = stop else { return counted(covers, explain) };
    let so_far = if covers == BigUint::ZERO { "none".into() } else { covers.to_string() };
    Finding::Undecided {
        why: Why::from(stop).and(format_args!("with {so_far} found so far")),
        partial: None,
    }
}
