//! Marking other people's grids.

mod common;

use common::*;

#[test]
fn every_wrong_piece_is_reported() {
    let marked = run("verify - --problem domino --board 2x5 --hole 0,4", "1 1 1 4 4\n2 2 3 0 0");
    let expected = "invalid: 4 faults
  piece 1 at (0, 0) has the wrong shape: it is not a domino
  piece 3 at (1, 2) has the wrong shape: it is not a domino
  piece 4 strays off the board: (0, 4) is not a cell
  there is a gap in the cover: no piece covers the cell at (1, 3), nor (1, 4)
";
    assert_eq!((marked.code, &*marked.out), (1, expected));
}

#[test]
fn letters_serve_as_well_as_numbers() {
    for grid in [
        "AAB\n.XB\n#XZ\nAAZ",
        "My answer\n\nA A B\n. X B\n0 X Z\nA A Z\n",
        "a1,a1,b\nX,c,b\n,c,z\na,a,z",
    ] {
        let marked = run("verify - --problem domino", grid);
        assert!(
            marked.out.starts_with("valid: 5 pieces cover the 4x3 board"),
            "{grid}: {}{}",
            marked.out,
            marked.err
        );
    }
    assert!(run("verify - --problem domino", "AAQ\nBBx").out.contains("piece Q at (0, 2)"));
    assert!(run("verify - --problem domino", "AAB\nCC").err.contains("line 2, column 3"));
}

#[test]
fn several_files_get_a_line_each() {
    let desk = Desk::new().with("a.txt", "1 1").with("b.txt", "1 2").with("c.txt", "1 ?");
    let all = desk.run("verify a.txt b.txt c.txt d.txt --problem domino");
    let starts = [
        "a.txt: valid: ",
        "b.txt: invalid: 2 faults: piece 1",
        "c.txt: error: line 1",
        "d.txt: error: ",
    ];
    assert_eq!((all.code, all.out.lines().count()), (2, 4));
    assert!(
        all.out.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{}",
        all.out
    );
    assert_eq!(desk.run("verify a.txt b.txt --problem domino").code, 1);
    assert_eq!(desk.run("verify a.txt a.txt --problem domino").code, 0);
}

#[test]
fn faults_are_drawn() {
    let desk = Desk::new().with("a.txt", "2 2 1\n3 3 0");
    for file in ["marked.txt", "marked.svg"] {
        assert_eq!(
            desk.run(&format!("verify a.txt --problem domino --board 2x3 -o {file}")).code,
            1
        );
    }
    let drawing = "\
┌─────┬──┐
│     │**│
├─────┼──┤
│     │··│
└─────┴──┘
** a wrong piece   ·· uncovered
";
    assert_eq!(desk.read("marked.txt").split_once('\n').unwrap().1, drawing);
    let picture = desk.read("marked.svg");
    assert_eq!(["#ee8866", "#d3dfea", "<circle"].map(|it| picture.matches(it).count()), [1, 2, 1]);
}
