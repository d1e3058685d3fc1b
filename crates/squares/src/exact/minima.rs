//! The minimum for every size up to a given one, from one listing. See section 7 of `PROOF.md`.

use super::prune::{Prune, Reach, Target};
use super::{full_squares_to_strip, level::Level, listed::Listed, tasks};
use crate::bound::lower_bound;
use crate::dp::{best_cut, cut_that_adds_up};
use std::fmt;
use tilewright_core::parallel::map_all;
use tilewright_core::{Error, Limits, Meter, Minimum, Rect, Stop, Tiling, ensure_memory};

/// The fewest squares for every size up to a given one.
///
/// ```
/// use tilewright_squares::{Limits, Minima};
///
/// let minima = Minima::new(60, &Limits::none())?;
/// let found = minima.cover(59, 53)?;
/// assert_eq!((found.count(), found.is_optimal()), (11, true));
/// # Ok::<(), tilewright_squares::Error>(())
/// ```
pub struct Minima {
    longest: u32,
    listed: Listed,
    /// The fewest that are known, by one block or by straight cuts into blocks. Row h has the height h.
    counts: Vec<Vec<u16>>,
    stop: Option<Stop>,
}

impl Minima {
    /// The longest side.
    pub const MAX_SIDE: u32 = 2000;

    /// Lists blocks until every size is proven. A limit leaves a cover and a bound for each, and is
    /// named by [`Self::stop`]. Fails past [`Self::MAX_SIDE`].
    pub fn new(longest: u32, limits: &Limits) -> Result<Self, Error> {
        let advice = "ask for larger sizes one at a time";
        Error::at_most("the longest side in a table", longest, Self::MAX_SIDE, advice)?;
        let (mut meter, side) = (limits.meter(), longest as usize + 1);
        ensure_memory(side as u64 * side as u64 * 16)?;
        let counts = vec![vec![u16::MAX; side]; side];
        let mut minima = Self { longest, listed: Listed::new(), counts, stop: None };
        minima.take_in_level(1);
        minima.stop = match minima.prove(&mut meter) {
            Err(Error::Stopped(stop)) => Some(stop),
            Err(Error::OutOfMemory { .. }) => Some(Stop::Memory),
            other => other.map(|()| None)?,
        };
        Ok(minima)
    }

    /// The limit that left some sizes unproven, if one did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The squares for `rows × cols`. Fails if that size is not in the table.
    pub fn cover(&self, rows: u32, cols: u32) -> Result<Minimum, Error> {
        Error::at_most("the longer side", rows.max(cols), self.longest, "build a larger table")?;
        let count = |rect: Rect| self.count(rect.height, rect.width);
        // Lists that grow would make threads wait for each other in the allocator.
        let fewest = if rows.min(cols) == 0 { 0 } else { self.count(rows, cols) as usize };
        let (mut pending, mut squares) = (Vec::with_capacity(fewest), Vec::with_capacity(fewest));
        pending.extend((fewest > 0).then_some(Rect::new(0, 0, rows, cols)));
        while let Some(rect) = pending.pop() {
            match self.listed.find(rect.height, rect.width) {
                Some(entry) if u64::from(entry.squares) == count(rect) => {
                    self.listed.draw(entry, rect, &mut squares);
                }
                _ => pending.extend(cut_that_adds_up(rect, count).into_iter().flatten()),
            }
        }
        let bound = self.bound(rows.min(cols), rows.max(cols));
        Ok(Minimum::new(Tiling::from_rects(rows, cols, squares)?, bound, self.stop))
    }

    /// The number of squares that [`Self::cover`] gives, and whether that is proven to be the fewest.
    /// This builds no cover. `None` if that size is not in the table.
    pub fn fewest(&self, rows: u32, cols: u32) -> Option<(u64, bool)> {
        let (shorter, longer) = (rows.min(cols), rows.max(cols));
        let count = (shorter > 0 && longer <= self.longest).then(|| self.count(rows, cols))?;
        Some((count, count == self.bound(shorter, longer)))
    }

    fn count(&self, height: u32, width: u32) -> u64 {
        self.counts[height as usize][width as usize].into()
    }

    /// A size that is not listed needs more squares than the last level has.
    fn bound(&self, height: u32, width: u32) -> u64 {
        if height == 0 {
            return 0;
        }
        let stripped = full_squares_to_strip(height, width);
        let width = width - stripped * height;
        let bound = lower_bound(height, width).max(self.listed.next_order() as u64);
        bound.min(self.count(height, width)) + u64::from(stripped)
    }

    /// That of the sizes that are not yet proven, if there are any. A long strip follows from a shorter one.
    fn reach(&self) -> Option<Reach> {
        let is_open = |&(height, width): &(u32, u32)| {
            self.count(height, width) > self.listed.next_order() as u64
                && full_squares_to_strip(height, width) == 0
                && self.count(height, width) > lower_bound(height, width)
        };
        let reach =
            |(height, width)| Reach::of(Target { height, width }, self.count(height, width) - 1);
        let of_widths = map_all(1..=self.longest, |width| {
            (1..width).map(|height| (height, width)).filter(is_open).map(reach).reduce(Reach::or)
        });
        of_widths.into_iter().flatten().reduce(Reach::or)
    }

    fn prove(&mut self, meter: &mut Meter) -> Result<(), Error> {
        while let Some(reach) = self.reach() {
            meter.look()?;
            self.listed.retain(|squares, block| reach.allows(squares, block));
            let level = Level::new(&self.listed, Prune::for_many(&self.listed, reach));
            let (order, recipes) = (level.order, tasks::list(level, meter)?);
            self.listed.add_level(recipes.into_iter().flatten())?;
            self.take_in_level(order);
        }
        Ok(())
    }

    /// Lowers the counts by the multiples of that level's blocks, and then by straight cuts.
    fn take_in_level(&mut self, order: usize) {
        let (counts, longest) = (&mut self.counts, self.longest as usize);
        let mut is_any_lower = false;
        for block in self.listed.level(order) {
            let (height, width) = (block.height as usize, block.width as usize);
            for scale in 1..=longest / height.max(width) {
                let count = &mut counts[scale * height][scale * width];
                is_any_lower |= usize::from(*count) > order;
                *count = (order as u16).min(*count);
            }
        }
        if !is_any_lower {
            return;
        }
        // The table is symmetric, so a row also serves as a column.
        for width in 1..=longest {
            for height in 1..width {
                // Any size that takes fewer squares than this level's has had its fewest since before.
                if usize::from(counts[height][width]) <= order {
                    continue;
                }
                let cut = best_cut(&counts[height][1..width], &counts[width][1..height]);
                let count = cut.min(counts[height][width]);
                (counts[height][width], counts[width][height]) = (count, count);
            }
        }
    }
}

impl fmt::Debug for Minima {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Minima");
        fields.field("longest", &self.longest).field("stop", &self.stop).finish_non_exhaustive()
    }
}
