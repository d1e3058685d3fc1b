//! What a sweep keeps of a partial cover, as a few words.
//!
//! The cells are laid out in order along a *line* of bits. Each ban has a bit there too, just after the
//! last cell that it watches, which is set as soon as one of those cells says no. How many have said
//! yes need not be kept: while the bit is clear, it is all that are covered.
//!
//! A state has only the *outline*, which is the few words of that line that can have both kinds of
//! bit. Before them it has their place in the line, and the sum of each quota.

use crate::table::{Table, order::Order};
use foldhash::fast::FixedState;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};

/// The lowest bits of a state, which say how many words of the line lie before its outline.
const BEHIND_BITS: u32 = 32;

/// States often differ only in the high bits of a word, which a hash that just multiplies would lose.
pub(super) type StateMap<'a, V> = HashMap<Key<'a>, V, FixedState>;

/// A state as the key of a map. It is too short to be worth the general code for slices.
#[derive(Clone, Copy, Eq)]
pub(super) struct Key<'a>(pub(super) &'a [u64]);

impl PartialEq for Key<'_> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| own == other)
    }
}

impl Hash for Key<'_> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

/// Where each thing is in a state.
#[derive(Debug)]
pub(crate) struct Format {
    /// For each cell, its bit in the line.
    pub(crate) bits: Vec<usize>,
    /// For each constraint.
    pub(super) fields: Vec<Field>,
    /// For each word of the line, the bits that are cells, and the number of cells from there on.
    cells: Vec<(u64, usize)>,
    /// The bits of the line.
    pub(crate) length: usize,
    /// The words of a state: in all, and before its outline.
    pub(crate) words: usize,
    outline_start: usize,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Field {
    Quota(Sum),
    Ban { bit: usize },
}

/// The bits that hold the sum of a quota.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sum {
    word: u32,
    shift: u32,
    mask: u64,
    /// The sum of a quota that has no limit stays at this, once that is enough.
    top: u64,
}

impl Sum {
    #[inline(always)]
    pub(super) fn of(self, state: &[u64]) -> u64 {
        (state[self.word as usize] >> self.shift) & self.mask
    }

    #[inline(always)]
    pub(super) fn add(self, state: &mut [u64], amount: u64) {
        state[self.word as usize] += amount.min(self.top - self.of(state)) << self.shift;
    }
}

impl Format {
    /// Its outline has one word, until it is [widened](Self::make_room_for).
    pub(super) fn new(table: &Table, order: &Order) -> Self {
        let (mut fields, mut word, mut used) = (Vec::new(), 0, BEHIND_BITS);
        let mut bans_after = vec![Vec::new(); table.cells.len()];
        for (number, constraint) in table.constraints.iter().enumerate() {
            let watched = constraint.watched.iter().map(|&cell| cell as usize);
            if let Some(last) = watched.max_by_key(|&cell| order.places[cell]) {
                bans_after[last].push(number);
                fields.push(Field::Ban { bit: 0 });
                continue;
            }
            let top = constraint.bounds.limit().unwrap_or(constraint.bounds.least);
            let width = top.max(1).ilog2() + 1;
            if used + width > u64::BITS {
                (word, used) = (word + 1, 0);
            }
            let mask = u64::MAX >> (u64::BITS - width);
            fields.push(Field::Quota(Sum { word, shift: used, mask, top }));
            used += width;
        }
        let (mut bits, mut length) = (vec![0; table.cells.len()], 0);
        for cell in order.cells() {
            bits[cell] = length;
            length += 1;
            for &ban in &bans_after[cell] {
                fields[ban] = Field::Ban { bit: length };
                length += 1;
            }
        }
        let mut cells = vec![(0u64, 0); length / 64 + 2];
        bits.iter().for_each(|bit| cells[bit / 64].0 |= 1 << (bit % 64));
        for word in (0..cells.len() - 1).rev() {
            cells[word].1 = cells[word + 1].1 + cells[word].0.count_ones() as usize;
        }
        let outline_start = word as usize + 1;
        Self { bits, fields, cells, length, words: outline_start + 1, outline_start }
    }

    /// Widens the outline to hold a move that sets bits from `first` to `last`.
    pub(super) fn make_room_for(&mut self, first: usize, last: usize) {
        self.words = self.words.max(self.outline_start + last / 64 - first / 64 + 1);
    }

    /// The words of the line that lie before the outline of `state`. They are full.
    #[inline(always)]
    pub(crate) fn behind(&self, state: &[u64]) -> usize {
        (state[0] & ((1 << BEHIND_BITS) - 1)) as usize
    }

    #[inline(always)]
    pub(crate) fn outline<'s>(&self, state: &'s [u64]) -> &'s [u64] {
        &state[self.outline_start..]
    }

    /// A word of the line.
    #[inline(always)]
    pub(super) fn word(&self, state: &[u64], word: usize) -> u64 {
        match word.checked_sub(self.behind(state)) {
            Some(word) => state.get(self.outline_start + word).copied().unwrap_or(0),
            None => u64::MAX,
        }
    }

    /// Sets `bits` in a word of the line that the outline has.
    #[inline(always)]
    pub(super) fn set(&self, state: &mut [u64], word: usize, bits: u64) {
        state[self.outline_start + word - self.behind(state)] |= bits;
    }

    #[inline(always)]
    pub(crate) fn is_set(&self, state: &[u64], bit: usize) -> bool {
        (self.word(state, bit / 64) >> (bit % 64)) & 1 == 1
    }

    /// The 64 bits of the line from `bit` on.
    #[inline(always)]
    pub(crate) fn ahead(&self, state: &[u64], bit: usize) -> u64 {
        let (low, high) = (self.word(state, bit / 64), self.word(state, bit / 64 + 1));
        ((u128::from(low) | u128::from(high) << 64) >> (bit % 64)) as u64
    }

    #[inline(always)]
    pub(crate) fn first_bare(&self, state: &[u64]) -> usize {
        64 * self.behind(state) + state[self.outline_start].trailing_ones() as usize
    }

    pub(super) fn bare_cells(&self, state: &[u64]) -> usize {
        let cells = &self.cells[self.behind(state)..];
        let covered =
            self.outline(state).iter().zip(cells).map(|(set, cells)| (set & cells.0).count_ones());
        cells[0].1 - covered.sum::<u32>() as usize
    }

    /// The sum of a quota.
    #[inline(always)]
    pub(crate) fn sum(&self, state: &[u64], constraint: usize) -> u64 {
        match self.fields[constraint] {
            Field::Quota(sum) => sum.of(state),
            Field::Ban { .. } => 0,
        }
    }

    /// Drops the words that are full from the front of the outline.
    #[inline(always)]
    pub(super) fn move_on(&self, state: &mut [u64]) {
        while state[self.outline_start] == u64::MAX {
            state.copy_within(self.outline_start + 1.., self.outline_start);
            state[self.words - 1] = 0;
            state[0] += 1;
        }
    }
}
