//! Puzzles, mosaics and floors, asked for as their makers would.

mod common;

use common::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;

const CALENDAR: &str = "shapes calendar.txt --pieces calendar-pieces.txt";
const PATIO: &str =
    "shapes 4550x6020 --pieces pavers.csv --no-crosses --max-joint 3000 --cut --seed 1";
const HEART: &str = "shapes heart.png --pieces heart.csv";

#[test]
fn the_recipes_show_what_the_command_prints() {
    let (desk, page) = (Desk::new(), fs::read_to_string(root().join("docs/recipes.md")).unwrap());
    assert_shows_what_is_printed(&page, desk.0.path());
    let sheet = desk.read("all.svg");
    assert!(sheet.contains(">exactly 7 covers</text>"));
    assert_eq!(sheet.matches(">Z</text>").count(), 7);
}

#[test]
fn a_list_has_each_cover_once_and_says_how_it_ended() {
    let (desk, date) = (Desk::new(), format!("{CALENDAR} --hole 1,5 --hole 5,3"));
    let all = desk.run(&format!("{date} --list all --format jsonl"));
    assert_eq!((all.code, BTreeSet::from_iter(all.out.lines()).len()), (0, 92));
    assert!(all.err.ends_with("exactly 92 covers\n"), "{}", all.err);
    assert_eq!(run("verify -", &all.out).out, "valid: each of the 92 answers is right\n");
    let spoiled = all.out.replacen("\"count\": 8", "\"count\": 9", 1);
    assert!(run("verify -", &spoiled).out.starts_with("invalid: line 1: "));

    for (args, code, ending) in [
        (&*format!("{date} --list 2"), 0, "at least 2 covers"),
        (&format!("{date} --list 5 --placed calendar-started.txt"), 0, "exactly 3 covers"),
        ("shapes 3x20 --pieces pentominoes --list all --distinct", 0, "exactly 2 distinct covers"),
        ("shapes 2x3 --pieces dominoes --gaps --list all", 0, "exactly 22 layouts"),
        ("shapes 3x3 --pieces dominoes --list 2", 1, "exactly 0 covers: the board has an area"),
        (
            "shapes 9x9 --pieces trominoes --list all --time-limit 0",
            3,
            "at least 0 covers: the time",
        ),
    ] {
        let done = desk.run(args);
        let last = done.out.lines().last().unwrap_or_default();
        assert!(done.code == code && last.starts_with(ending), "{args}: {last}");
    }
}

#[test]
fn bare_cells_make_the_status_placed() {
    let desk = Desk::new().with("two.txt", "TTT  SS\n T  SS\n");
    let fields =
        |answer: Value| ["status", "bare", "lower_bound", "optimal"].map(|it| answer[it].clone());
    let packed = fields(desk.answer("shapes 3x4 --pieces two.txt --gaps"));
    assert_eq!(json!(packed), json!(["placed", 4, null, false]));
    let most = fields(desk.answer("shapes 12x12 --pieces pentominoes:Y --goal most"));
    assert_eq!(json!(most), json!(["placed", 4, 4, true]));
    let whole = fields(desk.answer("shapes 2x2 --pieces dominoes --goal most"));
    assert_eq!(json!(whole), json!(["covered", 0, 0, true]));
    assert_eq!(desk.run("shapes 2x3 --pieces two.txt --gaps").code, 1);
}

#[test]
fn a_mosaic_keeps_each_plate_on_its_own_colour() {
    let desk = Desk::new();
    let answer = desk.answer(&format!("{HEART} --goal cheapest"));
    let offers = |piece: &Value| {
        let mut kinds = answer["catalogue"].as_array().unwrap().iter();
        kinds.any(|kind| (&kind["name"], &kind["value"]) == (&piece["name"], &piece["value"]))
    };
    assert!(answer["board"].is_null(), "every pixel is a cell");
    assert!(answer["pieces"].as_array().unwrap().iter().all(offers));

    let desk = desk.with("dark.csv", "size,colour\n1x1,#000\n1x1,C91A09\n");
    let unoffered = desk.run("shapes heart.png --pieces dark.csv");
    assert!(unoffered.code == 2 && unoffered.err.contains("offered for \"#ffffff\""));
    let plain = desk.run("shapes heart.png --pieces dominoes --by-value");
    assert!(plain.err.contains("warning: the threshold drops 65 of 144"), "{}", plain.err);
    assert_eq!(desk.answer("shapes 2x2 --pieces dark.csv")["count"], 4);
}

#[test]
fn a_floor_is_answered_in_its_own_unit() {
    let desk = Desk::new();
    let answer = desk.answer(PATIO);
    let number = |value: &Value| value.as_u64().unwrap();
    let area = |it: &Value| number(&it["height"]) * number(&it["width"]);
    let pieces = answer["pieces"].as_array().unwrap();
    assert_eq!(pieces.iter().map(area).sum::<u64>(), 4550 * 6020);
    let whole = |piece: &Value| {
        let mut kinds = answer["catalogue"].as_array().unwrap().iter();
        area(&kinds.find(|kind| kind["name"] == piece["name"]).unwrap()["size"])
    };
    assert_eq!(pieces.iter().map(whole).sum::<u64>(), 4550 * 6020 + number(&answer["waste"]));
    let cuts = pieces.iter().filter(|piece| piece["cut"] == true).count();
    assert_eq!(desk.run(PATIO).out.lines().filter(|line| line.starts_with("cut ")).count(), cuts);

    let desk = desk.with("slabs.csv", "size\n50x40\n");
    let grid = desk.run("shapes 50x120 --pieces slabs.csv --format csv").out;
    let row = ["1", "2", "3"].map(|number| [number; 40].join(",")).join(",") + "\n";
    assert_eq!(grid, row.repeat(50));
}

/// Each answer is right as it stands, and wrong once the field at the path has the value.
#[test]
fn verify_rejects_a_breach_of_each_rule() {
    let desk = Desk::new().with("square.csv", "name,size\nS,2x2\n");
    let started = format!("{CALENDAR} --hole 1,5 --hole 5,3 --placed calendar-started.txt");
    let elsewhere = json!([{"row": 4, "col": 0, "height": 2, "width": 3, "name": "O"}]);
    let (grid, most) =
        ("shapes 4x4 --pieces square.csv", "shapes 3x3 --pieces square.csv --goal most");
    for (args, path, value, fault) in [
        (grid, "/no_crosses", json!(true), "four pieces meet"),
        ("rectangles 4x4 --max-size 2x2", "/no_crosses", json!(true), "four pieces meet"),
        ("rectangles 2x3 --max-size 1x1 --no-crosses", "/max_size/width", json!(2), "has a cover"),
        (grid, "/max_joint", json!(3), "joint"),
        (grid, "/catalogue/0/least", json!(5), "\"S\""),
        (grid, "/status", json!("placed"), "may stay bare only"),
        (most, "/status", json!("covered"), "no piece covers"),
        (most, "/bare", json!(4), "bare area"),
        (most, "/catalogue/0/shape", json!(["."]), "\"S\""),
        (
            "shapes 2x4 --pieces square.csv --goal most",
            "/status",
            json!("placed"),
            "no cell is bare",
        ),
        ("shapes 8x8 --pieces pentominoes --gaps", "/catalogue/0/stock", json!(2), "\"F\""),
        ("shapes 4x4 --pieces dominoes --goal count", "/no_crosses", json!(true), "2 tilings"),
        ("shapes 10x10 --pieces l-tetromino.toml", "/gaps", json!(true), "proof"),
        (&started, "/placed", elsewhere, "down"),
        (HEART, "/catalogue/0/value", json!("#123456"), "#"),
        (PATIO, "/catalogue/0/share", json!(3), "share"),
        (PATIO, "/max_joint", json!(900), "joint"),
        (PATIO, "/cut", json!(false), "piece"),
        (PATIO, "/waste", json!(1), "waste"),
        (PATIO, "/pieces/0/cut", json!(true), "is whole"),
        (PATIO, "/pieces/0/row", json!(1), "grid"),
        (
            "shapes 1x5 --pieces pentominoes:P --cut --slivers --hole 0,1",
            "/slivers",
            json!(false),
            "sliver",
        ),
    ] {
        let mut answer = desk.answer(args);
        let (parent, field) = path.rsplit_once('/').unwrap();
        answer.pointer_mut(parent).unwrap()[field] = value;
        let verdict = run("verify -", &answer.to_string());
        assert!(
            verdict.code == 1 && verdict.out.contains(fault),
            "{args} {path}: {}{}",
            verdict.out,
            verdict.err
        );
    }
}

#[test]
fn verify_refutes_a_false_most() {
    let mut answer = Desk::new().answer("shapes 3x3 --pieces dominoes --goal most");
    answer["pieces"].as_array_mut().unwrap().pop();
    for (field, value) in [("count", 3), ("bare", 3), ("lower_bound", 3), ("cost", 3)] {
        answer[field] = json!(value);
    }
    answer["parts"] = Value::Null;
    let verdict = run("verify -", &answer.to_string());
    assert!(verdict.code == 1 && verdict.out.contains("with 1 exists"), "{}", verdict.out);
}

#[test]
fn what_cannot_be_combined_or_read_is_an_error() {
    let desk = Desk::new()
        .with("twice.txt", "LLLL..#\nL.....#\nllll...\nl......\n.......\n.......\n...####");
    for (args, cause) in [
        ("shapes 4x4 --pieces dominoes --seed 1 --goal count", "a seed"),
        ("shapes 4x4 --pieces dominoes --seed 1 --list 2", "no seed"),
        ("shapes 4x4 --pieces dominoes --gaps --goal fewest", "with gaps"),
        ("shapes 4x4 --pieces dominoes --list 2 --goal most", "not only the best"),
        ("shapes 4x4 --pieces dominoes --list 2 --format json", "jsonl"),
        ("shapes 4x4 --pieces dominoes --list 5000 --format svg", "at most 1000"),
        ("shapes 4x4 --pieces dominoes --list 0", "from 1, or all"),
        ("shapes 4x4 --pieces tetrominoes:Q", "I, L, O, S, T"),
        ("shapes 4x4 --pieces dominoes --cell-size 5", "give it a size"),
        ("shapes 4500x6000 --pieces pavers.csv --cell-size 100", "750x600 is not a whole number"),
        ("shapes 4500x6000 --pieces pavers.csv --hole 0,0", "--cell-size"),
        ("shapes 4550x6020 --pieces pavers.csv --cut --distinct", "whole number of cells"),
        ("shapes 4x4 --pieces dominoes --placed calendar.txt", "the drawing is 7x7"),
        (&format!("{CALENDAR} --placed twice.txt"), "already down"),
        ("rectangles 4x4 --no-crosses --method rows", "only the exact method"),
        ("domino 4x4 --format parts", "only shapes"),
    ] {
        let done = desk.run(args);
        assert!(done.code == 2 && done.err.contains(cause), "{args}: {}", done.err);
    }
}
