use super::{checked, record_count, unless_stopped};
use crate::args::{self, ShapesArgs};
use crate::control::{Control, DEFAULT_LIMIT};
use crate::{Exit, input, output::Output};
use anyhow::{Result, ensure};
use tilewright_core::{Board, Catalogue, Error, Limits, Outcome, check::Rule};
use tilewright_formats::{Goal, Labels, Problem, Status};
use tilewright_shapes::{Puzzle, cheapest, fewest, find};

pub(crate) fn shapes_puzzle<'a>(
    board: &'a Board,
    catalogue: &'a Catalogue,
    labels: Option<&'a Labels>,
) -> Puzzle<'a> {
    let puzzle = Puzzle::new(board, catalogue);
    labels.map_or(puzzle, |labels| puzzle.with_values(&labels.values))
}

pub(crate) fn count_covers(
    puzzle: &Puzzle<'_>,
    distinct: bool,
    limits: &Limits,
) -> Result<String, Error> {
    let count = if distinct { tilewright_shapes::count_distinct } else { tilewright_shapes::count };
    Ok(count(puzzle, limits)?.to_string())
}

pub(crate) fn shapes(args: &ShapesArgs, control: &Control) -> Result<Exit> {
    let goal = match args.goal {
        Some(args::Goal::Fewest) => Goal::Fewest,
        Some(args::Goal::Cheapest) => Goal::Cheapest,
        Some(args::Goal::Count) => Goal::Count,
        None if args.distinct => Goal::Count,
        Some(args::Goal::Any) | None => Goal::Any,
    };
    ensure!(goal == Goal::Count || !args.distinct, "--distinct applies only to --goal count");
    let output = if goal == Goal::Count {
        Output::for_count(&args.output)
    } else {
        Output::new(&args.output)
    }?;
    let catalogue = input::catalogue(&args.pieces)?;
    let input = input::load(&args.board.board, &args.board.read, args.by_value)?;
    let puzzle = shapes_puzzle(&input.board, &catalogue, input.labels.as_ref());
    let mut answer = input.answer(
        Problem::Shapes,
        if matches!(goal, Goal::Any | Goal::Count) { "exact-cover" } else { "beam" },
    );
    (answer.catalogue, answer.distinct) = (Some((&catalogue, goal)), args.distinct);

    let mut quality = (None, false, None);
    let outcome = match goal {
        Goal::Count => {
            record_count(
                &mut answer,
                unless_stopped(
                    control.search(None, |limits| count_covers(&puzzle, args.distinct, limits)),
                )?,
            );
            if answer.status == Status::Impossible
                && let Outcome::Impossible(why) =
                    control.search(Some(DEFAULT_LIMIT), |limits| find(&puzzle, limits))?
            {
                answer.reason = Some(why.to_string());
            }
            return output.write(&answer);
        }
        Goal::Fewest => {
            control.search(Some(DEFAULT_LIMIT), |limits| fewest(&puzzle, limits))?.map(|found| {
                quality = (Some(found.lower_bound().into()), found.is_optimal(), found.stop());
                found.into_tiling()
            })
        }
        Goal::Cheapest => {
            control.search(Some(DEFAULT_LIMIT), |limits| cheapest(&puzzle, limits))?.map(|found| {
                quality = (Some(found.lower_bound()), found.is_optimal(), found.stop());
                found.into_tiling()
            })
        }
        _ => control.search(None, |limits| find(&puzzle, limits))?,
    };
    let mut answer = answer.with_outcome(&outcome);
    (answer.lower_bound, answer.optimal) = (quality.0, quality.1);
    answer.reason = answer.reason.or(quality.2.map(|stop| stop.to_string()));
    checked(&answer, Rule::Catalogue(&catalogue))?;
    output.write(&answer)
}
