//! The covers one after another.
//!
//! The search cannot pause, so it takes the job in batches. A task that is too long for one batch is
//! split by its next choice.

use super::Packed;
use super::search::{Goal, Searcher};
use super::split::{Task, children};
use crate::{model::Model, setup::Placed};
use tilewright_core::{Meter, Stop};

/// The work of a batch, which is about four milliseconds.
const BATCH: u64 = 1 << 22;

pub(crate) struct Lister {
    packed: Packed,
    searcher: Searcher,
    /// The next of each is the last.
    tasks: Vec<Task>,
    ready: Vec<Vec<Placed>>,
}

impl Lister {
    /// `None` if the model is too large.
    pub(crate) fn new(model: &Model) -> Option<Self> {
        let packed = Packed::new(model)?;
        let tasks = vec![Task { state: packed.start(), weight: 1, laid: vec![] }];
        Some(Self { packed, searcher: Searcher::new(Goal::All), tasks, ready: Vec::new() })
    }

    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<Placed>>, Stop> {
        while self.ready.is_empty() {
            let Some(task) = self.tasks.pop() else { break };
            match self.searcher.run(&self.packed, task.state, BATCH, meter) {
                Ok(_) => {
                    let ends = self.searcher.covers().iter().rev();
                    self.ready.extend(ends.map(|end| [&task.laid[..], end].concat()));
                }
                Err(Stop::Incomplete) => {
                    self.tasks.extend(children(&self.packed, &task, &[]).into_iter().rev());
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(self.ready.pop())
    }
}

impl std::fmt::Debug for Lister {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Lister").field("tasks", &self.tasks.len()).finish_non_exhaustive()
    }
}
