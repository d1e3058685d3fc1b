//! The true minimum. `PROOF.md`, at the root of this crate, has the whole argument.
//!
//! Read each upright line of a cover as a wire and each square as a resistor of one ohm, and the
//! cover is a planar electrical network whose currents are the squares' sides. So the sides need not
//! be searched for: the networks can be listed instead, at a cost that depends on the number of
//! squares alone.
//!
//! | module | job | in `PROOF.md` |
//! |---|---|---|
//! | [`ells`], [`halves`] | a good cover beforehand, which both ends the listing and prunes it | |
//! | [`network`] | the currents of a network, in whole numbers | 1, 6 |
//! | [`maps`] | the skeletons that networks are built on | 2, 3 |
//! | [`levels`], [`tasks`], [`filling`] | listing the rectangles that need 1, 2, 3, … squares | 4 |
//! | [`level`], [`prune`] | leaving out those that cannot help | 5 |
//! | [`listed`], [`recipe`] | keeping the rest, and drawing them | |
//! | [`minima`], [`ratios`] | one listing for a whole table of sizes | 7 |

mod ells;
mod filling;
mod halves;
mod level;
mod levels;
mod listed;
mod maps;
mod minima;
mod network;
mod prune;
mod ratios;
mod recipe;
mod tasks;

pub use minima::Minima;

use crate::{Table, bound::lower_bound, greedy};
use halves::Joiner;
use levels::Levels;
use num_integer::gcd;
use tilewright_core::{Error, Limits, Meter, Minimum, Rect, Stop, Tiling};

/// The beam that always runs. It takes milliseconds.
const FIRST_BEAM: usize = 1 << 11;

/// Above this height a proof takes long enough that a wider beam is worth running before it.
const TALL: u32 = 500;
const TALL_BEAM: usize = 1 << 14;

/// The beam that looks for a cover when the minimum cannot be proven.
const LAST_BEAM: usize = 1 << 17;

/// So many levels are listed within a second.
const QUICK_LEVELS: u64 = 13;

/// Up to this width, the table of straight cuts takes milliseconds.
const WIDEST_TABLE: u32 = 512;

/// [`exact`] with no limit.
///
/// ```
/// let found = tilewright_squares::cover(2, 3)?;
/// assert_eq!(found.to_string(), concat!("  1  1  2\n",
///                                       "  1  1  3\n"));
/// # Ok::<(), tilewright_squares::Error>(())
/// ```
pub fn cover(rows: u32, cols: u32) -> Result<Minimum, Error> {
    exact(rows, cols, &Limits::none())
}

/// Covers `rows × cols` with the fewest squares.
///
/// There is always a valid cover and a true lower bound. They meet unless [`Minimum::stop`] names a
/// limit: the caller's, [`Stop::Memory`], or [`Stop::SizeLimit`] when the proof would take more than
/// a few hundred megabytes. Memory never depends on the area. Fails past [`crate::MAX_SQUARES`].
///
/// ```
/// use tilewright_squares::{exact, Limits};
///
/// // ┌───────────┬─────────────┐
/// // │           │             │
/// // │     6     │      7      │
/// // ├─────────┬─┤             │
/// // │         ├─┴─────┬───────┤
/// // │    5    │   4   │   4   │
/// // └─────────┴───────┴───────┘
/// let found = exact(11, 13, &Limits::none())?;
/// let mut sides: Vec<u32> = found.tiling().rects().iter().map(|square| square.width).collect();
/// sides.sort();
/// assert_eq!(sides, [1, 4, 4, 5, 6, 7]);
/// assert!(found.is_optimal());
/// # Ok::<(), tilewright_squares::Error>(())
/// ```
pub fn exact(rows: u32, cols: u32, limits: &Limits) -> Result<Minimum, Error> {
    let mut meter = limits.meter();
    let (short, long) = (rows.min(cols), rows.max(cols));
    if short == 0 || long.is_multiple_of(short) {
        return greedy(rows, cols);
    }
    greedy::reserve((long / short).into())?;
    let stripped = full_squares_to_strip(short, long);
    let width = long - stripped * short;
    let mut search = Search { height: short, width, best: None, bound: lower_bound(short, width) };
    let stop = match search.run(&mut meter) {
        _ if search.count() == search.bound => None,
        Err(Error::Stopped(stop)) => Some(stop),
        Err(Error::OutOfMemory { .. }) => Some(Stop::Memory),
        other => other.map(|()| None)?,
    };

    greedy::reserve(search.count())?;
    let mut squares =
        search.best.unwrap_or_else(|| greedy::squares(Rect::new(0, 0, short, width)).collect());
    squares.extend(greedy::squares(Rect::new(0, width, short, long - width)));
    if rows > cols {
        squares.iter_mut().for_each(|square| *square = square.transposed());
    }
    let bound = search.bound + u64::from(stripped);
    Ok(Minimum::new(Tiling::from_rects(rows, cols, squares)?, bound, stop))
}

/// How many squares of side `short` some minimal cover is known to have at one end.
/// Felgenhauer: h(n + m, m) = h(n, m) + 1 when 3n ≥ m². For smaller n it can be false.
fn full_squares_to_strip(short: u32, long: u32) -> u32 {
    let must_remain = u64::from(short).pow(2).div_ceil(3);
    (u64::from(long).saturating_sub(must_remain) / u64::from(short)) as u32
}

/// The state of the search on a rectangle that is wider than high.
struct Search {
    height: u32,
    width: u32,
    /// `None` stands for the greedy cover, which can be too long to be worth listing.
    best: Option<Vec<Rect>>,
    bound: u64,
}

impl Search {
    fn count(&self) -> u64 {
        self.best
            .as_ref()
            .map_or_else(|| greedy::count(self.height, self.width), |best| best.len() as u64)
    }

    fn run(&mut self, meter: &mut Meter) -> Result<(), Error> {
        // This runs even if the time is up, so that the cover is fair.
        self.try_beam(FIRST_BEAM.min(self.height as usize), &mut Limits::none().meter())?;
        self.try_straight_cuts(meter)?;
        if self.height > TALL {
            self.try_beam(TALL_BEAM, meter)?;
        }
        let mut levels = Levels::new(self.height, self.width);
        // A long rectangle begins with squares of the full height, which hardly slow its levels down.
        let full = (self.width / self.height).saturating_sub(2);
        let mut proof = self.prove(&mut levels, u64::from(full) + QUICK_LEVELS, meter);
        if proof.is_ok() && self.bound < self.count() || proof == Err(Stop::SizeLimit.into()) {
            self.look_further(full, meter)?;
            proof = proof.and_then(|()| self.prove(&mut levels, u64::MAX, meter));
        }
        proof
    }

    /// A better cover shortens the proof, and is all that can be had if that is out of reach.
    /// `full` squares of the full height are taken as given.
    fn look_further(&mut self, full: u32, meter: &mut Meter) -> Result<(), Error> {
        let (height, width) = self.reduced();
        if height as usize > TALL_BEAM {
            self.try_beam(LAST_BEAM, meter)?;
        }
        let rest = width - full * height;
        let mut joiner = Joiner::new(height, rest);
        for squares in lower_bound(height, rest)..=Joiner::MOST_SQUARES as u64 {
            if squares + u64::from(full) >= self.count() {
                break;
            }
            if let Some(mut cover) = joiner.search(squares as usize, meter)? {
                cover.extend(greedy::squares(Rect::new(0, rest, height, width - rest)));
                self.offer_reduced(&cover);
            }
        }
        Ok(meter.look()?)
    }

    /// The size in lowest terms. That its minimum is the same is only a conjecture, so it is used
    /// to find covers and never for a bound.
    fn reduced(&self) -> (u32, u32) {
        let common = gcd(self.height, self.width);
        (self.height / common, self.width / common)
    }

    /// Keeps a cover of the [reduced](Self::reduced) size, scaled up, if it is the best so far.
    fn offer_reduced(&mut self, squares: &[Rect]) {
        let k = gcd(self.height, self.width);
        if (squares.len() as u64) < self.count() {
            let scaled = |s: &Rect| Rect::new(s.row * k, s.col * k, s.height * k, s.width * k);
            self.best = Some(squares.iter().map(scaled).collect());
        }
    }

    fn try_beam(&mut self, beam: usize, meter: &mut Meter) -> Result<(), Error> {
        let (height, width) = self.reduced();
        if let Some(squares) = ells::search(height, width, self.count(), beam, meter)? {
            self.offer_reduced(&squares);
        }
        Ok(())
    }

    fn try_straight_cuts(&mut self, meter: &Meter) -> Result<(), Error> {
        let (height, width) = self.reduced();
        if width <= WIDEST_TABLE {
            let cuts = Table::new(height, width, &meter.remaining())?.cover(height, width)?;
            self.offer_reduced(cuts.tiling().rects());
        }
        Ok(())
    }

    /// Raises the bound a level at a time, until it meets the cover or `last_level` is listed.
    fn prove(
        &mut self,
        levels: &mut Levels,
        last_level: u64,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let mut order = 0;
        while self.bound < self.count() && order < last_level {
            order = levels.grow(self.count() - 1, meter)?;
            if let Some(squares) = levels.cover_with_fewer(self.count()) {
                self.best = Some(squares);
            }
            self.bound = self.bound.max(order + 1).min(self.count());
        }
        Ok(())
    }
}
