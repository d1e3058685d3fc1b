//! Threads, the time limit and Ctrl-C.

use crate::progress::{self, Activity};
use crate::{args::value, signals};
use anyhow::{Context, Result};
use clap::ArgMatches;
use std::io::IsTerminal;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};
use tilewright_engine::{Cancel, Limits};

pub(crate) struct Control {
    cancel: Cancel,
    /// It counts from the start of the command, so reading the board is part of it.
    time_limit: Option<Duration>,
    start: Instant,
}

impl Control {
    pub(crate) fn new(args: &ArgMatches) -> Result<Self> {
        let (start, cancel) =
            (Instant::now(), signals::watch().context("cannot watch for signals")?);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(value::<u16>(args, "threads").map_or(0, usize::from))
            .use_current_thread();
        pool.build_global().context("cannot start the threads; try a lower --threads")?;
        Ok(Self { cancel, time_limit: value(args, "time-limit"), start })
    }

    /// For work that has no best answer to save. Ctrl-C then also ends a long pass over a grid.
    pub(crate) fn quit_soon_after_ctrl_c(&self) {
        signals::IS_IMPATIENT.store(true, SeqCst);
    }

    fn limits(&self) -> Limits {
        let left = self.time_limit.map(|limit| limit.saturating_sub(self.start.elapsed()));
        left.into_iter().fold(Limits::none().with_cancel(self.cancel.clone()), Limits::with_time)
    }

    /// Runs `work` under the user's limits, showing progress on a terminal.
    pub(crate) fn search<T>(&self, activity: Activity, work: impl FnOnce(&Limits) -> T) -> T {
        self.search_showing(Some(activity), work)
    }

    /// As [`Self::search`], with no display if there is no `activity`.
    pub(crate) fn search_showing<T>(
        &self,
        activity: Option<Activity>,
        work: impl FnOnce(&Limits) -> T,
    ) -> T {
        signals::IS_SEARCHING.store(true, SeqCst);
        let result = if let Some(activity) = activity.filter(|_| std::io::stderr().is_terminal()) {
            let activity = if self.time_limit.is_some() { activity.with_limit() } else { activity };
            progress::showing(activity, self.limits(), work)
        } else {
            work(&self.limits())
        };
        signals::IS_SEARCHING.store(false, SeqCst);
        result
    }
}
