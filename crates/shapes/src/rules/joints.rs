//! The tests of a piece that has just been put down against its surroundings.
//!
//! Where no cell may stay bare, a free cell is sure to get a piece, and one that is not down yet. So
//! it already counts as a piece of its own beside any that is down, which shows faults early.

use super::floor::{Floor, Owner};
use super::grid::{Axis, Spot};
use super::pattern::Pattern;

impl Floor {
    #[inline]
    fn is_or_will_be_piece(&self, owner: Owner) -> bool {
        owner.is_piece() || (owner == Owner::FREE && !self.site.may_stay_bare)
    }

    /// Whether two neighbours are, or must come to be, under different pieces.
    #[inline]
    pub(super) fn is_joint(&self, one: Spot, other: Spot) -> bool {
        let (one, other) = (self.owners[one], self.owners[other]);
        one != other && self.is_or_will_be_piece(one) && self.is_or_will_be_piece(other)
    }

    pub(super) fn makes_cross(&self, anchor: Spot, pattern: &Pattern) -> bool {
        let down = self.site.grid.step(Axis::AcrossLines);
        let is_cross = |&corner: &isize| {
            let first = anchor.wrapping_add_signed(corner);
            let [a, b, c, d] = [0, 1, down, down + 1].map(|to| self.owners[first + to]);
            let all_differ = a != b && a != c && a != d && b != c && b != d && c != d;
            all_differ && [a, b, c, d].into_iter().all(|owner| self.is_or_will_be_piece(owner))
        };
        self.site.no_crosses && pattern.corners.iter().any(is_cross)
    }

    pub(super) fn makes_long_joint(&self, anchor: Spot, pattern: &Pattern) -> bool {
        let Some(limit) = self.site.max_joint else { return false };
        pattern.sides.iter().any(|side| {
            let (step, first) = (self.site.grid.step(side.axis), anchor + side.first);
            let mut length = self.joint_before(first, side.axis, side.outwards);
            // Along the side, and on for as long as the joint does. The border ends it at the latest.
            for (passed, spot) in (first..).step_by(step).enumerate() {
                if self.is_joint(spot, spot.wrapping_add_signed(side.outwards)) {
                    length += self.site.positions[spot].length(side.axis);
                    if length > limit {
                        return true;
                    }
                } else if passed < side.length {
                    length = 0;
                } else {
                    break;
                }
            }
            false
        })
    }

    /// The length of the joint that runs along `axis` up to the cell at `spot`, on its `outwards` side.
    pub(super) fn joint_before(&self, mut spot: Spot, axis: Axis, outwards: isize) -> u64 {
        let mut length = 0;
        loop {
            spot -= self.site.grid.step(axis);
            if !self.is_joint(spot, spot.wrapping_add_signed(outwards)) {
                return length;
            }
            length += self.site.positions[spot].length(axis);
        }
    }

    /// See [`super::runs`].
    pub(super) fn leaves_unfillable_run(&self, anchor: Spot, pattern: &Pattern) -> bool {
        if self.site.may_stay_bare {
            return false;
        }
        let runs = &self.site.runs;
        pattern.sides.iter().any(|side| {
            let (step, axis) = (self.site.grid.step(side.axis), side.axis.other());
            let longest = runs.longest_unfillable(axis);
            let starts_bad_run = |mut spot: Spot| {
                for length in 0..=longest {
                    spot = spot.wrapping_add_signed(side.outwards);
                    if self.owners[spot] != Owner::FREE {
                        let is_closed = self.owners[spot].is_piece() || !self.may_overhang;
                        return is_closed && runs.is_unfillable(axis, length);
                    }
                }
                false
            };
            longest > 0
                && (anchor + side.first..).step_by(step).take(side.length).any(starts_bad_run)
        })
    }
}
