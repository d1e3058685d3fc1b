//! A sweep that keeps only the most promising states of each level, each with the best way to it.
//!
//! A [`Guide`] says what is promising. A beam that never had to drop a live state was a complete
//! search, and on a narrow board that soon happens.

use super::{
    Level, Progress, Tally, batch::Batch, state::Key, state::StateMap, track::Move, track::Track,
};
use crate::model::form::Placed;
use tilewright_core::parallel::try_map_metered;
use tilewright_core::{Error, Meter, ensure_room};

/// Many candidates turn out to be dead or alike, so this many are kept for each place in the beam.
const CANDIDATES_PER_PLACE: usize = 4;

/// A level is cut back to its candidates when it has this many times more.
const OVERFILL: usize = 3;

/// Roughly the words that one beam may take, which is a gigabyte.
const MOST_WORDS: usize = 1 << 27;

/// So many states are worth handing to a thread, to see whether they are doomed.
const STATES_PER_TASK: usize = 128;

pub(crate) trait Guide: Sync {
    /// Which paths its ranks can compare.
    const PROGRESS: Progress;

    /// `path` with one more move, unless that is sure to be of no use.
    fn after(&self, path: &Path, state: &[u64], laid: &Move) -> Option<Score>;

    /// Drops those of `some` that can be seen to have no way to finish.
    fn drop_doomed(&self, _some: &mut Vec<Candidate<'_>>, _meter: &mut Meter) -> Result<(), Error> {
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Score {
    /// A path is dropped if one of a better rank reaches the same state and costs no more.
    pub(crate) cost: u64,
    /// The sum of what the guide holds against each move.
    pub(crate) penalty: f64,
    /// Those of the lowest rank get the places. It is the penalty, perhaps with some noise.
    pub(crate) rank: f64,
}

/// A partial cover.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Path {
    pub(crate) score: Score,
    pub(crate) link: Link,
    /// Where the history has that link, once the path has a place in the beam.
    pub(crate) place: u32,
}

/// The last move of a path, and where the history has the one before.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Link {
    pub(crate) last_move: u32,
    pub(crate) before: u32,
}

/// In the place of a move or a link, for the empty cover.
pub(crate) const NONE: u32 = u32::MAX;

pub(crate) type Candidate<'a> = (&'a [u64], Path);

pub(crate) struct Beam<G> {
    guide: G,
    width: usize,
    /// For each level, the rank from which on a path has no chance.
    cutoffs: Vec<f64>,
    /// The link of each path that has had a place.
    pub(crate) history: Vec<Link>,
    /// Whether every live state has had a place so far.
    pub(crate) is_complete: bool,
}

impl<G: Guide> Beam<G> {
    pub(crate) fn new(track: &Track<'_>, guide: G, width: usize) -> Self {
        let cutoffs = vec![f64::INFINITY; track.format.length + 1];
        Self { guide, width, cutoffs, history: Vec::new(), is_complete: true }
    }

    /// The pieces of a path that has had a place.
    pub(crate) fn pieces(&self, track: &Track<'_>, path: &Path) -> Vec<Placed> {
        let before = |link: &&Link| self.history.get(link.before as usize);
        let links = std::iter::successors(Some(&path.link), before);
        let moves = links.filter_map(|link| track.moves.get(link.last_move as usize));
        moves.map(|laid| track.placement(laid).placed).collect()
    }

    /// The best of a level, in no order.
    fn candidates<'a>(
        &mut self,
        number: usize,
        level: &'a Level<Path>,
    ) -> Result<Vec<(&'a [u64], &'a Path)>, Error> {
        let mut all = Vec::new();
        ensure_room(&mut all, level.iter().map(Batch::len).sum())?;
        all.extend(level.iter().flat_map(Batch::iter));
        let most = CANDIDATES_PER_PLACE * self.width;
        if all.len() > most {
            all.select_nth_unstable_by(most, |a, b| a.1.score.rank.total_cmp(&b.1.score.rank));
            (self.cutoffs[number], self.is_complete) = (all[most].1.score.rank, false);
            all.truncate(most);
        }
        Ok(all)
    }
}

/// No beam on `track` should be wider. Each place leaves a link at each level, and has candidates
/// waiting on several.
pub(crate) fn widest(track: &Track<'_>) -> usize {
    let largest = track.moves.iter().map(|laid| laid.cells as usize).max().unwrap_or(1);
    let waiting = largest * CANDIDATES_PER_PLACE * OVERFILL;
    let words = track.format.words + size_of::<Path>() / 8;
    (MOST_WORDS / (track.table.cells.len() + waiting * words)).max(1)
}

impl<G: Guide> Tally for Beam<G> {
    type Value = Path;

    const PROGRESS: Progress = G::PROGRESS;

    fn start(&self) -> Path {
        Path { score: Score::default(), link: Link { last_move: NONE, before: NONE }, place: NONE }
    }

    #[inline(always)]
    fn after(&self, path: &Path, state: &[u64], laid: &Move) -> Option<Path> {
        let score = self.guide.after(path, state, laid)?;
        Some(Path { score, link: Link { last_move: laid.number, before: path.place }, place: NONE })
    }

    #[inline(always)]
    fn has_chance(&self, path: &Path, number: usize) -> bool {
        path.score.rank < self.cutoffs[number]
    }

    fn trim(&mut self, number: usize, level: &mut Level<Path>) -> Result<(), Error> {
        if level.iter().map(Batch::len).sum::<usize>()
            > OVERFILL * CANDIDATES_PER_PLACE * self.width
        {
            let candidates = self.candidates(number, level)?;
            let mut kept = Batch::new(candidates[0].0.len());
            candidates.into_iter().try_for_each(|(state, &path)| kept.push(state, path))?;
            *level = vec![kept];
        }
        Ok(())
    }

    fn settle(
        &mut self,
        track: &Track<'_>,
        number: usize,
        level: Level<Path>,
        meter: &mut Meter,
    ) -> Result<Level<Path>, Error> {
        let mut candidates = self.candidates(number, &level)?;
        meter.spend((64 + track.format.words) * candidates.len())?;
        candidates.sort_unstable_by(|a, b| a.1.score.rank.total_cmp(&b.1.score.rank));
        let mut costs = StateMap::default();
        ensure_room(&mut costs, candidates.len())?;
        let mut is_cheapest_yet = |state, path: &Path| {
            let least = costs.entry(Key(state)).or_insert(u64::MAX);
            path.score.cost < std::mem::replace(least, path.score.cost.min(*least))
        };
        let candidates = candidates.into_iter().map(|(state, &path)| (state, path));
        let mut alive = candidates
            .filter(|(state, path)| is_cheapest_yet(state, path) && track.is_alive(state))
            .peekable();
        let mut kept = Batch::new(track.format.words);
        while kept.len() < self.width && alive.peek().is_some() {
            let next = Vec::from_iter(alive.by_ref().take(self.width - kept.len()));
            let tasks = next.chunks(STATES_PER_TASK).map(<[_]>::to_vec);
            let look = |mut some, meter: &mut Meter| {
                self.guide.drop_doomed(&mut some, meter).map(|()| some)
            };
            for (state, path) in try_map_metered(tasks, meter, look)?.into_iter().flatten() {
                kept.push(state, Path { place: self.history.len() as u32, ..path })?;
                ensure_room(&mut self.history, 1)?;
                self.history.push(path.link);
            }
        }
        self.is_complete &= alive.peek().is_none();
        Ok(vec![kept])
    }
}
