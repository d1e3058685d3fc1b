//! The depth-first search, on sets of placements as bits.
//!
//! The placements that are still possible are *live*. A table has the set of placements over each
//! item. Laying a piece clears the sets of its items from the live set, and an item's number of
//! options is the number of bits that its set shares with it.
//!
//! Most of a search is spent deep down, where few placements are live. So whenever they fit in a
//! quarter of the words, they are numbered afresh, in a smaller table.

use super::{Packed, State, cache::Cache, ones};
use crate::setup::Placed;
use tilewright_core::{Meter, Stop};

/// The words in a set, in the smallest table and in the largest.
const FEWEST_WORDS: usize = 4;
const MOST_WORDS: usize = 256;

pub(super) const MOST_ROWS: usize = 64 * MOST_WORDS;

/// The fewer placements are live, the shorter the search that is left. Below these numbers, it is
/// quicker to do it than to ask the cache, to build a smaller table, or to measure the regions.
const WORTH_CACHING: u32 = 128;
const WORTH_A_TABLE: u32 = 160;
const WORTH_MEASURING: u32 = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Count,
    /// The search ends at the first cover, with a count of 1.
    First,
    /// It keeps every cover that it counts.
    All,
}

/// What lasts from one search to the next. All of them must be on the same [`Packed`].
pub(super) struct Searcher {
    goal: Goal,
    cache: Cache,
    /// The covers that are kept. Each gets its pieces as the search returns through them.
    covers: Vec<Vec<Placed>>,
}

impl Searcher {
    pub(super) fn new(goal: Goal) -> Self {
        Self { goal, cache: Cache::new(), covers: Vec::new() }
    }

    /// The number of ways to finish from `state`. Fails with [`Stop::Incomplete`] after `work`.
    pub(super) fn run(
        &mut self,
        packed: &Packed,
        state: State,
        work: u64,
        meter: &mut Meter,
    ) -> Result<u64, Stop> {
        self.covers.clear();
        if state & packed.cells == 0 {
            return Ok(self.count_cover());
        }
        meter.spend(packed.rows.len())?;
        let fits = |&row: &u16| packed.rows[usize::from(row)].fits(state);
        let rows = (0..packed.rows.len() as u16).filter(fits).collect();
        let end = meter.spent().saturating_add(work);
        Run { packed, searcher: self, meter, end }.with_new_table(state, rows)
    }

    /// The ways to finish that the last search kept, if it ran to its end.
    pub(super) fn covers(&self) -> &[Vec<Placed>] {
        &self.covers
    }

    fn count_cover(&mut self) -> u64 {
        if self.goal != Goal::Count {
            self.covers.push(Vec::new());
        }
        1
    }
}

/// Some rows, numbered from 0, in sets of `WORDS` words.
struct Table<const WORDS: usize> {
    /// Their indexes in [`Packed::rows`].
    rows: Vec<u16>,
    /// The set over each item. A kind that has several copies has one too.
    over: Vec<[u64; WORDS]>,
}

impl<const WORDS: usize> Table<WORDS> {
    fn new(packed: &Packed, rows: Vec<u16>) -> Self {
        let mut over = vec![[0; WORDS]; packed.counters.end as usize];
        for (number, &row) in rows.iter().enumerate() {
            let (row, word, bit) =
                (&packed.rows[usize::from(row)], number / 64, 1 << (number % 64));
            for &item in packed.items_of(row) {
                over[usize::from(item)][word] |= bit;
            }
            if row.draw.field & !packed.singles != 0 {
                over[row.draw.field.trailing_zeros() as usize][word] |= bit;
            }
        }
        Self { rows, over }
    }

    /// The set of all its rows.
    fn all(&self) -> [u64; WORDS] {
        let in_word = |word: usize| self.rows.len().saturating_sub(64 * word) as u32;
        std::array::from_fn(|word| !u64::MAX.unbounded_shl(in_word(word)))
    }

    #[inline]
    fn clear(&self, live: &mut [u64; WORDS], item: usize) {
        for (live, over) in live.iter_mut().zip(&self.over[item]) {
            *live &= !over;
        }
    }

    /// The indexes of the rows in `set`.
    fn rows_in(&self, set: &[u64; WORDS], count: usize) -> Vec<u16> {
        let mut rows = Vec::with_capacity(count);
        for (numbered, &word) in self.rows.chunks(64).zip(set) {
            rows.extend(ones(word).map(|bit| numbered[bit]));
        }
        rows
    }
}

/// Where to branch.
#[derive(Clone, Copy)]
struct Choice {
    item: usize,
    options: u32,
    /// The size of the live set.
    live: u32,
}

/// The one of `items` with the fewest options, or `None` if one has none. Nearly all the time is
/// spent here, and the default target for x86-64 lacks the instruction that counts bits.
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1"))]
fn choose<const WORDS: usize>(
    table: &Table<WORDS>,
    live: &[u64; WORDS],
    items: State,
) -> Option<Choice> {
    // The options are in the high bits and the item in the low ones, so one `min` keeps both.
    let mut best = u32::MAX;
    for (first, half) in [(0, items as u64), (64, (items >> 64) as u64)] {
        for item in ones(half).map(|bit| first + bit) {
            let mut options = 0;
            for (live, over) in live.iter().zip(&table.over[item]) {
                options += (live & over).count_ones();
            }
            if options == 0 {
                return None;
            }
            best = best.min((options << 8) | item as u32);
        }
    }
    let live = live.iter().map(|word| word.count_ones()).sum();
    Some(Choice { item: (best & 0xff) as usize, options: best >> 8, live })
}

/// One search.
struct Run<'a> {
    packed: &'a Packed,
    searcher: &'a mut Searcher,
    meter: &'a mut Meter,
    /// It gives up when the meter has spent this much.
    end: u64,
}

impl Run<'_> {
    /// Searches from `state`, where just `rows` are live, with the smallest table that holds them.
    fn with_new_table(&mut self, state: State, rows: Vec<u16>) -> Result<u64, Stop> {
        match rows.len().div_ceil(64) {
            ..=FEWEST_WORDS => self.with_table_of::<FEWEST_WORDS>(state, rows),
            5..=16 => self.with_table_of::<16>(state, rows),
            17..=64 => self.with_table_of::<64>(state, rows),
            _ => self.with_table_of::<MOST_WORDS>(state, rows),
        }
    }

    fn with_table_of<const WORDS: usize>(
        &mut self,
        state: State,
        rows: Vec<u16>,
    ) -> Result<u64, Stop> {
        self.meter.spend(4 * rows.len())?;
        let table = Table::<WORDS>::new(self.packed, rows);
        let live = table.all();
        match choose(&table, &live, state & self.packed.needed) {
            Some(choice) => self.branch(&table, state, &live, choice.item),
            None => Ok(0),
        }
    }

    /// Adds up the ways to finish after each live placement over `item`.
    fn branch<const WORDS: usize>(
        &mut self,
        table: &Table<WORDS>,
        state: State,
        live: &[u64; WORDS],
        item: usize,
    ) -> Result<u64, Stop> {
        if self.meter.spent() > self.end {
            return Err(Stop::Incomplete);
        }
        let (packed, mut total) = (self.packed, 0u64);
        for (word, options) in table.over[item].iter().zip(live).map(|(a, b)| a & b).enumerate() {
            for bit in ones(options) {
                let row = &packed.rows[usize::from(table.rows[64 * word + bit])];
                if !row.draw.is_in(state) {
                    continue;
                }
                let (next, mut left) = (row.laid_on(state), *live);
                packed.items_of(row).iter().for_each(|&item| table.clear(&mut left, item.into()));
                let field = row.draw.field & !packed.singles;
                if field != 0 && next & field == 0 {
                    table.clear(&mut left, field.trailing_zeros() as usize);
                }
                let count = self.finish(table, next, &left)?;
                if count > 0 && self.searcher.goal != Goal::Count {
                    let found = self.searcher.covers.iter_mut().rev().take(count as usize);
                    found.for_each(|cover| cover.push(row.placed));
                    if self.searcher.goal == Goal::First {
                        return Ok(1);
                    }
                }
                total = total.checked_add(count).ok_or(Stop::SizeLimit)?;
            }
        }
        Ok(total)
    }

    /// The number of ways to finish from `state`.
    #[inline(always)]
    fn finish<const WORDS: usize>(
        &mut self,
        table: &Table<WORDS>,
        state: State,
        live: &[u64; WORDS],
    ) -> Result<u64, Stop> {
        self.meter.spend(32 + 8 * WORDS)?;
        if state & self.packed.cells == 0 {
            return Ok(self.searcher.count_cover());
        }
        let Some(choice) = choose(table, live, state & self.packed.needed) else { return Ok(0) };
        let is_cached = choice.live >= WORTH_CACHING;
        if is_cached && let Some(count) = self.searcher.cache.get(state) {
            return Ok(count);
        }
        let bare = state & self.packed.cells;
        if choice.live >= WORTH_MEASURING && self.packed.regions.has_wrong_area(bare) {
            return Ok(0);
        }
        let has_shrunk = WORDS > FEWEST_WORDS && choice.live as usize <= 64 * WORDS / 4;
        let count = if has_shrunk && choice.options > 1 && choice.live >= WORTH_A_TABLE {
            self.with_new_table(state, table.rows_in(live, choice.live as usize))?
        } else {
            self.branch(table, state, live, choice.item)?
        };
        // A number cannot stand in for covers that are to be kept.
        if is_cached && (count == 0 || self.searcher.goal == Goal::Count) {
            self.searcher.cache.put(state, count);
        }
        Ok(count)
    }
}
