//! The domino solvers against each other, on the benchmarks' boards too. Each crate also has tests
//! of its own.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use tilewright_bench::boards::{FAMILIES, board};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Catalogue, Cell, Dominoes, Limits, Outcome, Reason};
use tilewright_domino_backtrack::{self as backtrack, Search};
use tilewright_domino_count::{count, sample};
use tilewright_domino_dp as dp;
use tilewright_domino_greedy::{bricks, greedy};
use tilewright_domino_matching::{grid, hopcroft_karp};

fn parse(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

/// Checks the pieces and any proof, and returns the number of pieces.
fn checked(board: &Board, outcome: &Outcome<Dominoes>) -> Option<u64> {
    let placed = outcome.placed()?;
    let bare = check::partial(board, placed.pieces(), Rule::Domino).unwrap();
    assert_eq!(outcome.is_covered(), bare.cell_count() == 0, "{board:?}");
    if let Outcome::Impossible(why) = outcome {
        let Reason::Shortage(proof) = &why.reason else { panic!("{why}") };
        assert_eq!(check::proof(board, proof), Ok(placed.count()), "{board:?}");
        assert!(proof.crowd.is_some() || proof.colours.0 != proof.colours.1);
    }
    Some(placed.count())
}

fn all_agree(board: &Board) {
    let none = Limits::none();
    let tilings = backtrack::count(board, Search::Plain, &none).unwrap();
    assert_eq!(backtrack::count(board, Search::Pruned, &none).unwrap(), tilings, "{board:?}");
    assert_eq!(
        [dp::count(board, &none).unwrap(), count(board, &none).unwrap()],
        [tilings.into(), tilings.into()],
        "{board:?}"
    );
    let complete = [
        grid(board, &none),
        hopcroft_karp(board, &none),
        dp::cover(board),
        backtrack::cover(board),
        backtrack::backtrack(board, Search::Plain, &none),
    ];
    let complete = complete.map(Result::unwrap);
    for outcome in &complete {
        assert_eq!(
            (outcome.is_covered(), outcome.is_impossible()),
            (tilings > 0, tilings == 0),
            "{board:?}"
        );
        checked(board, outcome);
    }
    assert_eq!(complete[3], complete[4]);
    for outcome in [greedy(board), bricks(board)].map(Result::unwrap) {
        assert!(!outcome.is_impossible() && checked(board, &outcome).is_some());
    }
}

fn all_agree_on_every_board(rows: u32, cols: u32) {
    use rayon::prelude::*;
    (0..1u32 << (rows * cols)).into_par_iter().for_each(|bits| {
        let is_cell = |cell: Cell| bits >> (cell.row * cols + cell.col) & 1 == 1;
        all_agree(&Board::from_fn(rows, cols, is_cell).unwrap());
    });
}

#[test]
fn every_board_up_to_4_by_4() {
    all_agree_on_every_board(4, 4);
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn every_board_up_to_4_by_5() {
    all_agree_on_every_board(4, 5);
}

#[test]
fn random_boards_with_holes() {
    let (mut rng, dominoes) =
        (ChaCha8Rng::seed_from_u64(1), Catalogue::built_in("dominoes").unwrap());
    for _ in 0..600 {
        let board = Board::from_fn(rng.random_range(0..8), rng.random_range(0..9), |_| {
            rng.random_bool(0.9)
        })
        .unwrap();
        all_agree(&board);
    }
    let mut tileable = 0;
    while tileable < 100 {
        let board = Board::from_fn(rng.random_range(8..14), rng.random_range(8..18), |_| {
            rng.random_bool(0.95)
        })
        .unwrap();
        let expected = count(&board, &Limits::none()).unwrap();
        if expected.bits() > 0 {
            tileable += 1;
            assert_eq!(dp::count(&board, &Limits::none()).unwrap(), expected, "{board:?}");
            assert_eq!(
                tilewright_shapes::count(
                    &tilewright_shapes::Puzzle::new(&board, &dominoes),
                    &Limits::none()
                )
                .unwrap(),
                expected
            );
            checked(&board, &dp::cover(&board).unwrap()).unwrap();
        }
    }
}

#[test]
fn the_matchers_prove_their_answers_on_every_family() {
    matchers_prove_their_answers(66);
    matchers_prove_their_answers(130);
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn the_matchers_prove_their_answers_on_large_boards() {
    matchers_prove_their_answers(600);
}

fn matchers_prove_their_answers(side: u32) {
    for family in FAMILIES {
        let plain = board(family, side, 2);
        let mirrored = Board::from_fn(side, side, |cell| {
            plain.contains(Cell::new(cell.row, side - 1 - cell.col))
        })
        .unwrap();
        let most = checked(&plain, &hopcroft_karp(&plain, &Limits::none()).unwrap());
        for board in [plain.transposed(), mirrored.transposed(), mirrored, plain] {
            let with = |threads| {
                rayon::ThreadPoolBuilder::new()
                    .num_threads(threads)
                    .build()
                    .unwrap()
                    .install(|| grid(&board, &Limits::none()).unwrap())
            };
            let alone = with(1);
            assert_eq!(checked(&board, &alone), most, "{family} {side}");
            assert!(alone == with(3));
        }
    }
}

#[test]
fn samples_are_uniform() {
    // No flips turn a tiling that circles the first board's hole into one that does not.
    let by_matrix = ["...../...../..#../...../.....", "...#../....../..#.../......"].map(parse);
    let rectangles = [(4, 4), (4, 5), (3, 6), (2, 7)].map(|(r, c)| Board::full(r, c).unwrap());
    let notched = ["#..../...../...../...../.....", "...../...../..#.."].map(parse);
    let diamonds = [2, 3, 4].map(|order| Board::aztec(order).unwrap());
    for board in by_matrix.into_iter().chain(rectangles).chain(notched).chain(diamonds) {
        let mut seen: HashMap<Dominoes, f64> = backtrack::tilings(&board, Search::Plain)
            .unwrap()
            .map(|tiling| (tiling, 0.0))
            .collect();
        assert!(seen.len() > 5);
        for seed in 0..seen.len() as u64 * 60 {
            *seen
                .get_mut(&sample(&board, seed, &Limits::none()).unwrap().covered().unwrap())
                .unwrap() += 1.0;
        }
        let (chi_square, freedom) = (
            seen.values().map(|seen| (seen - 60.0).powi(2) / 60.0).sum::<f64>(),
            seen.len() as f64 - 1.0,
        );
        assert!(
            chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(),
            "{board:?}: {chi_square} with {freedom} degrees of freedom"
        );
    }
}

#[test]
fn large_samples_keep_their_accuracy() {
    // With a hole, a diamond still has its frozen corners, but is drawn through its matrix.
    let mut diamond = board("aztec", 128, 1);
    (64..66).for_each(|col| diamond.set(Cell::new(64, col), false).unwrap());
    for board in [diamond, board("planted", 128, 1)] {
        let drawn = sample(&board, 7, &Limits::none()).unwrap();
        assert!(drawn.is_covered() && checked(&board, &drawn).is_some());
        assert!(drawn == sample(&board, 7, &Limits::none()).unwrap());
    }
}
