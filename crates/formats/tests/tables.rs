//! Boards and marked grids come through one reader, so each is given here in every form of table.

use tilewright_core::{Layout, Scale, Size};
use tilewright_formats::read::{self, Options};

/// Each form of a table of three rows and four columns.
fn forms(rows: [[u32; 4]; 3]) -> Vec<String> {
    let lines = |line: &dyn Fn(usize, [String; 4]) -> String| {
        let each = (0..3).map(|row| line(row, rows[row].map(|number| number.to_string())));
        Vec::from_iter(each).join("\n")
    };
    let joined = |mark: &str| lines(&|_, row| row.join(mark));
    let indexed = |first: usize| lines(&|at, row| format!("{},{}", first + at, row.join(",")));
    vec![
        joined(","),
        format!("Floor, as built\n\n{}", joined(";")),
        format!("# 3 rows, 4 columns\n{}\n# the end", joined(" ")),
        format!("# a,b,c,d\n{}", joined(",")),
        format!("Result for n = 4\n{}", joined("  ")),
        format!("```csv\n{}\n```\n", joined(",").replace('1', "１")),
        format!(",0,1,2,3\n{}", indexed(0)),
        format!(",1,2,3,4\n{}", indexed(1)),
        format!("row,0,1,2,3\n{}", indexed(0)),
        format!(",a,b,c,d\n{}", indexed(0)),
        format!("at,a,b,c,d\n{}", lines(&|at, row| format!("r{at},{}", row.join(",")))),
        format!("   0  1  2  3\n{}", indexed(0).replace(',', "  ")),
        format!("   a  b  c  d\n{}", indexed(1).replace(',', "  ")),
        format!("# x y z\n{}\n# end", joined(" ")),
        format!("{rows:?}"),
        format!("tiling = {rows:#?}"),
        lines(&|_, row| format!("[{}]", row.join(", "))),
        format!("[{}]", lines(&|_, row| format!(" [{}.]", row.join(".\n  ")))),
        format!("array({rows:?}, dtype=uint8)"),
        lines(&|_, row| format!("[np.int64({})]", row.join("), np.int64("))),
    ]
}

fn board(text: &str, change: impl FnOnce(&mut Options)) -> String {
    let mut options = Options::default();
    options.flag_prefix = Some("--");
    change(&mut options);
    let loaded = read::board(text.as_bytes(), Some("a.txt"), &options);
    loaded.map_or_else(|error| error.to_string(), |loaded| loaded.board.to_string())
}

fn cover(text: &str, size: Option<(u64, u64)>) -> String {
    let scale = size.map(|(rows, cols)| Scale::of_cells(Size::new(rows, cols)));
    let shown = |grid: &read::Numbered| {
        let areas = Vec::from_iter(grid.pieces().map(|piece| piece.cells().count()));
        format!("{} {areas:?}", grid.size())
    };
    let grids = read::grids(text.as_bytes(), scale, None);
    grids.map_or_else(|it| it.to_string(), |it| Vec::from_iter(it.iter().map(shown)).join("; "))
}

#[test]
fn every_form_gives_the_same_board_and_the_same_cover() {
    let expected = "..#.\n.#..\n....";
    for text in forms([[1, 1, 0, 1], [1, 0, 1, 1], [1, 1, 1, 1]]) {
        assert_eq!(board(&text, |_| {}), expected, "{text}");
        assert_eq!(board(&text, |it| it.empty = Some("0".into())), expected, "{text}");
    }
    for text in forms([[2, 2, 0, 10], [2, 0, 3, 10], [7, 7, 3, 10]]) {
        assert_eq!(board(&text, |it| it.empty = Some("0".into())), expected, "{text}");
        assert_eq!(board(&text, |it| it.cells = Some("1-10".into())), expected, "{text}");
        assert_eq!(cover(&text, None), "3x4 [3, 2, 2, 3]", "{text}");
        assert_eq!(cover(&text, Some((3, 4))), "3x4 [3, 2, 2, 3]", "{text}");
    }
}

#[test]
fn a_margin_that_may_be_part_of_the_board_is_refused_until_an_option_says() {
    let tiles = |text: &str, rows, cols| {
        board(text, |it| (it.empty, it.skip_rows, it.skip_cols) = (Some("9".into()), rows, cols))
    };
    let (headed, indexed) = ("0,1,2\n9,5,2", "0,5,9\n1,5,5\n2,9,5");
    assert!(
        tiles(headed, None, None).ends_with("0 for the former, or --skip-rows 1 for the latter")
    );
    assert!(tiles(indexed, None, None).contains("--skip-rows 0 --skip-cols 1 for the latter"));
    assert_eq!([tiles(headed, Some(0), None), tiles(headed, Some(1), None)], ["...\n#..", "#.."]);
    assert_eq!(tiles(indexed, None, Some(1)), ".#\n..\n#.");
    // These are too plain to be labels.
    assert_eq!(tiles("1,2,3\n4,5,9", None, None), "...\n..#");
    assert_eq!(tiles("[[0, 1, 2], [9, 1, 0]]", None, None), "...\n#..");
    assert_eq!(board(",1\n1,1", |_| {}), "#.\n..");
}

#[test]
fn digits_among_blanks_may_be_a_drawing() {
    let with_cells = |text: &str, cells: &str| board(text, |it| it.cells = Some(cells.into()));
    assert_eq!(with_cells("1 2 3\n3 0 1", "12"), "..#\n##.");
    assert_eq!(with_cells("1 2 3\n3 0 1", "1-2"), "..#\n##.");
    assert_eq!(with_cells("# 1 1\n1 1 #", "1"), "#..\n..#");
    assert_eq!(with_cells("2 2\n0 1\n1 1", "1"), "#.\n..");
    assert!(with_cells("11 11\n11 11", "1").contains("--input-format text or --input-format csv"));
    assert_eq!(board("1 nan\n5 0", |it| it.empty = Some("0".into())), ".#\n.#");
}

#[test]
fn piece_numbers_that_count_along_a_margin_are_pieces_unless_the_board_says_otherwise() {
    assert_eq!(cover("0,1,2\n0,1,2", None), "2x3 [2, 2]");
    assert_eq!(cover(",1\n1,1", None), "2x2 [3]");
    let headed = "0,1,2\n2,2,1\n3,3,1";
    assert!(cover(headed, None).contains("a 3x3 grid, or a 2x3 grid with labels"));
    assert_eq!(cover(headed, Some((2, 3))), "2x3 [2, 2, 2]");
    assert_eq!(cover(headed, Some((3, 3))), "3x3 [3, 3, 2]");
}

#[test]
fn what_else_students_print() {
    for text in
        ["1 1 nan\n2 2 NaN", "[[1, 1, None], [2, 2, None]]", "[['A' 'A' '.']\n ['B' 'B' '.']]"]
    {
        assert_eq!(cover(text, None), "2x3 [2, 2]", "{text}");
    }
    assert_eq!(cover("My answer\n\n# 1 1", Some((1, 3))), "1x3 [2]");
    assert_eq!(cover("My answer\n1 1 0\n2 0 0", None), "2x3 [2, 1]");
    assert_eq!(cover("110\n220", Some((2, 3))), "2x3 [2, 2]");
    assert_eq!(cover("AA\nBB\n\nAB\nAB", Some((2, 2))), "2x2 [2, 2]; 2x2 [2, 2]");
    for (text, fault) in [
        ("[[1 1 ... 9 9]\n [2 2 ... 8 8]]", "line 1, column 7: numpy left values out"),
        ("[[[1, 1]]]", "more than two dimensions"),
        ("[[1, 1]]\n[[2, 2]]", "line 2, column 1: a second array"),
        ("[[1, 1], [2, 2]", "cut short"),
        ("[[1, 1],\n [2]]", "line 2, column 2: this row has 1 values"),
    ] {
        assert!(cover(text, None).contains(fault), "{}", cover(text, None));
    }
}

fn npy(number: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{number}', 'fortran_order': False, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data]
        .concat()
}

#[test]
fn arrays_of_any_plain_type_and_with_any_header() {
    let read = |file: Vec<u8>| {
        let loaded = read::board(&file, None, &Options::default());
        loaded.map_or_else(|error| error.to_string(), |loaded| loaded.board.to_string())
    };
    assert_eq!(read(npy("|b1", "(1, 3)", &[255, 0, 1])), ".#.");
    assert_eq!(read(npy(">f2", "(1L, 3L)", &[0x3c, 0, 0x80, 0, 0x7e, 0])), ".##");
    assert_eq!(read::numbered(&npy("<i2", "(1, 2)", &[7, 0, 7, 0])).unwrap().count(), 1);
    for (file, fault) in [
        (npy("<i8", "(1, 2)", &[0; 15]), "not a whole .npy"),
        (npy("<c8", "(1, 1)", &[0; 8]), "neither booleans nor plain numbers"),
        (npy("|u1", &"(".repeat(60), &[]), "neither booleans nor plain numbers"),
        (npy("|u1", "(99999999999, 99999999999)", &[]), "past the limit"),
        (npy("|u1", "(99999, 99999)", &[]), "past the limit"),
    ] {
        let message = read(file);
        assert!(message.contains(fault), "{message}");
    }
}
