//! Criterion's command line. Criterion reads it too, for its analysis and its output; here it
//! decides what is measured. A flag that is not listed here is refused.

use clap::Parser;
use regex::Regex;
use std::time::Duration;
use tilewright_bench::Case;
use tilewright_bench::rounds::Budget;

/// Criterion analyses no fewer.
pub(super) const FEWEST_SAMPLES: usize = 10;

/// A case plays as many rounds as fit in its time, between these numbers.
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 18;
const TIME_PER_CASE: Duration = Duration::from_secs(1);

/// Long against the clock's step, and short against the machine's moods.
const TURN: Duration = Duration::from_millis(10);

/// Under `--test`, each case runs once, for no longer than this.
const TEST_LIMIT: Duration = Duration::from_millis(200);

/// Times strategies in paired rounds. The flags are criterion's, and a round is its sample.
#[derive(Parser)]
pub(super) struct Flags {
    /// Run only the cases whose ids match this regular expression
    filter: Option<String>,
    /// Take the filter as one whole id
    #[arg(long)]
    exact: bool,
    /// List the ids
    #[arg(long)]
    pub(super) list: bool,
    /// Run each case once, and store nothing
    #[arg(long)]
    test: bool,
    /// Run each case by itself for so long, and store nothing
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) profile_time: Option<Duration>,

    /// Play this many rounds, however long they take
    #[arg(long, value_name = "ROUNDS", value_parser = clap::value_parser!(u32).range(FEWEST_SAMPLES as i64..))]
    sample_size: Option<u32>,
    /// Spend this long on each case
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    measurement_time: Option<Duration>,
    /// Run each case this long before it is measured
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0.03")]
    warm_up_time: Duration,
    /// Stop a case as soon as three rounds in a row agree within the significance level
    #[arg(long)]
    pub(super) quick: bool,
    /// For --quick, and for telling a change from a baseline
    #[arg(long, value_name = "FRACTION", default_value = "0.05")]
    significance_level: f64,

    /// Keep criterion's results under this name
    #[arg(long, short, value_name = "NAME")]
    save_baseline: Option<String>,
    /// Compare with those results, and fail if a case has none
    #[arg(long, short, value_name = "NAME")]
    pub(super) baseline: Option<String>,
    /// Compare with those results where there are some
    #[arg(long, value_name = "NAME")]
    baseline_lenient: Option<String>,
    /// Show those results, and measure nothing
    #[arg(long, value_name = "NAME")]
    pub(super) load_baseline: Option<String>,
    /// Store nothing, for criterion or for the report
    #[arg(long)]
    discard_baseline: bool,

    /// With `bencher`, standard output has only its lines
    #[arg(long, value_name = "FORMAT", value_parser = ["criterion", "bencher"])]
    output_format: Option<String>,
    /// Show no progress
    #[arg(long)]
    pub(super) quiet: bool,
    #[command(flatten)]
    _left_to_criterion: LeftToCriterion,

    /// Cargo passes this for `cargo bench`, and not for `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
    /// Only ignored cases are to run, and there are none
    #[arg(long, hide = true)]
    ignored: bool,
}

/// The flags that do not bear on the rounds.
#[derive(clap::Args)]
#[command(next_help_heading = "For criterion's analysis and output, as its manual describes")]
struct LeftToCriterion {
    #[arg(long, value_name = "FRACTION")]
    confidence_level: Option<f64>,
    #[arg(long, value_name = "FRACTION")]
    noise_threshold: Option<f64>,
    #[arg(long, value_name = "NUMBER")]
    nresamples: Option<usize>,
    #[arg(long, short, alias = "colour", value_name = "WHEN")]
    color: Option<String>,
    #[arg(long, short)]
    verbose: bool,
    #[arg(long)]
    format: Option<String>,
    #[arg(long, short)]
    noplot: bool,
    /// Criterion is built without its other backend, which would lengthen the build
    #[arg(long, value_name = "BACKEND", value_parser = ["gnuplot"])]
    plotting_backend: Option<String>,
    /// Those that criterion takes and ignores
    #[arg(long, short = 'V', aliases = ["show-output", "include-ignored", "version"], hide = true, action = clap::ArgAction::Count)]
    nocapture: u8,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

impl Flags {
    /// A test for the ids that are to run.
    pub(super) fn selection(&self) -> Result<impl Fn(&str) -> bool, regex::Error> {
        let pattern = match &self.filter {
            Some(id) if self.exact => format!("^{}$", regex::escape(id)),
            filter => filter.clone().unwrap_or_default(),
        };
        let pattern = Regex::new(&pattern)?;
        Ok(move |id: &str| !self.ignored && pattern.is_match(id))
    }

    pub(super) fn is_test(&self) -> bool {
        self.test || !self.bench
    }

    pub(super) fn stores_results(&self) -> bool {
        !self.is_test() && !self.discard_baseline
    }

    pub(super) fn is_bencher(&self) -> bool {
        self.output_format.as_deref() == Some("bencher")
    }

    /// Whether even the slowest case has to go through criterion's analysis.
    fn needs_samples(&self) -> bool {
        let baselines = [&self.save_baseline, &self.baseline, &self.baseline_lenient];
        self.is_bencher() || baselines.iter().any(|name| name.is_some())
    }

    /// The fewest and the most rounds of `case`.
    fn rounds(&self, case: &Case) -> (usize, usize) {
        let fixed = self.sample_size.map(|size| size as usize).or(case.rounds);
        let (fewest, most) = fixed.map_or((FEWEST_ROUNDS, MOST_ROUNDS), |rounds| (rounds, rounds));
        if self.is_test() {
            (0, 0)
        } else if self.quick {
            (fewest.min(FEWEST_ROUNDS), most)
        } else if self.needs_samples() {
            (fewest.max(FEWEST_SAMPLES), most.max(FEWEST_SAMPLES))
        } else {
            (fewest, most)
        }
    }

    pub(super) fn budget(&self, case: &Case) -> Budget {
        let (fewest_rounds, rounds) = self.rounds(case);
        Budget {
            rounds,
            fewest_rounds,
            time: self.measurement_time.unwrap_or(TIME_PER_CASE),
            turn: self.measurement_time.map_or(TURN, |time| time / rounds.max(1) as u32),
            warm_up: self.warm_up_time,
            precision: self.quick.then_some(self.significance_level),
            limit: self.is_test().then_some(TEST_LIMIT),
        }
    }
}
