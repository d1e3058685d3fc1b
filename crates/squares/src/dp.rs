//! The best cover by straight cuts: a square needs 1, and any other rectangle needs the least sum
//! over the two parts of a cut.
//!
//! The table is kept both by rows and by columns, so that each direction of cut is one vector loop
//! over 16-bit numbers. Entries with the same height + width do not depend on each other, and are
//! worked out in parallel.

use crate::bound::lower_bound;
use tilewright_core::parallel::{map_all, ranges};
use tilewright_core::{Error, Limits, Minimum, Rect, Tiling, ensure_memory};

/// A thread is given entries with about this many cuts between them.
const CUTS_PER_TASK: usize = 1 << 18;

/// Covers `rows × cols` with the fewest squares that straight cuts allow. Fails as [`Table::new`].
///
/// ```
/// use tilewright_squares::{dp, Limits};
///
/// assert_eq!(dp(5, 6, &Limits::none())?.to_string(), concat!("  1  1  2  2  3  3\n",
///                                                            "  1  1  2  2  3  3\n",
///                                                            "  4  4  4  5  5  5\n",
///                                                            "  4  4  4  5  5  5\n",
///                                                            "  4  4  4  5  5  5\n"));
/// # Ok::<(), tilewright_squares::Error>(())
/// ```
pub fn dp(rows: u32, cols: u32, limits: &Limits) -> Result<Minimum, Error> {
    Table::new(rows, cols, limits)?.cover(rows, cols)
}

/// The best straight cuts for every size up to a given one, in either orientation.
///
/// ```
/// use tilewright_squares::{Limits, Table};
///
/// let table = Table::new(100, 100, &Limits::none())?;
/// assert_eq!([table.count(6, 5), table.count(13, 11)], [Some(5), Some(8)]);
/// # Ok::<(), tilewright_squares::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Table {
    short: usize,
    long: usize,
    /// The count for height h ≤ `short` and width w ≤ `long` is at `h * (long + 1) + w`.
    by_rows: Vec<u16>,
}

impl Table {
    /// The longest side.
    pub const MAX_SIDE: u32 = u16::MAX as u32;
    /// The largest area: 8,192².
    pub const MAX_AREA: u64 = 1 << 26;

    /// Fills the table in O(rows · cols · (rows + cols)) time and 4 bytes per entry. Fails past
    /// [`Self::MAX_SIDE`] or [`Self::MAX_AREA`], and with [`Error::Stopped`] if a limit is reached.
    pub fn new(rows: u32, cols: u32, limits: &Limits) -> Result<Self, Error> {
        let mut meter = limits.meter();
        let short = rows.min(cols) as usize;
        let long = if short == 0 { 0 } else { rows.max(cols) as usize };
        let (area, advice) = (short as u64 * long as u64, "use the exact method");
        Error::at_most("the longer side for dp", long as u64, Self::MAX_SIDE, advice)?;
        Error::at_most("the area for dp", area, Self::MAX_AREA, advice)?;
        ensure_memory(area * 4)?;
        let mut by_rows = vec![0; (short + 1) * (long + 1)];
        let mut by_cols = by_rows.clone();
        for sum in 2..=short + long {
            let heights = sum.saturating_sub(long).max(1)..(sum / 2).min(short) + 1;
            meter.set_fraction(sum as u64, (short + long) as u64);
            meter.spend(heights.len() * sum)?;
            let best = |h: usize| match sum - h {
                w if w == h => 1,
                w => best_cut(&by_rows[h * (long + 1)..][1..w], &by_cols[w * (short + 1)..][1..h]),
            };
            let per_task = CUTS_PER_TASK / sum + 1;
            let counts =
                map_all(ranges(heights.clone(), per_task), |own| Vec::from_iter(own.map(best)));
            for (h, count) in heights.zip(counts.into_iter().flatten()) {
                for (h, w) in [(h, sum - h), (sum - h, h)].into_iter().filter(|&(h, _)| h <= short)
                {
                    (by_rows[h * (long + 1) + w], by_cols[w * (short + 1) + h]) = (count, count);
                }
            }
        }
        Ok(Self { short, long, by_rows })
    }

    /// The number of squares for `rows × cols`, or `None` if that size is not in the table.
    pub fn count(&self, rows: u32, cols: u32) -> Option<u64> {
        match (rows.min(cols) as usize, rows.max(cols) as usize) {
            (0, _) => Some(0),
            (h, w) => (h <= self.short && w <= self.long)
                .then(|| self.by_rows[h * (self.long + 1) + w].into()),
        }
    }

    /// The squares for `rows × cols`. Fails if that size is not in the table.
    pub fn cover(&self, rows: u32, cols: u32) -> Result<Minimum, Error> {
        if self.count(rows, cols).is_none() {
            let advice = "build a larger table";
            Error::at_most("the shorter side", rows.min(cols), self.short as u64, advice)?;
            Error::at_most("the longer side", rows.max(cols), self.long as u64, advice)?;
        }
        let count = |rect: Rect| self.count(rect.height, rect.width).unwrap_or(0);
        let mut pending =
            Vec::from_iter((rows.min(cols) > 0).then_some(Rect::new(0, 0, rows, cols)));
        let mut squares = Vec::new();
        while let Some(rect) = pending.pop() {
            match cut_that_adds_up(rect, count) {
                Some(parts) => pending.extend(parts),
                None => squares.push(rect),
            }
        }
        Ok(Minimum::new(Tiling::from_rects(rows, cols, squares)?, lower_bound(rows, cols), None))
    }
}

/// The parts of the first straight cut that need as many squares as `rect` does, by `count`.
pub(crate) fn cut_that_adds_up(rect: Rect, count: impl Fn(Rect) -> u64) -> Option<[Rect; 2]> {
    cuts(rect).find(|&[a, b]| count(a) + count(b) == count(rect))
}

/// The two parts of each straight cut, leaving out mirror images.
pub(crate) fn cuts(rect: Rect) -> impl Iterator<Item = [Rect; 2]> {
    let across = |r: Rect| {
        (1..=r.width / 2).map(move |w| {
            [Rect { width: w, ..r }, Rect { col: r.col + w, width: r.width - w, ..r }]
        })
    };
    across(rect).chain(across(rect.transposed()).map(|parts| parts.map(Rect::transposed)))
}

/// The least sum of two entries that are equally far from the ends of `row`, or of `column`.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub(crate) fn best_cut(row: &[u16], column: &[u16]) -> u16 {
    let mut best = u16::MAX;
    for line in [row, column] {
        let (front, back) = (&line[..line.len().div_ceil(2)], &line[line.len() / 2..]);
        for (a, b) in front.iter().zip(back.iter().rev()) {
            best = best.min(a.saturating_add(*b));
        }
    }
    best
}
