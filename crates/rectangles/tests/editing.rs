//! An editable cover stays a cover, tells what it changed, and claims only what is true.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;
use std::time::Duration;
use tilewright_rectangles::{check::Rule, *};

fn any_cell(board: &Board, rng: &mut impl Rng) -> Cell {
    Cell::new(rng.random_range(0..board.rows()), rng.random_range(0..board.cols()))
}

#[test]
fn every_update_leaves_a_cover_with_a_true_bound() {
    let (mut rng, none, mut proofs) = (ChaCha8Rng::seed_from_u64(1), Limits::none(), 0);
    for round in 0..90 {
        let (rows, cols) = (rng.random_range(1..24), rng.random_range(1..70));
        let density = [0.2, 0.6, 0.97][round % 3];
        let mut board = Board::from_fn(rows, cols, |_| rng.random_bool(density)).unwrap();
        let mut tiles = vec![0; board.area() as usize];
        let (has_values, cap) = (round % 2 == 0, (round % 10 == 0).then_some(Size::new(2, 3)));
        let plain = cap.map_or(Options::new(), |_| Options::new().with_max_size(2, 3));
        let first = exact(&board, &plain, &none).unwrap();
        let mut cover = EditableCover::new(&first).unwrap();
        let mut colliders = BTreeSet::from_iter(first.tiling().rects().iter().copied());
        for edit in 0..12 {
            let changed = Vec::from_iter((0..edit % 4).map(|_| any_cell(&board, &mut rng)));
            for &cell in &changed {
                board.set(cell, rng.random()).unwrap();
                tiles[(cell.row * cols + cell.col) as usize] =
                    rng.random_range(0..=has_values.into());
            }
            let values = Values::new(rows, cols, tiles.clone()).unwrap();
            let options = if has_values { plain.with_values(&values) } else { plain };
            // One that has no time must still leave a cover.
            let limits =
                if edit == 9 { none.clone().with_time(Duration::ZERO) } else { none.clone() };
            let change = cover.update(&board, &changed, &options, &limits).unwrap();
            assert_eq!(change.stop, (edit == 9).then_some(Stop::TimeLimit));
            assert!(change.removed.iter().all(|rect| colliders.remove(rect)));
            assert!(change.added.iter().all(|&rect| colliders.insert(rect)));

            let now = cover.to_minimum().unwrap();
            assert!(colliders.iter().eq(now.tiling().rects()));
            check::cover(
                &board,
                now.tiling().pieces(),
                cap.map_or(Rule::Rectangle, Rule::RectangleUpTo),
            )
            .unwrap();
            check::values(&values, now.tiling().pieces()).unwrap();
            assert!(cover.lower_bound() <= exact(&board, &options, &none).unwrap().count());
            proofs += u32::from(cover.is_optimal() && !changed.is_empty());
        }
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn a_thousand_edits_stay_near_the_fewest_and_change_little() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    // Blobs of about four cells across.
    let coarse = Board::from_fn(33, 33, |_| rng.random_bool(0.6)).unwrap();
    let mut blurred = |at: u32| (at + rng.random_range(0..2)) / 4;
    let mut board =
        Board::from_fn(128, 128, |at| coarse.contains(Cell::new(blurred(at.row), blurred(at.col))))
            .unwrap();
    let mut colliders = EditableCover::new(&cover(&board).unwrap()).unwrap();
    let mut removed = 0;
    for _ in 0..1000 {
        let cell = any_cell(&board, &mut rng);
        board.set(cell, !board.contains(cell)).unwrap();
        let change = colliders.update(&board, &[cell], &Options::new(), &Limits::none()).unwrap();
        assert!(change.removed.len() <= 64);
        removed += change.removed.len();
    }
    assert!(removed < 3000, "{removed}");
    let fewest = cover(&board).unwrap().count();
    assert!(colliders.count() * 100 <= fewest * 101, "{} for {fewest}", colliders.count());
}

#[test]
fn a_huge_rectangle_is_cut_and_mended() {
    let (mut board, hole) = (Board::full(4000, 4000).unwrap(), Cell::new(1234, 567));
    let mut colliders = EditableCover::new(&cover(&board).unwrap()).unwrap();
    for (is_cell, count) in [(false, 4), (true, 1)] {
        board.set(hole, is_cell).unwrap();
        colliders.update(&board, &[hole], &Options::new(), &Limits::none()).unwrap();
        assert_eq!((colliders.count(), colliders.is_optimal()), (count, true));
    }
}

#[test]
fn a_mistake_changes_nothing() {
    let (board, none) = (Board::full(3, 3).unwrap(), Limits::none());
    let before = cover(&board).unwrap();
    let mut colliders = EditableCover::new(&before).unwrap();
    let (inside, outside, plain) = (Cell::new(1, 1), Cell::new(3, 0), Options::new());
    let values = Values::new(1, 1, vec![0]).unwrap();
    assert!(colliders.update(&board, &[inside, outside], &plain, &none).is_err());
    assert!(colliders.update(&Board::full(3, 4).unwrap(), &[inside], &plain, &none).is_err());
    assert!(colliders.update(&board, &[inside], &plain.with_values(&values), &none).is_err());
    assert!(colliders.update(&board, &[inside], &plain.with_max_size(0, 1), &none).is_err());
    assert_eq!(colliders.to_minimum().unwrap(), before);
}
