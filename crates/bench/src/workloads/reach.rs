//! The largest jobs: whole commands beside another build, and what searches reach within their limits.

use super::source::{Source, from_root};
use super::{rectangles, shapes, squares};
use crate::jobs::{WholeCommand, tilewright};
use crate::{Case, Verdict, shared::Shared};
use std::path::PathBuf;
use std::process::Command;
use tilewright_core::{Board, Cell};

/// `tilewright` with `words`, where `BOARD` stands for the file of `source`. The command checks its own
/// answer. The builds must agree on its summary, less the method that is named at the end.
fn command(strategy: &str, program: Option<PathBuf>, words: &'static str, source: &Source) -> Case {
    let (input, source) = (words.replace("BOARD", &source.name), source.clone());
    let case = Case::new(strategy, &input, source.area, move || {
        let mut command = Command::new(program.as_deref().unwrap_or_else(|| tilewright()));
        for word in words.split(' ') {
            command.arg(if word == "BOARD" { source.file() } else { word.into() });
        }
        if !words.starts_with("probabilities") {
            command.args(["--format", "summary"]);
        }
        WholeCommand::new(command, |output| {
            Verdict::Answer(output.split([' ', '\n']).take(4).collect::<Vec<_>>().join(" "))
        })
    });
    case.within(120)
}

/// A full 64×64 in the middle of a board that has no other cell.
fn framed(side: u32) -> Source {
    let is_cell =
        move |cell: Cell| [cell.row, cell.col].iter().all(|at| at.wrapping_sub(side / 2) < 64);
    Source {
        name: format!("64x64 within {side}"),
        area: u64::from(side).pow(2),
        board: Shared::new(move || Board::from_fn(side, side, is_cell).unwrap()),
    }
}

/// `TILEWRIGHT_OTHER` may name another build of the command, such as the last release's.
pub(super) fn commands() -> Vec<Case> {
    let family = Source::family;
    let jobs = [
        ("count BOARD", family("planted", 192)),
        ("count BOARD", Source::full(160, 150)),
        ("count BOARD", Source::full(12, 10_000)),
        ("sample BOARD --seed 1", family("planted", 256)),
        ("sample BOARD --seed 1", family("aztec", 256)),
        ("sample BOARD --seed 1", framed(4096)),
        ("rectangles BOARD", family("holes", 2048)),
        ("rectangles BOARD", family("aztec", 4096)),
        ("rectangles BOARD", family("lattice", 4096)),
    ];
    let other = std::env::var_os("TILEWRIGHT_OTHER").map(from_root);
    let mut cases = Vec::new();
    for (words, source) in jobs {
        cases.push(command("tilewright", None, words, &source));
        cases
            .extend(other.clone().map(|other| command("other build", Some(other), words, &source)));
    }
    for (words, source) in [
        ("sample BOARD --seed 1 --samples 100", family("full", 64)),
        ("probabilities BOARD", family("full", 128)),
        ("squares --table 388", family("full", 388)),
        ("squares --table 1000", family("full", 1000)),
    ] {
        cases.push(command("tilewright", None, words, &source));
    }
    cases
}

/// The solver alone, with and without empty margins.
pub(super) fn margins() -> Vec<Case> {
    let case = |strategy, source: Source| Case {
        input: "sample, full 64".into(),
        ..super::domino::sample(&source).named(strategy)
    };
    vec![case("alone", Source::full(64, 64)), case("within 4096x4096", framed(4096))]
}

pub(super) fn quality() -> Vec<Case> {
    let capped = rectangles::capped_counts(&Source::family("caves", 512));
    let mut cases = Vec::from(
        capped.map(|case| Case { input: "rectangles up to 8x8, caves 512".into(), ..case }),
    );
    cases.extend([shapes::cheapest(48), shapes::cheapest(512), squares::best_for(16_976, 17_061)]);
    cases.into_iter().map(Case::on_all_threads).collect()
}
