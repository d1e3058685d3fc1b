//! The largest jobs: whole commands, and what searches reach within their limits.

use super::command::{Line, other_build};
use super::source::Source;
use super::{edits, rectangles, shapes, squares};
use crate::Case;

/// A command in today's build, and in the other one if there is one.
fn in_both_builds(words: &str, source: &Source) -> Vec<Case> {
    let line = Line::new(words, source);
    let other = other_build().map(|other| line.agreeing("other build", Some(other)));
    [line.agreeing("tilewright", None)].into_iter().chain(other).collect()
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
        ("rectangles BOARD", family("holes", 2048)),
        ("rectangles BOARD", family("aztec", 4096)),
        ("rectangles BOARD", family("lattice", 4096)),
    ];
    let mut cases =
        Vec::from_iter(jobs.iter().flat_map(|(words, source)| in_both_builds(words, source)));
    // Another build may not know these words.
    for (words, source) in [
        ("sample aztec:2000 --seed 1", family("aztec", 4000)),
        ("sample 8192x8192 --seed 1", family("full", 8192)),
        ("count 4x1000000000 --modulo 10000", family("full", 4)),
        ("count 16x1000000000000000000 --modulo 9223372036854775808", family("full", 16)),
    ] {
        cases.push(Line::new(words, &source).agreeing("tilewright", None));
    }
    cases
}

/// A large job for each strategy for shapes.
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
    jobs.iter().flat_map(both).collect()
}

/// Commands with and without an option that leaves the work as it was, or lessens it.
pub(super) fn options() -> Vec<Case> {
    let (full, joint, modulo) = (Source::full, "--max-joint 100", "--modulo 1000000000");
    let jobs = [
        ("count BOARD", modulo, Source::family("planted", 96)),
        ("count BOARD", modulo, full(1024, 1024)),
        ("shapes BOARD --pieces pentominoes --goal count", joint, full(6, 10)),
        ("shapes BOARD --pieces dominoes --distinct", joint, full(14, 14)),
        ("shapes BOARD --pieces pentominoes:Y", joint, full(100, 100)),
        ("shapes BOARD --pieces tetrominoes", "--list 1", full(500, 500)),
    ];
    let both = |(words, option, source): &(&str, &str, Source)| {
        let line = Line::new(words, source);
        let with = line.with(option);
        // A remainder is not the count.
        let with =
            if *option == modulo { with.unchecked(option) } else { with.agreeing(option, None) };
        [line.agreeing("without", None), with]
    };
    jobs.iter().flat_map(both).collect()
}

/// Jobs whose minimum is out of reach, or nearly.
pub(super) fn quality() -> Vec<Case> {
    let caves = Source::family("caves", 512);
    let capped = [rectangles::capped_exact(&caves), rectangles::capped_greedy(&caves)];
    let mut cases = Vec::from(capped.map(|case| case.on_input("rectangles up to 8x8, caves 512")));
    cases.extend([shapes::cheapest(48), shapes::cheapest(512)]);
    let large = squares::Sizes::one(16_976, 17_061);
    cases.push(squares::exact(&large).on_input(&format!("squares, {}", large.name)));
    cases.extend(edits::drifts());
    cases.into_iter().map(Case::on_all_threads).collect()
}
