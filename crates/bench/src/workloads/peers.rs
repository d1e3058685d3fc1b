//! Tilewright beside programs in other languages. Their sources are in `scripts/peers/`, and
//! `scripts/peers.py` builds them. Each takes its turns as a [`Worker`].

use super::command::{Line, most_dominoes};
use super::source::Source;
use super::{counting, domino, shapes, squares};
use crate::jobs::{WholeCommand, Worker};
use crate::paths::{from_root, in_target};
use crate::{Case, Verdict, boards::FAMILIES};
use std::path::Path;
use std::process::Command;

/// The families whose turned boards are new: turning a random or a symmetric one changes nothing.
const DIRECTED: [&str; 2] = ["far", "snake"];

const OPTIMISERS: [&str; 2] = ["CP-SAT", "HiGHS"];

/// A program of `matchers.cpp`.
fn matcher(name: &str, source: &Source) -> Command {
    let mut command = Command::new(in_target("peers/matchers"));
    command.arg(name).arg(source.file());
    command
}

/// A program of `solvers.py`.
fn python(name: &str, source: &Source) -> Command {
    python_on(name, &source.file())
}

/// The same, on any file.
pub(super) fn python_on(name: &str, file: &Path) -> Command {
    let mut command = Command::new(in_target("peers/venv/bin/python"));
    command.arg(from_root("scripts/peers/solvers.py")).arg(name).arg(file);
    command
}

/// A program that takes no time limit.
fn peer(name: &'static str, source: &Source, command: fn(&str, &Source) -> Command) -> Case {
    let board = source.clone();
    let start = move || Worker::start(command(name, &board)).killed_at_limit();
    Case::new(name, &source.name, source.area, start)
}

/// The cheapest cover by `blocks`, each written as `HEIGHTxWIDTH=COST`.
fn optimiser(name: &'static str, source: &Source, blocks: &[String]) -> Case {
    let (board, blocks) = (source.clone(), blocks.to_vec());
    Case::new(name, &source.name, source.area, move || {
        let mut command = python(name, &board);
        command.args(&blocks);
        Worker::start(command)
    })
}

pub(super) fn within(seconds: u64, cases: Vec<Case>) -> Vec<Case> {
    cases.into_iter().map(|case| case.within(seconds)).collect()
}

pub(super) fn domino() -> Vec<Case> {
    let directed = DIRECTED.map(|family| Source::family(family, 1024));
    let mut boards = Vec::from(FAMILIES.map(|family| Source::family(family, 1024)));
    boards.extend(directed.iter().flat_map(|board| [board.transposed(), board.mirrored()]));
    for map in Source::maps() {
        boards.extend([map.clone(), map.transposed(), map.mirrored()]);
    }
    let mut cases = Vec::new();
    for source in &boards {
        cases.push(domino::grid_with_number(source).named("tilewright"));
        cases.extend(["LEMON", "igraph", "BTF"].map(|name| peer(name, source, matcher)));
        cases.push(peer("SciPy", source, python));
    }
    within(3, cases)
}

/// LEMON is the fastest of the others on these hard boards.
pub(super) fn command() -> Vec<Case> {
    let pair = |source: Source| {
        let line = Line::new("domino BOARD --threads 1", &source);
        let ours = line.giving("tilewright", None, most_dominoes).on_input(&source.name);
        let theirs = Case::new("LEMON", &ours.input, ours.cells, move || {
            let mut command = matcher("LEMON", &source);
            command.arg("once");
            WholeCommand::new(command, |number| Verdict::Answer(number.trim().into()))
        });
        [ours, theirs]
    };
    let families = ["holes", "planted", "caves"].into_iter();
    let mut boards = Vec::from_iter(families.map(|family| Source::family(family, 1024)));
    // It is made from dominoes that lie across, and more of them still do.
    let planted = Source::family("planted", 1024);
    boards.extend([planted.transposed(), planted.mirrored()]);
    boards.into_iter().flat_map(pair).collect()
}

fn counts(boards: &[Source], name: &'static str) -> Vec<Case> {
    let pair =
        |source| [counting::kasteleyn(source).named("tilewright"), peer(name, source, python)];
    boards.iter().flat_map(pair).collect()
}

pub(super) fn count() -> Vec<Case> {
    counts(&[16, 24, 32, 40, 48].map(|side| Source::family("planted", side)), "FLINT")
}

pub(super) fn product() -> Vec<Case> {
    let sizes = [(8, 8), (16, 16), (32, 32), (64, 64), (128, 128), (12, 1000)];
    counts(&sizes.map(|(rows, cols)| Source::full(rows, cols)), "product formula")
}

pub(super) fn squares() -> Vec<Case> {
    let mut cases = Vec::new();
    for (rows, cols) in [(13, 11), (17, 16), (19, 17), (23, 22), (31, 29)] {
        let ours = squares::exact(&squares::Sizes::one(rows, cols));
        cases.push(ours.named("tilewright").on_all_threads());
        let blocks: Vec<_> = (1..=cols).map(|side| format!("{side}x{side}=1")).collect();
        cases.extend(OPTIMISERS.map(|name| optimiser(name, &Source::full(rows, cols), &blocks)));
    }
    within(15, cases)
}

pub(super) fn cheapest() -> Vec<Case> {
    let mut blocks = Vec::new();
    for kind in shapes::plates().kinds() {
        for shape in kind.shape.orientations(kind.turn) {
            blocks.push(format!("{}x{}={}", shape.height(), shape.width(), kind.cost));
        }
    }
    let mut cases = Vec::new();
    for source in [16, 24, 32, 48, 96].map(|side| Source::family("caves", side)) {
        cases.push(shapes::by_plates(&source).on_all_threads());
        cases.extend(OPTIMISERS.map(|name| optimiser(name, &source, &blocks)));
    }
    within(30, cases)
}
