//! Diamonds, remainders of counts, many draws, probabilities, and the table of squares.

mod common;

use common::*;
use serde_json::Value;
use std::collections::BTreeSet;

#[test]
fn each_of_many_samples_verifies_and_can_be_drawn_again_alone() {
    let drawn = run("sample 12x12 --samples 20 --seed 7 --format jsonl", "");
    assert_eq!(run("verify -", &drawn.out).out, "valid: each of the 20 answers is right\n");
    let answers = drawn.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let answers = Vec::from_iter(answers);
    assert_eq!(BTreeSet::from_iter(answers.iter().map(|it| it["pieces"].to_string())).len(), 20);
    assert_eq!(answers[0]["seed"], 7);
    let alone = run(&format!("sample 12x12 --seed {} --format jsonl", answers[13]["seed"]), "");
    assert_eq!(alone.out.lines().next(), drawn.out.lines().nth(13));
    let nearby = run("sample 12x12 --samples 20 --seed 8 --format jsonl", "").out;
    assert!(nearby.lines().all(|line| !drawn.out.contains(line)));
}

#[test]
fn samples_are_the_same_on_any_number_of_threads() {
    for board in ["60x61", "aztec:40", "40x40 --hole 9,9 --hole 9,10"] {
        let args = format!("sample {board} --samples 50 --seed 1 --format grid");
        let [one, three] =
            [1, 3].map(|threads| run(&format!("{args} --threads {threads}"), "").out);
        assert!(one == three && one.split("\n\n").count() == 50, "{board}");
    }
}

#[test]
fn a_diamond_is_the_same_board_named_or_drawn() {
    let drawing = "##..##\n#....#\n......\n......\n#....#\n##..##";
    for command in ["sample --seed 1", "count", "count --modulo 5", "domino", "rectangles"] {
        let named = answer(&format!("{command} aztec:3"), "");
        assert_eq!(named, answer(&format!("{command} -"), drawing));
        assert_eq!(run("verify - --board aztec:3", &named.to_string()).code, 0);
    }
}

#[test]
fn a_remainder_is_written_and_verified_as_one() {
    for (args, summary, status) in [
        ("4x1000000000 --modulo 10000", "3361 tilings modulo 10000 (", "covered"),
        ("4x4 --modulo 9", "0 tilings modulo 9 (", "covered"),
        ("4x4 --modulo 9 --method backtrack", "0 tilings modulo 9 (", "covered"),
        ("4x4 --hole 0,0 --hole 0,1 --modulo 7", "4 tilings modulo 7 (", "covered"),
        ("aztec:4 --modulo 1000", "24 tilings modulo 1000 (", "covered"),
        ("3x999999999999 --modulo 9", "0 tilings: ", "impossible"),
        ("4x4 --hole 0,0 --hole 3,3 --modulo 9", "0 tilings: ", "impossible"),
    ] {
        let done = run(&format!("count {args}"), "");
        assert!(done.code == 0 && done.out.starts_with(summary), "{args}: {}", done.out);
        let mut stored = answer(&format!("count {args}"), "");
        assert!(stored["status"] == status && stored["modulo"].is_u64(), "{stored}");
        assert_eq!(run("verify -", &stored.to_string()).code, 0, "{stored}");
        stored["status"] = if status == "covered" { "impossible" } else { "covered" }.into();
        assert_eq!(run("verify -", &stored.to_string()).code, 1, "{stored}");
    }
}

#[test]
fn probabilities_are_a_table_or_a_heat_map() {
    let table = "row,col,right,down\n0,0,0.333333333333,0.666666666667\n0,1,0.333333333333,0.333333333333\n";
    assert!(run("probabilities 2x3", "").out.starts_with(table));
    assert_eq!(run("probabilities -", "#..").out, "row,col,right,down\n0,1,1,0\n0,2,0,0\n");
    let map = run("probabilities 2x3 --format svg", "").out;
    assert_eq!((map.matches(">0.67<").count(), map.matches(">0.33<").count()), (2, 5));
}

#[test]
fn the_table_has_every_size_once() {
    let table = run("squares --table 13", "").out;
    assert!(table.starts_with("rows,cols,fewest,optimal\n1,1,1,true\n2,1,2,true\n2,2,1,true\n"));
    assert!(table.contains("\n13,11,6,true\n") && table.lines().count() == 1 + 13 * 14 / 2);
    assert!(run("squares --table 13 --time-limit 0", "").out.contains("\n13,11,8,false\n"));
}

#[test]
fn each_says_why_it_has_no_result() {
    for (args, code, message) in [
        ("sample 3x3 --samples 5 --format jsonl", 1, "5 of one colour, 4 of the other"),
        ("sample 8x8 --samples 5 --time-limit 0 --format jsonl", 3, "time limit"),
        ("sample 8x8 --samples 5 --format json", 2, "use --format jsonl"),
        ("sample 2000x2000 --hole 0,0 --hole 0,1 --samples 5", 2, "error: the number of cells"),
        ("sample aztec:big", 2, "such as aztec:8"),
        ("sample aztec:16385", 2, "the board's area"),
        ("sample aztec:4 --threshold 9", 2, "do not apply"),
        ("count aztec:3000", 2, "count modulo some number"),
        ("count 4x1000000000", 2, "or add --modulo"),
        ("count 4x1000000000 --modulo 7 --hole 0,0", 2, "the board's area"),
        ("count 5000x5000 --modulo 7", 2, "the shorter side"),
        ("count 4x4 --modulo 1", 2, "from 2 to 9223372036854775808"),
        ("probabilities 3x3", 1, "5 of one colour, 4 of the other"),
        ("probabilities 8x8 --time-limit 0", 3, "time limit"),
        ("probabilities 8x8 --format json", 2, "written as csv"),
        ("squares --table 99999", 2, "2000"),
        ("squares 5x5 --table 9", 2, "cannot be used with"),
        ("squares --table 9 --format svg", 2, "written as csv"),
    ] {
        let done = run(args, "");
        assert!(done.code == code && done.err.contains(message), "{args}: {}", done.err);
    }
}
