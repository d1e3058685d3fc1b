//! Counts of domino tilings, in full or as remainders.

use super::solved::{Solved, counted};
use crate::finding::Finding;
use crate::question::{Cells, Count, CountMethod, CountModulo};
use crate::{choice::Choice, error::Error};
use num_bigint::BigUint;
use tilewright_core::{Board, Error as CoreError, Limits, Outcome, Reason};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_count::{self as kasteleyn, MAX_RECTANGLE_CELLS};

/// On a board at most this wide and over this long, the sweep counts faster than the determinant.
const NARROW: u32 = 12;
const LONG: u32 = 200;

pub(super) fn in_full(asked: &mut Count, limits: &Limits) -> Result<Solved, Error> {
    let (clock, board) = (limits.start(), &asked.board);
    if asked.method == CountMethod::Auto {
        asked.method = fastest(board, MAX_RECTANGLE_CELLS);
    }
    let tilings = count(board, asked.method, &clock.remaining());
    let explain = || why_none(board, &clock.remaining());
    Solved::new(asked.method.name(), tilings.map(|tilings| counted(tilings, explain)))
}

pub(super) fn modulo(asked: &mut CountModulo, limits: &Limits) -> Result<Solved, Error> {
    let CountModulo { cells, modulus, method, .. } = asked;
    if *method == CountMethod::Auto {
        *method = cells.built().map_or(CountMethod::Kasteleyn, |board| fastest(board, u64::MAX));
    }
    let clock = limits.start();
    let limits = &clock.remaining();
    let remainder = match (*method, &*cells) {
        (CountMethod::Kasteleyn, Cells::Rectangle(size)) => {
            kasteleyn::count_rectangle_modulo(*size, *modulus, limits)
        }
        (CountMethod::Kasteleyn, Cells::Board(board)) => {
            kasteleyn::count_modulo(board, *modulus, limits)
        }
        (method, cells) => count(&*cells.board()?, method, limits)
            .map(|tilings| (tilings != BigUint::ZERO).then(|| modulus.of(&tilings))),
    };
    let explain = || match &*cells {
        // Only an odd area leaves a rectangle without a tiling.
        Cells::Rectangle(size) => {
            Ok(Some(Reason::Area { cells: size.area(), region: None, divisor: Some(2) }))
        }
        Cells::Board(board) => why_none(board, &clock.remaining()),
    };
    let finding = |remainder: Option<u64>| match remainder {
        Some(remainder) => {
            Finding::Counted { tilings: remainder.into(), has_cover: true, why: None }
        }
        None => counted(BigUint::ZERO, explain),
    };
    Solved::new(method.name(), remainder.map(finding))
}

fn count(board: &Board, method: CountMethod, limits: &Limits) -> Result<BigUint, CoreError> {
    match method {
        CountMethod::Backtrack => backtrack::count(board, Search::Pruned, limits).map(Into::into),
        CountMethod::Dp => tilewright_domino_dp::count(board, limits),
        CountMethod::Auto | CountMethod::Kasteleyn => kasteleyn::count(board, limits),
    }
}

fn why_none(board: &Board, limits: &Limits) -> Result<Option<Reason>, CoreError> {
    Ok(match tilewright_domino_matching::grid(board, limits)? {
        Outcome::Impossible(why) => Some(why.reason),
        Outcome::Covered(_) | Outcome::Undecided(_) => None,
    })
}

/// The formula takes rectangles of up to `most_cells`.
fn fastest(board: &Board, most_cells: u64) -> CountMethod {
    let bounds = board.bounds();
    let (width, length) = (bounds.height.min(bounds.width), bounds.height.max(bounds.width));
    let has_formula = bounds.area() == board.cell_count() && bounds.area() <= most_cells;
    if width <= NARROW && length > LONG && !has_formula {
        CountMethod::Dp
    } else {
        CountMethod::Kasteleyn
    }
}
