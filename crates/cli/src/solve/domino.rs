use super::{checked, name, record_count, unless_stopped};
use crate::args::{CountArgs, CountMethod, DominoArgs, DominoMethod, SampleArgs};
use crate::{Exit, control::Control, input, output::Output};
use anyhow::Result;
use std::hash::{BuildHasher, RandomState};
use tilewright_core::{Board, Error, Limits, Outcome, check::Rule};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_matching::{grid, hopcroft_karp};
use tilewright_formats::{Problem, Status};

pub(crate) fn domino(args: &DominoArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let input = input::load(&args.board.board, &args.board.read, false)?;
    let (board, method) = (
        &input.board,
        if args.method == DominoMethod::Auto { DominoMethod::Grid } else { args.method },
    );
    let mut outcome = control.search(None, |limits| match method {
        DominoMethod::Backtrack => backtrack::backtrack(board, Search::Pruned, limits),
        DominoMethod::Dp => tilewright_domino_dp::dp(board, limits),
        DominoMethod::Greedy => tilewright_domino_greedy::greedy(board),
        DominoMethod::Bricks => tilewright_domino_greedy::bricks(board),
        DominoMethod::HopcroftKarp => hopcroft_karp(board, limits),
        DominoMethod::Auto | DominoMethod::Grid => grid(board, limits),
    })?;
    if outcome.is_impossible() && outcome.placed().is_none() {
        // A search can only say that it found nothing. The matcher says why, in a way one can check.
        outcome = grid(board, &Limits::none())?;
    }
    let method = name(method);
    let mut answer = input.answer(Problem::Domino, &method).with_outcome(&outcome);
    answer.optimal = answer.status != Status::Undecided;
    checked(&answer, Rule::Domino)?;
    output.write(&answer)
}

pub(crate) fn sample(args: &SampleArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let input = input::load(&args.board.board, &args.board.read, false)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let outcome = control
        .search(None, |limits| tilewright_domino_count::sample(&input.board, seed, limits))?;
    let mut answer = input.answer(Problem::Domino, "sample").with_outcome(&outcome);
    (answer.seed, answer.optimal) = (Some(seed), answer.status != Status::Undecided);
    if args.seed.is_none() {
        crate::note(format_args!("--seed {seed} draws this tiling again"));
    }
    checked(&answer, Rule::Domino)?;
    output.write(&answer)
}

/// The method that `method` stands for on this board.
fn count_method(method: CountMethod, board: &Board) -> CountMethod {
    let bounds = board.bounds();
    match method {
        CountMethod::Auto
            if bounds.height.min(bounds.width) <= 12 && bounds.height.max(bounds.width) > 200 =>
        {
            CountMethod::Dp
        }
        CountMethod::Auto => CountMethod::Kasteleyn,
        method => method,
    }
}

pub(crate) fn count_tilings(
    board: &Board,
    method: CountMethod,
    limits: &Limits,
) -> Result<String, Error> {
    Ok(match count_method(method, board) {
        CountMethod::Backtrack => backtrack::count(board, Search::Pruned, limits)?.to_string(),
        CountMethod::Dp => tilewright_domino_dp::count(board, limits)?.to_string(),
        CountMethod::Auto | CountMethod::Kasteleyn => {
            tilewright_domino_count::count(board, limits)?.to_string()
        }
    })
}

pub(crate) fn count(args: &CountArgs, control: &Control) -> Result<Exit> {
    let output = Output::for_count(&args.output)?;
    let input = input::load(&args.board.board, &args.board.read, false)?;
    let count = unless_stopped(
        control.search(None, |limits| count_tilings(&input.board, args.method, limits)),
    )?;
    let method = name(count_method(args.method, &input.board));
    let mut answer = input.answer(Problem::Count, &method);
    record_count(&mut answer, count);
    if answer.status == Status::Impossible
        && let Outcome::Impossible(why) = grid(&input.board, &Limits::none())?
    {
        answer.reason = Some(why.to_string());
    }
    output.write(&answer)
}
