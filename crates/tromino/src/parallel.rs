//! The same recursion, with the quadrants on different threads.

use crate::{block::Block, grid::side_of, recursive::tile};
use tilewright_core::{Cell, Error};

/// The cut-off of [`parallel`]. A task of 2^7 × 2^7 cells is long enough to hide the cost of
/// splitting, and a board of k = 8 already has four. `cargo bench -- cut-off` tries the others.
const CUT_OFF: u32 = 7;

/// Writes what [`crate::recursive`] writes, covering the quadrants under `rayon::join`.
/// Without the `rayon` feature it runs on one thread.
///
/// ```
/// use tilewright_tromino::{parallel, Cell};
///
/// let mut board = [0; 16];
/// parallel(2, Cell::new(0, 0), &mut board)?;
/// assert_eq!(board, [0, 2, 3, 3,
///                    2, 2, 1, 3,
///                    4, 1, 1, 5,
///                    4, 4, 5, 5]);
/// # Ok::<(), tilewright_tromino::Error>(())
/// ```
pub fn parallel(k: u32, hole: Cell, board: &mut [u32]) -> Result<(), Error> {
    parallel_with_cut_off(k, hole, board, CUT_OFF)
}

/// [`parallel`], where one thread covers each square of side 2^`cut_off` by itself.
///
/// A low cut-off makes many short tasks, and the time goes into splitting. A high one makes few
/// tasks, and from `k` up only one, so threads stand idle. The numbers written are the same.
///
/// ```
/// use tilewright_tromino::{parallel_with_cut_off, recursive, Cell};
///
/// let (mut split, mut plain) = ([0; 64], [0; 64]);
/// parallel_with_cut_off(3, Cell::new(5, 2), &mut split, 1)?;
/// recursive(3, Cell::new(5, 2), &mut plain)?;
/// assert_eq!(split, plain);
/// # Ok::<(), tilewright_tromino::Error>(())
/// ```
pub fn parallel_with_cut_off(
    k: u32,
    hole: Cell,
    board: &mut [u32],
    cut_off: u32,
) -> Result<(), Error> {
    let side = side_of(k, hole, board)?;
    split(Block::board(k, hole), &mut board.chunks_mut(side).collect::<Vec<_>>(), cut_off);
    Ok(())
}

/// Covers `block`. Each of `rows` is one of its rows, so no two threads can reach the same cell.
fn split(block: Block, rows: &mut [&mut [u32]], cut_off: u32) {
    if block.level <= cut_off {
        let hole = Cell::new(block.hole.row - block.corner.row, block.hole.col - block.corner.col);
        let mut set = |cell: Cell, number| rows[cell.row as usize][cell.col as usize] = number;
        set(hole, block.filler as u32);
        let (side, mut next) = (1 << block.level, block.first as u32);
        return tile(Cell::new(0, 0), side, hole, &mut next, &mut set, &mut |_| {});
    }
    let half = rows.len() / 2;
    let pair = |first: u32, rows: &mut [&mut [u32]]| {
        let (mut left, mut right): (Vec<_>, Vec<_>) =
            rows.iter_mut().map(|row| row.split_at_mut(half)).unzip();
        join(
            || split(block.quadrant(first), &mut left, cut_off),
            || split(block.quadrant(first + 1), &mut right, cut_off),
        );
    };
    let (top, bottom) = rows.split_at_mut(half);
    join(|| pair(0, top), || pair(2, bottom));
}

#[cfg(feature = "rayon")]
pub(crate) use rayon::join;

#[cfg(not(feature = "rayon"))]
pub(crate) fn join(first: impl FnOnce(), second: impl FnOnce()) {
    first();
    second();
}
