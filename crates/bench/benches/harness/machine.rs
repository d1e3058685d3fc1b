//! Where and when a run takes place.

use bench_report::{Machine, root};
use std::process::Command;
use sysinfo::{CpuRefreshKind, System};
use tilewright_bench::cores;

/// This machine, now.
pub(super) fn this_machine() -> Machine {
    let mut system = System::new();
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    let changes = output("git", "status --porcelain -- crates Cargo.toml Cargo.lock");
    let commit = output("git", "rev-parse --short HEAD").unwrap_or("unknown".into());
    let now = time::OffsetDateTime::now_utc();
    let (hour, minute, second) = now.to_hms();
    Machine {
        cpu: system.cpus().first().map_or("unknown", |cpu| cpu.brand().trim()).into(),
        cores: cores(),
        compiler: output("rustc", "--version").unwrap_or("unknown".into()),
        commit: if changes.is_some() { commit + "-dirty" } else { commit },
        date: format!("{} {hour:02}:{minute:02}:{second:02} UTC", now.date()),
    }
}

/// What a program prints at the workspace's root, if it succeeds and prints anything.
fn output(program: &str, words: &str) -> Option<String> {
    let output = Command::new(program).args(words.split(' ')).current_dir(root()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    (output.status.success() && !text.is_empty()).then_some(text)
}
