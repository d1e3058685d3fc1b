//! One pass of a beam along its track.

use super::guide::{Guide, Progress};
use super::probe::Probe;
use super::track::{State, Track};
use crate::{setup::Placed, try_map_all};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

/// Many candidates turn out to be dead or alike, so this many are kept for each place in the beam.
const CANDIDATES_PER_PLACE: usize = 4;

/// These take about a tenth of a millisecond, which is worth handing to a thread.
const PROBES_PER_TASK: usize = 128;

/// The scale of the noise that keeps a beam from filling with near copies of one partial cover.
const JITTER: f32 = 0.5;

/// So many random numbers are drawn beforehand, which is quicker than one for each candidate.
const JITTERS: usize = 1021;

/// The last move of a partial cover, and where [`Sweep::history`] has the one before.
#[derive(Clone, Copy)]
struct Link {
    last_move: u32,
    before: u32,
}

/// What comes before the first move.
const START: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Candidate {
    state: State,
    progress: Progress,
    score: f32,
    link: Link,
}

/// A partial cover that has a place in the beam.
pub(super) struct Kept {
    pub(super) state: State,
    progress: Progress,
    /// Its place in [`Sweep::history`].
    last: u32,
}

/// The candidates that cover the same area.
struct Level {
    candidates: Vec<Candidate>,
    /// A score below this has no chance.
    least: f32,
}

pub(super) struct Sweep<'a> {
    track: &'a Track,
    guide: &'a Guide,
    width: usize,
    /// Whether pieces never run out, whatever the stock.
    ignores_stock: bool,
    /// Random numbers that are added to the scores, taken in turn.
    jitter: Vec<f32>,
    next_jitter: usize,
    levels: BTreeMap<u32, Level>,
    history: Vec<Link>,
    /// Whether every live partial cover has had a place so far.
    pub(super) is_complete: bool,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(track: &'a Track, guide: &'a Guide, width: usize) -> Self {
        // With Gumbel's noise added, taking the best is drawing lots that favour a high score.
        let mut rng = ChaCha8Rng::seed_from_u64(width as u64);
        let gumbel = |_| -(-rng.random_range(1e-6..1.0f32).ln()).ln() * JITTER;
        Self {
            track,
            guide,
            width,
            ignores_stock: false,
            jitter: (0..JITTERS).map(gumbel).collect(),
            next_jitter: 0,
            levels: BTreeMap::new(),
            history: Vec::new(),
            is_complete: true,
        }
    }

    pub(super) fn ignoring_stock(self) -> Self {
        Self { ignores_stock: true, ..self }
    }

    /// The empty board.
    pub(super) fn start(&self) -> Vec<Kept> {
        vec![Kept { state: self.track.start(), progress: Progress::START, last: START }]
    }

    /// Lays each piece that fits on the first bare cell of each of `kept`, which cover `area`.
    pub(super) fn extend(
        &mut self,
        area: u32,
        kept: &[Kept],
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let (track, guide) = (self.track, self.guide);
        for Kept { state, progress, last } in kept {
            let numbers = track.starting_at(state.first_bare);
            meter.spend(numbers.len())?;
            for number in numbers.filter(|&number| !track.masks[number].meets(state.outline)) {
                let laid = &track.moves[number];
                if !laid.draw.is_in(state.stock) {
                    continue;
                }
                meter.spend(32)?;
                let progress = guide.after(*progress, track, state, laid);
                self.next_jitter = (self.next_jitter + 1) % self.jitter.len();
                let score = progress.score + self.jitter[self.next_jitter];
                let empty = || Level { candidates: vec![], least: f32::NEG_INFINITY };
                let level = self.levels.entry(area + laid.area).or_insert_with(empty);
                if score < level.least {
                    continue;
                }
                let mut next = track.after(state, number);
                if self.ignores_stock {
                    next.stock = state.stock;
                }
                let link = Link { last_move: number as u32, before: *last };
                ensure_room(&mut level.candidates, 1)?;
                level.candidates.push(Candidate { state: next, progress, score, link });
                if level.candidates.len() == 2 * CANDIDATES_PER_PLACE * self.width {
                    level.halve();
                    self.is_complete = false;
                }
            }
        }
        Ok(())
    }

    /// The next area that partial covers have, with those that get a place, the best first.
    pub(super) fn next_level(
        &mut self,
        meter: &mut Meter,
    ) -> Result<Option<(u32, Vec<Kept>)>, Error> {
        let Some((area, Level { mut candidates, .. })) = self.levels.pop_first() else {
            return Ok(None);
        };
        meter.spend(96 * candidates.len())?;
        candidates.sort_unstable_by(|a, b| b.score.total_cmp(&a.score));
        ensure_memory(candidates.len() as u64 * 256)?;
        let mut seen = FxHashSet::default();
        let mut unique =
            candidates.iter().filter(|candidate| seen.insert(candidate.state)).peekable();
        let mut kept = Vec::new();
        while kept.len() < self.width && unique.peek().is_some() {
            let batch: Vec<&Candidate> = unique.by_ref().take(self.width - kept.len()).collect();
            for &Candidate { state, progress, link, .. } in survivors(self.track, &batch, meter)? {
                kept.push(Kept { state, progress, last: self.history.len() as u32 });
                ensure_room(&mut self.history, 1)?;
                self.history.push(link);
            }
        }
        self.is_complete &= unique.peek().is_none();
        Ok(Some((area, kept)))
    }

    /// The pieces of a partial cover.
    pub(super) fn pieces(&self, kept: &Kept) -> Vec<Placed> {
        let link = |place: u32| self.history.get(place as usize);
        let links = std::iter::successors(link(kept.last), |last| link(last.before));
        links.map(|link| self.track.moves[link.last_move as usize].placed).collect()
    }

    /// For each of the `kinds`, how many of its moves were kept and then built on.
    pub(super) fn uses(&self, kinds: usize) -> Vec<u32> {
        let mut is_built_on = vec![false; self.history.len()];
        for link in self.history.iter().filter(|link| link.before != START) {
            is_built_on[link.before as usize] = true;
        }
        let mut uses = vec![0; kinds];
        for (link, _) in
            self.history.iter().zip(is_built_on).filter(|&(_, is_built_on)| is_built_on)
        {
            uses[self.track.moves[link.last_move as usize].kind] += 1;
        }
        uses
    }
}

/// Those of `batch` that are not seen to be doomed. This is most of a beam's work.
fn survivors<'a>(
    track: &Track,
    batch: &[&'a Candidate],
    meter: &mut Meter,
) -> Result<Vec<&'a Candidate>, Error> {
    let results = try_map_all(batch.chunks(PROBES_PER_TASK).collect(), |some| {
        let (mut probe, mut alive) = (Probe::new(track), some.to_vec());
        alive.retain(|it| !probe.is_doomed(&it.state, &track.moves[it.link.last_move as usize]));
        meter.fork().look()?;
        Ok((alive, probe.work))
    })?;
    meter.spend(results.iter().map(|(_, work)| work).sum())?;
    Ok(results.into_iter().flat_map(|(alive, _)| alive).collect())
}

impl Level {
    /// Drops the worse half.
    fn halve(&mut self) {
        let half = self.candidates.len() / 2;
        let (_, middle, _) =
            self.candidates.select_nth_unstable_by(half, |a, b| b.score.total_cmp(&a.score));
        self.least = middle.score;
        self.candidates.truncate(half);
    }
}
