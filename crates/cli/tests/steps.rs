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
fn a_sheet_of_a_large_board_stays_small_and_ends_with_the_result() {
    for (args, steps) in [
        ("domino 32x32", 500),
        ("tromino 32x32 --hole 3,4", 341),
        ("domino 8x8 --hole 0,0 --hole 7,7 --method backtrack", 500),
    ] {
        let sheet = run(&format!("{args} --steps --format svg"), "").out;
        assert!(sheet.len() < 1_200_000, "{args}: {} bytes", sheet.len());
        assert!((1..=steps).all(|number| sheet.contains(&format!(">{number}. "))), "{args}");
        assert!(sheet.contains("each board is drawn after"), "{args}");
        assert!(sheet.lines().nth_back(1).unwrap().contains(">The result.<"), "{args}");
    }
    // The steps stop 12 dominoes short of the cover. Only the result has an area for each.
    let sheet = run("domino 32x32 --steps --format svg", "").out;
    let last_board = sheet.rsplit_once(">500. ").unwrap().1;
    assert_eq!(last_board.lines().filter(|line| line.contains(" stroke=")).count(), 512);
}

#[test]
fn each_step_gets_a_slide_with_what_its_sentence_cites() {
    let desk = Desk::new();
    assert_eq!(desk.run("tromino 8x8 --hole 2,5 --steps -o step-%02d.svg").code, 0);
    for number in 1..=21 {
        let slide = desk.read(&format!("step-{number:02}.svg"));
        assert!(
            slide.contains(r#"width="960" height="540""#)
                && slide.contains(&format!(">Step {number}<"))
        );
        // The numbers below 8 also stand beside a row and above a column.
        assert_eq!(
            slide.matches(&format!(">{number}</text>")).count(),
            if number < 8 { 3 } else { 1 }
        );
    }
    assert_eq!(desk.run("domino 2x2 --steps -o 100%-%d.png").code, 0);
    let exists = |name| desk.0.path().join(name).exists();
    assert_eq!(["step-22.svg", "100%-2.png", "100%-3.png"].map(exists), [false, true, false]);

    let desk = desk.with("in-2.svg", "....");
    let refused = desk.run("domino in-2.svg --steps -o in-%d.svg");
    assert!(refused.code == 2 && refused.err.contains("it is an input"), "{}", refused.err);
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
