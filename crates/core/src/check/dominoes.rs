//! Checks that only dominoes have: 64 of them at a time, and their probabilities.

use super::{Fault, Rule};
use crate::{Board, Cell, Direction, Dominoes, Probabilities};

/// Four chances may each be off by 10⁻⁹.
const TOLERANCE: f64 = 4e-9;

/// Gives what [`super::partial`] does for these dominoes, but takes one step for 64 positions.
pub fn dominoes(board: &Board, dominoes: &Dominoes) -> Result<Board, Fault> {
    let (across, down) = (dominoes.firsts(Direction::Across), dominoes.firsts(Direction::Down));
    let one_by_one = || super::partial(board, dominoes.pieces(), Rule::Domino);
    if across.size() != board.size() {
        return one_by_one();
    }
    let mut bare = board.cleared();
    for at in board.word_starts() {
        let from_last_word = across.contains(Cell::new(at.row, at.col.wrapping_sub(1)));
        let left_halves = across.word(at);
        let right_halves = (left_halves << 1) | u64::from(from_last_word);
        let lower_halves = down.word(Cell::new(at.row.wrapping_sub(1), at.col));
        let mut free = board.word(at);
        for halves in [left_halves, right_halves, down.word(at), lower_halves] {
            if halves & !free != 0 {
                // That finds the same fault, and can name its piece.
                return one_by_one();
            }
            free &= !halves;
        }
        bare.insert_word(at, free);
    }
    Ok(bare)
}

/// Checks that the chances of the dominoes over each cell of `board` add up to 1.
pub fn probabilities(board: &Board, found: &Probabilities) -> Result<(), Fault> {
    let is_off = |&cell: &Cell| {
        let (left, above) = (
            Cell::new(cell.row, cell.col.wrapping_sub(1)),
            Cell::new(cell.row.wrapping_sub(1), cell.col),
        );
        let across = found.get(cell, Direction::Across) + found.get(left, Direction::Across);
        let down = found.get(cell, Direction::Down) + found.get(above, Direction::Down);
        !(1.0 - TOLERANCE..=1.0 + TOLERANCE).contains(&(across + down))
    };
    board.cells().find(is_off).map_or(Ok(()), |cell| Err(Fault::Chances { cell }))
}
