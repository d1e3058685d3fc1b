//! From the arguments of `tilewright shapes` to its question.

use crate::args::{RuleArgs, ShapesArgs};
use crate::input::{self, Values};
use crate::report::{Exit, advised, note};
use crate::{ask, control::Control, list, output::Output};
use anyhow::{Context, Result, bail};
use std::path::Path;
use tilewright_engine::question::{Goal, Shapes};
use tilewright_engine::{Cut, Rules, read, read::PieceList};

pub(crate) fn shapes(args: &ShapesArgs, control: &Control) -> Result<Exit> {
    let goal = goal(args)?;
    let output = match args.list {
        Some(most) => Output::for_list(&args.output, most),
        None if goal.is_count() => Output::for_count(&args.output),
        None => Output::for_shapes(&args.output),
    }?;
    let pieces = input::pieces(&args.pieces)?;
    let mut question = on_board(args, &pieces)?.with_goal(goal).with_seed(args.seed);
    if let Some(path) = &args.rules.placed {
        put_down(path, &mut question)?;
    }
    let way_out = way_out_of_a_no(&question, &pieces);
    let exit = match args.list {
        Some(most) => list::list(&question, most, control, &output),
        None => ask::answer(question, control, &output),
    }?;
    match (exit, way_out) {
        (Exit::No, Some(way_out)) => note(way_out),
        (Exit::Yes, _) if args.seed.is_some() => {
            note("the layout is random-looking, not a uniform draw from all layouts");
        }
        _ => {}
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

fn rules(args: &RuleArgs) -> Rules {
    let mut rules = Rules::new();
    rules.gaps = args.gaps;
    rules.no_crosses = args.no_crosses;
    rules.max_joint = args.max_joint;
    if args.cut {
        rules.cut = if args.slivers { Cut::Freely } else { Cut::NoSlivers };
    }
    rules
}

/// The question with its board, its pieces and its rules.
fn on_board(args: &ShapesArgs, pieces: &PieceList) -> Result<Shapes> {
    let (path, read, rules) = (&args.board.board, &args.board.read, rules(&args.rules));
    let has_values = pieces.values().next().is_some();
    // A hole names a cell, so with one, a size is in cells unless their length is given.
    let may_be_lengths = !read.invert && (read.hole.is_empty() || args.cell_size.is_some());
    let question = if let Some(size) = input::size(path, read)?.filter(|_| may_be_lengths) {
        Shapes::rectangle(size, pieces, rules, args.cell_size)
    } else {
        let values =
            if has_values { Values::AllCells } else { Values::kept_if(args.rules.by_value) };
        let input = input::load(path, read, values)?;
        Shapes::outline(input.board, input.labels, pieces, rules, args.cell_size)
            .map(|question| question.with_origin(input.origin))
    };
    let mut question = question.map_err(|error| match error {
        error @ tilewright_engine::Error::Read(_) => {
            advised(error).context(input::name(&args.pieces))
        }
        error => advised(error),
    })?;
    read.hole.iter().try_for_each(|&hole| question.board.set(hole, false)).context("--hole")?;
    if has_values && !question.catalogue.has_values() {
        note("the board has no colours or values, so any piece may lie anywhere");
    }
    if let Some(scale) = question.rules.scale.filter(|_| args.cell_size.is_none()) {
        note(format_args!("laying it as {} cells of {}", scale.grid(), scale.unit()));
    }
    Ok(question)
}

fn put_down(path: &Path, question: &mut Shapes) -> Result<()> {
    let Shapes { board, catalogue, labels, rules, .. } = question;
    let placed = read::placed(&input::bytes(path)?, board, catalogue, labels.as_ref())
        .with_context(|| input::name(path))?;
    note(format_args!("read {}: {} already down", input::name(path), placed.count()));
    rules.placed = Some(placed);
    Ok(())
}

/// What to try if the question turns out to be impossible.
fn way_out_of_a_no(question: &Shapes, pieces: &PieceList) -> Option<String> {
    let Shapes { board, rules, .. } = question;
    let Some(scale) = rules.scale else {
        let may_be_lengths = pieces.divisor() > 1 && pieces.largest_area() > board.area().into();
        return may_be_lengths
            .then(|| format!("if the sizes are lengths, add --cell-size {}", pieces.divisor()));
    };
    let is_uneven = scale.has_thin_cells() || board.cell_count() < board.area();
    match rules.cut {
        Cut::Never => is_uneven.then(|| "--cut lets pieces overhang the edge".into()),
        _ => Some("that holds for this grid; a smaller --cell-size, or --slivers, may help".into()),
    }
}
