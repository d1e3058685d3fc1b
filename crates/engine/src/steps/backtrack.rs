//! The steps of the plain search for dominoes.

use super::Film;
use crate::{Change, Error, Frame};
use tilewright_core::{Board, Cancel, Cell, Limits, Piece, Rect};
use tilewright_domino_backtrack::{Step, backtrack_steps};

/// The plain search may go on for very long, so it is stopped at the cap.
pub(super) fn record(board: &Board, film: &mut Film) -> Result<(), Error> {
    let at_cap = Cancel::new();
    let (mut pieces, mut previous) = (Vec::new(), None);
    let until_cap = Limits::none().with_cancel(at_cap.clone());
    let _unfinished = backtrack_steps(board, &until_cap, |step| {
        if film.is_cut {
            at_cap.cancel();
            return;
        }
        let number = pieces.len() as u64 + 1;
        let domino = |cells: [Cell; 2]| Piece::rectangle(number, Rect::around(cells));
        let change = match step {
            Step::Laid(first, second) => {
                let piece = domino([first, second]);
                pieces.push(piece);
                Change::Laid { piece, within: None }
            }
            Step::Stuck(cell) => Change::Stuck(cell),
            Step::TakenBack(first, second) => {
                pieces.pop();
                Change::TakenBack(domino([first, second]))
            }
        };
        let is_second_try = matches!(previous.replace(step), Some(Step::TakenBack(..)));
        film.add(Frame::new(sentence(step, is_second_try), pieces.clone(), change));
    })?;
    Ok(())
}

fn sentence(step: Step, is_second_try: bool) -> String {
    match step {
        Step::Laid(cell, other) if cell.row == other.row => {
            format!("The first free cell is {cell}, so lay a domino across from there.")
        }
        Step::Laid(cell, _) if is_second_try => {
            format!("Try the other choice for {cell}: lay a domino down.")
        }
        Step::Laid(cell, _) => {
            format!("The first free cell, {cell}, has no room to its right, so lay a domino down.")
        }
        Step::Stuck(cell) if is_second_try => {
            format!("There is no room below {cell}, so it has no other choice: a dead end.")
        }
        Step::Stuck(cell) => {
            format!("The first free cell, {cell}, has no free neighbour: a dead end.")
        }
        Step::TakenBack(cell, other) if cell.row == other.row => {
            format!("Take back the latest domino, which lay across from {cell}.")
        }
        Step::TakenBack(cell, _) => {
            format!(
                "Take back the domino that lay down from {cell}, the last choice for that cell."
            )
        }
    }
}
