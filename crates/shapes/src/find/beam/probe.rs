//! Looking a few pieces ahead, to see whether a partial cover is already doomed.
//!
//! A beam comes back to a spot only a whole line later. A partial cover that has spoilt that spot
//! would keep its place until then, and so would all its descendants. So each newcomer is probed at
//! its *nooks*, the bare cells that have at most two bare neighbours. If a nook has only a few
//! options, each is tried in turn, and the nooks are looked at again.

use super::track::{Move, State, Track};

/// A nook with more options than this is taken to be safe.
const FEW: usize = 3;

/// The most pieces that are laid on trial.
const DEPTH: u32 = 4;

pub(super) struct Probe<'a> {
    track: &'a Track,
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
    pub(super) fn new(track: &'a Track) -> Self {
        Self { track, watched: Vec::new(), work: 0 }
    }

    /// Whether `state`, whose last move was `laid`, can be seen to have no way to finish.
    pub(super) fn is_doomed(&mut self, state: &State, laid: &Move) -> bool {
        self.watched.clear();
        self.watch_beside(laid);
        !self.survives(state, DEPTH)
    }

    fn watch_beside(&mut self, laid: &Move) {
        for &cell in self.track.rim(laid) {
            if !self.watched.contains(&cell) {
                self.watched.push(cell);
            }
        }
    }

    fn survives(&mut self, state: &State, depth: u32) -> bool {
        let mut most = if depth == 0 { 0 } else { FEW };
        let mut scarcest = None;
        for place in (0..self.watched.len()).rev() {
            let cell = self.watched[place];
            self.work += 8;
            if !self.track.is_nook(state, cell) {
                continue;
            }
            if let Some(options) = self.options(state, cell, most) {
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
            self.watch_beside(&self.track.moves[number as usize]);
            self.survives(&self.track.with_move_ahead(state, number as usize), depth - 1)
        })
    }

    /// The moves that fit over `cell`, unless there are more than `most`.
    fn options(&mut self, state: &State, cell: u32, most: usize) -> Option<Options> {
        let (track, mut options) = (self.track, Options::default());
        // The further on a move starts, the likelier it is to fit.
        for starting in track.over[cell as usize].iter().rev().filter(|it| state.is_bare(it.first))
        {
            let outline = state.outline.seen_from(starting.first - state.first_bare);
            self.work += 8 + starting.moves.len();
            for &number in &starting.moves {
                let fits = !outline.meets(track.masks[number as usize]);
                if fits && track.moves[number as usize].draw.is_in(state.stock) {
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
