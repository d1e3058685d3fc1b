//! Quick covers under a cap, and a quick bound.

use crate::{joins::Joins, options::Cap};
use rustc_hash::FxHashMap;
use tilewright_core::{Cell, Error, Rect, ensure_memory, ensure_room};

/// The number of pieces that [`split`] makes.
fn split_count(rects: &[Rect], cap: Cap) -> usize {
    let pieces = |rect: &Rect| rect.height.div_ceil(cap.height) * rect.width.div_ceil(cap.width);
    rects.iter().map(|rect| pieces(rect) as usize).sum()
}

/// Cuts each of `rects` into a grid of pieces that obey `cap`.
pub(crate) fn split(rects: &[Rect], cap: Cap) -> Result<Vec<Rect>, Error> {
    let mut pieces = Vec::new();
    ensure_room(&mut pieces, split_count(rects, cap))?;
    for rect in rects {
        for down in (0..rect.height).step_by(cap.height as usize) {
            for across in (0..rect.width).step_by(cap.width as usize) {
                let rest = Rect::new(
                    rect.row + down,
                    rect.col + across,
                    rect.height - down,
                    rect.width - across,
                );
                pieces.push(cap.trim(rest));
            }
        }
    }
    Ok(pieces)
}

/// Gives each bare cell, in reading order, the largest allowed rectangle with that top left corner.
pub(super) fn scan(joins: &Joins<'_>, cap: Cap) -> Result<Vec<Rect>, Error> {
    ensure_memory(joins.board.area() / 8)?;
    let (mut taken, mut rects) = (joins.board.cleared(), Vec::new());
    for corner in joins.board.cells() {
        if taken.contains(corner) {
            continue;
        }
        // `room` is the width that every row so far allows.
        let (mut best, mut room) = (Rect::default(), cap.width);
        for row in (corner.row..).take(cap.height as usize) {
            let reaches = |&w: &u32| {
                joins.right.contains(Cell::new(row, corner.col + w - 1))
                    && !taken.contains(Cell::new(row, corner.col + w))
            };
            room = 1 + (1..room).take_while(reaches).count() as u32;
            let rect = Rect::new(corner.row, corner.col, row - corner.row + 1, room);
            if rect.area() > best.area() {
                best = rect;
            }
            if !joins.down.contains(Cell::new(row, corner.col))
                || taken.contains(Cell::new(row + 1, corner.col))
            {
                break;
            }
        }
        best.cells().for_each(|cell| taken.insert_word(cell, 1));
        ensure_room(&mut rects, 1)?;
        rects.push(best);
    }
    Ok(rects)
}

/// [`lower_bounds`] for the board as one region.
pub(crate) fn lower_bound(joins: &Joins<'_>, cap: Cap) -> Result<u64, Error> {
    let mut bound = [0];
    lower_bounds(joins, cap, &|_| 0, &mut bound)?;
    Ok(bound[0])
}

/// Raises the bound of each region to [`bound_by_rows`], and to the same for columns.
pub(super) fn lower_bounds(
    joins: &Joins<'_>,
    cap: Cap,
    region_of: &dyn Fn(Cell) -> usize,
    bounds: &mut [u64],
) -> Result<(), Error> {
    ensure_memory(joins.board.area() / 2)?;
    let board = joins.board.transposed();
    bound_by_rows(
        &joins.transposed(&board),
        cap.transposed(),
        &|cell| region_of(cell.transposed()),
        bounds,
    )?;
    bound_by_rows(joins, cap, region_of, bounds)
}

/// A run in one row needs its length over the cap's width, rounded up. No rectangle meets two rows
/// that are the cap's height apart, so the needs of such rows add up.
fn bound_by_rows(
    joins: &Joins<'_>,
    cap: Cap,
    region_of: &dyn Fn(Cell) -> usize,
    bounds: &mut [u64],
) -> Result<(), Error> {
    let mut needs = FxHashMap::<_, u64>::default();
    joins.for_each_run(0..joins.board.rows(), |run| {
        ensure_room(&mut needs, 1)?;
        let region = region_of(run.corner());
        let needed = needs.entry((region, run.row % cap.height)).or_default();
        *needed += u64::from(run.width.div_ceil(cap.width));
        bounds[region] = bounds[region].max(*needed);
        Ok(())
    })
}
