//! Threads, the time limit, Ctrl-C and short memory.

use crate::progress::{self, Activity};
use crate::{args::LimitArgs, deliver};
use anyhow::{Context, Result};
use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use tilewright_engine::{Cancel, Limits};

/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Signals closer than this are one press. `timeout`, for one, signals a program and then its group.
const ONE_PRESS: Duration = Duration::from_millis(50);

static SEARCHING: AtomicBool = AtomicBool::new(false);

pub(crate) struct Control {
    limits: Limits,
    has_time_limit: bool,
}

impl Control {
    pub(crate) fn new(args: &LimitArgs) -> Result<Self> {
        #[cfg(unix)]
        exit_instead_of_aborting().context("cannot watch for a lack of memory")?;
        #[cfg(unix)]
        clean_up_when_terminated().context("cannot watch for signals")?;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(args.threads.map_or(0, usize::from))
            .use_current_thread();
        pool.build_global().context("cannot start the threads; try a lower --threads")?;
        let limits = Limits::none().with_cancel(watch_for_ctrl_c()?);
        let limits = args.time_limit.into_iter().fold(limits, Limits::with_time);
        Ok(Self { limits, has_time_limit: args.time_limit.is_some() })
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
        SEARCHING.store(true, SeqCst);
        let result = if let Some(activity) = activity.filter(|_| std::io::stderr().is_terminal()) {
            let activity = if self.has_time_limit { activity.with_limit() } else { activity };
            progress::showing(activity, self.limits.clone(), work)
        } else {
            work(&self.limits)
        };
        SEARCHING.store(false, SeqCst);
        result
    }
}

/// Ctrl-C ends a search with its best answer. At any other time, or pressed twice, it quits.
fn watch_for_ctrl_c() -> Result<Cancel> {
    let cancel = Cancel::new();
    let switch = cancel.clone();
    let mut first_press: Option<Instant> = None;
    let handled = ctrlc::set_handler(move || match first_press {
        None if SEARCHING.load(SeqCst) => {
            first_press = Some(Instant::now());
            switch.cancel();
        }
        Some(first) if first.elapsed() < ONE_PRESS => {}
        None | Some(_) => {
            deliver::discard_unfinished();
            std::process::exit(INTERRUPTED);
        }
    });
    handled.context("cannot watch for Ctrl-C")?;
    Ok(cancel)
}

/// The solvers ask before they take large blocks of memory, but a small block can be refused too,
/// and so can a parser's. Rust then prints "memory allocation of N bytes failed" and aborts. This
/// gives that ending the exit code of every other failure.
#[cfg(unix)]
fn exit_instead_of_aborting() -> std::io::Result<()> {
    let (failed, always) = (crate::report::Exit::Failed as i32, AtomicBool::new(true).into());
    signal_hook::flag::register_conditional_shutdown(signal_hook::consts::SIGABRT, failed, always)?;
    Ok(())
}

/// `kill` and `timeout` still end the program, but leave no file half written.
#[cfg(unix)]
fn clean_up_when_terminated() -> std::io::Result<()> {
    use signal_hook::{consts::SIGTERM, iterator::Signals, low_level::emulate_default_handler};
    let mut signals = Signals::new([SIGTERM])?;
    let watch = move || {
        for signal in &mut signals {
            deliver::discard_unfinished();
            let _ = emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().stack_size(1 << 16).spawn(watch).map(drop)
}
