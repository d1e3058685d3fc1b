//! Threads, time limits, Ctrl-C and the progress display.

use crate::{args::LimitArgs, output};
use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use tilewright_core::{Cancel, Limits};

/// The limit for searches that can always go on improving.
pub(crate) const DEFAULT_LIMIT: Duration = Duration::from_secs(10);

/// Work that ends sooner than this shows no progress.
const QUIET: Duration = Duration::from_millis(500);

static SEARCHING: AtomicBool = AtomicBool::new(false);

pub(crate) struct Control {
    time_limit: Option<Duration>,
    cancel: Cancel,
}

impl Control {
    pub(crate) fn new(args: &LimitArgs) -> anyhow::Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(args.threads.map_or(0, usize::from))
            .use_current_thread();
        pool.build_global().context("cannot start the threads; try a lower --threads")?;
        // Ctrl-C ends a search with its best answer. At any other time, or pressed twice, it quits.
        let cancel = Cancel::new();
        let switch = cancel.clone();
        let handled = ctrlc::set_handler(move || {
            if switch.is_cancelled() || !SEARCHING.load(SeqCst) {
                output::discard_unfinished();
                std::process::exit(130);
            }
            switch.cancel();
        });
        handled.context("cannot watch for Ctrl-C")?;
        Ok(Self { time_limit: args.time_limit, cancel })
    }

    /// Runs `work` under the user's time limit, or else `default`, showing progress on a terminal.
    pub(crate) fn search<T>(
        &self,
        default: Option<Duration>,
        work: impl FnOnce(&Limits) -> T,
    ) -> T {
        let limits = Limits::none().with_cancel(self.cancel.clone());
        let limits = self.time_limit.or(default).into_iter().fold(limits, Limits::with_time);
        SEARCHING.store(true, SeqCst);
        let result = if std::io::stderr().is_terminal() {
            with_progress(limits, work)
        } else {
            work(&limits)
        };
        SEARCHING.store(false, SeqCst);
        result
    }
}

fn with_progress<T>(limits: Limits, work: impl FnOnce(&Limits) -> T) -> T {
    let bar = &ProgressBar::hidden();
    let reporter = bar.clone();
    let limits = limits.with_progress(move |done, total| {
        reporter.set_length(total);
        reporter.set_position(done);
    });
    let (finished, wait) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut pause = QUIET;
            while wait.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let template = match bar.length() {
                    Some(_) => "{bar:40} {percent}%, {elapsed}; Ctrl-C stops",
                    None => "{spinner} searching for {elapsed}; Ctrl-C stops with the best so far",
                };
                bar.set_style(
                    ProgressStyle::with_template(template).expect("the templates are valid"),
                );
                if pause == QUIET {
                    bar.set_draw_target(indicatif::ProgressDrawTarget::stderr());
                }
                bar.tick();
                pause = Duration::from_millis(100);
            }
            bar.finish_and_clear();
        });
        let _hang_up = finished;
        work(&limits)
    })
}
