//! A reason for "no" that is small enough to check by eye.
//!
//! In a maximum matching, the cells that alternating paths reach from one bare cell are connected,
//! and have one neighbour fewer than they have members. Some bare cells give far smaller sets than
//! others, so all are tried with a small cap on the size before the cap is raised.

use tilewright_core::{Board, Cell, Crowd, Dominoes, Error, ensure_memory};

/// When the colours are unequal, counting them is a plainer reason than a crowd larger than this.
const PLAIN: usize = 16;

/// Likewise, when the count alone accounts for every bare cell, as it does on a chessboard that has
/// lost two cells of one colour. A crowd then adds nothing, unless it is seen at a glance.
const TINY: usize = 3;

/// A crowd's member and neighbour, in lists that grow, and a copy of the best so far.
const BYTES_PER_MEMBER: u64 = 64;

/// A small crowd, or `None` if the unequal colours are the better reason.
pub(crate) fn smallest_crowd(
    board: &Board,
    dominoes: &Dominoes,
    (black, white): (u64, u64),
) -> Result<Option<Crowd>, Error> {
    let bare_count = black + white - 2 * dominoes.count();
    ensure_memory(bare_count * size_of::<Cell>() as u64 + board.area() / 8)?;
    let mut bare = Vec::with_capacity(bare_count as usize);
    bare.extend(dominoes.uncovered(board));

    // The cells that are visited at each cap: a small part of what the matching itself took.
    let work_per_cap = black as usize / 16 + 4096;
    let mut unseen = board.clone();
    let mut crowd = Crowd { cells: vec![], neighbours: vec![] };
    let first_cap = if bare_count == black.abs_diff(white) { TINY } else { PLAIN };
    let (mut cap, mut best) = (first_cap, None::<Crowd>);
    while best.is_none() && (black == white || cap == first_cap) {
        ensure_memory(black.min(cap as u64) * BYTES_PER_MEMBER)?;
        for &root in bare.iter().take(work_per_cap / cap + 1) {
            let most = best.as_ref().map_or(cap, |best| best.cells.len() - 1);
            if grow(dominoes, root, most, &mut unseen, &mut crowd) {
                best = Some(crowd.clone());
            }
        }
        cap = cap.saturating_mul(4);
    }
    let Some(mut crowd) = best else { return Ok(None) };
    crowd.neighbours.sort_unstable();
    Ok(Some(widen(board, &bare, crowd)))
}

/// Makes `crowd` that of `root`, and says whether it has at most `most` cells.
/// `unseen` is the board less the crowd's neighbours.
fn grow(
    dominoes: &Dominoes,
    root: Cell,
    most: usize,
    unseen: &mut Board,
    crowd: &mut Crowd,
) -> bool {
    for cell in crowd.neighbours.drain(..) {
        unseen.set(cell, true).expect("a crowd's neighbours are on the board");
    }
    crowd.cells.clear();
    crowd.cells.push(root);
    let mut done = 0;
    while done < crowd.cells.len() && crowd.cells.len() <= most {
        for next in crowd.cells[done].neighbours() {
            if unseen.contains(next) {
                unseen.set(next, false).expect("a cell is on the board");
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
