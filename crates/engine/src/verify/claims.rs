//! What each kind of finding claims beyond its pieces.

use super::again::{SEARCH_TIME, gave_up, solve_again};
use super::plainly::{self, PLAINLY};
use super::{minimum, verdict::Verdict, window};
use crate::error::{Error, require};
use crate::question::{Goal, Question};
use crate::{answer::Answer, finding::Finding};
use num_bigint::BigUint;
use tilewright_core::Limits;

/// Tests every claim that `answer` makes, except in its `reason`, `method`, `seed` and `origin`.
///
/// | claim | test | time, if `limits` set none |
/// |---|---|---|
/// | pieces, a domino proof, a colouring | the checker | |
/// | a count, or any other "no" | solving again | 10 s |
/// | optimal | solving again | 20 s; for rectangles, no limit |
/// | a lower bound below the cover | solving again | 2 s |
///
/// For shapes, up to a second of that goes first to the [plain search](tilewright_shapes::plain), which
/// has the rules only from the checker. The verdict says so if that settles the claim.
///
/// A claim that is not settled in time makes the verdict undecided. The one exception is the last:
/// it does not say that the cover is best, so the verdict is valid and names the bound as
/// unconfirmed. Fails if the board is too large to check or to solve again.
///
/// ```
/// use tilewright_engine::{verify, Answer, Limits};
///
/// let boast = br#"{"version": 1, "problem": "count", "rows": 2, "cols": 3,
///                  "status": "covered", "tilings": "4"}"#;
/// let verdict = verify(&Answer::from_json(boast)?, &Limits::none())?;
/// assert_eq!(verdict.to_string(), "invalid: the board has 3 tilings, not 4");
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn verify(answer: &Answer, limits: &Limits) -> Result<Verdict, Error> {
    let clock = limits.start();
    let checked = answer.ensure_checked(&clock.remaining());
    Verdict::catching_faults(checked.and_then(|()| claims(answer, &clock.remaining())))
}

fn claims(answer: &Answer, limits: &Limits) -> Result<Verdict, Error> {
    let (question, size, count) =
        (answer.question(), answer.question().true_size(), answer.count());
    match answer.finding() {
        Finding::Covered { pieces, quality } => match question {
            Question::Tromino(asked) => match asked.window {
                Some(area) => window::extends(asked, area, pieces, limits),
                None => Ok(Verdict::Valid(minimum::covers(answer))),
            },
            // Every cover has the same number of pieces, so each is optimal.
            Question::Domino(_)
            | Question::Sample(_)
            | Question::Count(_)
            | Question::CountModulo(_) => Ok(Verdict::Valid(minimum::covers(answer))),
            Question::Squares(_) | Question::Rectangles(_) | Question::Shapes(_) => {
                minimum::claims(answer, quality, limits)
            }
        },
        Finding::Placed { quality, .. } => minimum::claims(answer, quality, limits),
        Finding::Impossible { proof: Some(_), optimal, .. } => {
            let most = if *optimal {
                format!(", and that no more than these {count} dominoes fit")
            } else {
                String::new()
            };
            Ok(Verdict::Valid(format!("the proof shows that the {size} board has no cover{most}")))
        }
        // A colouring says nothing of how many pieces fit, so that claim needs solving again.
        Finding::Impossible { colouring: Some(_), optimal: false, .. } => {
            Ok(Verdict::Valid(format!("the colouring shows that the {size} board has no cover")))
        }
        Finding::Impossible { proof: None, .. } => impossible(answer, limits),
        Finding::Undecided { .. } => Ok(Verdict::Valid(format!(
            "the answer is undecided, and its {count} pieces fit on the {size} board"
        ))),
        Finding::Counted { tilings, has_cover, .. } => {
            counted(question, tilings, *has_cover, limits)
        }
    }
}

fn counted(
    question: &Question,
    claimed: &BigUint,
    claims_cover: bool,
    limits: &Limits,
) -> Result<Verdict, Error> {
    let limits = limits.clone().or_time(SEARCH_TIME);
    let clock = limits.start();
    let modulo = if let Question::CountModulo(asked) = question {
        format!(" modulo {}", asked.modulus)
    } else {
        String::new()
    };
    let compare = |actual: &BigUint, has_cover: bool, how: &str| {
        let tilings = format!("{actual} tilings{modulo}");
        require(actual == claimed, || format!("the board has {tilings}, not {claimed}"))?;
        require(has_cover == claims_cover, || {
            let covers = if has_cover { "a cover" } else { "no cover" };
            format!("the remainder is right, but the status is not: the board has {covers}")
        })?;
        Ok(Verdict::Valid(format!("counting again also gives {tilings}{how}")))
    };
    if let Question::Shapes(asked) = question
        && let Some(actual) = plainly::count(asked, &clock)?
    {
        return compare(&actual.into(), actual > 0, PLAINLY);
    }
    let again = solve_again(question.clone(), &clock.remaining())?;
    let Finding::Counted { tilings, has_cover, .. } = again.finding() else {
        return Ok(Verdict::Undecided(gave_up(again.finding().why())));
    };
    compare(tilings, *has_cover, "")
}

/// A "no" without a proof.
fn impossible(answer: &Answer, limits: &Limits) -> Result<Verdict, Error> {
    let has_a_cover =
        || Verdict::Invalid("the answer says impossible, but the board has a cover".into());
    let any_cover: Question = match answer.question().clone() {
        Question::Rectangles(asked) if asked.no_crosses => asked.into(),
        // Pieces of one cell cover any board.
        Question::Squares(_) | Question::Rectangles(_) => return Ok(has_a_cover()),
        Question::Tromino(asked) => asked.with_window(None).into(),
        // A layout with bare cells would do there, so it is not enough that there is no cover.
        Question::Shapes(asked) if asked.goal == Goal::Most => asked.into(),
        Question::Shapes(asked) => asked.with_goal(Goal::Any).into(),
        asked @ (Question::Domino(_)
        | Question::Sample(_)
        | Question::Count(_)
        | Question::CountModulo(_)) => asked,
    };
    let limits = limits.clone().or_time(SEARCH_TIME);
    let clock = limits.start();
    if let Question::Shapes(asked) = &any_cover {
        match plainly::has_layout(asked, &clock)? {
            Some(true) => return Ok(has_a_cover()),
            Some(false) if !answer.is_optimal() => {
                return Ok(Verdict::Valid(format!("solving again also finds no cover{PLAINLY}")));
            }
            _ => {}
        }
    }
    let again = solve_again(any_cover, &clock.remaining())?;
    let why = match again.finding() {
        Finding::Impossible { why, .. } => why,
        Finding::Undecided { why, .. } => return Ok(Verdict::Undecided(gave_up(Some(why)))),
        Finding::Covered { .. } | Finding::Placed { .. } | Finding::Counted { .. } => {
            return Ok(has_a_cover());
        }
    };
    if answer.is_optimal() {
        // Only the domino matcher proves how many pieces fit on a board that has no cover.
        if !again.is_optimal() {
            let why = "there is no cover, but whether more pieces fit cannot be tested";
            return Ok(Verdict::Undecided(why.into()));
        }
        let (placed, most) = (answer.count(), again.count());
        require(placed == most, || {
            format!("{placed} dominoes are called optimal, but {most} fit")
        })?;
    }
    Ok(Verdict::Valid(format!("solving again also finds no cover: {why}")))
}
