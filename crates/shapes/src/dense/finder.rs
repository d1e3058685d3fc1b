//! A complete search for one cover, which can be left and taken up again.
//!
//! A depth-first search can spend very long below one bad first choice. So the first choices take
//! turns, each with twice the work of its last turn. It starts again from its top, and the cache
//! lets it pass over what it has done.

use super::Packed;
use super::search::{Goal, Searcher};
use super::split::{Task, split};
use crate::{model::Model, setup::Placed, symmetry::Mapping, try_map_all};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tilewright_core::{Error, Meter, Stop};

/// The work of a task's first turn, which is about half a millisecond.
const FIRST_TURN: u64 = 1 << 19;

pub(crate) struct Finder {
    packed: Packed,
    lanes: Vec<Lane>,
}

/// The tasks that one thread works on at a time.
struct Lane {
    searcher: Searcher,
    /// Those that may have a cover, each with the work of its next turn.
    open: VecDeque<(Task, u64)>,
}

impl Finder {
    /// `None` if the model is too large. The cover that it finds depends on the number of `lanes`,
    /// but not on the number of threads.
    pub(crate) fn new(
        model: &Model,
        symmetries: &[Mapping],
        lanes: usize,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Error> {
        let Some(packed) = Packed::new(model) else { return Ok(None) };
        let tasks = split(&packed, model, symmetries, lanes, meter)?;
        let lane = |lane| {
            let own = tasks.iter().skip(lane).step_by(lanes);
            let open = own.map(|task| (task.clone(), FIRST_TURN)).collect();
            Lane { searcher: Searcher::new(Goal::First), open }
        };
        Ok(Some(Self { packed, lanes: (0..lanes.min(tasks.len())).map(lane).collect() }))
    }

    /// Searches on for about `work` in each lane. Returns `None` if there is no cover, and fails
    /// with [`Stop::Incomplete`] if that is not known yet.
    pub(crate) fn advance(
        &mut self,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Placed>>, Error> {
        // The first lane that has a cover wins, so the lanes after one need not start.
        let winner = AtomicUsize::new(usize::MAX);
        let results =
            try_map_all(self.lanes.iter_mut().enumerate().collect(), |(number, lane)| {
                if winner.load(Relaxed) < number {
                    return Ok((None, 0));
                }
                let meter = &mut meter.fork();
                let cover = lane.advance(&self.packed, work, meter)?;
                if cover.is_some() {
                    winner.fetch_min(number, Relaxed);
                }
                Ok((cover, meter.spent()))
            })?;
        for (cover, spent) in results {
            if cover.is_some() {
                return Ok(cover);
            }
            meter.spend(spent as usize)?;
        }
        self.lanes.retain(|lane| !lane.open.is_empty());
        if self.lanes.is_empty() { Ok(None) } else { Err(Stop::Incomplete.into()) }
    }
}

impl Lane {
    /// Plays turns until one finds a cover, or the fresh `meter` has spent `work`.
    fn advance(
        &mut self,
        packed: &Packed,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Placed>>, Stop> {
        while meter.spent() < work
            && let Some((task, turn)) = self.open.pop_front()
        {
            match self.searcher.run(packed, task.state, turn, meter) {
                Ok(0) => {}
                Ok(_) => return Ok(Some([&task.laid[..], &self.searcher.covers()[0]].concat())),
                Err(Stop::Incomplete) => self.open.push_back((task, turn.saturating_mul(2))),
                Err(stop) => return Err(stop),
            }
        }
        Ok(None)
    }
}
