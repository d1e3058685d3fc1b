//! Checking a cover of a rectangle by rectangles, in memory that does not depend on its area.

use super::{
    Fault, Rule,
    rule::{Judge, wrong_shape},
};
use crate::{Cell, Piece};
use std::{cmp::Reverse, collections::BinaryHeap};

/// Checks that rectangular pieces obey `rule` and cover `rows × cols` exactly.
/// Takes O(n log n) time for n pieces, however large they are.
pub fn full_rectangle<'a>(
    rows: u32,
    cols: u32,
    pieces: impl IntoIterator<Item = Piece<'a>>,
    rule: Rule<'_>,
) -> Result<(), Fault> {
    let mut judge = Judge::new(rule);
    let pieces = pieces.into_iter();
    // A caller's iterator may be endless, with a fault in its first piece.
    let mut rects = Vec::with_capacity(pieces.size_hint().0.min(1 << 16));
    for piece in pieces {
        judge.admit(&piece)?;
        let rect = piece.bounds();
        if piece.offsets().is_some_and(|offsets| offsets.len() as u64 != rect.area()) {
            return Err(wrong_shape(&piece, "a rectangle"));
        }
        let stray =
            |row, col| Err(Fault::Stray { piece: piece.number(), cell: Cell::new(row, col) });
        if rect.right() > cols.into() {
            return stray(rect.row, rect.col.max(cols));
        }
        if rect.bottom() > rows.into() {
            return stray(rect.row.max(rows), rect.col);
        }
        rects.push((rect, piece.number()));
    }
    rects.sort_unstable();

    // The lower edge of what is covered, as level stretches: a first bare cell and a width.
    // In reading order, each piece must start at the first bare cell and lie on bare stretches.
    let mut edge = BinaryHeap::with_capacity(rects.len().min(cols as usize) + 1);
    edge.push(Reverse((Cell::new(0, 0), cols)));
    for (rect, piece) in rects {
        let (mut cell, mut needed) = (rect.corner(), rect.width);
        while needed > 0 {
            match edge.pop() {
                Some(Reverse((bare, _))) if bare < cell => return Err(Fault::Gap { cell: bare }),
                Some(Reverse((bare, width))) if bare == cell => {
                    let used = width.min(needed);
                    cell.col += used;
                    needed -= used;
                    edge.extend((used < width).then_some(Reverse((cell, width - used))));
                }
                _ => return Err(Fault::Overlap { piece, cell }),
            }
        }
        edge.push(Reverse((Cell::new(rect.row + rect.height, rect.col), rect.width)));
    }
    match edge.pop() {
        Some(Reverse((cell, width))) if cell.row < rows && width > 0 => Err(Fault::Gap { cell }),
        _ => Ok(()),
    }
}
