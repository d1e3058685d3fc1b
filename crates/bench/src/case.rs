use std::hint::black_box;
use std::time::{Duration, Instant};
use tilewright_core::Limits;

/// What one run of a job came to.
#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct Run {
    /// The time in the solver alone.
    pub time: Duration,
    /// Why there is no answer, such as `gave up`. It is known only from a checked run.
    pub failure: Option<String>,
    /// The most heap memory in use beyond the input, where that was measured.
    pub peak_bytes: u64,
}

/// Runs a strategy on an input that is ready. With `true`, it then checks the answer, and panics
/// if that is wrong.
pub type Job = Box<dyn FnMut(&Limits, bool) -> Run + Send>;

/// One strategy on one input.
pub struct Case {
    /// The criterion group, and the section of the report.
    pub group: &'static str,
    /// The method.
    pub strategy: String,
    /// The input's name.
    pub input: String,
    /// The input's size, for the charts' x axis.
    pub cells: u64,
    /// The number of threads; 0 for all.
    pub threads: usize,
    /// How long it may take before it counts as not finishing.
    pub limit: Duration,
    /// Whether it runs in its own process: to be killed at the limit, or to have its memory measured.
    pub isolated: bool,
    /// Builds the input.
    pub prepare: Box<dyn Fn() -> Job + Send + Sync>,
}

impl Case {
    /// A case that times `solve` on what `make` builds, and hands the result to `check`,
    /// which returns the failure, if there is one.
    pub fn new<I: Send + 'static, T: 'static>(
        (group, strategy, input): (&'static str, &str, &str),
        cells: u64,
        make: impl Fn() -> I + Send + Sync + 'static,
        solve: impl Fn(&mut I, &Limits) -> T + Copy + Send + Sync + 'static,
        check: impl Fn(&I, T) -> Option<&'static str> + Copy + Send + Sync + 'static,
    ) -> Self {
        let prepare = Box::new(move || -> Job {
            let mut input = make();
            Box::new(move |limits, checked| {
                let start = Instant::now();
                let answer = black_box(solve(black_box(&mut input), limits));
                let time = start.elapsed();
                Run {
                    time,
                    failure: checked.then(|| check(&input, answer)).flatten().map(String::from),
                    peak_bytes: 0,
                }
            })
        });
        let limit = Duration::from_secs(10);
        Self {
            group,
            strategy: strategy.into(),
            input: input.into(),
            cells,
            threads: 0,
            limit,
            isolated: false,
            prepare,
        }
    }

    /// The name that criterion shows and filters on.
    pub fn id(&self) -> String {
        format!("{}/{}/{}", self.group, self.strategy, self.input)
    }
}
