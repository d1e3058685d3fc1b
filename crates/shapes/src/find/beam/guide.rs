//! Which partial covers look the most promising.
//!
//! A penalty stands for the logarithm of the odds against finishing, as far as those differ between
//! partial covers of the same area. It is low if the bare cells have a short border, and if the
//! pieces that are left are easy ones.

use super::{probe::Probe, rims::Rims};
use crate::sweep::beam::{Candidate, Guide, NONE, Path, Score};
use crate::sweep::{Progress, track::Move, track::Track};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_core::{Error, Meter};

/// The penalty for each edge of that border. From 0.4 to 0.9, the hexominoes do as well.
const PER_EDGE: f64 = 0.5;

/// The scale of the noise that keeps a beam from filling with near copies of one partial cover.
const NOISE: f64 = 0.5;

/// So many random numbers are drawn beforehand, which is quicker than one for each candidate.
const NOISES: usize = 1024;

/// How easy each kind is to lay, where all of them can run out.
pub(super) struct Ease {
    /// For the quota of each kind, the logarithm of the share that it would get if it had no limit.
    of_quotas: Vec<f64>,
    /// The pieces in the whole stock, and the logarithm of each number up to that.
    pieces: usize,
    logarithms: Vec<f64>,
}

impl Ease {
    /// For a stock of so many `pieces`. `uses` says how often each quota was drawn on when none could
    /// run out.
    pub(super) fn new(pieces: usize, uses: &[u32]) -> Self {
        // Each counts once more than it was chosen, so that no share is 0.
        let all = f64::from(uses.iter().sum::<u32>()) + uses.len() as f64;
        Self {
            of_quotas: uses.iter().map(|&uses| (f64::from(uses + 1) / all).ln()).collect(),
            pieces,
            logarithms: (0..=pieces).map(|number| (number as f64).ln()).collect(),
        }
    }
}

/// A path's cost is its number of pieces.
pub(super) struct Odds<'a> {
    track: &'a Track<'a>,
    rims: &'a Rims,
    ease: Option<&'a Ease>,
    noises: Vec<f64>,
}

impl<'a> Odds<'a> {
    pub(super) fn new(
        track: &'a Track<'a>,
        rims: &'a Rims,
        ease: Option<&'a Ease>,
        seed: u64,
    ) -> Self {
        // With Gumbel's noise, taking the best is drawing lots that favour a low penalty.
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let gumbel = |_| (-rng.random_range(1e-6..1.0f64).ln()).ln() * NOISE;
        Self { track, rims, ease, noises: (0..NOISES).map(gumbel).collect() }
    }
}

impl Guide for Odds<'_> {
    const PROGRESS: Progress = Progress::Area;

    #[inline]
    fn after(&self, path: &Path, state: &[u64], laid: &Move) -> Option<Score> {
        let (track, Score { cost, mut penalty, .. }) = (self.track, path.score);
        penalty += PER_EDGE * f64::from(self.rims.added_border(track, state, laid));
        if let Some(Ease { of_quotas, pieces, logarithms }) = self.ease {
            // It is good to be rid of a piece whose share of the stock is above its natural one.
            let quota = track.table.draws(track.placement(laid))[0].constraint as usize;
            let copies =
                track.table.constraints[quota].bounds.most - track.format.sum(state, quota);
            let share = logarithms[copies as usize] - logarithms[pieces - cost as usize];
            penalty += of_quotas[quota] - share;
        }
        let lot = (path.place as usize).wrapping_mul(389).wrapping_add(laid.number as usize);
        Some(Score { cost: cost + 1, penalty, rank: penalty + self.noises[lot % NOISES] })
    }

    /// This is most of a beam's work.
    fn drop_doomed(&self, some: &mut Vec<Candidate<'_>>, meter: &mut Meter) -> Result<(), Error> {
        let mut probe = Probe::new(self.track, self.rims);
        some.retain(|(state, path)| {
            path.link.last_move == NONE || !probe.is_doomed(state, path.link.last_move)
        });
        Ok(meter.spend(probe.work)?)
    }
}
