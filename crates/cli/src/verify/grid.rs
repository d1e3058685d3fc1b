//! Marking someone else's numbered grid.

use super::{Verdict, claims::BOUND_LIMIT, require};
use crate::{args::GridProblem, control::Control};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Cell};
use tilewright_formats::{Problem, read::Numbered};

pub(super) fn problem(problem: GridProblem) -> (Problem, Rule<'static>) {
    match problem {
        GridProblem::Tromino => (Problem::Tromino, Rule::Tromino),
        GridProblem::Domino => (Problem::Domino, Rule::Domino),
        GridProblem::Squares => (Problem::Squares, Rule::Square),
        GridProblem::Rectangles => (Problem::Rectangles, Rule::Rectangle),
    }
}

/// Without a `board`, the grid is a rectangle less `holes`. If there are none of those either, a
/// tromino grid may have one 0, a grid of squares none, and any other as many as it likes.
pub(super) fn verify(
    grid: &Numbered,
    asked: GridProblem,
    board: Option<Board>,
    holes: &[Cell],
    control: &Control,
) -> Verdict {
    let (covered, mut assumed) = (grid.covered(), String::new());
    let board = match board {
        Some(board) => board,
        None => {
            let (mut board, mut zeros) =
                (Board::full(covered.rows(), covered.cols())?, covered.clone());
            zeros.invert();
            let allowed = match asked {
                _ if !holes.is_empty() => 0,
                GridProblem::Squares => 0,
                GridProblem::Tromino => 1,
                _ => usize::MAX,
            };
            zeros
                .cells()
                .take(allowed)
                .chain(holes.iter().copied())
                .try_for_each(|gap| board.set(gap, false))?;
            if let (gaps @ 1.., []) = (board.area() - board.cell_count(), holes) {
                assumed =
                    format!(", taking its {gaps} empty position(s) as holes (--board checks that)");
            }
            board
        }
    };
    require(board.size() == covered.size(), || {
        format!("the grid is {}, but the board is {}", covered.size(), board.size())
    })?;
    check::cover(&board, grid.pieces(), problem(asked).1)?;

    let count = grid.pieces().count() as u64;
    let best = control.search(Some(BOUND_LIMIT), |limits| match asked {
        GridProblem::Squares if board.cell_count() == board.area() => {
            Some(tilewright_squares::exact(board.rows(), board.cols(), limits))
        }
        GridProblem::Rectangles => {
            Some(tilewright_rectangles::exact(&board, &Default::default(), limits))
        }
        _ => None,
    });
    let remark = match best.transpose()? {
        Some(best) if best.lower_bound() == count => "; that is the fewest".into(),
        Some(best) if best.count() < count => format!("; it can be done with {}", best.count()),
        _ => String::new(),
    };
    Ok(format!("{count} pieces cover the {} board{assumed}{remark}", board.size()))
}
