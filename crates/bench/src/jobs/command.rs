//! A program timed from its start to its exit, as a user waits for it.

use crate::{Job, Trial, Verdict, paths};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// Times a command, and hands what it prints in the trial to `check`.
pub struct WholeCommand<C> {
    command: Command,
    check: C,
}

impl<C: Fn(&str) -> Verdict> WholeCommand<C> {
    /// `check` panics on a wrong answer. A trial's limit is not applied, so the command must be quick.
    pub fn new(command: Command, check: C) -> Self {
        Self { command, check }
    }

    /// The output goes through a pipe, so that no disk is timed.
    fn run(&mut self) -> (Duration, Vec<u8>) {
        let start = Instant::now();
        let output = self.command.output();
        let time = start.elapsed();
        let output = output.unwrap_or_else(|error| panic!("{:?}: {error}", self.command));
        // 1 is the exit code for a proven "no".
        let is_answer = matches!(output.status.code(), Some(0 | 1));
        assert!(is_answer, "{:?}: {}", self.command, String::from_utf8_lossy(&output.stderr));
        (time, output.stdout)
    }
}

impl<C: Fn(&str) -> Verdict + Send> Job for WholeCommand<C> {
    fn trial(&mut self, _: Duration) -> Trial {
        let (time, output) = self.run();
        Trial::new(time, (self.check)(str::from_utf8(&output).unwrap()))
    }

    fn time(&mut self, runs: u32) -> Duration {
        (0..runs).map(|_| self.run().0).sum()
    }
}

/// The `tilewright` command: the one that `TILEWRIGHT_COMMAND` names, or else this workspace's.
pub fn tilewright() -> &'static Path {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    PATH.get_or_init(|| paths::named_by("TILEWRIGHT_COMMAND").unwrap_or_else(build))
}

/// Cargo has no way for a benchmark to depend on another package's program, so it is called.
fn build() -> PathBuf {
    // At the workspace's root, the features are those of `cargo bench`, so its solvers are reused.
    let build = Command::new(env!("CARGO"))
        .args(["build", "--bin", "tilewright"])
        .args(if cfg!(debug_assertions) { None } else { Some("--release") })
        .arg("--message-format=json-render-diagnostics")
        .current_dir(paths::from_root("."))
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(build.status.success(), "cannot build the tilewright command");
    let messages = serde_json::Deserializer::from_slice(&build.stdout);
    let mut messages = messages.into_iter::<serde_json::Value>().map(Result::unwrap);
    messages.find_map(|message| Some(message["executable"].as_str()?.into())).unwrap()
}
