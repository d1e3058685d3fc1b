//! The fewest squares and the fewest rectangles.

use super::solved::{IMPROVING_TIME, Solved};
use crate::question::{Rectangles, RectanglesMethod, Squares, SquaresMethod};
use crate::{choice::Choice, error::Error, finding::Finding};
use tilewright_core::Limits;
use tilewright_rectangles::Options;

pub(super) fn squares(asked: &mut Squares, limits: &Limits) -> Result<Solved, Error> {
    if asked.method == SquaresMethod::Auto {
        asked.method = SquaresMethod::Exact;
    }
    let (rows, cols) = asked.size.sides()?;
    let found = match asked.method {
        SquaresMethod::Greedy => tilewright_squares::greedy(rows, cols),
        SquaresMethod::Dp => tilewright_squares::dp(rows, cols, limits),
        SquaresMethod::Auto | SquaresMethod::Exact => {
            tilewright_squares::exact(rows, cols, &limits.clone().or_time(IMPROVING_TIME))
        }
    };
    Solved::new(asked.method.name(), found.map(Finding::from_minimum))
}

pub(super) fn rectangles(asked: &mut Rectangles, limits: &Limits) -> Result<Solved, Error> {
    if asked.method == RectanglesMethod::Auto {
        asked.method = RectanglesMethod::Exact;
    }
    let mut options = Options::new();
    if let Some(labels) = &asked.labels {
        options = options.with_values(&labels.values);
    }
    if let Some(size) = asked.max_size {
        if size.area() == 0 {
            return Err(Error::EmptyMaxSize(size));
        }
        let (height, width) = size.sides()?;
        options = options.with_max_size(height, width);
    }
    if asked.no_crosses {
        return super::staggered::solve(asked, &options, limits);
    }
    let board = &asked.board;
    let found = match asked.method {
        RectanglesMethod::Rows => tilewright_rectangles::rows(board, &options),
        RectanglesMethod::Greedy => tilewright_rectangles::greedy(board, &options, limits),
        RectanglesMethod::Auto | RectanglesMethod::Exact => {
            tilewright_rectangles::exact(board, &options, limits)
        }
    };
    Solved::new(asked.method.name(), found.map(Finding::from_minimum))
}
