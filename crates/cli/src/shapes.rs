//! From the arguments of `tilewright shapes` to its question.

use crate::args::ShapesArgs;
use crate::input::{self, Values};
use crate::report::{Exit, advised, note};
use crate::{ask, control::Control, list, output::Output};
use anyhow::{Context, Result, bail};
use tilewright_engine::question::{Goal, Shapes};
use tilewright_engine::{Cut, read, read::PieceList};

pub(crate) fn shapes(args: &ShapesArgs, control: &Control) -> Result<Exit> {
    let goal = goal(args)?;
    let output = match args.list {
        Some(most) => Output::for_list(&args.output, most),
        None if goal.is_count() => Output::for_count(&args.output),
        None => Output::for_shapes(&args.output),
    }?;
    let pieces = input::pieces(&args.pieces)?;
    let question = with_rules(on_board(args, &pieces)?, args)?.with_goal(goal).with_seed(args.seed);
    let way_out = way_out_of_a_no(&question, &pieces);
    let exit = match args.list {
        Some(most) => list::list(&question, most, control, &output),
        None => ask::answer(question, control, &output),
    }?;
    if let (Exit::No, Some(way_out)) = (exit, way_out) {
        note(way_out);
    }
    Ok(exit)
}

fn goal(args: &ShapesArgs) -> Result<Goal> {
    Ok(match (args.goal, args.distinct, args.list) {
        (goal, false, _) => goal.unwrap_or(Goal::Any),
        (None | Some(Goal::Count), true, _) | (Some(Goal::Any), true, Some(_)) => {
            Goal::CountDistinct
        }
        (Some(_), true, _) => bail!("--distinct applies only to --goal count and to --list"),
    })
}

fn cut(args: &ShapesArgs) -> Cut {
    match (args.rules.cut, args.rules.slivers) {
        (false, _) => Cut::Never,
        (true, false) => Cut::NoSlivers,
        (true, true) => Cut::Freely,
    }
}

/// The question with its board, its pieces and its scale.
fn on_board(args: &ShapesArgs, pieces: &PieceList) -> Result<Shapes> {
    let (path, read) = (&args.board.board, &args.board.read);
    let has_values = pieces.values().next().is_some();
    let is_whole = read.hole.is_empty() && !read.invert && args.cell_size.is_none();
    let question = if let Some(size) = input::size(path, read)?.filter(|_| is_whole) {
        Shapes::rectangle(size, pieces, cut(args))
    } else {
        let values =
            if has_values { Values::AllCells } else { Values::kept_if(args.rules.by_value) };
        let input = input::load(path, read, values)?;
        Shapes::outline(input.board, input.labels, pieces, args.cell_size)
            .map(|question| question.with_origin(input.origin))
    };
    let question = question.map_err(|error| match error {
        error @ tilewright_engine::Error::Read(_) => {
            advised(error).context(input::name(&args.pieces))
        }
        error => advised(error),
    })?;
    if has_values && !question.catalogue.has_values() {
        note("the board has no colours or values, so any piece may lie anywhere");
    }
    if let Some(scale) = question.rules.scale.filter(|_| args.cell_size.is_none()) {
        note(format_args!("laying it as {} cells of {}", scale.grid(), scale.unit()));
    }
    Ok(question)
}

fn with_rules(mut question: Shapes, args: &ShapesArgs) -> Result<Shapes> {
    let Shapes { board, catalogue, labels, rules, .. } = &mut question;
    rules.gaps = args.rules.gaps;
    rules.no_crosses = args.rules.no_crosses;
    rules.max_joint = args.rules.max_joint;
    rules.cut = cut(args);
    if let Some(path) = &args.rules.placed {
        let placed = read::placed(&input::bytes(path)?, board, catalogue, labels.as_ref())
            .with_context(|| input::name(path))?;
        note(format_args!("read {}: {} already down", input::name(path), placed.count()));
        rules.placed = Some(placed);
    }
    Ok(question)
}

/// What to try if the question turns out to be impossible.
fn way_out_of_a_no(question: &Shapes, pieces: &PieceList) -> Option<String> {
    match (question.rules.scale, question.rules.cut) {
        (None, _)
            if pieces.divisor() > 1 && pieces.largest_area() > question.board.area().into() =>
        {
            Some(format!("if the sizes are lengths, add --cell-size {}", pieces.divisor()))
        }
        (Some(_), Cut::Never) => Some("--cut lets pieces overhang the edge".into()),
        (_, Cut::NoSlivers) => Some("--slivers lets pieces be cut to any size".into()),
        _ => None,
    }
}
