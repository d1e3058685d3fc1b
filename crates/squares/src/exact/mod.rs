//! The true minimum.
//!
//! Read each upright line of a cover as a wire and each square as a resistor of one ohm, and the
//! cover is a planar electrical network whose currents are the squares' sides (Brooks, Smith, Stone
//! and Tutte, 1940). So the sides need not be searched for: the networks can be listed instead, at a
//! cost that depends on the number of squares alone.
//!
//! Every such network is two smaller ones in series or in parallel, or is one of the 3-connected [`maps`]
//! with a smaller network on each edge. In the cover, these parts are rectangles. [`levels`] uses
//! that to list the rectangles that need 1, 2, 3, … squares until it meets the one asked for, and
//! [`ells`] supplies a good cover beforehand, which both ends the listing and prunes it.

mod ells;
mod levels;
mod maps;
mod network;
mod recipe;

use crate::{Table, bound::lower_bound, greedy};
use levels::Levels;
use num_integer::gcd;
use tilewright_core::{Clock, Error, Limits, Minimum, Rect, Stop, Tiling};

/// The widest beam that looks for a cover when the minimum cannot be proven.
const WIDEST_BEAM: usize = 1 << 17;

/// [`exact`] with no limit.
pub fn cover(rows: u32, cols: u32) -> Result<Minimum, Error> {
    exact(rows, cols, &Limits::none())
}

/// Covers `rows × cols` with the fewest squares.
///
/// There is always a valid cover and a true lower bound. They meet unless [`Minimum::stop`] names a
/// limit: the caller's, or [`Stop::SizeLimit`] when the proof would take more than a few hundred
/// megabytes. Memory never depends on the area. Fails past [`crate::MAX_SQUARES`].
pub fn exact(rows: u32, cols: u32, limits: &Limits) -> Result<Minimum, Error> {
    let clock = limits.start();
    let (short, long) = (rows.min(cols), rows.max(cols));
    if short == 0 || long.is_multiple_of(short) {
        return greedy(rows, cols);
    }
    // Felgenhauer: h(n + m, m) = h(n, m) + 1 when 3n ≥ m². For smaller n it can be false.
    let stripped = (u64::from(long).saturating_sub(u64::from(short).pow(2).div_ceil(3))
        / u64::from(short)) as u32;
    greedy::reserve((long / short).into())?;
    let width = long - stripped * short;
    let mut search = Search { height: short, width, best: None, bound: lower_bound(short, width) };
    let stop = search.run(&clock).err().filter(|_| search.count() > search.bound);

    greedy::reserve(search.count())?;
    let mut squares =
        search.best.unwrap_or_else(|| greedy::squares(Rect::new(0, 0, short, width)).collect());
    squares.extend(greedy::squares(Rect::new(0, width, short, long - width)));
    if rows > cols {
        squares.iter_mut().for_each(|square| *square = square.transposed());
    }
    Ok(Minimum::new(
        Tiling::from_rects(rows, cols, squares)?,
        search.bound + u64::from(stripped),
        stop,
    ))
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

    /// Keeps the cover that `find` returns for the size in lowest terms, if it is better. That the
    /// minimum is the same there is only a conjecture, so this is never used for a bound.
    fn try_reduced(&mut self, find: impl FnOnce(u32, u32, u64) -> Option<Vec<Rect>>) {
        let k = gcd(self.height, self.width);
        let found = find(self.height / k, self.width / k, self.count());
        if let Some(squares) = found.filter(|squares| (squares.len() as u64) < self.count()) {
            self.best = Some(
                squares
                    .iter()
                    .map(|s| Rect::new(s.row * k, s.col * k, s.height * k, s.width * k))
                    .collect(),
            );
        }
    }

    fn run(&mut self, clock: &Clock<'_>) -> Result<(), Stop> {
        // This beam takes milliseconds, and runs even if the time is up, so that the cover is fair.
        let beam = (self.height as usize).min(2048);
        self.try_reduced(|h, w, count| ells::search(h, w, count, beam, &Limits::none().start()));
        self.try_reduced(|h, w, _| {
            let table = (w <= 512).then(|| Table::new(h, w, &clock.remaining()).ok())??;
            Some(table.cover(h, w).ok()?.tiling().rects().to_vec())
        });
        if self.height > 500 {
            self.try_reduced(|h, w, count| ells::search(h, w, count, WIDEST_BEAM / 8, clock));
        }
        let proof = self.prove(clock);
        if proof == Err(Stop::SizeLimit) {
            self.try_reduced(|h, w, count| ells::search(h, w, count, WIDEST_BEAM, clock));
            clock.check()?;
        }
        proof
    }

    fn prove(&mut self, clock: &Clock<'_>) -> Result<(), Stop> {
        let mut levels = Levels::new(self.height, self.width);
        while self.bound < self.count() {
            let order = levels.grow(self.count() - 1, clock)?;
            if let Some(squares) = levels.cover_with_fewer(self.count()) {
                self.best = Some(squares);
            }
            self.bound = self.bound.max(order + 1).min(self.count());
        }
        Ok(())
    }
}
