//! Answers about shapes are to the question that was asked, whatever rule or option comes with it.

mod common;

use common::*;
use serde_json::json;
use std::collections::BTreeSet;

const SLABS: &str = "size,stock\n40x40,4\n";

fn summary(desk: &Desk, args: &str) -> String {
    desk.run(&format!("shapes {args} --format summary")).out
}

#[test]
fn a_rule_that_forbids_nothing_changes_nothing() {
    let y = "[[piece]]\nshape = ['....', '#.##']\nturn = 'flip'\nleast = 1";
    let desk = Desk::new().with("y.toml", y);
    for (args, start) in [
        ("6x10 --pieces pentominoes --goal count --max-joint 100", "9356 tilings"),
        ("6x10 --pieces pentominoes --goal count --max-joint 9", "9356 tilings"),
        ("8x8 --pieces dominoes --distinct --max-joint 100", "1629189 distinct"),
        ("100x100 --pieces y.toml", "covered: 2000 pieces"),
        ("1000x1000 --pieces tetrominoes --list 1", "at least 1 cover"),
    ] {
        let summary = summary(&desk, args);
        assert!(summary.starts_with(start), "{args}: {summary}");
    }
}

#[test]
fn a_grid_that_nobody_asked_for_decides_nothing() {
    let desk = Desk::new().with("slabs.csv", SLABS).with("large.csv", "size,stock\n400x400,4\n");
    let job = "80x81 --pieces slabs.csv --no-crosses";
    assert_eq!(desk.answer(&format!("shapes {job} --gaps"))["status"], "placed");
    let most = desk.answer(&format!("shapes {job} --goal most"));
    assert_eq!(json!([most["count"], most["optimal"]]), json!([4, true]));
    let desk = desk.with("most.json", &most.to_string());
    assert_eq!(desk.run("verify most.json --board 80x81 --pieces slabs.csv --no-crosses").code, 0);

    for (args, start) in [
        // One pair of slabs stands side by side in two rows of 81: in 3 ways, and so does the other.
        ("80x81 --pieces slabs.csv --gaps --goal count", "9 tilings"),
        ("80x81 --pieces slabs.csv --no-crosses --gaps --cell-size 40", "impossible"),
        ("80x81 --pieces slabs.csv --gaps --list all", "at least 1 layout: on a grid of 40"),
        // These are too large to search in single units.
        ("800x810 --pieces large.csv --no-crosses --gaps", "undecided: on a grid of 400"),
        (
            "800x810 --pieces large.csv --no-crosses --goal most",
            "placed: 3 pieces, 168000 square units bare, lower bound 0",
        ),
        // Here the grid is proven to lose nothing, or area alone decides.
        ("800x800 --pieces large.csv --no-crosses", "impossible"),
        (
            "800x810 --pieces large.csv --goal most",
            "placed: 4 pieces, 8000 square units bare, optimal",
        ),
        ("800x1600 --pieces large.csv --cut", "impossible"),
        ("790x790 --pieces large.csv --cut --goal fewest", "covered: 4 pieces"),
    ] {
        let summary = summary(&desk, args);
        assert!(summary.starts_with(start), "{args}: {summary}");
    }
}

#[test]
fn different_seeds_solve_a_puzzle_differently() {
    let cover = |seed| {
        run(&format!("shapes 6x10 --pieces pentominoes --seed {seed} --format letters"), "").out
    };
    let covers = BTreeSet::from_iter((0..30).map(cover));
    assert!(covers.len() >= 28, "{}", covers.len());
}

#[test]
fn the_method_is_the_one_that_ran() {
    for (args, method) in [
        ("9x9 --pieces dominoes --goal most", "matching"),
        ("8x8 --pieces tetrominoes", "greedy"),
        ("100x100 --pieces pentominoes:Y", "blocks"),
        ("6x6 --pieces trominoes --goal count", "sweep"),
        ("3x20 --pieces pentominoes", "exact-cover"),
    ] {
        assert_eq!(answer(&format!("shapes {args}"), "")["method"], method, "{args}");
    }
}

#[test]
fn whole_pieces_bound_the_cost() {
    let best = Desk::new().answer("shapes 11x13 --pieces plates.toml --goal cheapest");
    assert_eq!(json!([best["cost"], best["optimal"]]), json!([4.27, true]));
}

#[test]
fn an_undecided_count_tells_how_far_it_got_and_draws_nothing() {
    let done = run("shapes 16x16 --pieces tetrominoes --goal count --time-limit 0.5", "");
    assert_eq!((done.code, done.out.lines().count()), (3, 1), "{}", done.out);
    assert!(done.out.contains(" found so far"), "{}", done.out);
}

#[test]
fn verify_takes_a_second_opinion_from_the_plain_search() {
    let verdict = |answer: &serde_json::Value| run("verify -", &answer.to_string()).out;
    for args in
        ["4x4 --no-crosses --goal count", "4x4 --max-joint 1", "3x3 --no-crosses --goal most"]
    {
        let verdict = verdict(&answer(&format!("shapes {args} --pieces dominoes"), ""));
        assert!(
            verdict.starts_with("valid") && verdict.contains("plain search"),
            "{args}: {verdict}"
        );
    }
    // The cheapest cover is six singles, which is far from the fewest.
    let desk = Desk::new().with("parts.csv", "size,cost\n1x1,1\n1x2,5\n");
    let mut boast = desk.answer("shapes 2x3 --pieces parts.csv --goal cheapest");
    (boast["goal"], boast["lower_bound"], boast["optimal"]) =
        (json!("fewest"), json!(5), json!(false));
    let verdict = verdict(&boast);
    assert!(verdict.contains("the lower bound of 5, but a cover with 3 exists"), "{verdict}");
}

#[test]
fn waste_has_the_unit_of_the_option_or_of_the_sizes() {
    // Each of the two rows loses 400 × 600 of its four slabs.
    let job = "1200x2000 --pieces slabs.csv --cut";
    for (pieces, option, waste) in [
        ("size\n600x600", "", "480000 square units"),
        ("size\n600x600", " --length-unit mm", "0.48 m²"),
        ("size\n600 x 600 mm", "", "0.48 m²"),
        ("size\n600 x 600 mm", " --length-unit mm", "0.48 m²"),
        ("Size in cm\n600x600", "", "48 m²"),
        ("name,Size (in)\nslab,600x600", "", "3333.33 ft²"),
        ("name,size\n,[mm]\nslab,600x600", "", "0.48 m²"),
    ] {
        let desk = Desk::new().with("slabs.csv", pieces);
        let summary = summary(&desk, &format!("{job}{option}"));
        assert!(summary.contains(&format!("waste {waste} (16.7%)")), "{pieces}: {summary}");
        let json = desk.answer(&format!("shapes {job}{option}")).to_string();
        let stored = tilewright_engine::Answer::from_json(json.as_bytes()).unwrap();
        assert_eq!(stored.summary().unwrap(), summary.trim_end());
    }
    let desk = Desk::new().with("slabs.csv", "size\n600x600 mm");
    let refused = desk.run(&format!("shapes {job} --length-unit cm"));
    assert!(refused.code == 2 && refused.err.contains("measured in mm"), "{}", refused.err);
}
