//! Checking proofs that dominoes cannot cover a board.

use super::Fault;
use crate::board::cells_in;
use crate::{Board, Cell, Crowd, Shortage};

/// Checks that `cells` are distinct cells of one colour with fewer neighbours than members.
///
/// Returns the most dominoes that `board` can then hold: each covers a cell of that colour, and at
/// least as many of those stay bare as there are neighbours missing.
pub fn shortage(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Result<u64, Fault> {
    most_dominoes(board, board.colour_counts(), &proof_cells(board, cells)?)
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

/// Checks every part of a proof: its full set and its crowd as [`shortage`] does, the crowd's list
/// of neighbours, and the counts of colours. Returns the most dominoes that the full set allows.
pub fn proof(board: &Board, proof: &Shortage) -> Result<u64, Fault> {
    let (black, white) = board.colour_counts();
    if proof.colours != (black, white) {
        return Err(Fault::Colours { black, white });
    }
    if let Some(Crowd { cells, neighbours }) = &proof.crowd {
        let members = proof_cells(board, cells.iter().copied())?;
        let actual = HallSet::checked(board, &members)?.neighbours;
        let listed = proof_cells(board, neighbours.iter().copied())?;
        forbid(board, "is a neighbour but is not listed", |at| actual.word(at) & !listed.word(at))?;
        forbid(board, "is wrongly listed as a neighbour", |at| listed.word(at) & !actual.word(at))?;
    }
    most_dominoes(board, (black, white), &proof.cells)
}

/// A proof's list of cells as a set. Fails on one that is not a cell of `board`, or comes twice.
pub fn proof_cells(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Result<Board, Fault> {
    let mut members = board.cleared();
    for cell in cells {
        if !board.contains(cell) {
            return Err(Fault::ProofCell { cell, problem: NOT_A_CELL });
        }
        if members.contains(cell) {
            return Err(Fault::ProofCell { cell, problem: "is listed twice" });
        }
        members.insert_word(cell, 1);
    }
    Ok(members)
}

const NOT_A_CELL: &str = "is not a cell of the board";

/// [`shortage`] for a set.
fn most_dominoes(board: &Board, (black, white): (u64, u64), members: &Board) -> Result<u64, Fault> {
    let HallSet { is_black, lacking, .. } = HallSet::checked(board, members)?;
    Ok(if is_black { black } else { white } - lacking)
}

/// Cells of one colour that have too few neighbours.
struct HallSet {
    is_black: bool,
    neighbours: Board,
    /// How many more neighbours they would need.
    lacking: u64,
}

impl HallSet {
    fn checked(board: &Board, members: &Board) -> Result<Self, Fault> {
        forbid(members, NOT_A_CELL, |at| members.word(at) & !board.word(at))?;
        let is_black = members.cells().next().is_some_and(Cell::is_black);
        forbid(members, "differs in colour from the first cell", |at| {
            let like_the_start = 0x5555_5555_5555_5555;
            members.word(at)
                & if at.is_black() == is_black { !like_the_start } else { like_the_start }
        })?;
        let touched = neighbours_of(board, members);
        let (cells, neighbours) = (members.cell_count(), touched.cell_count());
        if neighbours >= cells {
            return Err(Fault::NoShortage { cells, neighbours });
        }
        Ok(Self { is_black, neighbours: touched, lacking: cells - neighbours })
    }
}

/// The cells of `board` that share an edge with one of `members`.
fn neighbours_of(board: &Board, members: &Board) -> Board {
    board.map_words(|at| {
        let above = members.word(Cell::new(at.row.wrapping_sub(1), at.col));
        let below = members.word(Cell::new(at.row + 1, at.col));
        let right = members.word(Cell::new(at.row, at.col + 1));
        let left_of_word = members.contains(Cell::new(at.row, at.col.wrapping_sub(1)));
        let left = (members.word(at) << 1) | u64::from(left_of_word);
        board.word(at) & (above | below | left | right)
    })
}

/// Fails with `problem` at the first cell in the words that `offenders` gives across `grid`.
fn forbid(
    grid: &Board,
    problem: &'static str,
    offenders: impl Fn(Cell) -> u64,
) -> Result<(), Fault> {
    match grid.word_starts().find_map(|at| cells_in(at, offenders(at)).next()) {
        Some(cell) => Err(Fault::ProofCell { cell, problem }),
        None => Ok(()),
    }
}
