//! Real answers of every problem are damaged at random, and `verify` accepts none that is false.

mod oracle;

use oracle::Oracle;
use rand::seq::{IndexedMutRandom, IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tilewright_engine::question::*;
use tilewright_engine::*;

fn random_catalogue(rng: &mut impl Rng) -> Catalogue {
    let drawings = [".", "..", "...", "..\n.#", "..\n.."];
    let count = rng.random_range(1..=3);
    let chosen: Vec<_> = drawings.choose_multiple(rng, count).collect();
    let kinds = chosen.into_iter().zip(["a", "b", "c"]).map(|(drawing, name)| {
        let kind = Kind::new(name, drawing.parse().unwrap()).with_turn(Turn::Flip);
        let kind = kind.with_cost(rng.random_range(1..6));
        if rng.random_bool(0.3) { kind.with_stock(rng.random_range(1..4)) } else { kind }
    });
    Catalogue::new(kinds).unwrap()
}

/// A question of each kind about one small board, each by some method.
fn random_questions(rng: &mut impl Rng) -> Vec<Question> {
    let (rows, cols) = (rng.random_range(2..=3), rng.random_range(2..=4));
    let board = Board::from_fn(rows, cols, |_| rng.random_bool(0.85)).unwrap();
    let values = (0..rows * cols).map(|_| u32::from(rng.random_bool(0.2))).collect();
    let labels = Labels::new(Values::new(rows, cols, values).unwrap(), ["grass", "sand"]).unwrap();
    let labels = rng.random_bool(0.3).then_some(labels);
    let max_size = rng.random_bool(0.3).then_some(Size::new(2, 2));
    let size = Size::new(rng.random_range(2..=5), rng.random_range(4..=6));
    let hole = Cell::new(rng.random_range(0..2), rng.random_range(0..4));
    let tromino = Tromino::new(size);
    let tromino = if tromino.lacks_hole() { tromino.with_hole(hole) } else { tromino };
    let window = Rect::new(0, rng.random_range(0..3), rng.random_range(1..=2), 2);

    let mut questions: Vec<Question> = vec![
        tromino.clone().into(),
        tromino.with_window(window).into(),
        Domino::new(board.clone()).with_method(*DominoMethod::ALL.choose(rng).unwrap()).into(),
        Sample::new(board.clone(), 1).into(),
        Count::new(board.clone()).into(),
        Squares::new(size).with_method(*SquaresMethod::ALL.choose(rng).unwrap()).into(),
        Rectangles::new(board.clone())
            .with_method(*RectanglesMethod::ALL.choose(rng).unwrap())
            .with_labels(labels.clone())
            .with_max_size(max_size)
            .into(),
    ];
    let shapes = Shapes::new(board, random_catalogue(rng)).with_labels(labels);
    for goal in [Goal::Any, Goal::Fewest, Goal::Cheapest, Goal::Count, Goal::CountDistinct] {
        questions.push(shapes.clone().with_goal(goal).into());
    }
    questions
}

/// Changes one number, or drops or doubles one entry, somewhere inside `value`.
fn disturb(value: &mut Value, rng: &mut impl Rng) {
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => {
            *value = json!((number.as_i64().unwrap() + [-1, 1].choose(rng).unwrap()).max(0));
        }
        Value::String(text) => {
            if let Ok(number) = text.parse::<u64>() {
                *text = (number ^ 1).to_string();
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.random_range(0..items.len());
            match rng.random_range(0..5) {
                0 => items.push(items[at].clone()),
                1 => {
                    items.remove(at);
                }
                _ => disturb(&mut items[at], rng),
            }
        }
        Value::Object(fields) => {
            fields.values_mut().choose(rng).into_iter().for_each(|field| disturb(field, rng))
        }
        Value::Array(_) | Value::Null => {}
    }
}

/// Moves, drops or doubles a piece, and keeps the count in step so that it gives nothing away.
fn damage_a_piece(answer: &mut Value, rng: &mut impl Rng) {
    let Some(pieces) = answer.get_mut("pieces").and_then(Value::as_array_mut) else { return };
    match (rng.random_range(0..3), pieces.choose_mut(rng)) {
        (_, None) => {}
        (0, Some(piece)) => {
            let (axis, step) = (rng.random_range(0..2), *[-1, 1].choose(rng).unwrap());
            let shift = |at: &mut Value| *at = json!(at.as_i64().unwrap() + step);
            shift(&mut piece[["row", "col"][axis]]);
            let cells = piece.get_mut("cells").and_then(Value::as_array_mut);
            cells.into_iter().flatten().filter_map(|cell| cell.get_mut(axis)).for_each(shift);
        }
        (1, Some(piece)) => {
            let copy = piece.clone();
            pieces.push(copy);
        }
        (_, Some(_)) => {
            pieces.swap_remove(rng.random_range(0..pieces.len()));
        }
    }
    answer["count"] = json!(pieces.len());
}

/// One kind of damage. `other` is another real answer, to take fields from.
fn damage(answer: &mut Value, other: &Value, rng: &mut impl Rng) {
    let any_field =
        |of: &Value, rng: &mut _| of.as_object().unwrap().keys().choose(rng).unwrap().clone();
    match rng.random_range(0..6) {
        // A field is added, or swapped for the other answer's.
        0 | 1 => {
            let field = any_field(other, rng);
            answer[&field] = other[&field].clone();
        }
        2 => {
            let field = any_field(answer, rng);
            answer.as_object_mut().unwrap().remove(&field);
        }
        3 => damage_a_piece(answer, rng),
        4 => {
            let field = any_field(answer, rng);
            disturb(&mut answer[&field], rng);
        }
        // A boast, with its bound taken away so that the two do not contradict each other.
        _ => {
            answer["optimal"] = json!(true);
            answer.as_object_mut().unwrap().remove("lower_bound");
        }
    }
}

fn is_accepted(answer: &Value) -> bool {
    let verdict = verify_file(answer.to_string().as_bytes(), &Expected::default(), &Limits::none());
    assert!(!matches!(verdict, Err(Error::Bug(_))), "{answer}");
    verdict.is_ok_and(|verdict| verdict.is_valid())
}

#[test]
fn no_false_answer_is_accepted() {
    damage_answers(15);
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn no_false_answer_is_accepted_on_many_more_boards() {
    damage_answers(60);
}

fn damage_answers(boards: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let questions: Vec<Question> = (0..boards).flat_map(|_| random_questions(&mut rng)).collect();
    let solved = |question| solve(question, &Limits::none()).unwrap().to_json().unwrap();
    let real: Vec<Value> =
        questions.into_iter().map(|question| solved(question).parse().unwrap()).collect();

    let (mut accepted, mut rejected) = (0, 0);
    for (place, answer) in real.iter().enumerate() {
        assert_eq!((is_accepted(answer), Oracle::false_claim(answer)), (true, None), "{answer}");
        // Fields of answers about the same board fit well enough to be hard to catch.
        let near = &real[place.saturating_sub(6)..real.len().min(place + 6)];
        for _ in 0..40 {
            let mut damaged = answer.clone();
            for _ in 0..rng.random_range(1..=3) {
                let others = if rng.random_bool(0.7) { near } else { &real };
                damage(&mut damaged, others.choose(&mut rng).unwrap(), &mut rng);
            }
            if !is_accepted(&damaged) {
                rejected += 1;
            } else if damaged != *answer {
                accepted += 1;
                assert_eq!(Oracle::false_claim(&damaged), None, "{damaged}");
            }
        }
    }
    // Some damage leaves an answer true, and a `verify` that rejects everything is no use.
    assert!(
        accepted > 30 * boards && rejected > 160 * boards,
        "{accepted} accepted, {rejected} rejected"
    );
}

/// The test above means nothing unless the oracle knows a false answer when it sees one.
#[test]
fn the_oracle_catches_a_lie_in_each_field() {
    let answer = |question: Question| -> Value {
        solve(question, &Limits::none()).unwrap().to_json().unwrap().parse().unwrap()
    };
    let tee: Board = "#.#\n...".parse().unwrap();
    let singles = Catalogue::new([Kind::new("a", ".".parse().unwrap())]).unwrap();
    let greedy = answer(Squares::new(Size::new(5, 6)).with_method(SquaresMethod::Greedy).into());
    let (domino, count) =
        (answer(Domino::new(tee.clone()).into()), answer(Count::new(tee.clone()).into()));
    let shapes = answer(Shapes::new(tee, singles).into());
    for (real, field, lie) in [
        (&greedy, "optimal", json!(true)),
        (&greedy, "lower_bound", json!(6)),
        (&greedy, "count", json!(5)),
        (&domino, "status", json!("covered")),
        (&domino, "pieces", json!([{"row": 0, "col": 0, "height": 1, "width": 2}])),
        (&domino, "proof", json!({"cells": [[0, 1]]})),
        (&count, "tilings", json!("1")),
        (&shapes, "cost", json!(3)),
        (&shapes, "parts", json!([{"name": "a", "count": 3}])),
    ] {
        let mut forged = real.clone();
        forged[field] = lie;
        assert_eq!((Oracle::false_claim(&forged), is_accepted(&forged)), (Some(field), false));
    }
}
