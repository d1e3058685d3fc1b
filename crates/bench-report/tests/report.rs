//! The program as a user runs it.

mod common;

use bench_report::{Record, Section, root, store};
use common::{section, timed};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each file of a report, by its path within the folder.
type Files = BTreeMap<String, String>;

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reports").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn files_in(folder: &Path) -> Files {
    let mut files = Files::new();
    for prefix in ["", "charts/"] {
        for entry in fs::read_dir(folder.join(prefix)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                files
                    .insert(format!("{prefix}{}", entry.file_name().display()), read(entry.path()));
            }
        }
    }
    files
}

fn written(command: &mut Command, out: &Path) -> Files {
    let output = command.arg("--out").arg(out).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    files_in(out)
}

fn report(file: &Path, out: &Path) -> Files {
    written(Command::new(env!("CARGO_BIN_EXE_bench-report")).arg("--from").arg(file), out)
}

fn report_of(name: &str, sections: &[Section]) -> Files {
    let folder = scratch(name);
    store::save(sections, &folder.join(store::FILE)).unwrap();
    report(&folder.join(store::FILE), &folder)
}

#[track_caller]
fn assert_has(page: &str, text: &str) {
    assert!(page.contains(text), "{text:?} is not in:\n{page}");
}

/// The opening, for strategies that take these times at k = 8 and sixteen times as long at k = 10.
fn opening(name: &str, recursive: f64, parallel: f64, fill: f64) -> String {
    let mut records = Vec::new();
    for k in [8, 10] {
        let cells = 1u64 << (2 * k);
        for (strategy, time) in
            [("parallel t2", parallel), ("recursive t1", recursive), ("fill t2", fill)]
        {
            let rounds = [time * 1e-9 * cells as f64; 6];
            records.push(Record { cells, ..timed(strategy, &format!("k{k}"), &rounds) });
        }
    }
    report_of(name, &[section("tromino", records)]).remove("README.md").unwrap()
}

#[test]
fn the_opening_names_the_lower_of_the_two_ceilings() {
    let page = opening("cores", 4.0, 2.0, 0.5);
    assert_has(&page, "**`parallel` is 2.00× as fast** from k = 8 to 10");
    assert_has(&page, "the number of cores.** `parallel` writes 2.00 GB/s and `fill` 8.00 GB/s");
    assert_has(&page, "allows a speed-up of 8.00×");
    assert_has(&opening("memory", 3.0, 2.5, 2.0), "At k = 10 the limit is memory bandwidth");
}

#[test]
fn printed_times_divide_into_the_printed_ratio() {
    // The medians are 10 s and 3 s, since only the quick one played while the machine was slow.
    let quick = timed("quick", "a", &[1.0, 2.0, 1.0, 10.0, 10.0, 10.0, 10.0]);
    let records = vec![quick, timed("slow", "a", &[3.0, 6.0, 3.0])];
    let files = report_of("paced", &[section("count", records)]);
    assert_has(&files["counting.md"], "| a | **10 s** | 30 s (3.00×) |");
}

#[test]
fn the_advice_follows_the_measurements() {
    let advice = |name, pieces_of_rows| {
        let record = |strategy, input, time, cost| Record {
            cost: Some(cost),
            bound: Some(0),
            ..timed(strategy, input, &[time; 6])
        };
        let on =
            |input| [record("exact", input, 4.0, 100), record("rows", input, 1.0, pieces_of_rows)];
        let records = ["a", "b"].into_iter().flat_map(on).collect();
        report_of(name, &[section("rectangles", records)]).remove("README.md").unwrap()
    };
    assert_has(
        &advice("worse", 125),
        "**Use `exact`:** it finds the fewest pieces on both inputs, and no other method does. \
         `rows` is typically 4.00× as fast, but uses up to 25.0% more pieces.",
    );
    assert_has(
        &advice("as-good", 100),
        "**Use `rows`:** it finds the fewest pieces on both inputs, and the next that does, \
         `exact`, takes typically 4.00× as long. No method is clearly faster.",
    );
}

#[test]
fn a_user_s_board_has_a_section_and_its_name_stays_text() {
    let name = "<b>my_level|1</b>.tmx";
    let gave_up = Record::new("greedy", name, 1).with_failure("gave up");
    let records = vec![timed("grid", name, &[1.0; 6]), timed("dp", name, &[3.0; 6]), gave_up];
    let files = report_of("own", &[section("own/domino", records)]);
    let escaped = r"\<b\>my\_level\|1\</b\>.tmx";
    assert_has(&files["README.md"], &format!("**Use `grid`:** it gives the answer on {escaped}, "));
    assert_has(
        &files["your-boards.md"],
        &format!("| {escaped} | **1 s** | 3 s (3.00×) | gave up |"),
    );
    assert_has(&files["report.html"], "<td>&lt;b&gt;my_level|1&lt;/b&gt;.tmx</td>");
    assert_has(&files["report.html"], r##"href="#your-boards""##);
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
    let files = report_of("headline", &[section("peers-domino", records)]);
    let expected = "| 1 | **4.00×** | 0.500–90.0× | 3; 1 more that only we finish; 1 lost |";
    assert_has(&files["README.md"], expected);
    assert_has(&files["README.md"], "on 1 board, at worst on a (faster, 0.500×).");
    assert_has(&files["dominoes.md"], "**Tilewright loses on:** a (faster, 0.500×).");
    assert_has(&files["dominoes.md"], "| \\*d\\* | **1 s** |  |  | timed out |");
}

#[test]
fn a_search_that_only_says_no_is_not_compared_with_the_matchers() {
    let record = |strategy, input, time, task: &str, answer: &str| Record {
        task: Some(task.into()),
        answer: Some(answer.into()),
        ..timed(strategy, input, &[time; 6])
    };
    let records = vec![
        record("grid", "full", 2.0, "largest partial cover", "cover"),
        record("dp", "full", 4.0, "other", "cover"),
        record("grid", "holes", 2.0, "largest partial cover", "no cover"),
        record("dp", "holes", 1.0, "other", "no cover"),
    ];
    let files = report_of("jobs", &[section("domino", records)]);
    assert_has(&files["README.md"], "No method is clearly faster.");
    assert_has(&files["dominoes.md"], "| full | **2 s** | 4 s (2.00×) |\n| holes | **2 s** |  |");
    assert_has(&files["dominoes.md"], "| input | dp |\n|---|---|\n| holes | **1 s** |");
}

#[test]
fn a_filtered_or_interrupted_run_leaves_the_stored_measurements_whole() {
    let (target, out) = (scratch("target"), scratch("filtered"));
    let mut filtered = section("tromino", vec![timed("fill t1", "k13", &[1.0; 3])]);
    (filtered.partial, filtered.machine.date) = (true, "9999".into());
    let inbox = target.join("measurements");
    fs::create_dir(&inbox).unwrap();
    fs::write(inbox.join("tromino-partial.json"), serde_json::to_vec(&filtered).unwrap()).unwrap();
    fs::write(inbox.join("tromino.unfinished"), r#"{"name": "trom"#).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_bench-report"));
    let files = written(command.env("CARGO_TARGET_DIR", &target), &out);
    assert!(files["trominoes.md"] == read(root().join("bench-results/trominoes.md")));
    assert_has(&files["other.md"], "| k13 | fill t1 | 1 s |");

    // Without that run, its page goes. A file that was no part of the report stays.
    fs::write(out.join("charts/mine.svg"), "").unwrap();
    store::save(&[section("count", vec![])], &out.join(store::FILE)).unwrap();
    let files = report(&out.join(store::FILE), &out);
    assert!(!files.contains_key("other.md") && files.contains_key("charts/mine.svg"));
}

#[test]
fn a_whole_run_outdates_all_before_it_and_a_partial_one_only_its_like() {
    let run = |date: &str, partial| {
        let mut run = section("s", vec![]);
        (run.machine.date, run.partial) = (date.into(), partial);
        run
    };
    let mut kept = Vec::new();
    let mut after = |date, partial| {
        store::take_in(&mut kept, run(date, partial));
        String::from_iter(kept.iter().map(|section| &*section.machine.date))
    };
    assert_eq!([after("2", false), after("3", true), after("4", true)], ["2", "23", "24"]);
    assert_eq!([after("1", false), after("3", false), after("5", false)], ["24", "34", "5"]);
}

/// `version-1.json` is what the first release stored, which has no rounds. `version-1-paired.json`
/// has the first input of each section that the second stored.
#[test]
fn released_measurements_open_whole() {
    for name in ["version-1.json", "version-1-paired.json"] {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name);
        let files = report(&file, &scratch(name));
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&files[store::FILE]), json(&read(&file)));
        let details =
            files.iter().filter(|(name, _)| name.ends_with(".md") && *name != "README.md");
        let parts: usize = details.map(|(_, page)| page.matches("\n## ").count()).sum();
        assert_eq!(parts, store::load(&file).unwrap().len(), "{name}: a part for each section");
        assert!(!files["README.md"].contains("**Use `rows`"), "{name} has no numbers of pieces");
        if name == "version-1.json" {
            assert_has(&files["dominoes.md"], "| holes 1024 | 40 ms | 795 ms (19.9×) |");
        }
    }
}

#[test]
fn the_committed_report_and_headlines_are_those_of_the_committed_measurements() {
    let results = root().join("bench-results");
    let files = report(&results.join(store::FILE), &scratch("committed"));
    let committed = files_in(&results);
    assert!(files.keys().eq(committed.keys()), "run `cargo run -p bench-report`");
    // A chart's pixels may be rounded otherwise on another system.
    for (name, page) in files.iter().filter(|(name, _)| name.ends_with(".md")) {
        assert!(*page == committed[name], "{name}: run `cargo run -p bench-report`");
    }
    let readme = read(root().join("README.md"));
    let headlines =
        &files["README.md"][files["README.md"].find("The other program's time").unwrap()..];
    let headlines = Vec::from_iter(headlines.split("\n\n").take(2)).join("\n\n");
    assert!(readme.contains(&headlines), "run `cargo run -p bench-report`");
}
