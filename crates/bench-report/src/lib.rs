//! The stored form of benchmark measurements, which the benchmarks write and the report reads.

use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The version of [`Measurements`] that is written.
pub const VERSION: u32 = 1;

/// The workspace's root folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate lies in crates/")
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Where new sections wait for the report, one file each.
pub fn inbox() -> PathBuf {
    target().join("measurements")
}

/// The contents of `bench-results/measurements.json`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Measurements {
    /// The file's format.
    pub version: u32,
    /// The results.
    pub sections: Vec<Section>,
}

/// The results of one group of benchmarks, all from one run.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Section {
    /// The group.
    pub name: String,
    /// The unit of the records' values.
    pub unit: String,
    /// Where and when it was measured.
    pub machine: Machine,
    /// The results.
    pub records: Vec<Record>,
}

impl Section {
    /// Leaves this section in the [`inbox`], in place of any earlier one of its name.
    pub fn save(&self) -> std::io::Result<()> {
        std::fs::create_dir_all(inbox())?;
        std::fs::write(inbox().join(format!("{}.json", self.name)), serde_json::to_vec(self)?)
    }
}

/// What identifies a run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor's name.
    pub cpu: String,
    /// The threads that it can run at once.
    pub cores: usize,
    /// The output of `rustc --version`.
    pub compiler: String,
    /// The commit, with `-dirty` if the code differed from it.
    pub commit: String,
    /// When the run began, in UTC. These sort by time.
    pub date: String,
}

impl Machine {
    /// This machine, now.
    pub fn this() -> Self {
        let output = |program: &str, args: &[&str]| {
            let output = Command::new(program).args(args).current_dir(root()).output().ok()?;
            Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
                .filter(|text| output.status.success() && !text.is_empty())
        };
        let linux = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let linux = linux.lines().find_map(|line| {
            Some(line.strip_prefix("model name")?.split_once(':')?.1.trim().to_owned())
        });
        let cpu = linux
            .or_else(|| output("sysctl", &["-n", "machdep.cpu.brand_string"]))
            .or_else(|| std::env::var("PROCESSOR_IDENTIFIER").ok());
        let dirty =
            output("git", &["status", "--porcelain", "--", "crates", "Cargo.toml", "Cargo.lock"])
                .map_or("", |_| "-dirty");
        let now = time::OffsetDateTime::now_utc();
        Self {
            cpu: cpu.unwrap_or_else(|| std::env::consts::ARCH.into()),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            compiler: output("rustc", &["--version"]).unwrap_or("unknown".into()),
            commit: output("git", &["rev-parse", "--short", "HEAD"]).unwrap_or("unknown".into())
                + dirty,
            date: format!(
                "{} {:02}:{:02}:{:02} UTC",
                now.date(),
                now.hour(),
                now.minute(),
                now.second()
            ),
        }
    }
}

/// One strategy on one input.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The method or program.
    pub strategy: String,
    /// The input's name.
    pub input: String,
    /// The input's area.
    pub cells: u64,
    /// The estimate, with the low and high ends of its interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<[f64; 3]>,
    /// If this is set, the interval is the range of that many runs, and not a 95% interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<u32>,
    /// Why there is no value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// What was found, where that differs between strategies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The most heap memory in use beyond the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub peak_bytes: Option<u64>,
    /// A row of counts, in place of a value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub series: Vec<u64>,
}

impl Record {
    /// A record with no result yet.
    pub fn new(strategy: &str, input: &str, cells: u64) -> Self {
        Self { strategy: strategy.into(), input: input.into(), cells, ..Self::default() }
    }

    /// This record with an estimate and its interval.
    pub fn with_value(self, value: f64, low: f64, high: f64) -> Self {
        Self { value: Some([value, low, high]), ..self }
    }

    /// This record with the reason that it has no value.
    pub fn with_failure(self, failure: &str) -> Self {
        Self { failure: Some(failure.into()), ..self }
    }
}
