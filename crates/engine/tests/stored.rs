//! Answers survive being stored, and what `verify` makes of the harder claims.

use serde_json::{Value, json};
use std::time::Duration;
use tilewright_engine::question::*;
use tilewright_engine::*;

fn solved(question: impl Into<Question>) -> Answer {
    solve(question, &Limits::none()).unwrap()
}

fn json_of(question: impl Into<Question>) -> Value {
    solved(question).to_json().unwrap().parse().unwrap()
}

fn verdict_within(json: &Value, limits: &Limits) -> String {
    match verify_file(json.to_string().as_bytes(), &Expected::default(), limits) {
        Ok(verdict) => verdict.to_string(),
        Err(error) => format!("error: {error}"),
    }
}

fn verdict(json: &Value) -> String {
    verdict_within(json, &Limits::none())
}

fn board(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

fn questions() -> Vec<Question> {
    let (room, tee) = (board("#.../..../...#"), board("#.#/..."));
    let origin = Origin::new((-3, 4), (64.0, -48.5), Size::new(16, 16));
    let values = Values::new(3, 4, vec![0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1]).unwrap();
    let labels = Labels::new(values, ["7", "#ff8800"]).unwrap();
    let holed = Tromino::new(Size::new(8, 8)).with_hole(Cell::new(2, 5));
    let huge = Tromino::new(Size::new(1 << 32, 1 << 32)).with_hole(Cell::new(5, 7));
    let dominoes = Catalogue::built_in("dominoes").unwrap();
    let shapes = Shapes::new(room.clone(), dominoes.clone()).with_origin(origin);
    vec![
        holed.clone().with_origin(origin).into(),
        holed.clone().with_method(TrominoMethod::Recursive).into(),
        holed.with_window(Rect::new(2, 5, 1, 1)).into(),
        huge.with_window(Rect::new(u32::MAX - 2, 9, 3, 4)).into(),
        Tromino::new(Size::new(3, u32::MAX.into())).with_window(Rect::new(9, 9, 0, 0)).into(),
        Domino::new(tee.clone()).with_method(DominoMethod::Dp).into(),
        Domino::new(tee.clone()).with_method(DominoMethod::Greedy).into(),
        Sample::new(room.clone(), u64::MAX).into(),
        Sample::new(tee.clone(), 0).into(),
        Count::new(Board::full(30, 30).unwrap()).into(),
        Count::new(tee.clone()).into(),
        CountModulo::new(Cells::Rectangle(Size::new(6, 10)), Modulus::new(2).unwrap()).into(),
        CountModulo::new(Cells::Board(tee.clone()), Modulus::new(Modulus::MAX).unwrap()).into(),
        Squares::new(Size::new(13, 11)).with_method(SquaresMethod::Dp).into(),
        Rectangles::new(room).with_labels(labels).with_max_size(Size::new(2, 2)).into(),
        Shapes::new(tee, dominoes).into(),
        shapes.clone().with_goal(Goal::Cheapest).into(),
        shapes.with_goal(Goal::CountDistinct).into(),
    ]
}

#[test]
fn a_stored_answer_is_written_as_the_original_is() {
    let formats = [Format::Json, Format::Text, Format::Grid, Format::Csv, Format::Svg, Format::Png];
    for question in questions() {
        let answer = solved(question);
        let stored = Answer::from_json(answer.to_json().unwrap().as_bytes()).unwrap();
        assert_eq!(stored.question(), answer.question());
        assert!(verify(&stored, &Limits::none()).unwrap().is_valid(), "{answer:?}");
        for format in formats {
            let [original, again] = [&answer, &stored].map(|answer| {
                let mut out = Vec::new();
                answer.write(format, Terminal::default(), &mut out).unwrap();
                out
            });
            assert!(original == again, "{format:?} of {answer:?}");
        }
    }
}

#[test]
fn a_strip_too_long_to_build_is_stored_but_not_drawn() {
    let strip = Cells::Rectangle(Size::new(6, u64::MAX));
    let answer = solved(CountModulo::new(strip, Modulus::new(2).unwrap()));
    let stored = Answer::from_json(answer.to_json().unwrap().as_bytes()).unwrap();
    assert_eq!(stored.question(), answer.question());
    assert!(verify(&stored, &Limits::none()).unwrap().is_valid());
    for format in [Format::Grid, Format::Csv, Format::Letters, Format::Svg, Format::Png] {
        let error = stored.write(format, Terminal::default(), &mut &mut [0; 0][..]).unwrap_err();
        assert_eq!(error.kind(), std::io::ErrorKind::InvalidInput, "{format:?}");
    }
}

#[test]
fn a_field_of_another_problem_is_an_error() {
    let bar = json!([{"name": "a", "shape": [".."], "cost": 1, "turn": "none"}]);
    let window = json!({"row": 0, "col": 0, "height": 0, "width": 0});
    let square = Board::full(2, 2).unwrap();
    let shapes = Shapes::new(square.clone(), Catalogue::built_in("dominoes").unwrap());
    for (mut answer, field, value) in [
        (json_of(Rectangles::new(square.clone())), "catalogue", bar),
        (json_of(Domino::new(square.clone())), "window", window),
        (json_of(Domino::new(square.clone())), "lower_bound", json!(2)),
        (json_of(Squares::new(square.size())), "tilings", json!("2")),
        (json_of(Squares::new(square.size())), "hole", json!([0, 0])),
        (json_of(shapes.clone().with_goal(Goal::Count)), "modulo", json!(7)),
        (json_of(Count::new(square)), "distinct", json!(true)),
        (json_of(shapes.clone()), "tilings", json!("2")),
        (json_of(shapes.with_goal(Goal::Count)), "cost", json!(0)),
    ] {
        answer[field] = if value.is_boolean() { json!(false) } else { Value::Null };
        assert!(verdict(&answer).starts_with("valid"), "this claims nothing: {answer}");
        answer[field] = value;
        let read = Answer::from_json(answer.to_string().as_bytes());
        assert!(
            matches!(read, Err(Error::ForeignField { field: named, .. }) if named == field),
            "{answer}"
        );
    }
}

#[test]
fn a_field_that_the_format_lacks_is_named_as_unchecked() {
    let mut answer = json_of(Squares::new(Size::new(2, 2)));
    answer["author"] = json!("me");
    let verdict = verdict(&answer);
    assert!(verdict.starts_with("valid") && verdict.ends_with(r#"no such field: ["author"]"#));
}

#[test]
fn an_optimum_that_cannot_be_confirmed_is_undecided() {
    let no_time = Limits::none().with_time(Duration::ZERO);
    let mut answer = json_of(Squares::new(Size::new(173, 150)));
    assert!(verdict(&answer).contains("confirms that this is optimal"));
    assert!(verdict_within(&answer, &no_time).starts_with("undecided"));
    answer["optimal"] = json!(false);
    assert!(verdict_within(&answer, &no_time).starts_with("undecided"), "the bound says as much");
    answer["lower_bound"] = json!(11);
    let side_claim = verdict_within(&answer, &no_time);
    assert!(side_claim.starts_with("valid") && side_claim.contains("neither confirms nor refutes"));
}

#[test]
fn a_window_must_be_part_of_a_whole_cover() {
    let window = |rows: u64, cols: u64, cells: [[u32; 2]; 3]| {
        let [row, col] = cells[0];
        let corner = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis]).min());
        verdict(&json!({
            "version": 1, "problem": "tromino", "rows": rows, "cols": cols, "status": "covered",
            "window": {"row": row, "col": col, "height": 1, "width": 1},
            "pieces": [{"row": corner[0], "col": corner[1], "height": 2, "width": 2, "cells": cells}],
        }))
    };
    let corners = [[[0, 0], [0, 1], [1, 0]], [[0, 0], [1, 0], [1, 1]]];
    assert_eq!(corners.map(|cells| window(2, 3, cells).starts_with("valid")), [true; 2]);
    assert!(window(2, 3, [[0, 1], [1, 0], [1, 1]]).contains("leave the rest with no cover"));
    assert!(window(3, 3, corners[0]).contains("the whole board has no cover"));
    // Only one of the two is in the engine's own cover, and this board is too large to search.
    let mut huge = corners.map(|cells| window(6_000_000, 6_000_000, cells)[..5].to_owned());
    huge.sort();
    assert_eq!(huge, ["undec", "valid"]);
}

#[test]
fn a_domino_proof_says_nothing_about_other_pieces() {
    let mut answer =
        json_of(Shapes::new(board("#.#/..."), Catalogue::built_in("dominoes").unwrap()));
    assert!(verdict(&answer).starts_with("valid: the proof shows"));
    answer["catalogue"][0]["shape"] = json!(["."]);
    assert!(verdict(&answer).starts_with("invalid: the proof is about dominoes"));
}

#[test]
fn trominoes_with_several_holes_are_verified_but_not_solved() {
    let mut answer = json!({
        "version": 1, "problem": "tromino", "rows": 2, "cols": 3, "board": ["..#", ".##"], "status": "covered",
        "pieces": [{"row": 0, "col": 0, "height": 2, "width": 2, "cells": [[0, 0], [0, 1], [1, 0]]}],
    });
    let stored = Answer::from_json(answer.to_string().as_bytes()).unwrap();
    assert!(verdict(&stored.to_json().unwrap().parse().unwrap()).starts_with("valid"));
    assert!(matches!(solve(stored.question().clone(), &Limits::none()), Err(Error::TooManyHoles)));
    answer["status"] = json!("impossible");
    assert!(verdict(&answer).contains("the board has a cover"));
}

#[test]
fn an_answer_must_be_about_the_expected_board() {
    let answer = solved(Domino::new(board("#./#."))).to_json().unwrap();
    let is_valid = |board: Option<Board>, holes: &[Cell]| {
        let mut expected = Expected::default();
        (expected.board, expected.holes) = (board, holes.to_vec());
        verify_file(answer.as_bytes(), &expected, &Limits::none()).unwrap().is_valid()
    };
    let left = [Cell::new(0, 0), Cell::new(1, 0)];
    assert!(is_valid(Some(board("../..")), &left) && is_valid(None, &left[..1]));
    assert!(!is_valid(Some(board("../..")), &[]) && !is_valid(None, &[Cell::new(0, 1)]));
}

fn ten_by_ten_in_ls() -> Question {
    let l = Kind::new("L", "...\n.##".parse().unwrap()).with_turn(Turn::Flip);
    Shapes::new(Board::full(10, 10).unwrap(), Catalogue::new([l]).unwrap()).into()
}

#[test]
fn a_colouring_is_stored_and_then_checked_with_no_search() {
    let answer = json_of(ten_by_ten_in_ls());
    assert_eq!(answer["proof"], json!({"weights": [[1], [5]], "modulus": 8, "kinds": [0]}));
    let no_time = Limits::none().with_time(Duration::ZERO);
    assert_eq!(
        verdict_within(&answer, &no_time),
        "valid: the colouring shows that the 10x10 board has no cover"
    );
}

#[test]
fn a_false_colouring_is_named() {
    let true_answer = json_of(ten_by_ten_in_ls());
    let lies = [
        ("/proof/weights", json!([[1], [3]]), "but one at (0, 0) weighs 6"),
        ("/proof/weights", json!([[1], [5, 5]]), "in a row of \"weights\""),
        ("/proof/weights", json!([]), "in a row of \"weights\""),
        ("/proof/modulus", json!(4), "the board weighs 300"),
        ("/proof/modulus", json!(null), "\"proof\" must have either"),
        ("/proof/kinds", json!([]), "it weighs 0 kinds of piece"),
        ("/proof/kinds", json!([8]), "is not forced"),
        ("/rows", json!(12), "the board weighs 360"),
        ("/status", json!("undecided"), "cannot have a proof"),
    ];
    for (field, lie, complaint) in lies {
        let mut answer = true_answer.clone();
        *answer.pointer_mut(field).unwrap() = lie;
        assert!(verdict(&answer).contains(complaint), "{field}: {}", verdict(&answer));
    }

    let mut dominoes = json_of(Domino::new(board("...")));
    dominoes["proof"] = true_answer["proof"].clone();
    assert!(verdict(&dominoes).contains("only for \"shapes\""));
}

/// It is read in more than one part.
fn long_answer() -> String {
    solved(Domino::new(Board::full(100, 100).unwrap())).to_json().unwrap()
}

#[test]
fn a_long_answer_is_read_in_parts_however_it_was_saved() {
    let plain = long_answer();
    let fenced =
        format!("```json\r\n{}```\r\n", plain.replace(", \"", ".000, \"").replace('\n', "\r\n"));
    let wide = Vec::from_iter(
        "\u{feff}".encode_utf16().chain(plain.encode_utf16()).flat_map(u16::to_le_bytes),
    );
    for file in [fenced.as_bytes(), &wide] {
        assert_eq!(Answer::from_json(file).unwrap().to_json().unwrap(), plain);
    }
    let broken = plain.replace("{\"row\": 99, \"col\": 98", "{\"row\": 99; \"col\": 98");
    let line = broken.lines().position(|line| line.contains(';')).unwrap() + 1;
    let fault = Answer::from_json(broken.as_bytes()).unwrap_err().to_string();
    assert!(fault.starts_with(&format!("line {line}, column 15")), "{fault}");
}

#[test]
fn limits_end_reading_and_checking() {
    let no_time = Limits::none().with_time(Duration::ZERO);
    let unread = verify_file(long_answer().as_bytes(), &Expected::default(), &no_time).unwrap();
    let endless = solved(Tromino::new(Size::new(1 << 14, 1 << 14)).with_hole(Cell::new(0, 0)));
    for verdict in [unread, verify(&endless, &no_time).unwrap()] {
        assert_eq!(
            verdict.to_string(),
            "undecided: the time limit was reached before all of it was checked"
        );
    }
    let table = squares_table(250, &no_time).unwrap();
    assert_eq!(table.lines().len(), 250 * 251 / 2);
    assert!(table.to_string().contains("covers not checked from 200x101 on"), "{table}");
}
