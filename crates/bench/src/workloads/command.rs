//! The `tilewright` command from its start to its exit.

use super::source::Source;
use super::{counting, domino, rectangles, shapes};
use crate::jobs::{WholeCommand, tilewright};
use crate::paths::{from_root, named_by, scratch};
use crate::{Case, Verdict};
use std::path::PathBuf;
use std::process::Command;
use tilewright_core::{Board, Limits};

/// Another build of the command, such as the last release's, if the user names one.
pub(super) fn other_build() -> Option<PathBuf> {
    named_by("TILEWRIGHT_OTHER")
}

/// A command line, in which `BOARD` and `PLATES` stand for files. It runs among the manual's examples.
///
/// The methods that make a case of it take the `program` to run, where `None` is today's command.
/// That checks its own answer, and they differ in what they check besides.
#[derive(Clone)]
pub(super) struct Line {
    input: String,
    words: String,
    source: Source,
}

impl Line {
    pub(super) fn new(words: &str, source: &Source) -> Self {
        let input = words.replace("BOARD", &source.name);
        Self { input, words: words.into(), source: source.clone() }
    }

    /// This line with more words. It stays the same input.
    pub(super) fn with(&self, words: &str) -> Self {
        Self { words: format!("{} {words}", self.words), ..self.clone() }
    }

    /// The summary must hold the number that the library gives for the board.
    pub(super) fn giving(&self, strategy: &str, program: Option<PathBuf>, number: Number) -> Case {
        let board = self.source.board.clone();
        self.briefly().case(strategy, program, move |summary| {
            let number = number(&board.get());
            assert!(summary.split(' ').any(|word| word == number), "not {number}: {summary}");
            Verdict::Answer(number)
        })
    }

    /// The cases on this input must agree on the start of their summaries.
    pub(super) fn agreeing(&self, strategy: &str, program: Option<PathBuf>) -> Case {
        // Covers by shapes that are equally good may have different numbers of pieces.
        let words = if self.words.starts_with("shapes") { 1 } else { 4 };
        self.briefly().case(strategy, program, move |summary| {
            // That is how `--list 1` says that there is a cover.
            let summary = summary.replace("at least 1 cover", "covered:");
            Verdict::Answer(Vec::from_iter(summary.split_whitespace().take(words)).join(" "))
        })
    }

    /// For a line whose summary is unlike those of the others on its input.
    pub(super) fn unchecked(&self, strategy: &str) -> Case {
        self.briefly().case(strategy, None, |_| Verdict::Right)
    }

    /// `probabilities` has no summary.
    fn briefly(&self) -> Self {
        if self.words.starts_with("probabilities") {
            self.clone()
        } else {
            self.with("--format summary")
        }
    }

    fn case(
        &self,
        strategy: &str,
        program: Option<PathBuf>,
        check: impl Fn(&str) -> Verdict + Clone + Send + Sync + 'static,
    ) -> Case {
        let line = self.clone();
        let prepare = move || {
            let mut command = Command::new(program.as_deref().unwrap_or_else(|| tilewright()));
            command.current_dir(from_root("docs/examples"));
            command.args(line.words.split(' ').map(|word| match word {
                "BOARD" => line.source.file(),
                "PLATES" => shapes::plates_file(),
                word => word.into(),
            }));
            WholeCommand::new(command, check.clone())
        };
        Case::new(strategy, &self.input, self.source.area, prepare)
    }
}

/// What a subcommand should find for a board.
type Number = fn(&Board) -> String;

pub(super) fn most_dominoes(board: &Board) -> String {
    domino::most(board).to_string()
}

fn fewest_rectangles(board: &Board) -> String {
    tilewright_rectangles::cover(board).unwrap().count().to_string()
}

fn tilings(board: &Board) -> String {
    tilewright_domino_count::count(board, &Limits::none()).unwrap().to_string()
}

fn verify(json: &str) -> Verdict {
    let path = scratch().join("answer.json");
    std::fs::write(&path, json).unwrap();
    let output = Command::new(tilewright()).arg("verify").arg(path).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    Verdict::Right
}

/// A subcommand with a short output and a long one, and its solver with no files.
fn beside_solver(
    subcommand: &str,
    source: Source,
    number: Number,
    solver: fn(&Source) -> Case,
) -> Vec<Case> {
    let line = Line::new(&format!("{subcommand} BOARD"), &source);
    let mut cases = vec![
        line.giving("to summary", None, number),
        line.with("--format json").case("to json", None, verify),
    ];
    cases.extend(other_build().map(|other| line.giving("other build", Some(other), number)));
    cases.push(solver(&source).named("solver alone").on_all_threads());
    let input = format!("{subcommand}, {}", source.name);
    cases.into_iter().map(|case| case.on_input(&input)).collect()
}

pub(super) fn cases() -> Vec<Case> {
    let family = Source::family;
    let groups = [
        beside_solver("domino", family("full", 8), most_dominoes, domino::grid_with_number),
        beside_solver("domino", family("planted", 1024), most_dominoes, domino::grid_with_number),
        beside_solver("domino", family("holes", 1024), most_dominoes, domino::grid_with_number),
        beside_solver("rectangles", family("caves", 1024), fewest_rectangles, rectangles::exact),
        beside_solver("count", family("planted", 64), tilings, counting::kasteleyn),
    ];
    groups.into_iter().flatten().collect()
}
