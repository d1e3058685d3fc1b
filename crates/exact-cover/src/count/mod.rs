//! The number of solutions.
//!
//! The first choices [`split`] the search into tasks for the threads. Each task is a [`Search`],
//! which hands over to a [`batch`] as soon as what is left is small enough. If the whole problem is,
//! it is packed only once.
//!
//! Most partial solutions are dead ends. With no geometry, the only one that shows early is an item that
//! has no option left. So the time goes into looking up options, a few nanoseconds each.

mod batch;
mod split;

use crate::memo::Memo;
use crate::search::Search;
use crate::{index::Index, partial::Partial, problem::Problem};
use batch::{Batches, Packed};
use split::{Fate, split};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Error, Limits, Meter, Stop, ensure_room};

/// A long count is split into so many tasks, for the threads and the progress bar.
const ENOUGH_TASKS: usize = 256;

/// The most choices that a task starts with.
const MOST_FIRST_CHOICES: usize = 16;

/// Counts the solutions. Partial solutions that leave the same problem are often counted together,
/// so this is far quicker than listing them.
///
/// Fails with [`Error::Stopped`] at a limit, and if the count outgrows its type.
/// The crate's front page has an example.
pub fn count(problem: &Problem, limits: &Limits) -> Result<u128, Error> {
    let Counted { solutions, stop } = count_so_far(problem, limits)?;
    stop.map_or(Ok(solutions), |stop| Err(stop.into()))
}

/// What a count came to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// There are at least so many solutions, and exactly so many unless the count was stopped.
    pub solutions: u128,
    /// What ended the count early, if anything did.
    pub stop: Option<Stop>,
}

/// Counts as [`count`] does, but at a limit it tells how many solutions it had found by then.
pub fn count_so_far(problem: &Problem, limits: &Limits) -> Result<Counted, Error> {
    let total = Mutex::new(0);
    let stop = match add_up(problem, &total, &mut limits.meter()) {
        Ok(()) => None,
        Err(Error::Stopped(stop)) => Some(stop),
        Err(error) => return Err(error),
    };
    Ok(Counted { solutions: total.into_inner().unwrap_or_else(PoisonError::into_inner), stop })
}

/// The solutions that have the `chosen` options.
struct Task {
    chosen: Vec<usize>,
    /// The number of tasks that it stands for.
    weight: u64,
}

/// Makes one more choice in every task, until there are enough tasks or all are small.
fn tasks(mut start: Partial, meter: &mut Meter) -> Result<Vec<Task>, Error> {
    let mut tasks = Vec::new();
    for depth in 1..=MOST_FIRST_CHOICES {
        let fate = |partial: &Partial| match partial.chosen().len() {
            0 => Fate::Split,
            MOST_FIRST_CHOICES => Fate::Keep,
            _ if batch::is_in_reach(partial) => Fate::Keep,
            chosen if chosen < depth => Fate::Split,
            _ => Fate::SplitIfSymmetric,
        };
        tasks.clear();
        let keep = |partial: &Partial, weight| {
            let task = Task { chosen: partial.chosen().collect(), weight };
            ensure_room(&mut tasks, 1).map(|()| tasks.push(task))
        };
        split(&mut start, fate, keep, meter)?;
        if tasks.len() >= ENOUGH_TASKS || tasks.iter().all(|task| task.chosen.len() < depth) {
            break;
        }
    }
    Ok(tasks)
}

/// What a thread needs for a task. It is kept for the next, which spares setting it up again.
struct Worker {
    search: Search,
    batches: Batches,
}

fn add_up(problem: &Problem, total: &Mutex<u128>, meter: &mut Meter) -> Result<(), Error> {
    let (index, memo) = (Arc::new(Index::new(problem.clone(), meter)?), Arc::<Memo>::default());
    let start = Partial::new(index.clone())?;
    let (packed, tasks) = (batch::packed(&start, meter)?, tasks(start, meter)?);
    let (started, idle) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
    let run = |task: &Task| -> Result<(), Error> {
        let meter = &mut meter.fork();
        meter.set_fraction(started.fetch_add(1, Relaxed), tasks.len() as u64);
        let spare = idle().pop();
        let mut worker = spare.map_or_else(|| Worker::new(&index, &memo, packed.clone()), Ok)?;
        let result = worker.run(task, meter);
        let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
        let found = worker.search.found.checked_mul(task.weight.into());
        *total = found.and_then(|found| total.checked_add(found)).ok_or(Stop::SizeLimit)?;
        idle().push(worker);
        result
    };
    try_map_all(&tasks, run).map(drop)
}

impl Worker {
    fn new(
        index: &Arc<Index>,
        memo: &Arc<Memo>,
        packed: Option<Arc<Packed>>,
    ) -> Result<Self, Error> {
        let search = Search::new(Partial::new(index.clone())?, memo.clone());
        let mut batches = Batches::default();
        batches.start_on(packed);
        Ok(Self { search, batches })
    }

    fn run(&mut self, task: &Task, meter: &mut Meter) -> Result<(), Error> {
        self.search.restart(&task.chosen);
        while self.search.advance(&mut self.batches, u64::MAX, meter)? {}
        Ok(())
    }
}
