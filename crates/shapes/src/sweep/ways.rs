//! A sweep that counts: each state has the number of partial covers that are in it.

use super::{
    Level, Progress, Sweep, Tally, batch::Batch, state::Key, state::StateMap, track::Move,
    track::Track,
};
use foldhash::fast::FixedState;
use num_bigint::BigUint;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::sync::Arc;
use tilewright_core::parallel::try_map_metered;
use tilewright_core::{Error, Meter, Stop, ensure_memory, ensure_room};

/// The most words that the states of one level may take, which is 2 GiB.
const MOST_WORDS: usize = 1 << 28;

/// A level is merged in shards of about so many states, which stay in the processor's cache.
const STATES_PER_SHARD: usize = 1 << 13;

/// A level is dealt out to the shards in at most so many tasks.
const MOST_DEALERS: usize = 16;

/// What a sweep has counted.
pub(crate) struct Swept {
    pub(crate) covers: BigUint,
    /// If not, some states were dropped, and there may be more covers.
    pub(crate) is_complete: bool,
}

/// Counts the covers that pass through no more than the `width` most frequent states of each level.
/// Fails with [`Stop::SizeLimit`] if a level has too many.
pub(crate) fn count(track: &Track<'_>, width: usize, meter: &mut Meter) -> Result<Swept, Error> {
    // Most counts fit in 128 bits, which is much quicker. The others start again.
    match count_in::<u128>(track, width, meter) {
        Err(Error::Stopped(Stop::Incomplete)) => count_in::<Arc<BigUint>>(track, width, meter),
        swept => swept,
    }
}

/// Fails with [`Stop::Incomplete`] if a count is too large for `N`.
fn count_in<N: Number>(track: &Track<'_>, width: usize, meter: &mut Meter) -> Result<Swept, Error> {
    let mut sweep = Sweep::new(track, Ways { one: N::one(), width, is_complete: true })?;
    let covers = sweep.finish(meter)?.into_iter().map(N::into_count).sum();
    Ok(Swept { covers, is_complete: sweep.tally.is_complete })
}

struct Ways<N> {
    one: N,
    width: usize,
    is_complete: bool,
}

impl<N: Number> Tally for Ways<N> {
    type Value = N;

    const PROGRESS: Progress = Progress::FirstBare;

    fn start(&self) -> N {
        self.one.clone()
    }

    #[inline]
    fn after(&self, ways: &N, _: &[u64], _: &Move) -> Option<N> {
        Some(ways.clone())
    }

    fn trim(&mut self, _: usize, level: &mut Level<N>) -> Result<(), Error> {
        // The batches are large, so looking now and then is enough.
        let is_due = level.len().is_multiple_of(64);
        if is_due && level.iter().map(Batch::word_count).sum::<usize>() > MOST_WORDS {
            return Err(Stop::SizeLimit.into());
        }
        Ok(())
    }

    fn settle(
        &mut self,
        track: &Track<'_>,
        number: usize,
        level: Level<N>,
        meter: &mut Meter,
    ) -> Result<Level<N>, Error> {
        meter.set_fraction(number as u64, track.format.length as u64);
        let shards = shards(level, track.format.words, meter)?;
        let level = try_map_metered(shards, meter, |it, meter| merged(&it, track, meter))?;
        if level.iter().map(Batch::len).sum::<usize>() <= self.width {
            return Ok(level);
        }
        self.is_complete = false;
        let mut all = Vec::from_iter(level.iter().flat_map(Batch::iter));
        all.select_nth_unstable_by(self.width, |a, b| b.1.cmp(a.1));
        let mut kept = Batch::new(track.format.words);
        all[..self.width].iter().try_for_each(|&(state, n)| kept.push(state, n.clone()))?;
        Ok(vec![kept])
    }
}

/// Splits a level by a hash of its states, so that equal ones are in the same part.
fn shards<N: Number>(
    level: Level<N>,
    words: usize,
    meter: &mut Meter,
) -> Result<Vec<Level<N>>, Error> {
    let count =
        (level.iter().map(Batch::len).sum::<usize>() / STATES_PER_SHARD).next_power_of_two();
    if count == 1 {
        return Ok(vec![level]);
    }
    let mut hands = Vec::from_iter((0..MOST_DEALERS).map(|_| Vec::new()));
    (0..MOST_DEALERS).cycle().zip(level).for_each(|(dealer, batch)| hands[dealer].push(batch));
    let deal = |hand: Level<N>, meter: &mut Meter| {
        // A little more than its share spares nearly every shard from growing.
        let room = hand.iter().map(Batch::len).sum::<usize>() * 9 / (8 * count);
        let mut dealt =
            (0..count).map(|_| Batch::with_room(words, room)).collect::<Result<Vec<_>, _>>()?;
        for batch in hand {
            meter.spend(batch.word_count())?;
            for (state, ways) in batch.iter() {
                // The map that merges a shard uses the lowest and the highest bits of the hash.
                let shard = (FixedState::default().hash_one(Key(state)) >> 32) as usize % count;
                dealt[shard].push(state, ways.clone())?;
            }
        }
        Ok::<_, Error>(dealt)
    };
    let mut shards = Vec::from_iter((0..count).map(|_| Vec::new()));
    for dealt in try_map_metered(hands, meter, deal)? {
        shards.iter_mut().zip(dealt).for_each(|(shard, batch)| shard.push(batch));
    }
    Ok(shards)
}

/// Each state of `shard` that is alive, once, with the sum of its ways.
fn merged<N: Number>(
    shard: &Level<N>,
    track: &Track<'_>,
    meter: &mut Meter,
) -> Result<Batch<N>, Error> {
    let (mut sums, states) = (StateMap::<N>::default(), shard.iter().map(Batch::len).sum());
    let mut entries = shard.iter().flat_map(Batch::iter).peekable();
    let heap_bytes = entries.peek().map_or(0, |(_, ways)| ways.heap_bytes());
    ensure_memory(heap_bytes * states as u64)?;
    ensure_room(&mut sums, states)?;
    for (state, ways) in entries {
        meter.spend(16 + track.format.words + heap_bytes as usize / 8)?;
        match sums.entry(Key(state)) {
            Entry::Occupied(sum) => sum.into_mut().try_add(ways)?,
            Entry::Vacant(place) => _ = place.insert(ways.clone()),
        }
    }
    let mut alive = Batch::new(track.format.words);
    for (Key(state), ways) in sums.into_iter().filter(|(key, _)| track.is_alive(key.0)) {
        alive.push(state, ways)?;
    }
    Ok(alive)
}

/// A number of partial covers.
trait Number: Clone + Ord + Send + Sync {
    fn one() -> Self;

    fn into_count(self) -> BigUint;

    /// Fails with [`Stop::Incomplete`] if the sum is too large.
    fn try_add(&mut self, other: &Self) -> Result<(), Stop>;

    /// The memory that it takes outside its list.
    fn heap_bytes(&self) -> u64;
}

impl Number for u128 {
    fn one() -> Self {
        1
    }

    fn into_count(self) -> BigUint {
        self.into()
    }

    fn try_add(&mut self, other: &Self) -> Result<(), Stop> {
        self.checked_add(*other).map(|sum| *self = sum).ok_or(Stop::Incomplete)
    }

    fn heap_bytes(&self) -> u64 {
        0
    }
}

/// A state's successors share its number until something is added to theirs.
impl Number for Arc<BigUint> {
    fn one() -> Self {
        Self::new(1u8.into())
    }

    fn into_count(self) -> BigUint {
        Self::unwrap_or_clone(self)
    }

    fn try_add(&mut self, other: &Self) -> Result<(), Stop> {
        *Self::make_mut(self) += &**other;
        Ok(())
    }

    fn heap_bytes(&self) -> u64 {
        64 + self.bits() / 8
    }
}
