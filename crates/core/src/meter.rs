use crate::{Clock, Limits, Stop};
use std::time::Duration;

/// The work between two looks at the limits. A unit takes from 1 to about 100 ns, so a look comes
/// every few milliseconds at worst, and at best costs well under 1% of the time.
const WORK_PER_LOOK: usize = 1 << 14;

/// Keeps a search within its [`Limits`] by counting the work that it does.
///
/// Counting steps is not enough, since one step may lay a piece of 65,536 cells. So a solver
/// [spends](Self::spend) a unit for each cell, edge or word that it touches. At the first unit, and
/// at regular amounts of work after it, the meter reports progress and *then* looks at the cancel
/// switch and the time. A progress callback can therefore stop the search, with no second thread.
///
/// ```
/// use tilewright_core::{Cancel, Limits, Stop};
///
/// let cancel = Cancel::new();
/// let limits = Limits::none().with_cancel(cancel.clone()).with_progress(move |work, _| {
///     if work > 1_000_000 {
///         cancel.cancel();
///     }
/// });
/// let mut meter = limits.meter();
/// let endless = std::iter::repeat(100).try_for_each(|work| meter.spend(work));
/// assert_eq!(endless, Err(Stop::Cancelled));
/// ```
#[derive(Debug)]
pub struct Meter {
    limits: Limits,
    deadline: Option<Duration>,
    /// The work since the last look, and the amount that calls for the next.
    work: usize,
    due: usize,
    /// The work before the last look.
    earlier: u64,
    /// The steps done and their total, if the solver knows them.
    fraction: Option<(u64, u64)>,
}

impl Meter {
    pub(crate) fn new(limits: Limits, deadline: Option<Duration>) -> Self {
        Self { limits, deadline, work: 0, due: 0, earlier: 0, fraction: None }
    }

    /// Counts `work` units. Fails once the search should stop.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work = self.work.saturating_add(work);
        if self.work < self.due { Ok(()) } else { self.look() }
    }

    /// Reports progress and looks at the limits now, however little work was done.
    #[cold]
    pub fn look(&mut self) -> Result<(), Stop> {
        self.earlier = self.spent();
        self.limits.report_work(std::mem::take(&mut self.work) as u64, self.fraction);
        let verdict = self.clock().check();
        // A meter that has failed fails again at once, so a caller may pass over one failure.
        self.due = if verdict.is_ok() { WORK_PER_LOOK } else { 0 };
        verdict
    }

    /// All the work that this meter has counted, without that of its forks. Unlike the time, it is
    /// the same in every run, so strategies that take turns by it always give the same answer.
    pub fn spent(&self) -> u64 {
        self.earlier.saturating_add(self.work as u64)
    }

    /// Makes the next reports say that `done` of `total` steps are finished.
    #[inline]
    pub fn set_fraction(&mut self, done: u64, total: u64) {
        self.fraction = Some((done, total));
    }

    /// Tells the caller which method is at work. See [`Limits::with_method_report`].
    pub fn report_method(&self, name: &'static str) {
        self.limits.report_method(name);
    }

    /// A meter under the same limits, for a task that may run on another thread.
    pub fn fork(&self) -> Self {
        Self { fraction: self.fraction, ..Self::new(self.limits.clone(), self.deadline) }
    }

    /// What is left, for handing to another solver.
    pub fn remaining(&self) -> Limits {
        self.clock().remaining()
    }

    fn clock(&self) -> Clock<'_> {
        Clock::new(&self.limits, self.deadline)
    }
}
