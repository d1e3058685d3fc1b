//! A reason for "no" that is small enough to check by eye.
//!
//! In a maximum matching, the cells that alternating paths reach from one bare cell are connected,
//! and have one neighbour fewer than they have members. Some bare cells give far smaller sets than
//! others, so all are tried with a small cap on the size before the cap is raised.

use rustc_hash::FxHashSet;
use tilewright_core::{Board, Cell, Crowd, Dominoes};

/// When the colours are unequal, counting them is a plainer reason than a crowd larger than this.
const PLAIN: usize = 16;

/// A small crowd, or `None` if the unequal `colours` are the better reason.
pub(crate) fn smallest_crowd(
    board: &Board,
    dominoes: &Dominoes,
    colours: (u64, u64),
) -> Option<Crowd> {
    let bare: Vec<Cell> = dominoes.uncovered(board).collect();
    let balanced = colours.0 == colours.1;
    let mut cap = 1;
    loop {
        // The work at each cap is bounded by the board's size, but one cell is always tried.
        let tries = (colours.0 as usize / 16 + 4096) / cap + 1;
        let mut crowds =
            bare.iter().take(tries).filter_map(|&root| grow(board, dominoes, root, cap));
        let found =
            if cap <= 2 { crowds.next() } else { crowds.min_by_key(|crowd| crowd.cells.len()) };
        if let Some(mut crowd) = found {
            crowd.cells.sort_unstable();
            crowd.neighbours.sort_unstable();
            let whole_colour = crowd.cells.len() as u64 == colours.0.max(colours.1);
            return (balanced || !whole_colour || crowd.cells.len() <= 3)
                .then_some(widen(board, &bare, crowd));
        }
        if !balanced && cap >= PLAIN {
            return None;
        }
        cap *= 2;
    }
}

/// The crowd of `root`, unless it has more than `cap` cells.
fn grow(board: &Board, dominoes: &Dominoes, root: Cell, cap: usize) -> Option<Crowd> {
    let (mut cells, mut neighbours, mut done) = (vec![root], FxHashSet::default(), 0);
    while let Some(&cell) = cells.get(done) {
        done += 1;
        for next in
            cell.neighbours().filter(|&next| board.contains(next) && neighbours.insert(next))
        {
            cells.push(dominoes.mate(next)?);
        }
        if cells.len() > cap {
            return None;
        }
    }
    Some(Crowd { cells, neighbours: neighbours.into_iter().collect() })
}

/// Adds the bare cells that depend on the same neighbours, as a reader would count them too.
fn widen(board: &Board, bare: &[Cell], mut crowd: Crowd) -> Crowd {
    let shared = |cell: Cell| crowd.neighbours.binary_search(&cell).is_ok();
    let around = crowd.neighbours.iter().flat_map(|neighbour| neighbour.neighbours());
    crowd.cells.extend(around.filter(|cell| {
        bare.binary_search(cell).is_ok()
            && cell.neighbours().all(|next| !board.contains(next) || shared(next))
    }));
    crowd.cells.sort_unstable();
    crowd.cells.dedup();
    crowd
}
