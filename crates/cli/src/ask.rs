//! From each solving subcommand's arguments to a question, and from its answer to the output.

use crate::args::{BoardArgs, CountArgs, DominoArgs, Format, SampleArgs, SquaresArgs, TrominoArgs};
use crate::input::{self, Values};
use crate::report::{Exit, advised, note};
use crate::{control::Control, output::Output, progress::Activity, research, steps::steps};
use anyhow::{Context, Result, ensure};
use std::hash::{BuildHasher, RandomState};
use tilewright_engine::question::{Count, Domino, Sample, Squares, Tromino};
use tilewright_engine::{Limits, Question, Rect, solve};

/// New seeds are below this, so that they are easy to type again.
const SEEDS: u64 = 1_000_000_000;

pub(crate) fn answer(
    question: impl Into<Question>,
    control: &Control,
    output: &Output<'_>,
) -> Result<Exit> {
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
    let question = tromino_board(&args.board)?;
    args.at.map_or(Ok(()), |cell| question.size.ensure_contains(cell)).context("--at")?;
    let window = args.at.map(|cell| Rect::new(cell.row, cell.col, 1, 1)).or(args.window);
    let lacks_hole = question.lacks_hole();
    let question = question.with_window(window).with_method(args.method);
    let exit = if args.steps {
        steps(question.into(), control, &output)?
    } else {
        output.write(&solve(question, &Limits::none()).map_err(advised)?)?
    };
    if lacks_hole {
        note("--hole ROW,COL leaves one cell out");
    }
    Ok(exit)
}

/// A size is never turned into a board, since it may be far too large for memory.
fn tromino_board(args: &BoardArgs) -> Result<Tromino> {
    if let Some(size) = input::size(&args.board, &args.read)?.filter(|_| !args.read.invert) {
        let holes = &args.read.hole;
        holes.iter().try_for_each(|&hole| size.ensure_contains(hole)).context("--hole")?;
        return Ok(holes.iter().copied().fold(Tromino::new(size), Tromino::with_hole));
    }
    let input = input::load(&args.board, &args.read, Values::Ignored)?;
    Ok(Tromino::on(&input.board).map_err(advised)?.with_origin(input.origin))
}

pub(crate) fn domino(args: &DominoArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let input = input::load(&args.board.board, &args.board.read, Values::Ignored)?;
    let question = Domino::new(input.board).with_method(args.method).with_origin(input.origin);
    if args.steps {
        steps(question.into(), control, &output)
    } else {
        answer(question, control, &output)
    }
}

pub(crate) fn count(args: &CountArgs, control: &Control) -> Result<Exit> {
    let output = Output::for_count(&args.output)?;
    let input = input::load(&args.board.board, &args.board.read, Values::Ignored)?;
    let question = Count::new(input.board).with_method(args.method).with_origin(input.origin);
    answer(question, control, &output)
}

pub(crate) fn sample(args: &SampleArgs, control: &Control) -> Result<Exit> {
    let (output, is_one) = (Output::new(&args.output)?, args.samples == 1);
    ensure!(
        is_one || !matches!(output.format, Format::Json | Format::Svg | Format::Png),
        "this format holds one tiling; for several, use --format jsonl"
    );
    let input = input::load(&args.board.board, &args.board.read, Values::Ignored)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
    let question = Sample::new(input.board, seed).with_origin(input.origin);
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
