//! The statistics, and the program as a user runs it.

use bench_report::numbers::{number, quantity};
use bench_report::paired::median;
use bench_report::{Machine, Measurements, Record, Section, VERSION, root};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn section(name: &str, records: Vec<Record>) -> Section {
    Section { records, ..Section::new(name, "s", &Machine::default()) }
}

fn timed(strategy: &str, input: &str, rounds: &[f64]) -> Record {
    Record::new(strategy, input, 1).with_rounds(rounds, &[])
}

/// Runs `bench-report` on `file`, and returns the folder that it wrote.
fn report(name: &str, file: &Path) -> PathBuf {
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&out);
    let mut command = Command::new(env!("CARGO_BIN_EXE_bench-report"));
    let output = command.arg("--from").arg(file).arg("--out").arg(&out).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    out
}

fn page_of(name: &str, sections: Vec<Section>) -> String {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.json"));
    let measurements = Measurements { version: VERSION, sections };
    fs::write(&file, serde_json::to_vec(&measurements).unwrap()).unwrap();
    read(report(name, &file).join("README.md"))
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The ranks are those in tables of the sign test.
#[test]
fn the_interval_of_a_median_has_the_known_ranks() {
    for (count, low) in [(3, 1), (6, 1), (8, 1), (9, 2), (12, 3), (20, 6), (48, 17), (100, 40)] {
        let values: Vec<f64> = (1..=count).rev().map(f64::from).collect();
        let expected = [f64::from(count + 1) / 2.0, low.into(), (count + 1 - low).into()];
        assert_eq!(median(&values), Some(expected), "{count} values");
    }
    assert_eq!(median(&[]), None);
    assert_eq!(median(&(1..=5000).map(f64::from).collect::<Vec<_>>()).unwrap()[1], 2431.0);
}

#[test]
fn a_ratio_comes_from_the_rounds_that_both_played() {
    // The machine is ten times as slow in the later rounds, which only the quick one plays.
    let quick = timed("quick", "a", &[1.0, 2.0, 1.0, 10.0, 10.0, 10.0, 10.0]);
    let both = section("s", vec![quick, timed("slow", "a", &[3.0, 6.0, 3.0])]);
    assert_eq!(both.ratio("slow", "quick", "a").unwrap().value, [3.0; 3]);
}

#[test]
fn a_difference_within_the_noise_is_a_tie() {
    let twin = Record::new("first", "a", 1).with_rounds(&[1.0; 3], &[0.95, 1.0, 1.1]);
    let others = [("near", [1.08; 3]), ("far", [1.2; 3]), ("unsteady", [0.9, 1.5, 1.6])];
    let others = others.map(|(name, rounds)| timed(name, "a", &rounds));
    let all = section("s", [&[twin], &others[..]].concat());
    let text = |slow, fast| all.ratio(slow, fast, "a").unwrap().to_string();
    assert_eq!(text("near", "first"), "1.08×, a tie");
    assert_eq!(text("first", "near"), "0.926×, a tie");
    assert_eq!(text("far", "first"), "1.20×");
    assert_eq!(text("unsteady", "first"), "1.50×, unclear");
}

#[test]
fn a_headline_has_the_median_and_the_range_against_the_fastest_peer_on_equal_threads() {
    let mut records = Vec::new();
    for (board, peer) in [("a", 0.5), ("b", 4.0), ("c", 90.0)] {
        records.push(timed("tilewright", board, &[0.5; 3]));
        records.push(timed("tilewright t1", board, &[1.0; 3]));
        records.push(timed("slower", board, &[100.0; 3]));
        records.push(timed("faster", board, &[peer; 3]));
    }
    records.push(timed("tilewright", "*d*", &[1.0; 3]));
    records.push(Record::new("faster", "*d*", 1).with_failure("timed out"));
    let page = page_of("headline", vec![section("peers-domino", records)]);
    let expected = "| 1 | **4.00×** | 0.500–90.0× | 3; 1 more that only we finish; 1 lost |";
    assert!(page.contains(expected), "{page}");
    assert!(page.contains("**Tilewright loses on:** a."));
    assert!(page.contains("| \\*d\\* | none finished |"));
}

#[test]
fn a_search_that_only_says_no_is_not_charted_beside_the_matchers() {
    let record = |strategy, input, task: &str, answer: &str| Record {
        task: Some(task.into()),
        answer: Some(answer.into()),
        ..timed(strategy, input, &[1.0; 3])
    };
    let of_board = |(input, answer)| {
        [
            record("grid", input, "largest partial cover", answer),
            record("dp", input, "other", answer),
        ]
    };
    let records = [("full", "cover"), ("holes", "no cover")].into_iter().flat_map(of_board);
    let page = page_of("jobs", vec![section("domino", records.collect())]);
    let tables: Vec<_> = page.lines().filter(|line| line.starts_with("| input")).collect();
    let expected =
        ["| input | grid | dp | noise |", "| input | grid | noise |", "| input | dp | noise |"];
    assert_eq!(tables, expected);
}

/// `version-1.json` is what the first release stored. It has no rounds.
#[test]
fn released_measurements_open_whole() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/version-1.json");
    let out = report("version-1", &file);
    let json = |path: &Path| serde_json::from_str::<serde_json::Value>(&read(path)).unwrap();
    assert_eq!(json(&out.join("measurements.json")), json(&file));
    let page = read(out.join("README.md"));
    assert!(page.contains("| holes 1024 | 40 ms | 795 ms (19.9×) |"), "{page}");
    // Its 17 sections, and the page on rayon.
    assert_eq!(page.matches("*Measured on").count(), 18);
}

#[test]
fn the_committed_report_and_headlines_are_those_of_the_committed_measurements() {
    let results = root().join("bench-results");
    let page = read(report("committed", &results.join("measurements.json")).join("README.md"));
    assert!(page == read(results.join("README.md")), "run `cargo run -p bench-report`");
    let headlines = page.split_once("## Beside other programs\n\n").unwrap().1;
    let headlines = headlines.split_once("\n\n## ").unwrap().0;
    assert!(read(root().join("README.md")).contains(headlines), "run `cargo run -p bench-report`");
}

#[test]
fn numbers_have_three_digits_and_fitting_units() {
    assert_eq!(
        [0.01234, 1.0, 12.34, 999.0, 322079.0].map(number),
        ["0.0123", "1.00", "12.3", "999", "322,079"]
    );
    assert_eq!(
        [0.9999, 0.0012, 3e-10].map(|time| quantity(time, "s")),
        ["1 s", "1.2 ms", "300 ps"]
    );
}
