//! States, piled by their first open items.
//!
//! A *batch* is taken from one pile, and each option that fits puts a state on a later pile. The
//! first pile goes first, so that the others grow, unless a later one is full. That keeps batches
//! large, and all the piles together within the processor's cache.

use super::packed::Packed;
use super::table::{PLACES, Table, Words, joined, words};
use super::traps::Trap;
use std::ops::Range;
use tilewright_core::{Error, Meter, ensure_room};

/// A pile of so many states is dealt with before any earlier one.
const FULL_PILE: usize = 2048;

/// After a merge that removed under an eighth of a batch, so many batches of that pile go without.
const REST_FROM_MERGING: u32 = 16;

/// A state, and the number of partial solutions that have it.
type Entry<const N: usize> = (Words<N>, u64);

/// The piles of some items. Their states lack the bits before the first of those.
pub(super) struct Piles<const N: usize> {
    items: Range<u32>,
    /// For each number of bits in a row that a state can start with. Those past `items` only wait.
    piles: [Vec<Entry<N>>; 129],
    plans: Vec<Plan>,
    /// Only the first `tables_in_use` belong to the present problem.
    tables: Vec<Table<N>>,
    tables_in_use: usize,
    /// Scratch space.
    branching: Vec<(Entry<N>, u64)>,
    slots: Vec<u32>,
}

/// How the batches of one pile are dealt with.
#[derive(Clone, Default)]
struct Plan {
    /// They are made when the first batch needs them.
    tables: Option<Range<usize>>,
    batches_until_merge: u32,
}

impl<const N: usize> Default for Piles<N> {
    fn default() -> Self {
        let (items, plans, tables, tables_in_use, branching, slots) = Default::default();
        let piles = std::array::from_fn(|_| Vec::new());
        Self { items, piles, plans, tables, tables_in_use, branching, slots }
    }
}

impl<const N: usize> Piles<N> {
    /// Starts on a new problem.
    pub(super) fn reset(&mut self, items: Range<u32>) {
        self.piles.iter_mut().for_each(Vec::clear);
        self.plans = vec![Plan::default(); items.len()];
        (self.items, self.tables_in_use) = (items, 0);
    }

    /// Adds a state that has all earlier items.
    #[inline]
    pub(super) fn push(&mut self, state: u128, ways: u64) {
        let state = state >> self.items.start;
        self.piles[state.trailing_ones() as usize].push((words(state), ways));
    }

    /// Goes on until there are states that have all of the items, and hands some of them over.
    /// `None` once all piles are empty.
    pub(super) fn advance(
        &mut self,
        packed: &Packed,
        meter: &mut Meter,
    ) -> Result<Option<impl Iterator<Item = (u128, u64)> + use<'_, N>>, Error> {
        let (own, shift) = (self.items.len(), self.items.start);
        loop {
            let is_full = |pile: &Vec<_>| pile.len() >= FULL_PILE;
            let piles = &self.piles[..=64 * N];
            let first = || piles.iter().position(|pile| !pile.is_empty());
            match piles.iter().rposition(is_full).or_else(first) {
                None => return Ok(None),
                Some(pile) if pile < own => self.take_batch(pile, packed, meter)?,
                Some(_) => {
                    let earlier = !u128::MAX.unbounded_shl(shift);
                    let passed = self.piles[own..].iter_mut().flat_map(|pile| pile.drain(..));
                    let whole = move |(state, ways)| ((joined(state) << shift) | earlier, ways);
                    return Ok(Some(passed.map(whole)));
                }
            }
        }
    }

    fn take_batch(&mut self, pile: usize, packed: &Packed, meter: &mut Meter) -> Result<(), Error> {
        let mut entries = std::mem::take(&mut self.piles[pile]);
        let start = entries.len().saturating_sub(2 * FULL_PILE);
        let mut batch = &mut entries[start..];
        meter.spend(64 + 4 * batch.len())?;
        let plan = &mut self.plans[pile];
        if plan.batches_until_merge == 0 {
            let length = merge(batch, &mut self.slots);
            if 8 * length > 7 * batch.len() {
                plan.batches_until_merge = REST_FROM_MERGING;
            }
            batch = &mut batch[..length];
        } else {
            plan.batches_until_merge -= 1;
        }
        let tables = match plan.tables.clone() {
            Some(tables) => tables,
            None => make_tables(self, pile, packed)?,
        };
        if self.branching.len() < batch.len() {
            self.branching.resize(batch.len(), (([0; N], 0), 0));
        }
        let guards = words(packed.guards >> self.items.start);
        for table in &self.tables[tables] {
            extend(batch, table, guards, &mut self.branching, &mut self.piles);
        }
        entries.truncate(start);
        self.piles[pile] = entries;
        Ok(())
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn make_tables<const N: usize>(
    piles: &mut Piles<N>,
    pile: usize,
    packed: &Packed,
) -> Result<Range<usize>, Error> {
    let (shift, first) = (piles.items.start, piles.tables_in_use);
    let item = pile + shift as usize;
    let options = Vec::from_iter(packed.options[item].iter().map(|option| option >> shift));
    let later = packed.traps.iter().filter(|trap| trap.item > 1 << item);
    let seen_from_here =
        |it: &Trap| Trap { item: it.item >> shift, blockers: (it.blockers >> item) << pile };
    let traps = Vec::from_iter(later.map(seen_from_here));
    for some in options.chunks(PLACES) {
        if piles.tables.len() == piles.tables_in_use {
            ensure_room(&mut piles.tables, 1)?;
            piles.tables.push(Table::EMPTY);
        }
        piles.tables[piles.tables_in_use].fill(pile, some, packed.singles >> shift, &traps);
        piles.tables_in_use += 1;
    }
    Ok(piles.plans[pile].tables.insert(first..piles.tables_in_use).clone())
}

/// Adds each option of `table` to each state of `batch` that it fits.
///
/// A loop over the options of one state would end at a point that the processor cannot foresee. So
/// each round takes one option from every state that has any left. Likewise an entry is always
/// written to the list of those, and then kept or not by what is added to the list's length.
#[multiversion::multiversion(targets("x86_64+bmi1+bmi2"))]
fn extend<const N: usize>(
    batch: &[Entry<N>],
    table: &Table<N>,
    guards: Words<N>,
    branching: &mut [(Entry<N>, u64)],
    piles: &mut [Vec<Entry<N>>; 129],
) {
    let mut length = 0;
    for &entry in batch {
        let (places, goes_on) = table.look_up(entry.0);
        branching[length] = (entry, places);
        length += usize::from(goes_on);
    }
    while length > 0 {
        for place in 0..std::mem::take(&mut length) {
            let ((state, ways), places) = branching[place];
            let option = table.options[places.trailing_zeros() as usize % PLACES];
            let next: Words<N> = words(joined(state) + joined(option));
            if joined(next) & joined(guards) == 0 {
                let first =
                    if N == 1 { next[0].trailing_ones() } else { joined(next).trailing_ones() };
                piles[first as usize].push((next, ways));
            }
            let others = places & (places - 1);
            branching[length] = ((state, ways), others);
            length += usize::from(others != 0);
        }
    }
}

/// Adds up entries that have the same state, moves the sums to the front, and returns their number.
/// Each hash remembers only its latest state, so a few repeats stay, which costs only time.
fn merge<const N: usize>(batch: &mut [Entry<N>], slots: &mut Vec<u32>) -> usize {
    const STIR: u64 = 0x9e37_79b9_7f4a_7c15;
    slots.clear();
    slots.resize((2 * batch.len()).next_power_of_two(), 0);
    let (mut length, shift) = (0, u64::BITS - slots.len().ilog2());
    for place in 0..batch.len() {
        let (state, ways) = batch[place];
        let hash =
            state.iter().fold(0u64, |hash, word| (hash.rotate_left(29) ^ word).wrapping_mul(STIR));
        let slot = &mut slots[(hash >> shift) as usize];
        batch[length] = (state, 0);
        let (other, sum) = batch[*slot as usize];
        let is_repeat = (other == state) & ((*slot as usize) < length) & (ways <= u64::MAX - sum);
        *slot = std::hint::select_unpredictable(is_repeat, *slot, length as u32);
        batch[*slot as usize].1 += ways;
        length += usize::from(!is_repeat);
    }
    length
}
