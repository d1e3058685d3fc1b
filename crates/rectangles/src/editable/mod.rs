//! A cover that follows changes to its board, by changing only the rectangles near them.
//!
//! Each changed cell is first cut out of its rectangle, and gets one of its own if it is still a cell. That
//! is a cover again. Then the rectangles that touch it are [solved again](patch) as a board by themselves;
//! and after that, those with some rings of rectangles round them. A new solution is kept only if it has
//! fewer, so most changes are very small.

mod index;
mod patch;

use crate::Options;
use index::Index;
use patch::Patch;
use std::collections::{BTreeMap, BTreeSet};
use tilewright_core::{
    Board, Cell, Error, Layout, Limits, Meter, Minimum, Rect, Size, Stop, Tiling, ensure_memory,
};

/// Rings are added until there are so many rectangles. Of the last, only the nearest may have room.
const MOST_SOLVED: usize = 128;

/// Changed cells share their rings if they lie in one square of this side.
const GROUP_SIDE: u32 = 16;

/// What is kept for each changed cell during an update.
const BYTES_PER_CHANGE: u64 = 512;

/// A cover by rectangles that is kept up to date as its board changes, as in a game whose tiles can be dug.
///
/// An update takes time by the number of rectangles near the changed cells, and not by the size of the
/// board. The count stays close to the fewest, but a proof of that would need the whole board. So
/// [`Self::is_optimal`] seldom holds for long on a large one; [`crate::exact`] gives a fresh start.
///
/// ```
/// use tilewright_rectangles::{cover, Board, Cell, EditableCover, Limits, Options, Rect};
///
/// // Two walls with a door between them, and a pillar.
/// let mut level: Board = "..#..#.".parse()?;
/// let mut colliders = EditableCover::new(&cover(&level)?)?;
///
/// let door = Cell::new(0, 2);
/// level.set(door, true)?;
/// let change = colliders.update(&level, &[door], &Options::new(), &Limits::none())?;
/// assert_eq!(change.removed, [Rect::new(0, 0, 1, 2), Rect::new(0, 3, 1, 2)]);
/// assert_eq!(change.added, [Rect::new(0, 0, 1, 5)]);
/// assert_eq!((colliders.count(), colliders.is_optimal()), (2, true));
/// # Ok::<(), tilewright_rectangles::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct EditableCover {
    size: Size,
    index: Index,
    lower_bound: u64,
}

/// What an update did to a cover. Each list is in reading order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The rectangles that it had, and has no more.
    pub removed: Vec<Rect>,
    /// Those that take their place.
    pub added: Vec<Rect>,
    /// What cut the search for fewer rectangles short, if anything did. The cover is whole all the same.
    pub stop: Option<Stop>,
}

impl EditableCover {
    /// Starts from a cover by any method of this crate. Fails for lack of memory.
    pub fn new(cover: &Minimum) -> Result<Self, Error> {
        let size = cover.tiling().size();
        let index = Index::new(size, cover.tiling().rects())?;
        Ok(Self { size, lower_bound: cover.lower_bound().min(index.count()), index })
    }

    /// Makes this a cover of `board`, which is as it was but for the `changed` cells. Each of those has
    /// become a cell or a gap, or has a new value. `options` are those that the cover was made under, with
    /// the values as they now are.
    ///
    /// Fails, and leaves the cover as it was, if the board has another size, a changed cell is off it, the
    /// options do not suit it, or memory is short.
    pub fn update(
        &mut self,
        board: &Board,
        changed: &[Cell],
        options: &Options<'_>,
        limits: &Limits,
    ) -> Result<Change, Error> {
        if board.size() != self.size {
            return Err(Error::SizeMismatch { expected: self.size, found: board.size() });
        }
        changed.iter().try_for_each(|&cell| self.size.ensure_contains(cell))?;
        options.ensure_suit(board)?;
        ensure_memory(changed.len() as u64 * BYTES_PER_CHANGE)?;

        let excess = self.count() - self.lower_bound;
        let mut edit =
            Edit { index: &mut self.index, removed: BTreeSet::new(), added: BTreeSet::new() };
        let fall: u64 = changed.iter().map(|&cell| edit.cut_out(cell, board.contains(cell))).sum();
        let proven = edit.tidy_all(changed, options, &mut limits.meter());
        let Edit { removed, added, .. } = edit;

        self.lower_bound = match proven {
            Ok(Proven::Everything) => self.count(),
            // The other regions are as they were, and so is the most by which they can be above their fewest.
            Ok(Proven::ChangedRegions) => self.count().saturating_sub(excess),
            Ok(Proven::Nothing) | Err(_) => self.lower_bound.saturating_sub(fall).min(self.count()),
        };
        Ok(Change {
            removed: Vec::from_iter(removed),
            added: Vec::from_iter(added),
            stop: proven.err(),
        })
    }

    /// The number of rectangles.
    pub fn count(&self) -> u64 {
        self.index.count()
    }

    /// It is proven that no cover of the board, as it now is, has fewer.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether the cover meets the lower bound.
    pub fn is_optimal(&self) -> bool {
        self.count() == self.lower_bound
    }

    /// The rectangles that have a cell in `area`, in reading order.
    pub fn rects_in(&self, area: Rect) -> Vec<Rect> {
        let mut rects = self.index.overlapping(area);
        rects.sort_unstable();
        rects
    }

    /// The whole cover, with its bound. Fails for lack of memory.
    pub fn to_minimum(&self) -> Result<Minimum, Error> {
        let (rows, cols) = self.size.sides()?;
        ensure_memory(2 * self.count() * size_of::<Rect>() as u64)?;
        let tiling = Tiling::from_rects(rows, cols, self.rects_in(Rect::new(0, 0, rows, cols)))?;
        Ok(Minimum::new(tiling, self.lower_bound, None))
    }
}

/// Where the rectangles are known to be the fewest. The later is the more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Proven {
    Nothing,
    /// In each set of rectangles that touch each other and a changed cell.
    ChangedRegions,
    Everything,
}

/// One update as it goes on, with what it has come to so far.
struct Edit<'a> {
    index: &'a mut Index,
    removed: BTreeSet<Rect>,
    added: BTreeSet<Rect>,
}

impl Edit<'_> {
    fn replace(&mut self, old: &[Rect], new: &[Rect]) {
        for &rect in old {
            self.index.remove(rect);
            if !self.added.remove(&rect) {
                self.removed.insert(rect);
            }
        }
        for &rect in new {
            self.index.insert(rect);
            if !self.removed.remove(&rect) {
                self.added.insert(rect);
            }
        }
    }

    /// Makes the cover right at `cell`, and returns the most by which the fewest rectangles can have fallen.
    ///
    /// That is what the opposite change would add to a best cover of the new board: up to three to cut the
    /// cell out of its rectangle, and one to put the old cell in.
    fn cut_out(&mut self, cell: Cell, is_cell: bool) -> u64 {
        let own = Rect::new(cell.row, cell.col, 1, 1);
        let old = self.index.overlapping(own).pop();
        if let Some(rect) = old {
            self.replace(&[rect], &around(cell, rect));
        }
        if is_cell {
            self.replace(&[], &[own]);
        }
        3 * u64::from(is_cell) + u64::from(old.is_some())
    }

    fn tidy_all(
        &mut self,
        changed: &[Cell],
        options: &Options<'_>,
        meter: &mut Meter,
    ) -> Result<Proven, Stop> {
        let mut groups: BTreeMap<_, Vec<Cell>> = BTreeMap::new();
        for &cell in changed {
            groups.entry((cell.row / GROUP_SIDE, cell.col / GROUP_SIDE)).or_default().push(cell);
        }
        let mut least = Proven::ChangedRegions;
        for cells in groups.into_values() {
            match self.tidy(Rect::around(cells), options, meter)? {
                Proven::Everything => return Ok(Proven::Everything),
                proven => least = least.min(proven),
            }
        }
        Ok(least)
    }

    /// Solves the rectangles round `centre` again: first the nearest, and then more.
    fn tidy(
        &mut self,
        centre: Rect,
        options: &Options<'_>,
        meter: &mut Meter,
    ) -> Result<Proven, Stop> {
        let nearest = self.solve_again(self.touching(&[centre]), options, meter)?;
        let (rects, is_apart) = self.with_rings(&nearest.rects, centre);
        let has_grown = rects.len() > nearest.rects.len();
        let patch = if has_grown { self.solve_again(rects, options, meter)? } else { nearest };
        let count = patch.rects.len() as u64;
        Ok(match is_apart && patch.lower_bound == count {
            true if count == self.index.count() => Proven::Everything,
            true => Proven::ChangedRegions,
            false => Proven::Nothing,
        })
    }

    /// `rects` and the rings round them, up to [`MOST_SOLVED`], in reading order. Also says whether no
    /// other rectangle touches those.
    fn with_rings(&self, rects: &[Rect], centre: Rect) -> (Vec<Rect>, bool) {
        let (mut all, mut ring) = (rects.to_vec(), rects.to_vec());
        loop {
            ring = self.touching(&ring);
            ring.retain(|rect| all.binary_search(rect).is_err());
            let room = MOST_SOLVED.saturating_sub(all.len());
            let (is_apart, is_last) = (ring.is_empty(), ring.len() > room);
            if is_last {
                ring.sort_by_key(|&rect| distance(rect, centre));
                ring.truncate(room);
            }
            all.extend(&ring);
            all.sort_unstable();
            if is_apart || is_last {
                return (all, is_apart);
            }
        }
    }

    /// Replaces `rects` by fewer, if it can. Returns those that are then in their place.
    fn solve_again(
        &mut self,
        rects: Vec<Rect>,
        options: &Options<'_>,
        meter: &mut Meter,
    ) -> Result<Patch, Stop> {
        let patch = patch::fewest(&rects, options, meter)?;
        if patch.rects.len() >= rects.len() {
            return Ok(Patch { rects, ..patch });
        }
        self.replace(&rects, &patch.rects);
        Ok(patch)
    }

    /// The rectangles that overlap one of `areas` or touch it, even at a corner, in reading order.
    fn touching(&self, areas: &[Rect]) -> Vec<Rect> {
        let widened = |area: &Rect| {
            let (above, left) = (area.row.min(1), area.col.min(1));
            Rect::new(
                area.row - above,
                area.col - left,
                area.height + above + 1,
                area.width + left + 1,
            )
        };
        let mut near = Vec::new();
        areas.iter().for_each(|area| self.index.add_overlapping(widened(area), &mut near));
        near.sort_unstable();
        near.dedup();
        near
    }
}

/// The rows and columns that lie between two rectangles.
fn distance(a: Rect, b: Rect) -> u64 {
    let rows = u64::from(a.row.max(b.row)).saturating_sub(a.bottom().min(b.bottom()));
    rows + u64::from(a.col.max(b.col)).saturating_sub(a.right().min(b.right()))
}

/// What is left of `rect` without `cell`: above it, to its left, to its right and below it.
fn around(cell: Cell, rect: Rect) -> Vec<Rect> {
    let (above, left) = (cell.row - rect.row, cell.col - rect.col);
    let parts = [
        Rect { height: above, ..rect },
        Rect::new(cell.row, rect.col, 1, left),
        Rect::new(cell.row, cell.col + 1, 1, rect.width - left - 1),
        Rect::new(cell.row + 1, rect.col, rect.height - above - 1, rect.width),
    ];
    parts.into_iter().filter(|part| part.area() > 0).collect()
}
