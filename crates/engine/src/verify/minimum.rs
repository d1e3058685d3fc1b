//! The claims that a cover is the best, or that none is below a bound.

use super::again::{gave_up, solve_again};
use super::plainly::{self, Opinion, PLAINLY};
use super::verdict::Verdict;
use crate::answer::Answer;
use crate::error::{Error, require};
use crate::finding::{Finding, Quality};
use crate::question::{Goal, Question};
use std::time::Duration;
use tilewright_core::{Cost, Limits};

/// The default time to confirm that a cover is optimal: twice what a solver gets to prove it.
const OPTIMUM_TIME: Duration = Duration::from_secs(20);

/// A bound below the cover is a side claim, so less time goes into it.
pub(super) const BOUND_TIME: Duration = Duration::from_secs(2);

/// What the checker has established of a finished layout.
pub(super) fn covers(answer: &Answer) -> String {
    let (count, size) = (answer.count(), answer.question().true_size());
    match answer.bare() {
        None | Some(0) => format!("{count} pieces cover the {size} board"),
        Some(bare) => format!("{count} pieces lie on the {size} board, and leave {bare} bare"),
    }
}

/// Tests the `quality` of a cover that has passed the checker.
pub(super) fn claims(
    answer: &Answer,
    quality: &Quality,
    limits: &Limits,
) -> Result<Verdict, Error> {
    let (own, covers) = (value(answer), covers(answer));
    let Some(claimed) = quality.lower_bound.or(quality.optimal.then_some(own)) else {
        return Ok(Verdict::Valid(covers));
    };
    require(claimed <= own, || {
        format!("the lower bound {claimed} is above the cover's own {own}")
    })?;
    require(claimed == own || !quality.optimal, || {
        format!("the cover is called optimal at {own}, but the lower bound is {claimed}")
    })?;

    // A bound that meets the cover says that it is optimal, whatever the flag says.
    let claims_optimum = claimed == own;
    let (claim, time) = if claims_optimum {
        // Rectangles take polynomial time, and have no limit when they are solved either.
        let always_ends = matches!(answer.question(), Question::Rectangles(it) if !it.no_crosses);
        ("that this is optimal".into(), if always_ends { Duration::MAX } else { OPTIMUM_TIME })
    } else {
        (format!("the lower bound of {claimed}"), BOUND_TIME)
    };
    let (question, limits) = (minimising(answer.question()), limits.clone().or_time(time));
    let clock = limits.start();
    let refuted = |best| format!("the answer claims {claim}, but a cover with {best} exists");
    if let Question::Shapes(asked) = &question {
        match plainly::lower_bound(asked, claimed, &clock)? {
            Opinion::Confirmed => {
                return Ok(Verdict::Valid(format!(
                    "{covers}; solving again confirms {claim}{PLAINLY}"
                )));
            }
            Opinion::Refuted(best) => return Ok(Verdict::Invalid(refuted(best))),
            Opinion::None => {}
        }
    }
    let again = solve_again(question, &clock.remaining())?;
    if let Finding::Covered { quality: found, .. } | Finding::Placed { quality: found, .. } =
        again.finding()
    {
        let best = value(&again);
        require(best >= claimed, || refuted(best))?;
        if found.lower_bound >= Some(claimed) {
            return Ok(Verdict::Valid(format!("{covers}; solving again confirms {claim}")));
        }
    }
    Ok(if claims_optimum {
        let why = gave_up(again.finding().why());
        Verdict::Undecided(format!("{covers}, but it is not confirmed {claim}: {why}"))
    } else {
        Verdict::Valid(format!("{covers}; solving again neither confirms nor refutes {claim}"))
    })
}

/// What the answer's goal minimises: the bare area, the cost, or otherwise the number of pieces.
fn value(answer: &Answer) -> Cost {
    match (answer.question(), answer.finding().pieces()) {
        (Question::Shapes(asked), Some(pieces)) => asked.value_of(&**pieces),
        _ => answer.count().into(),
    }
}

/// The question whose answer has the least [`value`].
fn minimising(question: &Question) -> Question {
    let mut question = question.clone();
    if let Question::Shapes(asked) = &mut question
        && asked.goal == Goal::Any
    {
        asked.goal = if asked.rules.gaps { Goal::Most } else { Goal::Fewest };
    }
    question
}
