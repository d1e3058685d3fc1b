//! A job that meets every core, for measuring what threads bring.
//!
//! The cores of one machine need not be equally fast: some are built smaller, and a virtual one
//! slows down whenever another guest uses its twin. If one of two cores has 60% of the other's
//! speed, then two threads are 1.6 times as fast as the quick core alone, and 2.7 times as fast as
//! the slow one. Neither says anything about the code. Against the cores' mean speed it is 2.

use crate::{Job, Trial};
use core_affinity::CoreId;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::time::Duration;

/// On a large machine, this many teams stand for the rest.
const MOST_TEAMS: usize = 4;

/// Runs a job on one team of cores after another, and gives the time at their mean speed.
pub struct OnEachCore {
    teams: Vec<ThreadPool>,
    job: Box<dyn Job>,
}

impl OnEachCore {
    /// Each team has `threads` cores.
    pub fn new(job: Box<dyn Job>, threads: usize) -> Self {
        let cores = core_affinity::get_core_ids().unwrap_or_default();
        let teams = cores.chunks_exact(threads);
        let step = teams.len().div_ceil(MOST_TEAMS).max(1);
        let mut teams: Vec<_> = teams.step_by(step).map(|team| pool(threads, team)).collect();
        if teams.is_empty() {
            teams.push(pool(threads, &[]));
        }
        Self { teams, job }
    }
}

/// Each thread keeps to its own one of `cores`, where the system allows that.
fn pool(threads: usize, cores: &[CoreId]) -> ThreadPool {
    let cores = cores.to_vec();
    let pin = move |thread: usize| {
        if let Some(&core) = cores.get(thread) {
            core_affinity::set_for_current(core);
        }
    };
    ThreadPoolBuilder::new().num_threads(threads).start_handler(pin).build().unwrap()
}

/// Speeds add up, and times do not, so this is the harmonic mean.
fn at_mean_speed(seconds: &[f64]) -> f64 {
    seconds.len() as f64 / seconds.iter().map(|time| time.recip()).sum::<f64>()
}

impl Job for OnEachCore {
    fn trial(&mut self, limit: Duration) -> Trial {
        let mut trials: Vec<Trial> =
            self.teams.iter().map(|team| team.install(|| self.job.trial(limit))).collect();
        let seconds: Vec<f64> = trials.iter().map(|trial| trial.seconds).collect();
        let unfinished = trials.iter().position(|trial| !trial.verdict.is_finished());
        Trial { seconds: at_mean_speed(&seconds), ..trials.swap_remove(unfinished.unwrap_or(0)) }
    }

    fn time(&mut self, runs: u32) -> Duration {
        let on_team = |team: &ThreadPool| team.install(|| self.job.time(runs)).as_secs_f64();
        let seconds: Vec<f64> = self.teams.iter().map(on_team).collect();
        Duration::from_secs_f64(at_mean_speed(&seconds))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn work_shared_out_perfectly_shows_a_speed_up_of_the_number_of_cores() {
        // In 3 s, a core that needs 4 s does three quarters of the job, and one that needs 12 the rest.
        assert!((super::at_mean_speed(&[4.0, 12.0]) / 3.0 - 2.0).abs() < 1e-9);
    }
}
