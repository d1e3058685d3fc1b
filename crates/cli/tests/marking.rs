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

#[test]
fn a_batch_gets_a_sheet_of_marks() {
    let desk = Desk::new().with("a.txt", "[[1, 1]]").with("=b.txt", "1 2").with("c.txt", "1 ?");
    let done = desk.run("verify a.txt =b.txt c.txt --problem domino -o marks.csv");
    let sheet = desk.read("marks.csv");
    let starts =
        ["file,verdict,faults,details", "a.txt,valid,0,", "'=b.txt,invalid,2,", "c.txt,error,,"];
    assert_eq!((done.code, sheet.lines().count()), (2, 4));
    assert!(sheet.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{sheet}");
    assert_eq!(desk.run("verify a.txt =b.txt c.txt --problem domino --format csv").out, sheet);
    assert_eq!(desk.run("verify a.txt a.txt --problem domino -o marks.svg").code, 2);
}

#[test]
fn shapes_are_held_to_their_pieces_and_to_every_rule() {
    let stacked = "AABB\nCCDD";
    for (args, grid, code, said) in [
        ("tetrominoes", "LLLO\nLOOO", 0, "valid: 2 pieces cover the 2x4 board"),
        ("tetrominoes:T", "1 1 1 2\n1 2 2 2", 1, "piece 2 at (0, 3) has the wrong shape"),
        ("one-sided-tetrominoes:J", "LLLO\nLOOO", 1, "it is not one of the pieces"),
        ("tetrominoes:1L,O", "LLLO\nLOOO", 1, "piece O is one \"L\" too many"),
        ("tetrominoes:1L,1J", "LLLO\nLOOO", 0, "valid"),
        ("tetrominoes:L --board 2x4", "LLL.\nL...", 1, "no piece covers the cell at (0, 3)"),
        ("tetrominoes:1L --gaps", "LLL.\nL...", 0, "leave 4 bare"),
        ("tetrominoes:2L --gaps", "LLL.\nL...", 1, "\"L\""),
        ("pentominoes:X --gaps", ".X.\nXXX\n.X.", 0, "leave 4 bare"),
        ("dominoes --no-crosses", stacked, 1, "four pieces meet"),
        ("dominoes --max-joint 3", stacked, 1, "joint"),
        ("dominoes --board 1x3 --cut", "AAB", 0, "valid"),
        ("dominoes --board 2x4", "AABB\nCCDD\n\nABBA\nACCC", 1, "in grid 2, piece C"),
    ] {
        let marked = run(&format!("verify - --pieces {args}"), grid);
        assert!(
            marked.code == code && marked.out.contains(said),
            "{args}: {}{}",
            marked.out,
            marked.err
        );
    }
    assert!(run("verify - --problem shapes", stacked).err.contains("add --pieces"));
    assert!(run("verify - --problem domino --no-crosses", stacked).err.contains("warning: "));
    let stored = run("shapes 2x2 --pieces dominoes --format json", "").out;
    let against = |pieces| run(&format!("verify - --pieces {pieces}"), &stored).code;
    assert_eq!([against("dominoes"), against("trominoes")], [0, 1]);
}

/// The first kind fits both pieces, so it must make way for the piece that only it fits.
#[test]
fn kinds_of_one_shape_are_shared_out_within_their_stocks() {
    let parts = "name,size,stock,turn,cost\nany,1x2,1,rotate,1\nflat,1x2,1,none,2\ndot,1x1,,,1";
    let desk = Desk::new().with("p.csv", parts).with("a.txt", "AAB\nCDB").with("b.txt", "ACB\nADB");
    assert_eq!(desk.run("verify a.txt --pieces p.csv").code, 0);
    assert!(desk.run("verify b.txt --pieces p.csv").out.contains("too many"));
}

#[test]
fn letters_are_the_pieces_own_and_differ_between_neighbours() {
    let letters = |args: &str| run(&format!("{args} --format letters"), "").out;
    assert_eq!(letters("shapes 2x4 --pieces tetrominoes:O"), "OOoo\nOOoo\n");
    assert_eq!(letters("tromino 2x2 --hole 0,1"), "A#\nAA\n");
    assert_eq!(letters("domino 1x3").replace('A', "").trim(), ".");
    let mut own =
        Vec::from_iter(letters("shapes 3x20 --pieces pentominoes").replace('\n', "").chars());
    own.sort_unstable();
    own.dedup();
    assert_eq!(String::from_iter(own), "FILNPTUVWXYZ");
    assert_eq!(letters("tromino 1024x1024 --hole 0,0 --window 0,0,1x2"), "#A\n");
}

#[test]
fn whatever_grid_is_written_reads_back() {
    let desk = Desk::new().with("named.txt", "0:\n###\n#\n1:\n##\n##\n2:\n####");
    let shapes = [
        "6x10 --pieces pentominoes",
        "1x4 --pieces dominoes",
        "4x1 --pieces dominoes",
        "4x4 --pieces named.txt --gaps",
        "4x4 --pieces tetrominoes:2L,2J",
        "8x8 --pieces one-sided-tetrominoes --seed 3",
        "10x10 --pieces pentominoes:Y",
        "calendar.txt --pieces calendar-pieces.txt --gaps",
        "9x11 --hole 4,4 --pieces plates.toml",
        "heart.png --pieces heart.csv",
        "130x170 --pieces small.csv --cell-size 20 --cut",
    ];
    let desk = desk.with("small.csv", "size\n40x60\n40x40");
    for format in ["grid", "csv", "letters"] {
        for job in shapes {
            assert_eq!(
                desk.run(&format!("shapes {job} --format {format} -o out")).code,
                0,
                "{job}"
            );
            let unseeded = job.split(" --seed").next().unwrap();
            let marked = desk.run(&format!("verify out --board {unseeded}"));
            assert_eq!(marked.code, 0, "{job} as {format}: {}{}", marked.out, marked.err);
            let again = desk.run(&format!("shapes {unseeded} --placed out --format {format}"));
            assert_eq!(again.out, desk.read("out"), "{job} as {format}: {}", again.err);
            desk.run(&format!("shapes {unseeded} --placed out -o again.json"));
            let stored = desk.run(&format!("verify again.json --board {unseeded} --placed out"));
            assert_eq!(stored.code, 0, "{job} as {format}: {}{}", stored.out, stored.err);
        }
        for (job, expected) in [
            ("tromino 8x8 --hole 0,0", "tromino"),
            ("tromino 2x2 --hole 0,0", "tromino"),
            ("domino 2x5 --hole 0,0 --hole 1,0", "domino"),
            ("domino 4x2 --hole 0,0 --hole 0,1", "domino"),
            ("sample 4x4 --samples 3", "domino --board 4x4"),
            ("squares 13x11", "squares"),
            ("rectangles room.txt --max-size 1x1", "rectangles"),
        ] {
            desk.run(&format!("{job} --format {format} -o out"));
            let marked = desk.run(&format!("verify out --problem {expected}"));
            assert_eq!(marked.code, 0, "{job} as {format}: {}{}", marked.out, marked.err);
        }
    }
}
