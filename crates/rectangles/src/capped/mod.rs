//! Rectangles with a largest height and width. No fast exact method is known for these.
//!
//! Each region keeps the best cover that any step finds for it, and is left alone once that meets its
//! bound. The steps are the two [`quick`] covers, then [`recut`], and on a [`small`] region a complete search.

mod quick;
mod recut;
mod small;

pub(crate) use quick::{lower_bound, split};

use crate::{found::Found, joins::Joins, options::Cap};
use tilewright_core::{Cell, Error, Meter, Rect, Stop, ensure_memory, ensure_room};

/// A rectangle in a few lists at once, with its part of a region's.
const BYTES_PER_RECTANGLE: u64 = 160;

/// `uncapped` are the fewest rectangles with no cap. A limit leaves the best cover so far.
pub(crate) fn improve(
    joins: &Joins<'_>,
    cap: Cap,
    uncapped: &[Rect],
    meter: &mut Meter,
) -> Result<Found, Error> {
    let (first, scanned) = (split(uncapped, cap)?, quick::scan(joins, cap)?);
    ensure_memory(first.len() as u64 * BYTES_PER_RECTANGLE)?;
    let mut regions = Regions::new(joins, uncapped)?;
    regions.offer(&first);
    regions.offer(&scanned);
    let stop = match regions.search(joins, cap, meter) {
        Err(Error::Stopped(stop)) => Some(stop),
        Err(Error::OutOfMemory { .. }) => Some(Stop::Memory),
        other => other.map(|()| None)?,
    };
    Ok(Found { rects: regions.covers.concat(), lower_bound: regions.bounds.iter().sum(), stop })
}

/// The sets of cells that are joined to each other.
struct Regions {
    /// The region of each position, in reading order.
    numbers: Vec<u32>,
    cols: usize,
    covers: Vec<Vec<Rect>>,
    bounds: Vec<u64>,
}

impl Regions {
    /// A cap makes no cover smaller, so the `uncapped` rectangles give the first bounds.
    fn new(joins: &Joins<'_>, uncapped: &[Rect]) -> Result<Self, Error> {
        const UNSEEN: u32 = u32::MAX;
        ensure_memory(joins.board.area() * 4)?;
        let (cols, mut numbers) =
            (joins.board.cols() as usize, vec![UNSEEN; joins.board.area() as usize]);
        let index = |cell: Cell| cell.row as usize * cols + cell.col as usize;
        let (mut bounds, mut waiting) = (Vec::new(), Vec::new());
        for start in uncapped.iter().map(|rect| rect.corner()) {
            if numbers[index(start)] == UNSEEN {
                let region = bounds.len() as u32;
                numbers[index(start)] = region;
                waiting.push(start);
                while let Some(cell) = waiting.pop() {
                    ensure_room(&mut waiting, 4)?;
                    for next in cell.neighbours().filter(|&next| joins.are_joined(cell, next)) {
                        if std::mem::replace(&mut numbers[index(next)], region) == UNSEEN {
                            waiting.push(next);
                        }
                    }
                }
                bounds.push(0);
            }
            bounds[numbers[index(start)] as usize] += 1;
        }
        Ok(Self { numbers, cols, covers: vec![Vec::new(); bounds.len()], bounds })
    }

    fn of(&self, cell: Cell) -> usize {
        self.numbers[cell.row as usize * self.cols + cell.col as usize] as usize
    }

    /// `rects` cover some regions whole. Each takes them if they are fewer than it has.
    fn offer(&mut self, rects: &[Rect]) {
        let mut offers = vec![Vec::new(); self.covers.len()];
        rects.iter().for_each(|&rect| offers[self.of(rect.corner())].push(rect));
        for (cover, offer) in self.covers.iter_mut().zip(offers) {
            if cover.is_empty() || (1..cover.len()).contains(&offer.len()) {
                *cover = offer;
            }
        }
    }

    /// The covers and the bounds that do not yet meet.
    fn open(&mut self) -> impl Iterator<Item = (&mut Vec<Rect>, &mut u64)> {
        self.covers
            .iter_mut()
            .zip(&mut self.bounds)
            .filter(|(cover, bound)| cover.len() as u64 > **bound)
    }

    fn search(&mut self, joins: &Joins<'_>, cap: Cap, meter: &mut Meter) -> Result<(), Error> {
        let mut bounds = self.bounds.clone();
        quick::lower_bounds(joins, cap, &|cell| self.of(cell), &mut bounds)?;
        self.bounds = bounds;

        let mut rects = Vec::from_iter(self.open().flat_map(|(cover, _)| cover.iter().copied()));
        let walked = recut::walk(joins, cap, &mut rects, meter);
        self.offer(&rects);
        walked?;

        let mut search = small::Search::new(cap);
        for (cover, bound) in self.open() {
            if search.settle(cover, *bound, meter)? {
                *bound = cover.len() as u64;
            }
        }
        Ok(())
    }
}
