//! From each solving subcommand's arguments to a question, and from its answer to the output.

use crate::args::{
    CountArgs, DominoArgs, Format, SampleArgs, ShapesArgs, SquaresArgs, TrominoArgs,
};
use crate::report::{Exit, advised, close, note};
use crate::{control::Control, input::load, output::Output, progress::Activity};
use crate::{list::list, research, steps::steps};
use anyhow::{Context, Result, ensure};
use tilewright_engine::question::{Goal, Squares};
use tilewright_engine::{Limits, Question, request::Request, solve};

fn answer(question: impl Into<Question>, control: &Control, output: &Output<'_>) -> Result<Exit> {
    let question = question.into();
    output.write(
        &control
            .search(Activity::of(&question), |limits| solve(question, limits))
            .map_err(advised)?,
    )
}

/// This is no search, so Ctrl-C quits at once.
pub(crate) fn tromino(args: &TrominoArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let mut request = args.board.request_by(args.method)?;
    (request.at, request.window) = (args.at, args.window);
    let (question, notes) = load(request, &output, Request::tromino)?;
    let exit = if args.steps {
        steps(question.into(), control, &output)?
    } else {
        output.write(&solve(question, &Limits::none()).map_err(advised)?)?
    };
    Ok(close(exit, &notes))
}

pub(crate) fn domino(args: &DominoArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let (question, _) = load(args.board.request_by(args.method)?, &output, Request::domino)?;
    if args.steps {
        steps(question.into(), control, &output)
    } else {
        answer(question, control, &output)
    }
}

pub(crate) fn count(args: &CountArgs, control: &Control) -> Result<Exit> {
    let output = Output::for_count(&args.output)?;
    let (question, _) = load(args.board.request_by(args.method)?, &output, Request::count)?;
    answer(question, control, &output)
}

pub(crate) fn sample(args: &SampleArgs, control: &Control) -> Result<Exit> {
    let (output, is_one) = (Output::new(&args.output)?, args.samples == 1);
    ensure!(
        is_one || !matches!(output.format, Format::Json | Format::Svg | Format::Png),
        "this format holds one tiling; for several, use --format jsonl"
    );
    let mut request = args.board.request()?;
    request.seed = args.seed;
    let (question, _) = load(request, &output, Request::sample)?;
    let seed = question.seed;
    let exit = if is_one {
        answer(question, control, &output)?
    } else {
        research::samples(&question, args.samples, control, &output)?
    };
    if args.seed.is_none() {
        let drawn = if is_one { "this tiling" } else { "these tilings" };
        note(format_args!("--seed {seed} draws {drawn} again"));
    }
    Ok(exit)
}

pub(crate) fn squares(args: &SquaresArgs, control: &Control) -> Result<Exit> {
    if let Some(longest) = args.table {
        return research::table(longest, &args.output, control);
    }
    let (output, size) = (Output::new(&args.output)?, args.size.context("give a size")?);
    answer(Squares::new(size).with_method(args.method), control, &output)
}

pub(crate) fn shapes(args: &ShapesArgs, control: &Control) -> Result<Exit> {
    let is_count = args.goal.map_or(args.distinct, Goal::is_count);
    let output = match args.list {
        Some(most) => Output::for_list(&args.output, most),
        None if is_count => Output::for_count(&args.output),
        None => Output::for_shapes(&args.output),
    }?;
    let (question, notes) = load(args.request()?, &output, Request::shapes)?;
    let exit = match args.list {
        Some(most) => list(&question, most, control, &output),
        None => answer(question, control, &output),
    }?;
    Ok(close(exit, &notes))
}
