//! The frontier sweep, which counts covers, finds one, and finds the cheapest.
//!
//! The first bare cell is always filled next. Then all that matters of a partial cover is its *state*:
//! what it covers of the cells just ahead, and how the constraints stand. Partial covers in the same
//! state have the same ways to finish, so they are merged. Those of one area make a *level*, and the
//! levels are extended in turn, from the empty board to the full one.
//!
//! A [`Tally`] says what is kept with each state: the number of [`ways`] to reach it, or in a [`beam`]
//! the best way. The [`track`] says what a state is, and what each move does to it.

pub(crate) mod batch;
pub(crate) mod beam;
mod pockets;
pub(crate) mod track;
pub(crate) mod ways;

use crate::parallel::try_map_metered;
use batch::Batch;
use std::collections::BTreeMap;
use std::ops::Range;
use tilewright_core::{Error, Meter};
use track::{Move, Track};

/// A task for one thread makes at most so many words of new states.
const WORDS_PER_TASK: usize = 1 << 18;

/// After so many tasks, the tally may trim what they have made.
const TASKS_PER_ROUND: usize = 32;

/// The partial covers of one area.
pub(crate) type Level<V> = Vec<Batch<V>>;

/// Some new partial covers, and their area.
type Made<V> = (usize, Batch<V>);

pub(crate) trait Tally: Sync {
    type Value: Send + Sync;

    /// That of the empty cover.
    fn start(&self) -> Self::Value;

    /// That of a partial cover with one more move, and so with this `area`, unless it is not wanted.
    fn after(
        &self,
        value: &Self::Value,
        state: &[u64],
        laid: &Move,
        area: usize,
    ) -> Option<Self::Value>;

    /// May drop some of a level that is still growing.
    fn trim(&mut self, area: usize, level: &mut Level<Self::Value>) -> Result<(), Error>;

    /// Merges a level that is complete, and returns what is to be extended.
    fn settle(
        &mut self,
        track: &Track<'_>,
        area: usize,
        level: Level<Self::Value>,
        meter: &mut Meter,
    ) -> Result<Level<Self::Value>, Error>;
}

pub(crate) struct Sweep<'a, T: Tally> {
    pub(crate) track: &'a Track<'a>,
    pub(crate) tally: T,
    /// The level that has been settled last, and its area.
    pub(crate) level: Level<T::Value>,
    area: usize,
    /// The later levels, under their areas.
    waiting: BTreeMap<usize, Level<T::Value>>,
}

impl<'a, T: Tally> Sweep<'a, T> {
    pub(crate) fn new(track: &'a Track<'a>, tally: T) -> Result<Self, Error> {
        let mut empty = Batch::new(track.words);
        empty.push(&vec![0; track.words], tally.start())?;
        let waiting = BTreeMap::from([(0, vec![empty])]);
        Ok(Self { track, tally, level: Vec::new(), area: 0, waiting })
    }

    /// Goes on to the first level that has at least this `area`. It is empty if there is none.
    pub(crate) fn advance_to(&mut self, area: usize, meter: &mut Meter) -> Result<(), Error> {
        while self.level.is_empty() || self.area < area {
            self.extend_level(meter)?;
            let Some((area, level)) = self.waiting.pop_first() else { break };
            (self.area, self.level) = (area, self.tally.settle(self.track, area, level, meter)?);
        }
        Ok(())
    }

    /// Goes on to the end, and returns the values of the whole covers.
    pub(crate) fn finish(&mut self, meter: &mut Meter) -> Result<Vec<T::Value>, Error> {
        self.advance_to(self.track.table.cells.len(), meter)?;
        Ok(self.level.drain(..).flat_map(Batch::into_values).collect())
    }

    /// Puts all that can be made of the present level, with one more move, on the waiting ones.
    fn extend_level(&mut self, meter: &mut Meter) -> Result<(), Error> {
        let level = std::mem::take(&mut self.level);
        let per_task = (WORDS_PER_TASK / (self.track.words * self.track.most_moves.max(1))).max(1);
        let tasks = Vec::from_iter(level.iter().flat_map(|batch| {
            let starts = (0..batch.len()).step_by(per_task);
            starts.map(move |start| (batch, start..batch.len().min(start + per_task)))
        }));
        for round in tasks.chunks(TASKS_PER_ROUND) {
            let extend = |(batch, some), meter: &mut Meter| self.extend(batch, some, meter);
            let made = try_map_metered(round.to_vec(), meter, extend)?;
            for (area, batch) in made.into_iter().flatten().filter(|(_, batch)| batch.len() > 0) {
                let waiting = self.waiting.entry(area).or_default();
                waiting.push(batch);
                self.tally.trim(area, waiting)?;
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
        let track = self.track;
        let empty = |size: &usize| (self.area + size, Batch::new(track.words));
        let mut made = Vec::from_iter(track.sizes.iter().map(empty));
        for (state, value) in some.map(|place| batch.get(place)) {
            let moves = track.starting_at(track.first_bare(state));
            let mut work = moves.len();
            for laid in track.fitting(state, moves) {
                work += 8 + 4 * track.words;
                let (area, batch) = &mut made[laid.size as usize];
                if let Some(value) = self.tally.after(value, state, laid, *area) {
                    let next = batch.push(state, value)?;
                    track.lay(next, laid);
                    track.move_on(next);
                }
            }
            meter.spend(work)?;
        }
        Ok(made)
    }
}
