//! The options of one item that fit a state, found by looking up its bytes.
//!
//! Whether an option fits is a question of single bits: each of its own must be clear. So each byte
//! of the state allows some set of options, and those that fit are the ones that all bytes allow.
//! A trap is such a pattern of bits too. So the places that the options leave over in a set go to
//! traps, and a state that matches one of them is dropped at no further cost.

use super::traps::Trap;
use crate::bits::wide_ones;

/// A state, without the bits of items that are sure to be used by now.
pub(super) type Words<const N: usize> = [u64; N];

#[inline(always)]
pub(super) fn words<const N: usize>(bits: u128) -> Words<N> {
    std::array::from_fn(|word| (bits >> (64 * word)) as u64)
}

#[inline(always)]
pub(super) fn joined<const N: usize>(words: Words<N>) -> u128 {
    (0..N).fold(0, |bits, word| bits | (u128::from(words[word]) << (64 * word)))
}

/// The most options in one table.
pub(super) const PLACES: usize = 64;

pub(super) struct Table<const N: usize> {
    pub(super) options: [Words<N>; PLACES],
    /// The set of the places that hold options.
    option_places: u64,
    /// For each byte of a state and each value of it, the places whose patterns it agrees with.
    allowed: [[[u64; 256]; 8]; N],
}

impl<const N: usize> Table<N> {
    pub(super) const EMPTY: Self =
        Self { options: [[0; N]; PLACES], option_places: 0, allowed: [[[0; 256]; 8]; N] };

    /// Makes this the table of `options`, for states whose first open item is the bit `first`.
    /// The `traps` are those of later items, with only the blockers that are not before `first`.
    #[inline(always)]
    pub(super) fn fill(&mut self, first: usize, options: &[u128], singles: u128, traps: &[Trap]) {
        // For each bit, the places that it rules out if it is clear, and if it is set.
        let mut ruled_out = [[0u64; 2]; 128];
        let mut demand = |place: usize, clear: u128, set: u128| {
            wide_ones(set).for_each(|bit| ruled_out[bit][0] |= 1 << place);
            wide_ones(clear).for_each(|bit| ruled_out[bit][1] |= 1 << place);
        };
        for (place, &option) in options.iter().enumerate() {
            self.options[place] = words(option);
            // An option that has all the blockers of another item needs that item to be used already.
            let sprung = traps.iter().filter(|trap| trap.blockers & !option == 0);
            let cut_off = sprung.fold(0, |items, trap| items | trap.item) & !option;
            demand(place, option & singles, cut_off);
        }
        let possible = traps.iter().filter(|trap| (trap.blockers >> first) & 1 == 0);
        let mut places = options.len();
        for trap in possible.take(PLACES - options.len()) {
            demand(places, trap.item, trap.blockers);
            places += 1;
        }
        let first_places = |count: usize| !u64::MAX.unbounded_shl(count as u32);
        self.option_places = first_places(options.len());

        let bytes = self.allowed.as_flattened_mut().iter_mut().zip(ruled_out.chunks(8));
        for (byte, (allowed, ruled_out)) in bytes.enumerate() {
            if byte < first / 8 {
                allowed[usize::from(u8::MAX)] = u64::MAX;
                continue;
            }
            let [low, high] = [0, 4].map(|bit| half_byte(first_places(places), &ruled_out[bit..]));
            for (row, high) in allowed.chunks_exact_mut(16).zip(high) {
                row.iter_mut().zip(low).for_each(|(entry, low)| *entry = low & high);
            }
        }
    }

    /// The places of the options that fit `state`, and whether there are any and it is in no trap.
    #[inline(always)]
    pub(super) fn look_up(&self, state: Words<N>) -> (u64, bool) {
        let mut places = u64::MAX;
        for (word, allowed) in state.into_iter().zip(&self.allowed) {
            for (byte, allowed) in word.to_le_bytes().into_iter().zip(allowed) {
                places &= allowed[usize::from(byte)];
            }
        }
        // The traps have the higher places, so one comparison tests both.
        (places, places.wrapping_sub(1) < self.option_places)
    }
}

/// Which of `places` each value of four bits allows.
#[inline(always)]
fn half_byte(places: u64, ruled_out: &[[u64; 2]]) -> [u64; 16] {
    std::array::from_fn(|value| {
        (0..4).fold(places, |left, bit| left & !ruled_out[bit][(value >> bit) & 1])
    })
}
