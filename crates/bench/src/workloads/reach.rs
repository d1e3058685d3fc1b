//! The largest jobs: whole commands beside another build, and what searches reach within their limits.

use super::source::Source;
use super::{rectangles, shapes, squares};
use crate::jobs::{WholeCommand, tilewright};
use crate::paths::from_root;
use crate::{Case, Verdict, shared::Shared};
use std::path::PathBuf;
use std::process::Command;
use tilewright_core::{Board, Cell};

/// `tilewright` with `words`, where `BOARD` and `PLATES` stand for files. It runs among the manual's
/// examples, and checks its own answer. The builds must agree on the start of its summary.
pub(super) fn command(
    strategy: &str,
    program: Option<PathBuf>,
    words: &str,
    source: &Source,
) -> Case {
    let (input, words, source) =
        (words.replace("BOARD", &source.name), words.to_owned(), source.clone());
    let case = Case::new(strategy, &input, source.area, move || {
        let mut command = Command::new(program.as_deref().unwrap_or_else(|| tilewright()));
        command.current_dir(from_root("docs/examples"));
        for word in words.split(' ') {
            command.arg(match word {
                "BOARD" => source.file(),
                "PLATES" => shapes::plates_file(),
                word => word.into(),
            });
        }
        if !words.starts_with("probabilities") {
            command.args(["--format", "summary"]);
        }
        // Covers that are equally good may have different numbers of pieces.
        let agreed = if words.starts_with("shapes") { 1 } else { 4 };
        let is_remainder = words.contains("--modulo");
        WholeCommand::new(command, move |output| {
            if is_remainder {
                return Verdict::Right;
            }
            let output = output.replace("at least 1 cover", "covered:");
            Verdict::Answer(output.split([' ', '\n']).take(agreed).collect::<Vec<_>>().join(" "))
        })
    });
    case.within(120)
}

/// The same in today's build, and in the one that `TILEWRIGHT_OTHER` names, such as the last release's.
pub(super) fn in_both_builds(words: &str, source: &Source) -> Vec<Case> {
    let other = std::env::var_os("TILEWRIGHT_OTHER").map(from_root);
    let other = other.map(|other| command("other build", Some(other), words, source));
    [command("tilewright", None, words, source)].into_iter().chain(other).collect()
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

pub(super) fn commands() -> Vec<Case> {
    let family = Source::family;
    let jobs = [
        ("count BOARD", family("planted", 128)),
        ("count BOARD", Source::full(160, 150)),
        ("count BOARD", Source::full(12, 10_000)),
        ("sample BOARD --seed 1", family("planted", 256)),
        ("sample BOARD --seed 1", family("aztec", 512)),
        ("sample BOARD --seed 1", Source::full(1024, 1024)),
        ("sample BOARD --seed 1", Source::full(1023, 1024)),
        ("sample BOARD --seed 1", framed(4096)),
        ("rectangles BOARD", family("holes", 2048)),
        ("rectangles BOARD", family("aztec", 4096)),
        ("rectangles BOARD", family("lattice", 4096)),
    ];
    let mut cases =
        Vec::from_iter(jobs.iter().flat_map(|(words, source)| in_both_builds(words, source)));
    for (words, source) in [
        ("sample aztec:2000 --seed 1", family("aztec", 4000)),
        ("sample 8192x8192 --seed 1", family("full", 8192)),
        ("count 4x1000000000 --modulo 10000", family("full", 4)),
        ("count 16x1000000000000000000 --modulo 9223372036854775808", family("full", 16)),
    ] {
        cases.push(command("tilewright", None, words, &source));
    }
    for source in [family("planted", 96), Source::full(1024, 1024)] {
        let whole = command("tilewright", None, "count BOARD", &source);
        let modulo = command("--modulo", None, "count BOARD --modulo 1000000000", &source);
        let input = format!("{}, and modulo 10^9", whole.input);
        cases.extend([whole, modulo].map(|case| Case { input: input.clone(), ..case }));
    }
    cases
}

/// The case of each strategy for shapes, and jobs with a rule that forbids nothing.
pub(super) fn shapes() -> Vec<Case> {
    let (full, y) = (Source::full, "--pieces pentominoes:Y");
    let jobs = [
        // Greedy, laying twice, blocks, a beam, the search, and a colouring.
        ("--pieces tetrominoes", full(1000, 1000)),
        ("--pieces trominoes --hole 3,3", full(1000, 1000)),
        ("--pieces pavers.csv --cell-size 150 --no-crosses --cut", full(303, 401)),
        (y, full(100, 100)),
        (y, full(25, 27)),
        ("--pieces dominoes --no-crosses", full(22, 30)),
        ("--pieces l-tetromino.toml", full(202, 202)),
        // Windows, the bound by colouring, and a beam that minimises.
        ("--pieces PLATES --goal cheapest", Source::family("caves", 96)),
        ("--pieces PLATES --goal fewest", Source::family("caves", 48)),
        ("--pieces tetrominoes:L --goal most", full(30, 30)),
        ("--pieces pentominoes:Y --goal most", full(17, 17)),
        // The sweep that counts.
        ("--pieces tetrominoes --goal count", full(8, 24)),
    ];
    let both =
        |(words, source): &(&str, Source)| in_both_builds(&format!("shapes BOARD {words}"), source);
    let mut cases = Vec::from_iter(jobs.iter().flat_map(both));
    for (words, more, source) in [
        ("--pieces pentominoes --goal count", "--max-joint 100", full(6, 10)),
        ("--pieces dominoes --distinct", "--max-joint 100", full(14, 14)),
        (y, "--max-joint 100", full(100, 100)),
        ("--pieces tetrominoes", "--list 1", full(500, 500)),
    ] {
        let plain = command("tilewright", None, &format!("shapes BOARD {words}"), &source);
        let with = command(more, None, &format!("shapes BOARD {words} {more}"), &source);
        let input = format!("{}, and with more", plain.input);
        cases.extend([plain, with].map(|case| Case { input: input.clone(), ..case }));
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
    cases.extend(super::edits::drifts());
    cases.into_iter().map(Case::on_all_threads).collect()
}
