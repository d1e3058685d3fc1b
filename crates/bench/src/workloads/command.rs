//! The `tilewright` command from file to answer, beside its solver alone.

use super::source::Source;
use super::{counting, domino, rectangles};
use crate::jobs::{WholeCommand, tilewright};
use crate::paths::{from_root, scratch};
use crate::{Case, Verdict};
use std::path::{Path, PathBuf};
use std::process::Command;
use tilewright_core::{Board, Limits};

/// A subcommand on a board.
#[derive(Clone)]
pub(super) struct Task {
    subcommand: &'static str,
    source: Source,
    /// The number that its summary must give, by the library.
    number: fn(&Board) -> String,
}

impl Task {
    pub(super) fn domino(source: Source) -> Self {
        Self { subcommand: "domino", source, number: |board| domino::most(board).to_string() }
    }

    fn rectangles(source: Source) -> Self {
        let number = |board: &_| tilewright_rectangles::cover(board).unwrap().count().to_string();
        Self { subcommand: "rectangles", source, number }
    }

    fn count(source: Source) -> Self {
        let number =
            |board: &_| tilewright_domino_count::count(board, &Limits::none()).unwrap().to_string();
        Self { subcommand: "count", source, number }
    }

    fn command(&self, program: &Path, options: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.arg(self.subcommand).arg(self.source.file()).args(options);
        command
    }

    /// With `--format summary` and `options`. `program` is today's command if it is `None`.
    pub(super) fn summary(
        &self,
        strategy: &str,
        program: Option<PathBuf>,
        options: &'static [&'static str],
    ) -> Case {
        let task = self.clone();
        Case::new(strategy, &self.source.name, self.source.area, move || {
            let mut command =
                task.command(program.as_deref().unwrap_or_else(|| tilewright()), options);
            command.args(["--format", "summary"]);
            let task = task.clone();
            WholeCommand::new(command, move |summary| {
                let number = (task.number)(&task.source.board.get());
                assert!(summary.split(' ').any(|word| word == number), "not {number}: {summary}");
                Verdict::Answer(number)
            })
        })
    }

    fn json(&self) -> Case {
        let task = self.clone();
        Case::new("to json", &self.source.name, self.source.area, move || {
            WholeCommand::new(task.command(tilewright(), &["--format", "json"]), verify)
        })
    }

    /// `TILEWRIGHT_OTHER` may name another build of the command, such as the last release's.
    fn cases(&self, solver: fn(&Source) -> Case) -> Vec<Case> {
        let mut cases = vec![self.summary("to summary", None, &[]), self.json()];
        if let Some(other) = std::env::var_os("TILEWRIGHT_OTHER") {
            cases.push(self.summary("other build", Some(from_root(other)), &[]));
        }
        cases.push(solver(&self.source).named("solver alone").on_all_threads());
        let input = format!("{}, {}", self.subcommand, self.source.name);
        cases.into_iter().map(|case| Case { input: input.clone(), ..case }).collect()
    }
}

fn verify(json: &str) -> Verdict {
    let path = scratch().join("answer.json");
    std::fs::write(&path, json).unwrap();
    let output = Command::new(tilewright()).arg("verify").arg(path).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    Verdict::Right
}

pub(super) fn cases() -> Vec<Case> {
    let family = Source::family;
    let groups = [
        Task::domino(family("full", 8)).cases(domino::grid_with_number),
        Task::domino(family("planted", 1024)).cases(domino::grid_with_number),
        Task::domino(family("holes", 1024)).cases(domino::grid_with_number),
        Task::rectangles(family("caves", 1024)).cases(rectangles::exact),
        Task::count(family("planted", 64)).cases(counting::kasteleyn),
    ];
    groups.into_iter().flatten().collect()
}
