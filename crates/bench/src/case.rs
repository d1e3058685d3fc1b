//! What is measured: one strategy on one input.

use serde::{Deserialize, Serialize};
use std::time::Duration;
use tilewright_core::Minimum;

/// A strategy with its input ready.
pub trait Job: Send {
    /// Runs once within `limit`, and then checks the answer. Panics if that is wrong.
    fn trial(&mut self, limit: Duration) -> Trial;

    /// The time of `runs` runs together, with no limit and no check.
    fn time(&mut self, runs: u32) -> Duration;
}

/// What a checked run came to.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Trial {
    /// The time without the check.
    pub seconds: f64,
    /// What the check says.
    pub verdict: Verdict,
    /// The method that settled it, if the strategy chooses among several.
    pub method: Option<String>,
}

impl Trial {
    /// The trial of a strategy that is one method.
    pub fn new(time: Duration, verdict: Verdict) -> Self {
        Self { seconds: time.as_secs_f64(), verdict, method: None }
    }
}

/// What a check says of an answer that it did not find wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It passed, and there is nothing to compare with other strategies.
    Right,
    /// The answer, which every strategy on this input must agree with.
    Answer(String),
    /// What a minimisation reached. It has finished if the two are equal.
    Cost {
        /// The cost of the best cover, if it found one.
        best: Option<u64>,
        /// The proven lower bound.
        bound: u64,
    },
    /// A minimisation that ended by itself, but with no proof that its cover is the best.
    Unproven {
        /// The cost of its cover.
        best: u64,
        /// The proven lower bound.
        bound: u64,
    },
    /// The limit passed.
    TimedOut,
    /// There is no answer for another reason, such as `gave up`.
    Failed(String),
}

impl Verdict {
    /// The answer to "is there a cover?".
    pub fn has_cover(yes: bool) -> Self {
        Self::Answer(if yes { "cover" } else { "no cover" }.into())
    }

    /// The verdict on these covers together, once they are checked.
    pub fn of_minima(found: &[Minimum]) -> Self {
        let best = found.iter().map(Minimum::count).sum();
        let bound = found.iter().map(Minimum::lower_bound).sum();
        if best == bound || found.iter().any(|found| found.stop().is_some()) {
            Self::Cost { best: Some(best), bound }
        } else {
            Self::Unproven { best, bound }
        }
    }

    /// The best cost, if there is one, and the lower bound; if this was a minimisation.
    pub fn cost(&self) -> Option<(Option<u64>, u64)> {
        match *self {
            Self::Cost { best, bound } => Some((best, bound)),
            Self::Unproven { best, bound } => Some((Some(best), bound)),
            Self::Right | Self::Answer(_) | Self::TimedOut | Self::Failed(_) => None,
        }
    }

    /// Whether the run came to an answer.
    pub fn is_finished(&self) -> bool {
        match *self {
            Self::Right | Self::Answer(_) | Self::Unproven { .. } => true,
            Self::Cost { best, bound } => best == Some(bound),
            Self::TimedOut | Self::Failed(_) => false,
        }
    }
}

/// Where a job runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// In the benchmark's own process.
    Here,
    /// The same, but on each core in turn: see [`OnEachCore`](crate::jobs::OnEachCore).
    EachCore,
    /// In a child process, because it takes no limit and has to be killed instead.
    Killable,
    /// In a new process for every run, because it keeps tables from one run to the next.
    Fresh,
}

/// One strategy on one input. The cases that share a group and an input are compared.
pub struct Case {
    /// The criterion group, and the section of the report.
    pub group: &'static str,
    /// The method.
    pub strategy: String,
    /// The input's name.
    pub input: String,
    /// The input's size, for the charts' x axis.
    pub cells: u64,
    /// The job that it does, in a group whose strategies do not all do the same.
    pub task: Option<&'static str>,
    /// The size of the pool that it runs in. With `None` it is called as a program would call it:
    /// from outside any pool, with all threads at its disposal.
    pub threads: Option<usize>,
    /// How long it may take before it counts as not finishing.
    pub limit: Duration,
    /// The rounds that it plays however long they take. With `None`, it plays those it can afford.
    pub rounds: Option<usize>,
    /// Whether its input takes gigabytes. A system can be busy for a minute after it gets those back,
    /// which would disturb other cases. So this one is visited only once, at the end.
    pub is_huge: bool,
    /// Where it runs.
    pub place: Place,
    /// Whether its peak memory is counted too, in a run of its own.
    pub counts_memory: bool,
    /// Builds the input.
    pub prepare: Box<dyn Fn() -> Box<dyn Job> + Send + Sync>,
}

impl Case {
    /// A case with no group yet, on one thread, with a limit of ten seconds.
    pub fn new<J: Job + 'static>(
        strategy: &str,
        input: &str,
        cells: u64,
        prepare: impl Fn() -> J + Send + Sync + 'static,
    ) -> Self {
        Self {
            group: "",
            strategy: strategy.into(),
            input: input.into(),
            cells,
            task: None,
            threads: Some(1),
            limit: Duration::from_secs(10),
            rounds: None,
            is_huge: false,
            place: Place::Here,
            counts_memory: false,
            prepare: Box::new(move || Box::new(prepare())),
        }
    }

    /// The name that criterion shows and filters on.
    pub fn id(&self) -> String {
        format!("{}/{}/{}", self.group, self.strategy, self.input)
    }

    /// This case under another strategy's name.
    pub fn named(self, strategy: &str) -> Self {
        Self { strategy: strategy.into(), ..self }
    }

    /// This case with another name for its input.
    pub fn on_input(self, input: &str) -> Self {
        Self { input: input.into(), ..self }
    }

    /// This case with a fixed number of rounds.
    pub fn for_rounds(self, rounds: usize) -> Self {
        Self { rounds: Some(rounds), ..self }
    }

    /// This case with another limit.
    pub fn within(self, seconds: u64) -> Self {
        Self { limit: Duration::from_secs(seconds), ..self }
    }

    /// This case in a pool of `threads`.
    pub fn on_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// This case on all threads, called from outside their pool.
    pub fn on_all_threads(self) -> Self {
        Self { threads: None, ..self }
    }

    /// This case in another place.
    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }
}
