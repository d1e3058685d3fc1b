//! What a partial solution leaves to do, as one number.
//!
//! The lowest bits of such a *state* are the open primary items, in their order, and are set once
//! they are used. Above them, each other item that can still matter has a bit, or if it may be used
//! several times, a *counter*. Choosing an option is then adding its own number to the state.
//!
//! A counter starts so high that using its item too often carries into a *guard* bit above it.

use super::traps::{Trap, traps};
use crate::bits::members;
use crate::partial::Partial;
use crate::problem::{Multiplicity, Problem, Use};

pub(crate) struct Packed {
    /// The bits of a state: in all, and those of primary items.
    pub(super) bits: u32,
    pub(super) primaries: u32,
    /// The options that were chosen when it was made.
    pub(super) chosen: Vec<usize>,
    /// The state before any further choice.
    pub(super) start: u128,
    /// The bits of the items that may be used only once.
    pub(super) singles: u128,
    pub(super) guards: u128,
    /// The live options, under their first items.
    pub(super) options: Vec<Vec<u128>>,
    pub(super) traps: Vec<Trap>,
    /// For each item, its lowest bit, if it has any.
    places: Vec<Option<u32>>,
    /// The bits of each counter, and the least that a solution has there.
    leasts: Vec<(u128, u128)>,
}

impl Packed {
    pub(super) const MOST_BITS: u32 = u128::BITS;

    /// `None` if the bits are too few. Every live option must have a primary item.
    pub(super) fn new(partial: &Partial) -> Option<Self> {
        let problem = &partial.index.problem;
        let (mut places, mut primaries) = (vec![None; problem.item_count()], 0);
        for item in partial.needy().filter(|&item| problem.is_primary(item)) {
            places[item] = Some(primaries);
            primaries += 1;
        }
        let mut packed = Self {
            bits: primaries,
            primaries,
            chosen: partial.chosen().collect(),
            start: 0,
            singles: !u128::MAX.unbounded_shl(primaries),
            guards: 0,
            options: vec![Vec::new(); primaries as usize],
            traps: Vec::new(),
            places,
            leasts: Vec::new(),
        };
        for item in (0..problem.item_count()).filter(|&item| !problem.is_primary(item)) {
            packed.add_item(item, partial.left(item), most_possible(partial, item, primaries))?;
        }
        for option in members(&partial.live) {
            let bits = packed.option(problem, option);
            packed.options[bits.trailing_zeros() as usize].push(bits);
        }
        packed.traps = traps(&packed.options.concat(), packed.singles, primaries);
        Some(packed)
    }

    /// Gives bits to an item of which so much is `left`, and no more than `possible` can be taken.
    fn add_item(&mut self, item: usize, left: Multiplicity, possible: u64) -> Option<()> {
        if left.least == 0 && possible <= left.most {
            return Some(());
        }
        let (place, room) = (self.bits, left.most.min(possible));
        let is_single = left.least == 0 && room == 1;
        let width = u64::BITS - room.leading_zeros();
        self.bits += width + u32::from(!is_single);
        if self.bits > Self::MOST_BITS || left.least > room {
            return None;
        }
        self.places[item] = Some(place);
        if is_single {
            self.singles |= 1 << place;
        } else {
            let counter = (1 << width) - 1;
            let start = counter - u128::from(room);
            self.start |= start << place;
            self.guards |= 1 << (place + width);
            self.leasts.push((counter << place, (start + u128::from(left.least)) << place));
        }
        Some(())
    }

    /// Once the items before this one are used, the rest fit in one word.
    pub(super) fn first_narrow(&self) -> u32 {
        self.bits.saturating_sub(64).min(self.primaries)
    }

    /// What a live option adds to a state.
    pub(super) fn option(&self, problem: &Problem, option: usize) -> u128 {
        let bits = |&Use { item, amount }: &Use| Some(u128::from(amount) << self.places[item]?);
        problem.uses(option).iter().filter_map(bits).sum()
    }

    /// Whether a state that has all primary items is a solution.
    pub(super) fn is_enough(&self, state: u128) -> bool {
        self.leasts.iter().all(|&(counter, least)| state & counter >= least)
    }
}

/// No solution takes more of `item`, since it has at most one more option for each of the `primaries`.
fn most_possible(partial: &Partial, item: usize, primaries: u32) -> u64 {
    let (mut largest, mut options) = (0, 0);
    for users in partial.index.users(item) {
        let live = (users.options & partial.live[users.word]).count_ones();
        options += live;
        if live > 0 {
            largest = users.amount.max(largest);
        }
    }
    largest.saturating_mul(options.min(primaries).into())
}
