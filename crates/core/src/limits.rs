use crate::Meter;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Why a solver gave up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    #[error("the time limit was reached")]
    TimeLimit,
    /// [`Cancel::cancel`] was called.
    #[error("the search was interrupted")]
    Cancelled,
    /// The method never undoes a choice, and its choices did not work out.
    #[error("this method got stuck and does not backtrack")]
    Incomplete,
    /// Going on would pass the method's documented bound on memory or problem size.
    #[error("the search reached its size limit")]
    SizeLimit,
    /// Floating-point arithmetic lost too much accuracy to be trusted.
    #[error("floating-point accuracy ran out")]
    Accuracy,
    /// The system would not grant the memory to improve on the answer so far.
    #[error("memory ran short")]
    Memory,
}

/// A switch that stops solvers, from another thread or from a progress callback. Clones share it.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every solver that holds this switch to return what it has.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// When a solver must stop, and whom it tells of its progress.
///
/// ```
/// use std::time::Duration;
/// use tilewright_core::{Cancel, Limits, Stop};
///
/// let cancel = Cancel::new();
/// let limits = Limits::none().with_time(Duration::from_secs(10)).with_cancel(cancel.clone());
/// cancel.cancel();
/// assert_eq!(limits.start().check(), Err(Stop::Cancelled));
/// ```
#[derive(Clone, Default)]
pub struct Limits {
    time: Option<Duration>,
    cancel: Option<Cancel>,
    progress: Option<Arc<Progress>>,
    method: Option<Arc<dyn Fn(&'static str) + Send + Sync>>,
    clock: Option<fn() -> Duration>,
}

/// A progress callback, and the work that all meters have reported to it.
struct Progress {
    report: Box<dyn Fn(u64, u64) + Send + Sync>,
    work: AtomicU64,
}

impl Limits {
    /// The `total` that a progress callback gets from a search whose length is not known.
    pub const UNKNOWN_TOTAL: u64 = u64::MAX;

    /// Run to the end.
    pub fn none() -> Self {
        Self::default()
    }

    /// Stop after `time`, counted afresh from each call of a solver.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stop after `time`, unless these limits already have a time.
    #[must_use]
    pub fn or_time(self, time: Duration) -> Self {
        Self { time: self.time.or(Some(time)), ..self }
    }

    /// The time after which to stop, if there is one.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// Read the time from `now`, which counts from any fixed moment.
    ///
    /// This is for `wasm32-unknown-unknown`, where only the host has a clock. Without it, the time is
    /// estimated there from the work that is done, and may be off by a factor of ten either way.
    #[must_use]
    pub fn with_clock(self, now: fn() -> Duration) -> Self {
        Self { clock: Some(now), ..self }
    }

    /// Stop when `cancel` is thrown.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// Call `report(done, total)` often during every search, from any of its threads.
    ///
    /// Where the length of the search is not known, `total` is [`Self::UNKNOWN_TOTAL`] and `done`
    /// counts the units of work so far. If `report` throws the cancel switch, the search stops.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        let progress = Progress { report: Box::new(report), work: AtomicU64::new(0) };
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    /// Call `report(name)` whenever a solver that chooses among methods takes one up. The last name
    /// is that of the method which gave the result. The shapes solver reports these.
    #[must_use]
    pub fn with_method_report(self, report: impl Fn(&'static str) + Send + Sync + 'static) -> Self {
        Self { method: Some(Arc::new(report)), ..self }
    }

    /// Starts the time running, for a solver to count its work against. Solvers call this first.
    pub fn meter(&self) -> Meter {
        Meter::new(self.clone(), self.deadline())
    }

    /// Starts the time running, so that several solvers can share it: see [`Clock::remaining`].
    pub fn start(&self) -> Clock<'_> {
        Clock::new(self, self.deadline())
    }

    fn deadline(&self) -> Option<Duration> {
        self.time.and_then(|time| self.now().checked_add(time))
    }

    fn now(&self) -> Duration {
        self.clock.unwrap_or(crate::time::now)()
    }

    pub(crate) fn report_method(&self, name: &'static str) {
        self.method.iter().for_each(|report| report(name));
    }

    /// Reports `fraction` if there is one, and otherwise the work so far, with `work` added.
    pub(crate) fn report_work(&self, work: u64, fraction: Option<(u64, u64)>) {
        let Some(progress) = &self.progress else { return };
        let so_far = progress.work.fetch_add(work, Relaxed).saturating_add(work);
        let (done, total) = fraction.unwrap_or((so_far, Self::UNKNOWN_TOTAL));
        (progress.report)(done, total);
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Limits");
        fields.field("time", &self.time).field("cancel", &self.cancel).finish_non_exhaustive()
    }
}

/// [`Limits`] whose time is running.
#[derive(Debug, Clone, Copy)]
pub struct Clock<'a> {
    limits: &'a Limits,
    deadline: Option<Duration>,
}

impl<'a> Clock<'a> {
    pub(crate) fn new(limits: &'a Limits, deadline: Option<Duration>) -> Self {
        Self { limits, deadline }
    }

    /// Fails once the work should stop. This reads the clock, so loops use a [`Meter`].
    pub fn check(&self) -> Result<(), Stop> {
        if self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| self.limits.now() >= deadline) {
            Err(Stop::TimeLimit)
        } else {
            Ok(())
        }
    }

    /// Counts a step in `steps`, and calls [`Self::check`] on every 1,024th.
    /// Prefer a [`Meter`], which weighs each step and reports progress.
    #[inline]
    pub fn tick(&self, steps: &mut u64) -> Result<(), Stop> {
        *steps = steps.wrapping_add(1);
        if steps.is_multiple_of(1024) { self.check() } else { Ok(()) }
    }

    /// Tells the caller that `done` of `total` steps are finished.
    pub fn report(&self, done: u64, total: u64) {
        self.limits.report_work(0, Some((done, total)));
    }

    /// What is left, for handing to another solver.
    pub fn remaining(&self) -> Limits {
        let time = self.deadline.map(|deadline| deadline.saturating_sub(self.limits.now()));
        // A time too long to have a deadline stays as it is.
        Limits { time: time.or(self.limits.time), ..self.limits.clone() }
    }
}
