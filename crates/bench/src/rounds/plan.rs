//! Who plays when. The same rules hold for every strategy, ours or not.

use crate::Case;
use std::time::Duration;

/// With three, a visit's first turn, which may meet cold caches, is not the typical one.
const ROUNDS_PER_VISIT: usize = 3;

/// What a case may spend.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// The most rounds. With none, there are only the trials.
    pub rounds: usize,
    /// The rounds that even the slowest case plays.
    pub fewest_rounds: usize,
    /// The most time in all its turns together. A slow case plays fewer rounds to keep within it.
    pub time: Duration,
    /// A turn has as many runs as fit in this, and at least one.
    pub turn: Duration,
    /// The time for which it runs before anything is measured. Each visit starts with its share.
    pub warm_up: Duration,
    /// If this is set, it stops once three rounds in a row are within this fraction of each other.
    pub precision: Option<f64>,
    /// A limit for the trials in place of the cases' own.
    pub limit: Option<Duration>,
}

impl Budget {
    pub(super) fn visits(&self, case: &Case) -> usize {
        // Only if the rounds are played in their order can a case stop at any of them.
        let is_in_one_go = case.is_huge || self.precision.is_some();
        if is_in_one_go { 1 } else { self.rounds.div_ceil(ROUNDS_PER_VISIT).max(1) }
    }

    /// Whether `played` are enough, though the case could afford more rounds.
    pub(super) fn is_content_with(&self, played: &[f64]) -> bool {
        let Some((precision, &[a, b, c])) = self.precision.zip(played.last_chunk()) else {
            return false;
        };
        a.max(b).max(c) <= (1.0 + precision) * a.min(b).min(c)
    }

    /// The rounds for a case of which one run takes `run`.
    pub(super) fn rounds_for(&self, run: Duration) -> usize {
        let affordable = self.time.div_duration_f64(run) as usize;
        affordable.max(self.fewest_rounds).min(self.rounds)
    }
}

/// The number of a round: the first rounds of all visits come first, then the second ones.
///
/// A case that can afford n rounds plays those numbered below n. So they lie in as many visits as
/// they can, and of any two cases, the quicker plays in every round of the slower.
pub(super) fn round_number(visit: usize, visits: usize, round_of_visit: usize) -> usize {
    round_of_visit * visits + visit
}

/// The contest of each visit in turn, given how many visits each has. A contest's visits come at
/// even intervals through the list.
pub(super) fn order_of_visits(visits: &[usize]) -> Vec<usize> {
    let mut order: Vec<(f64, usize)> = Vec::new();
    for (contest, &count) in visits.iter().enumerate() {
        let offset = contest as f64 / visits.len() as f64;
        order.extend((0..count).map(|visit| ((visit as f64 + offset) / count as f64, contest)));
    }
    order.sort_by(|a, b| a.0.total_cmp(&b.0));
    order.into_iter().map(|(_, contest)| contest).collect()
}
