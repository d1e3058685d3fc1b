//! Rectangles with a largest height and width. No fast exact method is used for these.

use crate::joins::Joins;
use tilewright_core::{Cell, Rect};

/// `rect` in pieces that obey `cap`.
pub(crate) fn split(rect: Rect, (height, width): (u32, u32)) -> impl Iterator<Item = Rect> {
    let parts = |start: u32, length: u32, most: u32| {
        (0..length)
            .step_by(most as usize)
            .map(move |offset| (start + offset, most.min(length - offset)))
    };
    parts(rect.row, rect.height, height).flat_map(move |(row, h)| {
        parts(rect.col, rect.width, width).map(move |(col, w)| Rect::new(row, col, h, w))
    })
}

/// Gives each bare cell, in reading order, the largest allowed rectangle with that top left corner.
pub(crate) fn scan(joins: &Joins<'_>, (height, width): (u32, u32)) -> Vec<Rect> {
    let (mut taken, mut rects) = (joins.board.cleared(), Vec::new());
    for corner in joins.board.cells() {
        if taken.contains(corner) {
            continue;
        }
        let (mut best, mut room) = (Rect::default(), width);
        for row in (corner.row..).take(height as usize) {
            let reaches = |&w: &u32| {
                joins.right.contains(Cell::new(row, corner.col + w - 1))
                    && !taken.contains(Cell::new(row, corner.col + w))
            };
            room = 1 + (1..room).take_while(reaches).count() as u32;
            let rect = Rect::new(corner.row, corner.col, row - corner.row + 1, room);
            best = if rect.area() > best.area() { rect } else { best };
            if !joins.down.contains(Cell::new(row, corner.col))
                || taken.contains(Cell::new(row + 1, corner.col))
            {
                break;
            }
        }
        best.cells().for_each(|cell| taken.insert_word(cell, 1));
        rects.push(best);
    }
    rects
}

/// No rectangle meets two rows that are `height` apart, and a run in one row needs its length over
/// `width`, rounded up. The same holds for columns.
pub(crate) fn lower_bound(joins: &Joins<'_>, (height, width): (u32, u32)) -> u64 {
    let most = |joins: &Joins<'_>, height: u32, width: u32| {
        let mut needed = vec![0; height.min(joins.board.rows()) as usize];
        joins.for_each_run(|run| {
            needed[(run.row % height) as usize] += u64::from(run.width.div_ceil(width))
        });
        needed.into_iter().max().unwrap_or(0)
    };
    let board = &joins.board.transposed();
    let turned =
        Joins { board, right: joins.down.transposed(), down: joins.right.transposed(), cap: None };
    most(joins, height, width).max(most(&turned, width, height))
}
