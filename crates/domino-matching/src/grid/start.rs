//! The greedy start.

use tilewright_core::{Board, Cell, Direction, Dominoes, Error, Outcome, ensure_memory};
use tilewright_domino_greedy::greedy;

/// A sweep by runs is tried only if the runs are this long on average. Then it is cheap, and the
/// board is regular enough for it to do much better than the plain sweep.
const LONG_RUN: u64 = 32;

/// A large set of dominoes, and their number. The search for a better one ends when there are `most`.
pub(super) fn start(board: &Board, most: u64) -> Result<(Dominoes, u64), Error> {
    let has_long_runs = |down: u32, right: u32| {
        let ends =
            |at: Cell| board.word(at) & !board.word(Cell::new(at.row + down, at.col + right));
        let runs: u64 = board.word_starts().map(|at| u64::from(ends(at).count_ones())).sum();
        runs * LONG_RUN <= board.cell_count()
    };
    let mut best = placed(board)?;
    let mut count = best.count();
    if count < most {
        // Up to four more sets of dominoes and two boards, and a cell for each long run.
        ensure_memory(board.area() * 2)?;
    }
    for direction in [Direction::Across, Direction::Down] {
        let other = match direction {
            _ if count == most => break,
            Direction::Across if has_long_runs(0, 1) => by_runs(board)?,
            Direction::Down if has_long_runs(1, 0) => by_runs(&board.transposed())?.transposed(),
            _ => continue,
        };
        if other.count() > count {
            (count, best) = (other.count(), other);
        }
    }
    Ok((best, count))
}

fn placed(board: &Board) -> Result<Dominoes, Error> {
    Ok(match greedy(board)? {
        Outcome::Covered(dominoes) => Some(dominoes),
        Outcome::Undecided(stuck) => stuck.partial,
        Outcome::Impossible(why) => why.partial,
    }
    .unwrap_or_else(|| Dominoes::new(board)))
}

/// Like `greedy`, but a run of odd length may send down its first cell instead of its last. It takes
/// the end that does not cut the run below in two, since that would leave two runs to even out.
fn by_runs(board: &Board) -> Result<Dominoes, Error> {
    let (mut rest, mut upright) = (board.clone(), Vec::new());
    for row in 0..board.rows() {
        let below = |col: u32| board.contains(Cell::new(row + 1, col));
        let mut end = 0;
        while let Some(first) = next(&rest, Cell::new(row, end), true) {
            end = next(&rest, Cell::new(row, first), false).unwrap_or(board.cols());
            let ends = [(end - 1, end), (first, first.wrapping_sub(1))]
                .into_iter()
                .filter(|&(col, _)| below(col));
            if (end - first) % 2 == 1
                && let Some((col, _)) = ends.min_by_key(|&(_, beyond)| below(beyond))
            {
                rest.set(Cell::new(row, col), false)?;
                rest.set(Cell::new(row + 1, col), false)?;
                upright.push(Cell::new(row, col));
            }
        }
    }
    let mut dominoes = placed(&rest)?;
    upright.into_iter().for_each(|first| dominoes.insert_word(Direction::Down, first, 1));
    Ok(dominoes)
}

/// The column of the next cell, or else of the next gap, in a row.
fn next(board: &Board, from: Cell, is_cell: bool) -> Option<u32> {
    (from.col..board.cols()).step_by(64).find_map(|col| {
        let word = board.word(Cell::new(from.row, col));
        let found = if is_cell { word } else { !word };
        (found != 0).then(|| col + found.trailing_zeros())
    })
}
