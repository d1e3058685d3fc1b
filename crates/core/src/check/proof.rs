//! Checking proofs that dominoes cannot cover a board.

use super::Fault;
use crate::{Board, Cell};

/// Checks that `cells` are distinct cells of one colour with fewer neighbours than members.
///
/// Returns the most dominoes that `board` can then hold: each covers a cell of that colour, and at
/// least as many of those stay bare as there are neighbours missing.
pub fn shortage(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Result<u64, Fault> {
    let (mut members, mut touched) = (board.cleared(), board.cleared());
    let mut black = None;
    for cell in cells {
        let fault = |problem| Err(Fault::ProofCell { cell, problem });
        if !board.contains(cell) {
            return fault("is not a cell of the board");
        }
        if members.contains(cell) {
            return fault("is listed twice");
        }
        if *black.get_or_insert(cell.is_black()) != cell.is_black() {
            return fault("differs in colour from the first cell");
        }
        members.insert_word(cell, 1);
        cell.neighbours().for_each(|neighbour| touched.insert_word(neighbour, 1));
    }
    let on_board = |at| u64::from((touched.word(at) & board.word(at)).count_ones());
    let (cells, neighbours) = (members.cell_count(), board.word_starts().map(on_board).sum());
    if neighbours >= cells {
        return Err(Fault::NoShortage { cells, neighbours });
    }
    let (blacks, whites) = board.colour_counts();
    Ok(if black == Some(true) { blacks } else { whites } - (cells - neighbours))
}

/// Checks as [`shortage`] does, and also that `cells` prove `placed` dominoes to be the most.
pub fn largest(
    board: &Board,
    placed: u64,
    cells: impl IntoIterator<Item = Cell>,
) -> Result<(), Fault> {
    let most = shortage(board, cells)?;
    if placed == most { Ok(()) } else { Err(Fault::NotLargest { placed, most }) }
}
