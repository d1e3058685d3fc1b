//! Where and when something was measured.

use crate::root;
use serde::{Deserialize, Serialize};
use std::process::Command;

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
