//! The frontier sweep, which counts covers, finds one, and finds the cheapest.
//!
//! The first bare cell is always filled next. Then all that matters of a partial cover is its *state*:
//! what it covers of the cells just ahead, and how the constraints stand. Partial covers in the same
//! state have the same ways to finish, so they are merged. Those that have got equally far make a *level*,
//! and the levels are extended in turn, from the empty board to the full one.
//!
//! A [`Tally`] says what is kept with each state: the number of [`ways`] to reach it, or in a [`beam`]
//! the best way. The [`track`] says what each move does to a [`state`].

pub(crate) mod batch;
pub(crate) mod beam;
mod demands;
mod pockets;
pub(crate) mod state;
pub(crate) mod track;
pub(crate) mod ways;

use batch::Batch;
use std::collections::BTreeMap;
use std::ops::Range;
use tilewright_core::parallel::try_map_metered;
use tilewright_core::{Error, Meter};
use track::{Move, Track};

/// A task for one thread makes at most so many words of new states.
const WORDS_PER_TASK: usize = 1 << 18;

/// After so many tasks, the tally may trim what they have made.
const TASKS_PER_ROUND: usize = 32;

/// The partial covers that have got equally far.
pub(crate) type Level<V> = Vec<Batch<V>>;

/// Some new partial covers, and the number of their level.
type Made<V> = (usize, Batch<V>);

/// What numbers the levels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Progress {
    /// The bit of the first bare cell. The rivals for a place then face the same next choice.
    FirstBare,
    /// The cells that are covered. The rivals then have about as many pieces left.
    Area,
}

pub(crate) trait Tally: Sync {
    type Value: Send + Sync;

    const PROGRESS: Progress;

    /// That of the empty cover.
    fn start(&self) -> Self::Value;

    /// That of a partial cover with one more move, unless it is not wanted.
    fn after(&self, value: &Self::Value, state: &[u64], laid: &Move) -> Option<Self::Value>;

    /// Whether it is worth waiting on the level that has this `number`.
    fn has_chance(&self, _value: &Self::Value, _number: usize) -> bool {
        true
    }

    /// May drop some of a level that is still growing.
    fn trim(&mut self, number: usize, level: &mut Level<Self::Value>) -> Result<(), Error>;

    /// Merges a level that is complete, and returns what is to be extended.
    fn settle(
        &mut self,
        track: &Track<'_>,
        number: usize,
        level: Level<Self::Value>,
        meter: &mut Meter,
    ) -> Result<Level<Self::Value>, Error>;
}

pub(crate) struct Sweep<'a, T: Tally> {
    pub(crate) track: &'a Track<'a>,
    pub(crate) tally: T,
    /// The level that has been settled last, and its number.
    pub(crate) level: Level<T::Value>,
    number: usize,
    /// The later levels, under their numbers.
    waiting: BTreeMap<usize, Level<T::Value>>,
}

impl<'a, T: Tally> Sweep<'a, T> {
    pub(crate) fn new(track: &'a Track<'a>, tally: T) -> Result<Self, Error> {
        let mut empty = Batch::new(track.format.words);
        empty.push(&vec![0; track.format.words], tally.start())?;
        let waiting = BTreeMap::from([(0, vec![empty])]);
        Ok(Self { track, tally, level: Vec::new(), number: 0, waiting })
    }

    /// Goes on to the first level that has at least this `number`. It is empty if there is none.
    pub(crate) fn advance_to(&mut self, number: usize, meter: &mut Meter) -> Result<(), Error> {
        while self.level.is_empty() || self.number < number {
            self.extend_level(meter)?;
            let Some((next, level)) = self.waiting.pop_first() else { break };
            (self.number, self.level) = (next, self.tally.settle(self.track, next, level, meter)?);
        }
        Ok(())
    }

    /// Goes on to the end, and returns the values of the whole covers.
    pub(crate) fn finish(&mut self, meter: &mut Meter) -> Result<Vec<T::Value>, Error> {
        let last = match T::PROGRESS {
            Progress::FirstBare => self.track.format.length,
            Progress::Area => self.track.table.cells.len(),
        };
        self.advance_to(last, meter)?;
        Ok(self.level.drain(..).flat_map(Batch::into_values).collect())
    }

    /// Puts all that can be made of the present level, with one more move, on the waiting ones.
    fn extend_level(&mut self, meter: &mut Meter) -> Result<(), Error> {
        let level = std::mem::take(&mut self.level);
        let per_task =
            (WORDS_PER_TASK / (self.track.format.words * self.track.most_moves.max(1))).max(1);
        let tasks = Vec::from_iter(level.iter().flat_map(|batch| {
            let starts = (0..batch.len()).step_by(per_task);
            starts.map(move |start| (batch, start..batch.len().min(start + per_task)))
        }));
        for round in tasks.chunks(TASKS_PER_ROUND) {
            let extend = |(batch, some), meter: &mut Meter| self.extend(batch, some, meter);
            for (number, batch) in
                try_map_metered(round.to_vec(), meter, extend)?.into_iter().flatten()
            {
                let waiting = self.waiting.entry(number).or_default();
                waiting.push(batch);
                self.tally.trim(number, waiting)?;
            }
        }
        Ok(())
    }

    /// Makes each move that fits on `some` of `batch`.
    fn extend(
        &self,
        batch: &Batch<T::Value>,
        some: Range<usize>,
        meter: &mut Meter,
    ) -> Result<Vec<Made<T::Value>>, Error> {
        let (track, format) = (self.track, &self.track.format);
        let (mut made, mut next) = (Vec::<Made<_>>::new(), vec![0; format.words]);
        for (state, value) in some.map(|place| batch.get(place)) {
            let mut work = track.most_moves / 2;
            track.for_each_move(state, |laid| {
                work += 16 + 4 * format.words;
                let Some(value) = self.tally.after(value, state, laid) else { return Ok(()) };
                track.step(state, laid, &mut next);
                let number = match T::PROGRESS {
                    Progress::FirstBare => format.first_bare(&next),
                    Progress::Area => self.number + laid.cells as usize,
                };
                if !self.tally.has_chance(&value, number) {
                    return Ok(());
                }
                let place = made.iter().position(|it| it.0 == number).unwrap_or(made.len());
                if place == made.len() {
                    made.push((number, Batch::new(format.words)));
                }
                made[place].1.push(&next, value)
            })?;
            meter.spend(1 + work)?;
        }
        Ok(made)
    }
}
