//! Looking a few pieces ahead, to see whether a partial cover is already doomed.
//!
//! A beam comes back to a spot only a whole line later. A partial cover that has spoilt that spot
//! would keep its place until then, and so would all its descendants. So each newcomer is probed at
//! its *nooks*, the bare cells that have at most two bare neighbours. If a nook has only a few
//! options, each is tried in turn, and the nooks are looked at again.

use super::rims::Rims;
use crate::sweep::track::Track;

/// A nook with more options than this is taken to be safe.
const FEW: usize = 3;

/// The most pieces that are laid on trial.
const DEPTH: usize = 4;

pub(super) struct Probe<'a> {
    track: &'a Track<'a>,
    rims: &'a Rims,
    /// A state for each depth. Nooks are sought only within the outline, so one that is twice as
    /// long holds any move over them.
    states: [Vec<u64>; DEPTH + 1],
    /// The first bit past the outline.
    end: usize,
    /// The cells to look at. Each level of the search adds those beside its piece.
    watched: Vec<u32>,
    /// The work so far.
    pub(super) work: usize,
}

/// Some of the moves over one cell.
#[derive(Clone, Copy, Default)]
struct Options {
    moves: [u32; FEW],
    count: usize,
}

impl<'a> Probe<'a> {
    pub(super) fn new(track: &'a Track<'a>, rims: &'a Rims) -> Self {
        let states = std::array::from_fn(|_| vec![0; 2 * track.format.words]);
        Self { track, rims, states, end: 0, watched: Vec::new(), work: 0 }
    }

    /// Whether `state`, whose last move had this `number`, can be seen to have no way to finish.
    pub(super) fn is_doomed(&mut self, state: &[u64], number: u32) -> bool {
        let mut states = std::mem::take(&mut self.states);
        states[0][..state.len()].copy_from_slice(state);
        self.end = 64 * (self.track.format.behind(state) + self.track.format.outline(state).len());
        self.watched.clear();
        self.watch_beside(number);
        let survives = self.survives(&mut states);
        self.states = states;
        !survives
    }

    fn watch_beside(&mut self, number: u32) {
        for &cell in self.rims.beside(number) {
            if (cell as usize) < self.end && !self.watched.contains(&cell) {
                self.watched.push(cell);
            }
        }
    }

    /// Whether the first of `states` may have a way to finish. The others are for the trials.
    fn survives(&mut self, states: &mut [Vec<u64>]) -> bool {
        let [state, deeper @ ..] = states else { return true };
        let (mut most, mut scarcest) = (if deeper.is_empty() { 0 } else { FEW }, None);
        for place in (0..self.watched.len()).rev() {
            let cell = self.watched[place] as usize;
            self.work += 8;
            if self.is_nook(state, cell)
                && let Some(options) = self.options(state, cell, most)
            {
                if options.count == 0 {
                    return false;
                }
                (most, scarcest) = (options.count - 1, Some(options));
            }
        }
        let Some(Options { moves, count }) = scarcest else { return true };
        let watched = self.watched.len();
        moves[..count].iter().any(|&number| {
            self.watched.truncate(watched);
            self.watch_beside(number);
            deeper[0].copy_from_slice(state);
            self.track.lay(&mut deeper[0], &self.track.moves[number as usize]);
            self.survives(deeper)
        })
    }

    #[inline]
    fn is_nook(&self, state: &[u64], cell: usize) -> bool {
        let is_bare = |cell: usize| !self.track.format.is_set(state, cell);
        let around = self.rims.neighbours[cell].iter();
        is_bare(cell) && around.filter(|&&other| is_bare(other as usize)).count() <= 2
    }

    /// The moves that fit over `cell`, unless there are more than `most`.
    fn options(&mut self, state: &[u64], cell: usize, most: usize) -> Option<Options> {
        let (track, mut options) = (self.track, Options::default());
        // The further on a move starts, the likelier it is to fit.
        for starting in
            self.rims.over[cell].iter().rev().filter(|it| !track.format.is_set(state, it.first))
        {
            let ahead = track.format.ahead(state, starting.first);
            self.work += 8 + starting.moves.len();
            for &number in &starting.moves {
                let laid = number as usize;
                if track.heads[laid] & ahead == 0 && track.allows(state, &track.moves[laid]) {
                    if options.count == most {
                        return None;
                    }
                    options.moves[options.count] = number;
                    options.count += 1;
                }
            }
        }
        Some(options)
    }
}
