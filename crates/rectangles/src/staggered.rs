//! Rectangles of which no four meet at a point.

use crate::{Options, exact, joins::Joins, options::Cap};
use tilewright_core::{
    Board, Cell, Error, Limits, Meter, Minimum, Rect, Stop, Tiling, check, ensure_memory,
    ensure_room,
};

/// Splits `board` into few rectangles, with no point where four meet.
///
/// The cover of [`exact`] is kept if it has no such point. If it has, rectangles are laid like
/// bricks, each as large as it can be without ending at a joint above it. The lower bound is that
/// of `exact` in any case. The laying never undoes a choice, so it may fail with
/// [`Stop::Incomplete`]; `tilewright-shapes` can search such a board completely.
///
/// ```
/// use tilewright_rectangles::{staggered, Board, Limits, Options};
///
/// let plates = staggered(&Board::full(4, 5)?, &Options::new().with_max_size(2, 3), &Limits::none())?;
/// assert_eq!(plates.to_string(), concat!("  1  1  1  2  2\n",
///                                        "  1  1  1  2  2\n",
///                                        "  3  3  4  4  4\n",
///                                        "  3  3  4  4  4\n"));
/// assert!(plates.is_optimal());
/// # Ok::<(), tilewright_rectangles::Error>(())
/// ```
pub fn staggered(board: &Board, options: &Options<'_>, limits: &Limits) -> Result<Minimum, Error> {
    let meter = &mut limits.meter();
    let plain = exact(board, options, &meter.remaining())?;
    ensure_memory(plain.count() * check::BYTES_FOR_CROSSES)?;
    if check::no_crosses(plain.tiling().pieces()).is_ok() {
        return Ok(plain);
    }
    let (joins, cap) = (Joins::new(board, options.values)?, options.cap()?.unwrap_or(Cap::NONE));
    ensure_memory(board.area() / 2)?;
    let turned = board.transposed();
    let by_rows = lay(&joins, cap, meter)?;
    let mut by_columns = lay(&joins.transposed(&turned), cap.transposed(), meter)?;
    by_columns.iter_mut().flatten().for_each(|rect| *rect = rect.transposed());
    let fewer = by_rows.into_iter().chain(by_columns).min_by_key(Vec::len);
    let tiling = Tiling::from_rects(board.rows(), board.cols(), fewer.ok_or(Stop::Incomplete)?)?;
    Ok(Minimum::new(tiling, plain.lower_bound(), plain.stop()))
}

/// Gives each bare cell, in reading order, its largest rectangle. `None` if some cell has none.
///
/// Of four rectangles that meet, the two upper ones are laid first, and then the lower left one.
/// So it is enough that no rectangle's top right corner is such a point.
fn lay(joins: &Joins<'_>, cap: Cap, meter: &mut Meter) -> Result<Option<Vec<Rect>>, Error> {
    ensure_memory(u64::from(joins.board.cols()) * 16)?;
    let mut wall = Wall { joins, latest: vec![Rect::default(); joins.board.cols() as usize] };
    let mut rects = Vec::new();
    for corner in joins.board.cells() {
        if wall.is_taken(corner) {
            continue;
        }
        let Some(rect) = wall.largest_at(corner, cap, meter)? else { return Ok(None) };
        wall.latest[rect.col as usize..][..rect.width as usize].fill(rect);
        ensure_room(&mut rects, 1)?;
        rects.push(rect);
    }
    Ok(Some(rects))
}

struct Wall<'a> {
    joins: &'a Joins<'a>,
    /// For each column, the last rectangle that was laid over it.
    latest: Vec<Rect>,
}

impl Wall<'_> {
    fn over(&self, cell: Cell) -> Option<Rect> {
        self.latest.get(cell.col as usize).copied().filter(|rect| rect.contains(cell))
    }

    fn is_taken(&self, cell: Cell) -> bool {
        self.over(cell).is_some()
    }

    fn largest_at(&self, corner: Cell, cap: Cap, meter: &mut Meter) -> Result<Option<Rect>, Stop> {
        // `room` is the width that every row so far allows.
        let (mut best, mut room) = (Rect::default(), cap.width);
        for row in (corner.row..).take(cap.height as usize) {
            let reaches = |&width: &u32| {
                self.joins.right.contains(Cell::new(row, corner.col + width - 1))
                    && !self.is_taken(Cell::new(row, corner.col + width))
            };
            room = 1 + (1..room).take_while(reaches).count() as u32;
            meter.spend(4 * room as usize)?;
            let of_width = |width| Rect::new(corner.row, corner.col, row - corner.row + 1, width);
            let is_sound = |rect: &Rect| !self.ends_at_joint(*rect) && !self.forces_cross(*rect);
            let widest = (1..=room).rev().map(of_width).find(is_sound).unwrap_or_default();
            if widest.area() > best.area() {
                best = widest;
            }
            if !self.joins.down.contains(Cell::new(row, corner.col)) {
                break;
            }
        }
        Ok(Some(best).filter(|best| best.area() > 0))
    }

    /// Whether two rectangles meet above the top right corner, and a fourth would have to start there.
    fn ends_at_joint(&self, rect: Rect) -> bool {
        let next = Cell::new(rect.row, rect.col + rect.width);
        let above = |col| self.over(Cell::new(rect.row.wrapping_sub(1), col));
        let is_joint = above(next.col - 1).zip(above(next.col)).is_some_and(|(a, b)| a != b);
        is_joint && self.joins.board.contains(next) && !self.is_taken(next)
    }

    /// Whether its left neighbour ends level with it, over two cells that cannot share a rectangle.
    fn forces_cross(&self, rect: Rect) -> bool {
        let (below, left) = (rect.row + rect.height, rect.col.wrapping_sub(1));
        let neighbour = self.over(Cell::new(below - 1, left));
        neighbour.is_some_and(|neighbour| neighbour.bottom() == rect.bottom())
            && [left, rect.col].iter().all(|&col| self.joins.board.contains(Cell::new(below, col)))
            && !self.joins.right.contains(Cell::new(below, left))
    }
}
