//! Criterion's command line, as far as it bears on the rounds. Criterion has already checked it.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use tilewright_bench::rounds::Budget;

const ROUNDS: usize = 18;
const FEWEST_ROUNDS: usize = 3;
const TIME_PER_CASE: Duration = Duration::from_secs(1);
const WARM_UP: Duration = Duration::from_millis(5);

/// A turn lasts this share of the time per case: long against the clock's step, and short against
/// the machine's moods.
const TURNS_IN_TIME: u32 = 80;

/// `--quick` divides the times by this.
const QUICK: u32 = 4;

/// Under `--test`, each case runs once, for no longer than this.
const TEST_LIMIT: Duration = Duration::from_millis(200);

pub(super) fn criterion_folder() -> PathBuf {
    bench_report::target().join("criterion")
}

pub(super) struct Flags(Vec<String>);

impl Flags {
    /// Splits `--flag=value` in two, so that both ways to write it look the same.
    pub(super) fn read() -> Self {
        let split = |arg: String| match arg.split_once('=') {
            Some((flag, value)) if flag.starts_with("--") => vec![flag.into(), value.into()],
            _ => vec![arg],
        };
        Self(std::env::args().skip(1).flat_map(split).collect())
    }

    pub(super) fn has(&self, flag: &str) -> bool {
        self.0.iter().any(|arg| arg == flag)
    }

    pub(super) fn value(&self, flag: &str) -> Option<&str> {
        self.0.iter().skip_while(|&arg| arg != flag).nth(1).map(String::as_str)
    }

    fn seconds(&self, flag: &str) -> Option<Duration> {
        self.value(flag).map(|text| Duration::from_secs_f64(text.parse().unwrap()))
    }

    /// `cargo test` runs a benchmark without `--bench`.
    pub(super) fn is_test(&self) -> bool {
        self.has("--test") || !self.has("--bench")
    }

    pub(super) fn budget(&self) -> Budget {
        let haste = if self.has("--quick") { QUICK } else { 1 };
        let time = self.seconds("--measurement-time").unwrap_or(TIME_PER_CASE) / haste;
        let rounds = self.value("--sample-size").map_or(ROUNDS, |text| text.parse().unwrap());
        Budget {
            rounds: if self.is_test() { 0 } else { rounds },
            fewest_rounds: FEWEST_ROUNDS,
            time,
            turn: time / TURNS_IN_TIME,
            warm_up: self.seconds("--warm-up-time").unwrap_or(WARM_UP) / haste,
            limit: self.is_test().then_some(TEST_LIMIT),
        }
    }

    /// The ids that the command line selects. Criterion knows its filters best, so it is asked.
    pub(super) fn selected_ids(&self) -> Vec<String> {
        // These two cannot be given with `--list`.
        let mut args = self.0.clone();
        args.retain(|arg| arg != "--test");
        if let Some(at) = args.iter().position(|arg| arg == "--profile-time") {
            args.drain(at..at + 2);
        }
        let this = std::env::current_exe().unwrap();
        let listing = Command::new(this).args(args).arg("--list").output().unwrap();
        assert!(listing.status.success(), "{}", String::from_utf8_lossy(&listing.stderr));
        let listing = String::from_utf8(listing.stdout).unwrap();
        listing.lines().filter_map(|line| Some(line.strip_suffix(": benchmark")?.into())).collect()
    }
}
