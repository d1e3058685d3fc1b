//! Seeing that an item has been cut off, as a cell is when its four neighbours are covered.
//!
//! There are no neighbours here, but they can be worked out: they are a few items, of which every
//! option of the cut-off item uses at least one. Such a *hitting set* is found greedily.

use crate::bits::wide_ones;

/// With more items than this, a hitting set is too seldom used up to be worth watching.
const MOST_BLOCKERS: u32 = 6;

/// A state is a dead end if it has all the `blockers`, but not the `item`. Both are given as bits.
#[derive(Clone, Copy)]
pub(super) struct Trap {
    pub(super) item: u128,
    pub(super) blockers: u128,
}

/// The traps of the first bits, which are the `primaries`. Only `singles` can be blockers.
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1"))]
pub(super) fn traps(options: &[u128], singles: u128, primaries: u32) -> Vec<Trap> {
    // For each 64 options and each bit, the set of those options that have it.
    let mut users = vec![[0u64; 128]; options.len().div_ceil(64)];
    // For each bit, those that an option has along with it.
    let mut companions = [0; 128];
    for (number, &option) in options.iter().enumerate() {
        for bit in wide_ones(option & singles) {
            users[number / 64][bit] |= 1 << (number % 64);
            companions[bit] |= option & singles;
        }
    }
    let mut traps = Vec::new();
    for item in 0..primaries as usize {
        let mut unblocked = Vec::from_iter(users.iter().map(|users| (users, users[item])));
        let mut blockers: u128 = 0;
        unblocked.retain(|&(_, options)| options != 0);
        while !unblocked.is_empty() && blockers.count_ones() < MOST_BLOCKERS {
            let (mut most, mut best) = (0, 0);
            for bit in wide_ones(companions[item] & !(1 << item)) {
                let blocks = unblocked.iter().map(|(users, own)| (users[bit] & own).count_ones());
                (most, best) = (most, best).max((blocks.sum(), bit));
            }
            if most == 0 {
                break;
            }
            blockers |= 1 << best;
            unblocked.iter_mut().for_each(|(users, own)| *own &= !users[best]);
            unblocked.retain(|&(_, options)| options != 0);
        }
        if unblocked.is_empty() {
            traps.push(Trap { item: 1 << item, blockers });
        }
    }
    traps
}
