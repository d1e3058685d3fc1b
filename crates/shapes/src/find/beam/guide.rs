//! Which partial covers look the most promising.
//!
//! A score stands for the logarithm of the number of ways to finish, as far as that differs between
//! partial covers of the same area. It is high if the bare cells have a short border, and if the
//! pieces that are left are easy ones.

use super::track::{Move, State, Track};

/// What each edge of that border takes from the score. From 0.4 to 0.9, the hexominoes do as well.
const PER_EDGE: f32 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) score: f32,
    pieces_laid: u32,
}

impl Progress {
    pub(super) const START: Self = Self { score: 0.0, pieces_laid: 0 };
}

/// The default goes by the border alone.
#[derive(Default)]
pub(super) struct Guide {
    /// For each kind, the logarithm of the share that it would get if stock were no object.
    ease: Vec<f32>,
    /// The pieces in the whole stock, and the logarithm of each number up to that.
    pieces: usize,
    logarithms: Vec<f32>,
}

impl Guide {
    /// A guide for a stock of so many `pieces`. `uses` says how often each kind was chosen when none
    /// could run out.
    pub(super) fn for_stock(pieces: usize, uses: &[u32]) -> Self {
        // Each kind counts once more than it was chosen, so that no share is 0.
        let all = uses.iter().sum::<u32>() as f32 + uses.len() as f32;
        Self {
            ease: uses.iter().map(|&uses| ((uses + 1) as f32 / all).ln()).collect(),
            pieces,
            logarithms: (0..=pieces).map(|number| (number as f32).ln()).collect(),
        }
    }

    /// The progress after `laid` is added to `state`.
    #[inline]
    pub(super) fn after(
        &self,
        before: Progress,
        track: &Track,
        state: &State,
        laid: &Move,
    ) -> Progress {
        let mut score = before.score - PER_EDGE * track.added_border(state, laid) as f32;
        if let Some(ease) = self.ease.get(laid.kind) {
            // It is good to be rid of a piece whose share of the stock is above its natural one.
            let copies = laid.draw.left_in(state.stock) as usize;
            let pieces = self.pieces - before.pieces_laid as usize;
            score += self.logarithms[copies] - self.logarithms[pieces] - ease;
        }
        Progress { score, pieces_laid: before.pieces_laid + 1 }
    }
}
