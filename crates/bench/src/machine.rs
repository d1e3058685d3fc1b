//! The machine that the benchmarks run on.

use bench_report::{Machine, root};
use std::process::Command;
use sysinfo::{CpuRefreshKind, System};

/// The threads that can run at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The bytes that are free. In a container, its limit counts too.
pub(crate) fn free_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let allowed = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    system.available_memory().min(allowed.unwrap_or(u64::MAX))
}

/// This machine, now.
pub fn this_machine() -> Machine {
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
