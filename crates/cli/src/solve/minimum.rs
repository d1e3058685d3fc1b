//! The fewest squares and the fewest rectangles.

use super::{BUG, checked, name, record_minimum, unless_stopped};
use crate::args::{RectanglesArgs, RectanglesMethod, SquaresArgs, SquaresMethod};
use crate::control::{Control, DEFAULT_LIMIT};
use crate::{Exit, input, output::Output};
use anyhow::{Context, Result, ensure};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Error, Size};
use tilewright_formats::{Answer, Labels, Problem};
use tilewright_rectangles::Options;

pub(crate) fn squares(args: &SquaresArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let (rows, cols) = args.size.sides()?;
    let method =
        if args.method == SquaresMethod::Auto { SquaresMethod::Exact } else { args.method };
    let found = unless_stopped(match method {
        SquaresMethod::Greedy => tilewright_squares::greedy(rows, cols),
        SquaresMethod::Dp => {
            control.search(None, |limits| tilewright_squares::dp(rows, cols, limits))
        }
        SquaresMethod::Auto | SquaresMethod::Exact => control
            .search(Some(DEFAULT_LIMIT), |limits| tilewright_squares::exact(rows, cols, limits)),
    })?;
    let method = name(method);
    let mut answer = Answer::new(Problem::Squares, &method, args.size);
    match &found {
        Ok(found) => {
            check::full_rectangle(rows, cols, found.tiling().pieces(), Rule::Square)
                .context(BUG)?;
            record_minimum(&mut answer, found);
        }
        Err(stop) => answer.reason = Some(stop.to_string()),
    }
    output.write(&answer)
}

pub(crate) fn rectangle_options(
    labels: Option<&Labels>,
    max_size: Option<Size>,
) -> Result<Options<'_>, Error> {
    let mut options = Options::new();
    if let Some(labels) = labels {
        options = options.with_values(&labels.values);
    }
    if let Some((height, width)) = max_size.map(Size::sides).transpose()? {
        options = options.with_max_size(height, width);
    }
    Ok(options)
}

pub(crate) fn rectangles(args: &RectanglesArgs, control: &Control) -> Result<Exit> {
    let output = Output::new(&args.output)?;
    let input = input::load(&args.board.board, &args.board.read, args.by_value)?;
    if let Some(size) = args.max_size {
        ensure!(
            size.area() > 0,
            "--max-size {size} allows no rectangle; both sides must be at least 1"
        );
    }
    let options = rectangle_options(input.labels.as_ref(), args.max_size).context("--max-size")?;
    let method =
        if args.method == RectanglesMethod::Auto { RectanglesMethod::Exact } else { args.method };
    let found = control.search(None, |limits| match method {
        RectanglesMethod::Rows => tilewright_rectangles::rows(&input.board, &options),
        RectanglesMethod::Greedy => tilewright_rectangles::greedy(&input.board, &options, limits),
        RectanglesMethod::Auto | RectanglesMethod::Exact => {
            tilewright_rectangles::exact(&input.board, &options, limits)
        }
    })?;
    let method = name(method);
    let mut answer = input.answer(Problem::Rectangles, &method);
    answer.max_size = args.max_size;
    record_minimum(&mut answer, &found);
    checked(&answer, args.max_size.map_or(Rule::Rectangle, Rule::RectangleUpTo))?;
    output.write(&answer)
}
