//! The command, run as a user runs it.

mod common;

use common::*;
use serde_json::json;
use sha2::{Digest, Sha256};
use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

#[test]
fn the_readme_shows_what_the_command_prints() {
    let folder = tempfile::tempdir().unwrap();
    copy_examples(&folder.path().join("docs/examples"));
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    assert_shows_what_is_printed(&readme, folder.path());
    let library = readme.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    let tested = fs::read_to_string(root().join("crates/domino-matching/README.md")).unwrap();
    assert!(tested.contains(library), "the README's Rust is the one that runs as a doc test");
}

#[test]
fn tromino_numbers_are_the_classic_ones() {
    for method in ["auto", "recursive", "parallel", "stamped"] {
        let csv =
            run(&format!("tromino 1024x1024 --hole 341,204 --format csv --method {method}"), "")
                .out;
        assert_eq!(
            format!("{:x}", Sha256::digest(csv)),
            "869fa6ca9228c232146ca33b0163c7971707ccc2375c3f626056df2028e85637"
        );
    }
    assert_eq!(
        run("tromino 4x4 --hole 1,2 --window 1,1,2x3 --format grid", "").out,
        "  1  0  3\n  1  1  5\n"
    );
}

#[test]
fn exit_codes_and_verified_answers() {
    let (tee, tiles) = ("#.#\n...", "aab\nabb");
    for (args, input, code) in [
        ("tromino 7X10 --hole 3,3", "", 0),
        ("tromino 3x4294967295", "", 1),
        ("tromino 5x5 --hole 1,1", "", 1),
        ("tromino 4294967296x4294967296 --hole 5,7 --window 4294967290,0,6x9", "", 0),
        ("tromino 8×8 --hole 0,0 --at 0,0", "", 0),
        ("domino 0x5", "", 0),
        ("domino - --method backtrack", tee, 1),
        ("domino - --method dp", tee, 1),
        ("domino - --method hopcroft-karp", tee, 1),
        ("domino - --method greedy", tee, 3),
        ("domino - --method bricks", tee, 3),
        ("count 3x3", "", 0),
        ("count 40x40 --method backtrack --time-limit 0", "", 3),
        ("sample 6x6 --seed 1", "", 0),
        ("squares 0x9", "", 0),
        ("squares 13x11 --method dp", "", 0),
        ("rectangles - --cells ab --by-value --max-size 1x2", tiles, 0),
        (
            "shapes - --cells ab --by-value --pieces docs/examples/plates.toml --goal cheapest",
            tiles,
            0,
        ),
        ("shapes 4x4 --pieces tetrominoes --goal fewest", "", 0),
        ("shapes 3x20 --pieces pentominoes --distinct", "", 0),
        ("shapes 3x3 --pieces trominoes", "", 1),
    ] {
        for format in
            ["text", "csv", "svg", "png"].into_iter().filter(|_| !args.contains("4294967295"))
        {
            let done = run(&format!("{args} --format {format}"), input);
            assert!(
                done.code == code || done.err.contains("a count has no pieces"),
                "{args} as {format}: {}",
                done.err
            );
        }
        let verdict = run("verify -", &answer(args, input).to_string());
        assert!(
            verdict.code == 0 && verdict.out.starts_with("valid"),
            "{args}: {}{}",
            verdict.out,
            verdict.err
        );
    }
}

#[test]
fn verify_catches_each_kind_of_forgery() {
    let priced = "shapes 4x3 --pieces docs/examples/plates.toml --goal cheapest";
    for (args, field, value, expected) in [
        ("domino 2x2", "/pieces/1/row", json!(0), "overlaps"),
        ("domino 2x2", "/pieces/1/row", json!(2), "strays"),
        ("domino 2x2", "/pieces/1/width", json!(1), "wrong shape"),
        ("domino 2x2", "/rows", json!(3), "no piece covers the cell at (2, 0)"),
        ("domino 2x2", "/count", json!(3), "2 pieces are listed"),
        ("domino 2x2", "/status", json!("impossible"), "has a cover"),
        ("domino 3x3", "/proof/cells", json!([[0, 0]]), "which is enough"),
        ("count 4x4", "/tilings", json!("35"), "has 36 tilings"),
        ("count 4x4 --modulo 10", "/tilings", json!("36"), "has 6 tilings modulo 10"),
        ("count 4x4 --modulo 10", "/modulo", json!(7), "has 1 tilings modulo 7"),
        ("squares 13x11 --method dp", "/optimal", json!(true), "called optimal"),
        ("squares 13x11 --method dp", "/lower_bound", json!(8), "a cover with 6 exists"),
        ("tromino 8x8 --hole 0,0 --window 2,2,2x2", "/window/width", json!(5), "no piece covers"),
        (priced, "/cost", json!(0.2), "the pieces cost 0.28"),
        (priced, "/catalogue/3/stock", json!(1), "the stock is 1"),
        (priced, "/parts/0/count", json!(1), "parts list"),
    ] {
        let mut forged = answer(args, "");
        *forged.pointer_mut(field).unwrap() = value;
        let verdict = run("verify -", &forged.to_string());
        assert!(
            verdict.code == 1 && verdict.out.contains(expected),
            "{args} {field}: {}{}",
            verdict.out,
            verdict.err
        );
    }
}

#[test]
fn a_field_of_another_problem_cannot_hide_a_false_answer() {
    let answers = include_str!("false-answers.jsonl").lines();
    for (answer, field) in answers.zip(["catalogue", "window", "tilings"]) {
        let done = run("verify -", answer);
        assert!(
            done.code == 2 && done.err.contains(&format!("no field {field:?}")),
            "{}",
            done.err
        );
    }
}

/// The releases wrote these files. Between them they have every field of the format.
#[test]
fn stored_answers_of_version_1_still_verify() {
    let files: Vec<_> = fs::read_dir(root().join("crates/cli/tests/version-1")).unwrap().collect();
    assert!(files.len() >= 20);
    for file in files.into_iter().map(|file| file.unwrap().path()) {
        let verdict = run("verify -", &fs::read_to_string(&file).unwrap());
        assert!(
            verdict.code == 0 && !verdict.out.contains("not checked"),
            "{file:?}: {}",
            verdict.out
        );
    }
}

#[test]
fn verify_marks_numbered_grids() {
    for (args, grid, code, expected) in [
        ("tromino", "  2  2  3  3\n  2  1  0  3\n  4  1  1  5\n  4  4  5  5", 0, "5 pieces"),
        ("tromino", "1,1,1\n2,2,2", 1, "piece 1 at (0, 0) has the wrong shape"),
        ("tromino", "1 1 0\n1 0 0", 1, "no piece covers the cell at (1, 1)"),
        ("domino --board 2x2", "7 7\n0 0", 1, "no piece covers the cell at (1, 0)"),
        ("domino", "1 2\n2 1", 1, "not a domino"),
        ("squares", "1 2\n3 4", 0, "it can be done with 1"),
        ("rectangles --board 3x2", "1 1\n2 2", 1, "the grid is 2x2, but the board is 3x2"),
    ] {
        let verdict = run(&format!("verify - --problem {args}"), grid);
        assert!(
            verdict.code == code && verdict.out.contains(expected),
            "{grid}: {}{}",
            verdict.out,
            verdict.err
        );
    }
}

#[test]
fn mistakes_exit_with_2_and_name_the_cause() {
    for (args, expected) in [
        ("domino 8x8 --hole 8,0", "off the 8x8 board"),
        ("domino 99999999999999999999999x2", "too large"),
        ("domino 100000x100000", "past the limit"),
        ("domino 8x", "not a size"),
        ("domino missing.txt", "cannot read missing.txt"),
        ("domino -", "empty"),
        ("domino 99x99 --method dp", "use the grid method"),
        ("domino 2x2 -o answer.doc", "names no format"),
        ("squares -3x4", "whole numbers"),
        ("squares 2.5x4", "whole numbers"),
        ("tromino 4x4 --hole 0,0 --hole 1,1", "--pieces trominoes"),
        ("tromino 131072x131072 --hole 0,0 --method recursive", "past the limit"),
        ("tromino 131072x131072 --hole 0,0 --format svg", "--window"),
        ("tromino 4x4 --hole 0,0 --window 1,1,0x2", "--window"),
        ("tromino 6x6 --method stamped", "--method"),
        ("rectangles 2x2 --max-size 0x1", "--max-size"),
        ("rectangles docs/examples/plates.toml", "with --cells"),
        ("rectangles docs/examples/room.txt --layer a", "--layer does not apply"),
        ("verify docs/examples/room.txt", "add --problem"),
        ("shapes 2x2 --pieces hexes", "pentominoes or a file"),
    ] {
        let done = run(args, "");
        assert!(
            done.code == 2 && done.out.is_empty() && done.err.contains(expected),
            "{args}: {}",
            done.err
        );
    }
}

#[test]
fn a_failure_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "old").unwrap();
    assert_eq!(run_in(folder.path(), "tromino 131072x131072 --hole 0,0 -o old.svg", "").code, 2);
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), fs::read_dir(folder.path()).unwrap().count()),
        ("old", 1)
    );
    assert_eq!(run_in(folder.path(), "domino 2x2 -o old.svg", "").code, 0);
    assert!(fs::read_to_string(&path).unwrap().starts_with("<svg"));
}

#[test]
fn names_stay_text() {
    let pieces = "name,size\n\"<b>&\"\"\u{1b}[31m\",1x1";
    let shown = |format| run(&format!("shapes 1x1 --pieces - --format {format}"), pieces).out;
    assert!(
        shown("svg").contains("&lt;b&gt;&amp;&quot;")
            && !(shown("svg") + &shown("text")).contains('\u{1b}')
    );
    assert_eq!(answer("shapes 1x1 --pieces -", pieces)["pieces"][0]["name"], "<b>&\"\u{1b}[31m");
}

#[test]
fn endless_output_streams_and_a_closed_pipe_ends_quietly() {
    for format in ["csv", "grid", "json"] {
        let args = ["tromino", "4294967296x4294967296", "--hole", "0,0", "--format", format];
        let mut child = Command::new(PROGRAM)
            .args(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut vec![0; 1 << 20]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn threads_do_not_change_the_answer() {
    for args in [
        "squares 211x197",
        "sample 30x30 --seed 5",
        "shapes 13x11 --hole 4,4 --pieces docs/examples/plates.toml --goal cheapest --time-limit inf",
    ] {
        assert_eq!(
            answer(&format!("{args} --threads 1"), ""),
            answer(&format!("{args} --threads 4"), "")
        );
    }
}

/// Runs the command on `file` in a new folder, with its address space limited to `kilobytes`.
#[cfg(target_os = "linux")]
fn run_with_memory(kilobytes: u32, args: &str, file: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), file).unwrap();
    let script = format!("ulimit -v {kilobytes}; exec \"$0\" {args} --threads 2 --format summary");
    let output =
        Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(&folder).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// The solvers' own message must appear, and not that of an allocation which failed unasked.
#[test]
#[cfg(target_os = "linux")]
fn short_memory_is_refused_with_exit_2() {
    let pegs = format!("{}\n{}\n", "..".repeat(1500), ".#".repeat(1500)).repeat(1500);
    for (args, file) in [
        ("rectangles file", &*pegs),
        ("rectangles file --method greedy", &pegs),
        ("shapes 3000x3000 --pieces tetrominoes --goal count", ""),
        ("shapes 2999x3000 --pieces trominoes", ""),
        ("shapes 2999x3000 --pieces trominoes --no-crosses --max-joint 9", ""),
        ("shapes 900x900 --pieces tetrominoes --no-crosses --gaps --goal count", ""),
    ] {
        let (code, text) = run_with_memory(300_000, args, file);
        assert!(code == Some(2) && text.contains("which is not available"), "{args}: {text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_thousand_kinds_of_piece_need_little_memory() {
    let kinds: String =
        (0..1000).map(|i| format!("k{i},1x{},{},1\n", 1 + i % 2, 10 + i % 7)).collect();
    let args = "shapes 12x12 --goal cheapest --pieces file --time-limit inf";
    let (code, text) = run_with_memory(400_000, args, &format!("name,size,cost,stock\n{kinds}"));
    assert!(code == Some(0) && text.contains("72 pieces, cost 721, optimal"), "{text}");
}
