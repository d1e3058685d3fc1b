//! The tests that a block must pass to be part of a better cover of the target.
//! Section 5 of `PROOF.md` shows that each is safe; the letters here are its paragraphs.

use super::{listed::Listed, network::Transfer, ratios::Ratios, recipe::Block};
use num_integer::gcd;

/// Taken off the least ratio, so that rounding never drops a block that just meets it.
const ROUNDING_MARGIN: f64 = 1e-6;

/// A rectangle that is wider than high.
#[derive(Debug, Clone, Copy)]
pub(super) struct Target {
    pub(super) height: u32,
    pub(super) width: u32,
}

/// The loosest bounds that any of some targets puts on its blocks.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reach {
    height: u32,
    width: u32,
    /// The most by which a budget is above its target's ratio.
    slack: f64,
}

impl Reach {
    pub(super) fn of(Target { height, width }: Target, budget: u64) -> Self {
        Self { height, width, slack: budget as f64 - f64::from(width) / f64::from(height) }
    }

    pub(super) fn or(self, other: Self) -> Self {
        let (height, width) = (self.height.max(other.height), self.width.max(other.width));
        Self { height, width, slack: self.slack.max(other.slack) }
    }

    /// (c) A block of so many squares with a smaller ratio leaves too much area for the others.
    fn least_ratio(self, squares: usize) -> f64 {
        squares as f64 - self.slack - ROUNDING_MARGIN
    }

    /// Whether a block of so many squares (a) fits and (c) leaves little enough.
    pub(super) fn allows(self, squares: usize, block: Block) -> bool {
        let (short, long) = (block.height.min(block.width), block.height.max(block.width));
        short <= self.height
            && long <= self.width
            && f64::from(long) >= self.least_ratio(squares) * f64::from(short)
    }
}

/// What the blocks are listed for.
enum Aim {
    /// One target, whose budget allows so many more squares than a block of this level has.
    One { spare: u64 },
    /// Many, as in section 7.
    Many(Ratios),
}

/// The tests for one level.
pub(super) struct Prune<'a> {
    listed: &'a Listed,
    height: u64,
    width: u64,
    /// The number of squares in a block of this level.
    order: usize,
    aim: Aim,
    least_ratio: f64,
}

impl<'a> Prune<'a> {
    /// For the level after those in `listed`, and covers by at most `budget` squares.
    pub(super) fn new(listed: &'a Listed, target: Target, budget: u64) -> Self {
        let (height, width) = (u64::from(target.height), u64::from(target.width));
        let order = listed.next_order();
        let spare = budget - order as u64;
        let least_ratio = Reach::of(target, budget).least_ratio(order);
        Self { listed, height, width, order, aim: Aim::One { spare }, least_ratio }
    }

    /// Tests that pass whatever would pass for one of the targets that make up `reach`.
    pub(super) fn for_many(listed: &'a Listed, reach: Reach) -> Self {
        let (order, aim) = (listed.next_order(), Aim::One { spare: u64::MAX });
        let (height, width, least_ratio) =
            (reach.height.into(), reach.width.into(), reach.least_ratio(order));
        let plain = Self { listed, height, width, order, aim, least_ratio };
        let ratios =
            Ratios::new(reach.height, reach.width, |short, long| plain.allows_size(short, long));
        Self { aim: Aim::Many(ratios), ..plain }
    }

    /// Whether each block that is found spares the search for others.
    pub(super) fn learns(&self) -> bool {
        matches!(self.aim, Aim::Many(_))
    }

    /// Notes a block of `a × b`, and says whether it is still wanted. A table needs no second way to make
    /// the same one.
    pub(super) fn note_found(&mut self, a: u32, b: u32) -> bool {
        let Aim::Many(ratios) = &mut self.aim else { return true };
        let (short, long) = (a.min(b).into(), a.max(b).into());
        let is_wanted = ratios.may_hold(short, long);
        if is_wanted && gcd(a, b) == 1 {
            ratios.remove(short, long);
        }
        is_wanted
    }

    /// Whether a block of `a × b` (a) fits, (c) leaves little enough, and (b) is new.
    pub(super) fn allows_size(&self, a: u64, b: u64) -> bool {
        let (short, long) = (a.min(b), a.max(b));
        short <= self.height
            && long <= self.width
            && self.is_long_enough(short, long)
            && self.listed.find(short as u32, long as u32).is_none()
    }

    /// Whether a block whose sides are as `a` to `b` could be of use. This is the hot test.
    #[inline]
    pub(super) fn allows_ratio(&self, a: u64, b: u64) -> bool {
        let (short, long) = (a.min(b), a.max(b));
        let is_like = |h: u64, w: u64| {
            u128::from(short) * u128::from(h.max(w)) == u128::from(long) * u128::from(h.min(w))
        };
        let (height, width) = (self.height, self.width);
        match &self.aim {
            // (d) The target itself, or the target less one square.
            Aim::One { spare: 0 } => is_like(height, width),
            Aim::One { spare: 1 } => is_like(height, width) || is_like(height, width - height),
            Aim::Many(ratios) if !ratios.may_hold(short, long) => false,
            _ if !self.is_long_enough(short, long) => false,
            _ => {
                let common = gcd(short, long);
                self.allows_size(short / common, long / common)
            }
        }
    }

    #[inline]
    fn is_long_enough(&self, short: u64, long: u64) -> bool {
        long as f64 >= self.least_ratio * short as f64
    }

    /// (e) Whether a skeleton with this many parts can reach the least ratio.
    pub(super) fn allows_skeleton(&self, parts: usize) -> bool {
        let with_single_squares = (parts + 1) as f64 / 6.0;
        let further_squares = (self.order - parts) as f64;
        with_single_squares + further_squares >= self.least_ratio
    }

    /// (f) Whether `network` can reach the least ratio with `extra` more squares on `open` edges.
    /// Those hold single squares, so the current in each equals its voltage.
    pub(super) fn allows_network(
        &self,
        network: &Transfer,
        open: std::ops::Range<usize>,
        extra: usize,
    ) -> bool {
        let largest_side = network.voltage[0][open].iter().fold(0, |most, v| v.abs().max(most));
        let (height, width) = (network.current as f64, network.voltage[0][0] as f64);
        let stretched = |long: f64, short: f64| {
            let share = largest_side as f64 / short;
            long / short + extra as f64 * share * share
        };
        stretched(width, height).max(stretched(height, width)) >= self.least_ratio
    }
}
