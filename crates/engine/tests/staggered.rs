//! Rectangles with no crosses, against trying every cover.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;
use tilewright_engine::{question::Rectangles, *};

/// The fewest rectangles that finish `laid` with no point that is a corner of four.
fn fewest(asked: &Rectangles, laid: &mut Vec<Rect>) -> Option<u64> {
    let owner = |laid: &[Rect], cell| laid.iter().position(|rect| rect.contains(cell));
    let Some(at) = asked.board.cells().find(|&cell| owner(laid, cell).is_none()) else {
        let is_cross = |at: Cell| {
            let four = Rect::new(at.row, at.col, 2, 2).cells().filter_map(|cell| owner(laid, cell));
            four.collect::<HashSet<_>>().len() == 4
        };
        return (!asked.board.cells().any(is_cross)).then_some(laid.len() as u64);
    };
    let (cap, labels) = (asked.max_size.unwrap(), asked.labels.as_ref().unwrap());
    let mut counts = Vec::new();
    for size in Rect::new(1, 1, cap.rows as u32, cap.cols as u32).cells() {
        let rect = Rect::new(at.row, at.col, size.row, size.col);
        let is_free = |cell| asked.board.contains(cell) && owner(laid, cell).is_none();
        if rect.cells().all(|cell| is_free(cell) && labels.name_at(cell) == labels.name_at(at)) {
            laid.push(rect);
            counts.extend(fewest(asked, laid));
            laid.pop();
        }
    }
    counts.into_iter().min()
}

#[test]
fn the_fewest_are_found_and_proven() {
    let (rng, mut impossible) = (&mut ChaCha8Rng::seed_from_u64(14), 0);
    for _ in 0..300 {
        let (rows, cols) = (rng.random_range(2..=4), rng.random_range(2..=4));
        let board = Board::from_fn(rows, cols, |_| rng.random_bool(0.92)).unwrap();
        let values = (0..rows * cols).map(|_| u32::from(rng.random_bool(0.1))).collect();
        let asked = Rectangles::new(board)
            .with_labels(Labels::new(Values::new(rows, cols, values).unwrap(), ["a", "b"]).unwrap())
            .with_max_size(Size::new(rng.random_range(1..=2), rng.random_range(1..=3)))
            .with_no_crosses(true);
        let (expected, answer) =
            (fewest(&asked, &mut Vec::new()), solve(asked, &Limits::none()).unwrap());
        assert_eq!(answer.is_optimal().then(|| answer.count()), expected, "{answer:?}");
        assert_eq!(answer.is_impossible(), expected.is_none());
        impossible += u32::from(expected.is_none());
    }
    assert!((10..150).contains(&impossible), "{impossible}");
}
