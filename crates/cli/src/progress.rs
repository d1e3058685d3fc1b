//! The progress display, for a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;
use tilewright_engine::{Limits, Question, question::Goal};

/// Work that ends sooner than this shows no progress.
const QUIET: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// The last report: steps done, and their total.
type Latest = Mutex<(u64, u64)>;

/// What a search is doing, for the person who waits.
#[derive(Clone, Copy)]
pub(crate) struct Activity {
    /// Such as "counting covers".
    doing: &'static str,
    /// Whether it may run for very long unless `--time-limit` is given.
    is_open_ended: bool,
    /// Whether Ctrl-C still leaves a cover.
    keeps_best: bool,
}

impl Activity {
    pub(crate) const VERIFYING: Self = Self::bounded("verifying");
    pub(crate) const LISTING: Self =
        Self { is_open_ended: true, ..Self::bounded("listing covers") };

    pub(crate) const DRAWING: Self = Self::bounded("drawing tilings");
    pub(crate) const WEIGHING: Self = Self::bounded("working out the chances");
    pub(crate) const TABULATING: Self =
        Self { is_open_ended: true, keeps_best: true, ..Self::bounded("proving the table") };

    const IMPROVING: Self =
        Self { keeps_best: true, ..Self::bounded("looking for the best cover") };
    const COVERING: Self = Self::bounded("looking for a cover");

    const fn bounded(doing: &'static str) -> Self {
        Self { doing, is_open_ended: false, keeps_best: false }
    }

    pub(crate) fn of(question: &Question) -> Self {
        let open_ended = |doing| Self { is_open_ended: true, ..Self::bounded(doing) };
        match question {
            Question::Shapes(asked) if asked.goal.is_count() => open_ended("counting covers"),
            Question::Shapes(asked) if asked.goal == Goal::Any => {
                open_ended("seeking a cover or a proof")
            }
            Question::Shapes(_) | Question::Squares(_) => Self::IMPROVING,
            Question::Count(_) | Question::CountModulo(_) => open_ended("counting tilings"),
            Question::Domino(_) => open_ended("looking for a cover"),
            Question::Sample(_) => Self::bounded("drawing a tiling"),
            _ => Self::COVERING,
        }
    }

    pub(crate) fn of_rectangles(no_crosses: bool) -> Self {
        if no_crosses { Self::IMPROVING } else { Self::COVERING }
    }

    /// This activity, when the user has set a time limit.
    pub(crate) fn with_limit(self) -> Self {
        Self { is_open_ended: false, ..self }
    }

    /// The display, as an `indicatif` template. It fits in 80 columns.
    fn template(self, knows_total: bool) -> String {
        let gauge = if knows_total { "{bar:12} {percent}%" } else { "{spinner}" };
        let way_out = if self.is_open_ended {
            "no --time-limit; Ctrl-C stops"
        } else if self.keeps_best {
            "Ctrl-C stops with the best so far"
        } else {
            "Ctrl-C stops"
        };
        format!("{gauge} {}, {{elapsed}}; {way_out}", self.doing)
    }
}

/// Runs `work` under `limits`, and shows on standard error how far it is.
pub(crate) fn showing<T>(activity: Activity, limits: Limits, work: impl FnOnce(&Limits) -> T) -> T {
    let latest = Arc::new(Latest::new((0, Limits::UNKNOWN_TOTAL)));
    let reported = latest.clone();
    let limits = limits.with_progress(move |done, total| {
        // Reports come thousands of times a second, so none is worth waiting for the lock.
        if let Ok(mut slot) = reported.try_lock() {
            *slot = (done, total);
        }
    });
    let (working, finished) = channel();
    thread::scope(|scope| {
        // If no thread can be started, the work goes on without a display.
        let _ =
            thread::Builder::new().spawn_scoped(scope, move || draw(activity, &latest, &finished));
        let _until_the_work_ends = working;
        work(&limits)
    })
}

/// Draws until the other end of `finished` is dropped.
fn draw(activity: Activity, latest: &Latest, finished: &Receiver<()>) {
    let bar = ProgressBar::hidden();
    let mut pause = QUIET;
    while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let Ok((done, total)) = latest.lock().map(|report| *report) else { break };
        let template = activity.template(total != Limits::UNKNOWN_TOTAL);
        bar.set_style(ProgressStyle::with_template(&template).expect("the templates are valid"));
        bar.set_length(total);
        bar.set_position(done);
        if pause == QUIET {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
        pause = REDRAW;
    }
    bar.finish_and_clear();
}
