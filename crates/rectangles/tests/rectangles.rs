//! The methods agree with brute force and with the checker.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use tilewright_rectangles::{check::Rule, *};

/// Every allowed rectangle, as a mask of positions in reading order.
fn allowed(board: &Board, values: &Values, cap: (u32, u32)) -> Vec<(Rect, u64)> {
    let sizes = |at: Cell| {
        Rect::new(1, 1, cap.0, cap.1)
            .cells()
            .map(move |size| Rect::new(at.row, at.col, size.row, size.col))
    };
    let fits = |rect: &Rect| {
        rect.cells()
            .all(|cell| board.contains(cell) && values.get(cell) == values.get(rect.corner()))
    };
    let mask =
        |rect: Rect| rect.cells().map(|cell| 1 << (cell.row * board.cols() + cell.col)).sum();
    board.cells().flat_map(sizes).filter(fits).map(|rect| (rect, mask(rect))).collect()
}

fn brute_force(bare: u64, rects: &[(Rect, u64)], known: &mut HashMap<u64, u64>) -> u64 {
    if bare == 0 {
        return 0;
    }
    if !known.contains_key(&bare) {
        let next = rects.iter().filter(|&&(_, mask)| {
            mask & !bare == 0 && mask.trailing_zeros() == bare.trailing_zeros()
        });
        let best = next.map(|(_, mask)| 1 + brute_force(bare ^ mask, rects, known)).min().unwrap();
        known.insert(bare, best);
    }
    known[&bare]
}

fn all_methods(board: &Board, options: &Options<'_>) -> [Minimum; 3] {
    [
        exact(board, options, &Limits::none()),
        rows(board, options),
        greedy(board, options, &Limits::none()),
    ]
    .map(Result::unwrap)
}

#[test]
fn small_boards_agree_with_brute_force() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..3000 {
        let (height, width, density) =
            (rng.random_range(1..=7), rng.random_range(1..=6), rng.random_range(0.6..1.0));
        let board = Board::from_fn(height, width, |_| rng.random_bool(density)).unwrap();
        let values =
            (0..height * width).map(|_| u32::from(round % 3 == 0 && rng.random_bool(0.25)));
        let values = Values::new(height, width, values.collect()).unwrap();
        let capped = round % 4 == 0;
        let cap = if capped { (rng.random_range(1..=4), rng.random_range(1..=4)) } else { (7, 7) };
        let options = Options::new().with_values(&values);
        let options = if capped { options.with_max_size(cap.0, cap.1) } else { options };

        let mut rects = allowed(&board, &values, cap);
        let cells = rects.iter().fold(0, |all, (_, mask)| all | mask);
        let fewest = brute_force(cells, &rects, &mut HashMap::new());
        let found = all_methods(&board, &options);
        for found in &found {
            check::cover(&board, found.tiling().pieces(), Rule::RectangleUpTo(cap.into())).unwrap();
            check::values(&values, found.tiling().pieces()).unwrap();
            assert!(found.lower_bound() <= fewest && fewest <= found.count(), "{board:?}");
        }
        assert!(found[0].is_optimal(), "{board:?}");

        rects.sort_by_key(|&(rect, _)| (std::cmp::Reverse(rect.area()), rect));
        let mut taken = 0;
        rects.retain(|&(_, mask)| {
            let bare = taken & mask == 0;
            taken |= if bare { mask } else { 0 };
            bare
        });
        let largest_first = rects.iter().all(|(rect, _)| found[2].tiling().rects().contains(rect));
        assert!(capped || largest_first, "{board:?}");
    }
}

#[test]
fn wide_boards_have_the_same_minimum_as_their_transposes() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..40 {
        let (height, width, gaps) = (
            rng.random_range(1..60),
            rng.random_range(60..260),
            rng.random_range(0.0..0.5f64).powi(2),
        );
        let board = Board::from_fn(height, width, |_| !rng.random_bool(gaps)).unwrap();
        let found = all_methods(&board, &Options::new());
        found.iter().for_each(|found| {
            check::cover(&board, found.tiling().pieces(), Rule::Rectangle).unwrap()
        });
        assert!(found[0].is_optimal());
        assert_eq!(found[0].count(), cover(&board.transposed()).unwrap().count());
        let (index, rects) = (found[0].tiling().index().unwrap(), found[0].tiling().rects());
        assert!(board.cells().all(|cell| rects[index.get(cell).unwrap()].contains(cell)));
    }
}

#[test]
fn a_cap_on_a_full_board_is_proven() {
    let board = Board::full(10, 10).unwrap();
    let found = exact(&board, &Options::new().with_max_size(3, 4), &Limits::none()).unwrap();
    assert_eq!((found.count(), found.is_optimal()), (12, true));
    assert!(rows(&board, &Options::new().with_max_size(0, 4)).is_err());
}

#[test]
fn a_cap_on_a_small_region_is_proven() {
    let board: Board = "#........\n..#......\n.....#...\n.......#.\n.........".parse().unwrap();
    let found = exact(&board, &Options::new().with_max_size(4, 3), &Limits::none()).unwrap();
    assert_eq!((found.count(), found.is_optimal()), (8, true));
}

#[test]
fn a_cap_on_a_large_region_is_met_with_fewer_than_greedy_takes() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for cap in [(8, 8), (3, 7), (20, 2)] {
        let board = Board::from_fn(90, 110, |_| rng.random_bool(0.93)).unwrap();
        let values = Values::new(90, 110, (0..90 * 110).map(|at| at % 110 / 37).collect()).unwrap();
        let options = Options::new().with_values(&values).with_max_size(cap.0, cap.1);
        let [best, _, greedy] = all_methods(&board, &options);
        check::cover(&board, best.tiling().pieces(), Rule::RectangleUpTo(cap.into())).unwrap();
        check::values(&values, best.tiling().pieces()).unwrap();
        assert!(best.count() < greedy.count(), "{} and {}", best.count(), greedy.count());
    }
}

/// Enough chords to be renumbered, and crossings too many to list.
#[test]
fn large_boards_meet_the_bound_of_their_matching() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for gaps in [0.1, 0.002] {
        let board = Board::from_fn(700, 720, |_| !rng.random_bool(gaps)).unwrap();
        let best = cover(&board).unwrap();
        check::cover(&board, best.tiling().pieces(), Rule::Rectangle).unwrap();
        assert!(best.is_optimal());
        assert_eq!(best.count(), cover(&board.transposed()).unwrap().count());
    }
}
