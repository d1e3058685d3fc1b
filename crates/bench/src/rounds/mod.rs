//! Paired measurement: the strategies on one input take turns, so that they meet the same machine.
//!
//! A shared machine runs fast for a minute and then slowly. Two times taken a minute apart cannot be
//! compared, but two taken within a second can. So:
//!
//! - The cases that share a group and an input form a *contest*.
//! - In a *round*, each has one short *turn*, in shuffled order. The first case has a second turn,
//!   and the ratio of its two turns shows the noise.
//! - A *visit* builds the inputs anew and plays a few rounds. A contest's visits are spread over the
//!   whole run, so that no one slow spell, and no one lucky layout in memory, decides its result.

mod agreement;
mod contest;
mod plan;

pub use contest::Timings;
pub use plan::Budget;

use crate::{Case, Job};
use contest::Contest;
use rand::SeedableRng;

/// How cases are to be played.
pub struct Rules<'a> {
    /// What a case may spend.
    pub budget: &'a dyn Fn(&Case) -> Budget,
    /// Makes a case ready.
    pub start: &'a dyn Fn(&Case) -> Box<dyn Job>,
    /// Is told the number of visits made and their total.
    pub progress: &'a dyn Fn(usize, usize),
}

/// Plays every contest among `cases`, and returns the timings contest by contest.
/// Panics if an answer is wrong, or two disagree.
pub fn play<'a>(cases: &[&'a Case], rules: &Rules<'_>) -> Vec<Vec<Timings<'a>>> {
    let mut contests: Vec<Contest<'a>> = cases
        .chunk_by(|a, b| (a.group, &a.input) == (b.group, &b.input))
        .map(|cases| Contest::new(cases, rules))
        .collect();
    let mut order =
        plan::order_of_visits(&contests.iter().map(Contest::visits).collect::<Vec<_>>());
    order.sort_by_key(|&contest| contests[contest].is_huge());
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for (done, &contest) in order.iter().enumerate() {
        contests[contest].visit(rules, &mut rng);
        (rules.progress)(done + 1, order.len());
    }
    contests.into_iter().map(Contest::finish).collect()
}
