//! Checking where pieces meet. Both checks take pieces that do not overlap, and their time and
//! memory depend on the pieces' outlines, not on the board.

use super::Fault;
use crate::{Cell, Piece, Rect, Scale};
use std::collections::{HashMap, HashSet};

/// About the memory that [`no_crosses`] takes for each rectangle.
pub const BYTES_FOR_CROSSES: u64 = 200;

/// Checks that there is no point where four of `pieces` meet.
///
/// Each of the four has just one of the cells at that point, so the point is an outer corner of each.
pub fn no_crosses<'a>(pieces: impl IntoIterator<Item = Piece<'a>>) -> Result<(), Fault> {
    let mut corners_at = HashMap::<(u64, u64), u8>::new();
    for piece in pieces {
        for (row, col) in outer_corners(&piece) {
            let corners = corners_at.entry((row, col)).or_default();
            *corners += 1;
            if *corners == 4 {
                return Err(Fault::Cross { cell: Cell::new(row as u32, col as u32) });
            }
        }
    }
    Ok(())
}

/// The points, as rows and columns of grid lines, that touch just one of the piece's cells.
fn outer_corners(piece: &Piece<'_>) -> Vec<(u64, u64)> {
    let corners = |block: Rect| {
        let (top, left) = (u64::from(block.row), u64::from(block.col));
        [(top, left), (top, block.right()), (block.bottom(), left), (block.bottom(), block.right())]
    };
    if piece.offsets().is_none() {
        return corners(piece.bounds()).to_vec();
    }
    let of_cell = |cell: Cell| corners(Rect::new(cell.row, cell.col, 1, 1));
    let mut points: Vec<(u64, u64)> = piece.cells().flat_map(of_cell).collect();
    points.sort_unstable();
    points.chunk_by(|a, b| a == b).filter(|same| same.len() == 1).map(|same| same[0]).collect()
}

/// Checks that no straight line runs between `pieces` for longer than `limit` on `scale`.
pub(super) fn max_joint<'a>(
    pieces: impl Iterator<Item = Piece<'a>> + Clone,
    limit: u64,
    scale: Scale,
) -> Result<(), Fault> {
    // A joint down the board is one across the transposed board.
    for is_across in [true, false] {
        let turn = |cell: Cell| if is_across { cell } else { cell.transposed() };
        let outlines = pieces.clone().map(|piece| piece.cells().map(turn).collect());
        for joint in joints_across(outlines).chunk_by(|a, b| (a.row, a.col + 1) == (b.row, b.col)) {
            let along = |&cell: &Cell| {
                let measured = scale.measure_cell(turn(cell));
                u64::from(if is_across { measured.width } else { measured.height })
            };
            let length = joint.iter().map(along).sum();
            if length > limit {
                return Err(Fault::LongJoint { cell: turn(joint[0]), length, limit });
            }
        }
    }
    Ok(())
}

/// The cells of pieces that have a cell of another piece just above them, in reading order.
fn joints_across(pieces: impl Iterator<Item = HashSet<Cell>>) -> Vec<Cell> {
    let (mut tops, mut under_bottoms) = (Vec::new(), HashSet::new());
    for cells in pieces {
        for &cell in &cells {
            if !cells.contains(&Cell::new(cell.row.wrapping_sub(1), cell.col)) {
                tops.push(cell);
            }
            let below = Cell::new(cell.row + 1, cell.col);
            if !cells.contains(&below) {
                under_bottoms.insert(below);
            }
        }
    }
    tops.retain(|cell| under_bottoms.contains(cell));
    tops.sort_unstable();
    tops
}
