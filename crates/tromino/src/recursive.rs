//! Golomb's divide and conquer, as it is taught. The other methods are tested against this one.

use crate::{grid::side_of, step::Step};
use tilewright_core::{Cell, Error};

/// Numbers the trominoes of a 2^k × 2^k board with one hole, into `board`, row by row.
///
/// One tromino at the centre takes a cell from each quadrant that has no hole. Now all four
/// quadrants lack a cell, and are covered the same way: top left, top right, bottom left, bottom
/// right. Pieces count from 1, and the hole gets 0. Takes O(4^k) time.
///
/// Fails if `k` is above [`crate::MAX_K`], the hole is off the board, or `board.len()` is not 4^k.
///
/// ```
/// use tilewright_tromino::{recursive, Cell};
///
/// let mut board = [0; 16];
/// recursive(2, Cell::new(1, 2), &mut board)?;
/// assert_eq!(board, [2, 2, 3, 3,
///                    2, 1, 0, 3,
///                    4, 1, 1, 5,
///                    4, 4, 5, 5]);
/// # Ok::<(), tilewright_tromino::Error>(())
/// ```
pub fn recursive(k: u32, hole: Cell, board: &mut [u32]) -> Result<(), Error> {
    recursive_steps(k, hole, board, |_| {})
}

/// [`recursive`], which tells `report` of each piece as it is laid.
///
/// ```
/// use tilewright_tromino::{recursive_steps, Cell};
///
/// let mut sides = Vec::new();
/// recursive_steps(2, Cell::new(1, 2), &mut [0; 16], |step| sides.push(step.side))?;
/// assert_eq!(sides, [4, 2, 2, 2, 2]);
/// # Ok::<(), tilewright_tromino::Error>(())
/// ```
pub fn recursive_steps(
    k: u32,
    hole: Cell,
    board: &mut [u32],
    mut report: impl FnMut(Step),
) -> Result<(), Error> {
    let side = side_of(k, hole, board)?;
    let mut set = |cell: Cell, number| board[cell.row as usize * side + cell.col as usize] = number;
    set(hole, 0);
    tile(Cell::new(0, 0), side as u32, hole, &mut 1, &mut set, &mut report);
    Ok(())
}

/// Covers the square at `corner`, all but `hole`, taking numbers from `next`.
pub(crate) fn tile(
    corner: Cell,
    side: u32,
    hole: Cell,
    next: &mut u32,
    set: &mut impl FnMut(Cell, u32),
    report: &mut impl FnMut(Step),
) {
    if side == 1 {
        return;
    }
    let number = *next;
    *next += 1;
    report(Step { number, corner, side, hole });
    let half = side / 2;
    for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let quadrant = Cell::new(corner.row + down * half, corner.col + right * half);
        let central = Cell::new(corner.row + half - 1 + down, corner.col + half - 1 + right);
        let has_hole = (quadrant.row..quadrant.row + half).contains(&hole.row)
            && (quadrant.col..quadrant.col + half).contains(&hole.col);
        if !has_hole {
            set(central, number);
        }
        // A quadrant of one cell is covered by now, and three calls in four would be for such a one.
        if half > 1 {
            tile(quadrant, half, if has_hole { hole } else { central }, next, set, report);
        }
    }
}
