//! The steps of the tromino recursion.

use super::{Film, ONLY_THREE};
use crate::error::{Error, refuse};
use crate::question::{Tromino, TrominoMethod};
use crate::{Answer, Change, Frame, solve};
use tilewright_core::{Limits, Rect};
use tilewright_tromino::{Step, is_classic, recursive_steps};

pub(super) fn record(asked: Tromino, film: &mut Film) -> Result<Answer, Error> {
    let size = asked.size;
    refuse(!matches!(asked.method, TrominoMethod::Auto | TrominoMethod::Recursive), ONLY_THREE)?;
    refuse(asked.window.is_some(), "steps show the whole board, so they take no window")?;
    refuse(
        !is_classic(size),
        "the steps of the recursion need a square board whose side is a power of 2",
    )?;
    let hole = asked.holes.first().copied();
    let answer = solve(asked.with_method(TrominoMethod::Recursive), &Limits::none())?;
    // Without a hole there is no cover, and the recursion cannot start.
    let Some(hole) = hole else { return Ok(answer) };

    let mut pieces = Vec::new();
    recursive_steps(size.rows.ilog2(), hole, &mut vec![0; size.area() as usize], |step| {
        let piece = step.tromino().piece();
        let square = Rect::new(step.corner.row, step.corner.col, step.side, step.side);
        pieces.push(piece);
        let change = Change::Laid { piece, within: Some(square) };
        film.add(Frame::new(sentence(step), pieces.clone(), change).numbered());
    })?;
    Ok(answer)
}

fn sentence(Step { number, corner, side, hole, .. }: Step) -> String {
    let place = match side {
        2 => "covers the rest",
        _ => "goes in the centre, and takes a cell from each other quadrant",
    };
    format!("The {side}x{side} square at {corner} lacks {hole}, so piece {number} {place}.")
}
