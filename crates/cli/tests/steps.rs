//! `--steps`, as a teacher runs it.

mod common;

use common::{Desk, run};

#[test]
fn a_path_is_numbered_and_then_flipped() {
    let done = run("domino - --steps", "...\n.##");
    let second = "\
2. Phase 2: an augmenting path joins the bare cells (0, 2) and (1, 0), along 1 domino.
┌─────┬──┐
│ 3  2│ 1│
├──┬──┴──┤
│ 4│░░░░░│
└──┴─────┘
";
    assert!(done.out.contains(second), "{}", done.out);
    assert!(done.out.contains("\n3 steps\ncovered: 2 dominoes"), "{}", done.out);
    assert_eq!(done.code, 0);
}

#[test]
fn a_sheet_has_a_sentence_for_each_step() {
    let desk = Desk::new();
    assert_eq!(desk.run("tromino 8x8 --hole 2,5 --steps -o steps.svg").code, 0);
    let sheet = desk.read("steps.svg");
    assert!((1..=21).all(|number| sheet.contains(&format!(">{number}. The "))));
    assert!(!sheet.contains(">22. "));
}

#[test]
fn the_cap_is_stated_and_the_exit_code_is_the_answer_s() {
    let mutilated = "domino 8x8 --hole 0,0 --hole 7,7 --method backtrack --steps";
    let cap = "only the first 500 steps are shown";
    let text = run(mutilated, "");
    assert!(text.out.contains("\n500. ") && !text.out.contains("\n501. "));
    assert!(text.code == 1 && text.out.contains(cap));
    let sheet = run(&format!("{mutilated} --format svg"), "");
    assert!(sheet.code == 1 && sheet.out.contains(cap) && sheet.err.contains(cap));
}

#[test]
fn mistakes_are_named() {
    for (args, words) in [
        ("domino 4x4 --steps --format json", "text, or on one sheet"),
        ("domino 4x4 --steps --method grid", "backtrack and hopcroft-karp"),
        ("tromino 1024x1024 --hole 0,0 --steps", "past the limit of 32"),
    ] {
        let done = run(args, "");
        assert!(done.code == 2 && done.err.contains(words), "{args}: {}", done.err);
    }
}
