//! Puzzles whose answers are known, at least one for each strategy.

mod sets;

use sets::*;
use tilewright_shapes::{check::Rule, *};

#[track_caller]
fn is_covered(board: &Board, pieces: &Catalogue) {
    let tiling = cover(board, pieces).unwrap().covered().unwrap();
    check::cover(board, tiling.pieces(), Rule::Catalogue(pieces)).unwrap();
}

/// All the covers, and the distinct ones.
fn counts(board: &Board, pieces: &Catalogue) -> [String; 2] {
    [count, count_distinct]
        .map(|method| method(&Puzzle::new(board, pieces), &Limits::none()).unwrap().to_string())
}

#[test]
fn whole_sets_of_hexominoes() {
    let mut with_a_stub: Vec<_> = (0..19).map(|col| (11, col)).collect();
    with_a_stub.remove(9);
    is_covered(&board(12, 19, &with_a_stub), &set(polyominoes(6, Turn::Flip)));
    is_covered(&board(12, 30, &[]), &set(polyominoes(6, Turn::Rotate)));
}

#[test]
fn many_copies_from_small_blocks() {
    let nine_of_each = polyominoes(5, Turn::Flip).into_iter().map(|kind| kind.with_stock(9));
    is_covered(&board(18, 30, &[]), &set(nine_of_each));
    let v_and_l = [".##\n.##\n...", "....\n.###"].map(|drawing| piece(drawing).with_stock(384));
    is_covered(&board(60, 64, &[]), &set(v_and_l));
    for (rows, cols) in [(100, 100), (70, 131), (25, 27)] {
        is_covered(&board(rows, cols, &[]), &set([piece(Y_PENTOMINO)]));
    }
}

#[test]
fn a_long_narrow_board_is_searched_completely() {
    // The Y covers no rectangle that is 7 wide.
    let outcome = cover(&board(7, 60, &[]), &set([piece(Y_PENTOMINO)])).unwrap();
    assert!(outcome.is_impossible());
}

#[test]
#[cfg(feature = "rayon")]
fn the_cover_is_the_same_on_any_number_of_threads() {
    let (board, pieces) = (board(3, 30, &[]), set(polyominoes(5, Turn::Rotate)));
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| cover(&board, &pieces).unwrap())
    };
    assert!(on(1).is_covered() && on(1) == on(3));
}

#[test]
fn counts_of_whole_sets() {
    let pentominoes = set(polyominoes(5, Turn::Flip));
    assert_eq!(counts(&board(5, 12, &[]), &pentominoes), ["4040", "1010"]);
    assert_eq!(
        counts(&board(8, 8, &[(3, 3), (3, 4), (4, 3), (4, 4)]), &pentominoes),
        ["520", "65"]
    );
    // A mirror swaps the one-sided pieces in pairs, so it counts as a symmetry.
    assert_eq!(counts(&board(3, 30, &[]), &set(polyominoes(5, Turn::Rotate))), ["184", "46"]);
}

#[test]
fn counts_of_many_copies() {
    // OEIS A230031.
    let tetrominoes = Catalogue::built_in("tetrominoes").unwrap();
    assert_eq!(counts(&board(8, 8, &[]), &tetrominoes)[0], "19077209438");

    // Of the F(101) covers of 2×100, F(52) are their own mirror images.
    let fibonacci = |n| (0..n).fold((0u128, 1), |(a, b), _| (b, a + b)).0;
    let expected = [fibonacci(101), (fibonacci(101) + fibonacci(52)) / 2];
    assert_eq!(counts(&board(2, 100, &[]), &set([block(1, 2)])), expected.map(|it| it.to_string()));
}

#[test]
fn a_whole_set_within_a_jagged_border() {
    let distance = |cell: Cell| cell.row.abs_diff(13) + cell.col.abs_diff(13);
    let diamond = Board::from_fn(27, 27, |cell| (2..=13).contains(&distance(cell))).unwrap();
    is_covered(&diamond, &set(polyominoes(6, Turn::Rotate)));
}
