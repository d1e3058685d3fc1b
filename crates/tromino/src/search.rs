//! The exhaustive search that settles the small boards which [`crate::strips`] cannot cut down.

use crate::{Corner, Tromino, block::Frame};
use std::collections::HashSet;
use tilewright_core::Cell;

/// Covers `frame` less `hole`, or proves that nothing does. Both sides must be below 32.
/// The pieces are not numbered.
pub(crate) fn search(frame: Frame, hole: Option<Cell>) -> Option<Vec<Tromino>> {
    // Sweeping along the longer side keeps the set of dead ends small.
    let turned = frame.width() > frame.height();
    let (lines, width) = (frame.height().max(frame.width()), frame.height().min(frame.width()));
    let place = |cell: Cell| {
        let cell = if turned { cell.transposed() } else { cell };
        Cell::new(frame.top as u32 + cell.row, frame.left as u32 + cell.col)
    };
    let line = |row| {
        (0..width as u32)
            .filter(|&col| Some(place(Cell::new(row, col))) != hole)
            .map(|col| 1 << col)
            .sum()
    };
    let mut free: Vec<u32> = (0..lines as u32).map(line).chain([0]).collect();
    let pieces = extend(&mut free, &mut HashSet::new())?;
    let mirror = |missing| match missing {
        Corner::TopRight if turned => Corner::BottomLeft,
        Corner::BottomLeft if turned => Corner::TopRight,
        _ => missing,
    };
    Some(
        pieces
            .into_iter()
            .rev()
            .map(|(at, missing)| Tromino { number: 0, block: place(at), missing: mirror(missing) })
            .collect(),
    )
}

/// Tries each piece on the first free cell. Returns the pieces that finish the board, last first.
fn extend(
    free: &mut [u32],
    dead_ends: &mut HashSet<(usize, u32, u32)>,
) -> Option<Vec<(Cell, Corner)>> {
    let Some(row) = free.iter().position(|&line| line != 0) else { return Some(vec![]) };
    let (upper, lower) = (free[row], free[row + 1]);
    if !dead_ends.insert((row, upper, lower)) {
        return None;
    }
    for (missing, (top, bottom)) in Corner::ALL.into_iter().zip([(2, 3), (1, 3), (3, 2), (3, 1)]) {
        let Some(col) = upper.trailing_zeros().checked_sub(u32::from(top == 2)) else { continue };
        if (top << col) & !upper == 0 && (bottom << col) & !lower == 0 {
            (free[row], free[row + 1]) = (upper ^ top << col, lower ^ bottom << col);
            if let Some(mut pieces) = extend(free, dead_ends) {
                pieces.push((Cell::new(row as u32, col), missing));
                return Some(pieces);
            }
        }
    }
    (free[row], free[row + 1]) = (upper, lower);
    None
}
