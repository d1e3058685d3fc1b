//! A reason for "no" that is small enough to check by eye.
//!
//! In a maximum matching, the cells that alternating paths reach from one bare cell are connected,
//! and have one neighbour fewer than they have members. Some bare cells give far smaller sets than
//! others, so all are tried with a small cap on the size before the cap is raised.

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
    let (mut seen, mut crowd) = (board.cleared(), Crowd { cells: vec![], neighbours: vec![] });
    let (mut cap, mut best) = (PLAIN, None::<Crowd>);
    while best.is_none() && (balanced || cap == PLAIN) {
        // The work at each cap is bounded by the board's size, but one cell is always tried.
        for &root in bare.iter().take((colours.0 as usize / 16 + 4096) / cap + 1) {
            let most = best.as_ref().map_or(cap, |best| best.cells.len() - 1);
            if grow(board, dominoes, root, most, &mut seen, &mut crowd) {
                best = Some(crowd.clone());
            }
        }
        cap = cap.saturating_mul(4);
    }
    let mut crowd = best?;
    crowd.neighbours.sort_unstable();
    let whole_colour = crowd.cells.len() as u64 == colours.0.max(colours.1);
    (balanced || !whole_colour || crowd.cells.len() <= 3).then(|| widen(board, &bare, crowd))
}

/// Makes `crowd` that of `root`, and says whether it has at most `most` cells.
/// `seen` marks the crowd's neighbours.
fn grow(
    board: &Board,
    dominoes: &Dominoes,
    root: Cell,
    most: usize,
    seen: &mut Board,
    crowd: &mut Crowd,
) -> bool {
    crowd.neighbours.drain(..).for_each(|cell| drop(seen.set(cell, false)));
    crowd.cells.clear();
    crowd.cells.push(root);
    let mut done = 0;
    while done < crowd.cells.len() && crowd.cells.len() <= most {
        for next in crowd.cells[done].neighbours() {
            if board.contains(next) && !seen.contains(next) && seen.set(next, true).is_ok() {
                crowd.neighbours.push(next);
                crowd.cells.extend(dominoes.mate(next));
            }
        }
        done += 1;
    }
    crowd.cells.len() <= most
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
