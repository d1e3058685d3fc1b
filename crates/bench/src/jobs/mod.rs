//! The kinds of [`Job`]: a function here, a child process that waits for orders, and a whole command.

mod call;
mod command;
mod each_core;
mod worker;

pub use call::Call;
pub use command::{WholeCommand, tilewright};
pub use each_core::OnEachCore;
pub use worker::{Worker, serve};

use crate::{Case, Job, Place, Trial};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Makes `case` ready in its [`Place`]. `probe` is the path of the program of that name.
pub fn start(case: &Case, probe: &Path) -> Box<dyn Job> {
    match case.place {
        Place::Here => start_here(case),
        Place::EachCore => Box::new(OnEachCore::new((case.prepare)(), case.threads.unwrap_or(1))),
        Place::Killable => Box::new(Worker::start(serving(probe, &case.id())).killed_at_limit()),
        Place::Fresh => Box::new(Fresh { probe: probe.into(), id: case.id() }),
    }
}

/// Makes `case` ready in this process, on its threads.
pub fn start_here(case: &Case) -> Box<dyn Job> {
    let job = (case.prepare)();
    let Some(threads) = case.threads else { return job };
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    Box::new(InPool { pool, job })
}

fn serving(probe: &Path, id: &str) -> Command {
    let mut command = Command::new(probe);
    command.args(["serve", id]);
    command
}

struct InPool {
    pool: ThreadPool,
    job: Box<dyn Job>,
}

impl Job for InPool {
    fn trial(&mut self, limit: Duration) -> Trial {
        self.pool.install(|| self.job.trial(limit))
    }

    fn time(&mut self, runs: u32) -> Duration {
        self.pool.install(|| self.job.time(runs))
    }
}

/// A new worker for every run. Only the run is timed, not the start of the process.
struct Fresh {
    probe: PathBuf,
    id: String,
}

impl Fresh {
    fn worker(&self) -> Worker {
        Worker::start(serving(&self.probe, &self.id))
    }
}

impl Job for Fresh {
    fn trial(&mut self, limit: Duration) -> Trial {
        self.worker().trial(limit)
    }

    fn time(&mut self, runs: u32) -> Duration {
        (0..runs).map(|_| self.worker().time(1)).sum()
    }
}
