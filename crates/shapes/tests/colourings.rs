//! Proofs by colouring are found where the textbooks have one, and never where there is a cover.

mod sets;

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use sets::*;
use tilewright_shapes::*;

/// The colouring that `find` gives, checked, and its sentence.
#[track_caller]
fn proof(board: &Board, pieces: &Catalogue, values: Option<&Values>) -> (Colouring, String) {
    let puzzle = values.into_iter().fold(Puzzle::new(board, pieces), Puzzle::with_values);
    let outcome = find(&puzzle, &Limits::none()).unwrap();
    let Outcome::Impossible(why) = outcome else { panic!("{outcome:?}") };
    let sentence = why.to_string();
    let Reason::Colouring { proof, .. } = why.reason else { panic!("{sentence}") };
    check::colouring(board, pieces, values, &proof).unwrap();
    assert_eq!(count(&puzzle, &Limits::none()).unwrap(), BigUint::ZERO);
    (*proof, sentence)
}

#[test]
fn the_textbook_cases_get_small_blocks_and_small_weights() {
    let even_tiles = set([block(2, 2), block(2, 4), block(4, 4), block(4, 6)]);
    let cases = [
        (board(10, 10, &[]), set([piece(L_TETROMINO)]), (2, 1), 8),
        (board(14, 14, &[]), set([piece(L_TETROMINO)]), (2, 1), 8),
        (board(18, 18, &[]), set([piece(T_TETROMINO)]), (2, 2), 8),
        (board(30, 30, &[]), set([block(1, 4)]), (2, 2), 2),
        (board(20, 20, &[(0, 0)]), set([block(1, 3)]), (3, 1), 3),
        (board(41, 60, &[]), even_tiles, (2, 1), 0),
        (board(4, 5, &[]), set(polyominoes(4, Turn::Flip)), (2, 2), 2),
        (board(14, 15, &[]), set(polyominoes(6, Turn::Flip)), (2, 2), 2),
    ];
    for (board, pieces, (rows, cols), modulus) in cases {
        let (proof, sentence) = proof(&board, &pieces, None);
        assert_eq!(
            (proof.period(), proof.modulus()),
            (Size::new(rows, cols), modulus),
            "{sentence}"
        );
        assert!(proof.rows().flatten().all(|weight| weight.abs() <= 5), "{sentence}");
    }
}

#[test]
fn the_sentence_is_the_whole_proof() {
    let sentence = |board, pieces| proof(&board, &set(pieces), None).1;
    assert_eq!(
        sentence(board(10, 10, &[]), vec![piece(L_TETROMINO)]),
        "give the rows the weights 1, 5 in turn: every piece weighs a multiple of 8, but the board weighs 300"
    );
    assert_eq!(
        sentence(board(4, 5, &[]), polyominoes(4, Turn::Flip)),
        "colour the cells like a chessboard, with the weights 0 and 1: wherever the pieces lie, \
         their total weight divided by 2 leaves 1, but the board's 10 leaves 0"
    );
}

#[test]
fn only_placements_on_one_value_count() {
    // Each half has an even area, but lacks two cells of one colour.
    let board = board(12, 12, &[(0, 0), (5, 11), (6, 1), (11, 10)]);
    let halves = Values::new(12, 12, (0..144).map(|place| place / 72).collect()).unwrap();
    let dominoes = set([block(1, 2)]);
    assert!(cover(&board, &dominoes).unwrap().is_covered());
    let (proof, _) = proof(&board, &dominoes, Some(&halves));
    assert!(check::colouring(&board, &dominoes, None, &proof).is_err());
}

#[test]
fn a_neck_needs_weights_for_the_whole_board() {
    // Each room lacks two cells of one colour, and only one domino can pass between them.
    let mut holes: Vec<_> =
        (0..12).filter(|&row| row != 4).flat_map(|row| [(row, 12), (row, 13)]).collect();
    holes.extend([(2, 2), (7, 9), (2, 17), (7, 20)]);
    // Dominoes that turn would go to the matcher.
    let dominoes = set([block(1, 2), block(2, 1)].map(|kind| kind.with_turn(Turn::None)));
    let (proof, _) = proof(&board(12, 26, &holes), &dominoes, None);
    assert_eq!(proof.period(), Size::new(12, 26));
}

/// A board that random pieces were laid to make, and a stock that has those pieces.
fn planted(rng: &mut impl Rng) -> (Board, Catalogue) {
    let (rows, cols) = (rng.random_range(4..12), rng.random_range(4..12));
    let turn = *[Turn::None, Turn::Rotate, Turn::Flip].choose(rng).unwrap();
    let all: Vec<Kind> = (2..=5).flat_map(|area| polyominoes(area, Turn::Flip)).collect();
    let number = rng.random_range(1..5);
    let kinds: Vec<&Kind> = all.choose_multiple(rng, number).collect();
    let (mut board, mut used) = (Board::empty(rows, cols).unwrap(), vec![0; kinds.len()]);
    for _ in 0..300 {
        let kind = rng.random_range(0..kinds.len());
        let form = kinds[kind].shape.orientations(turn).choose(rng).unwrap().clone();
        let (row, col) = (rng.random_range(0..rows), rng.random_range(0..cols));
        let cells = || form.cells().iter().map(|at| Cell::new(row + at.row, col + at.col));
        if cells().all(|cell| cell.row < rows && cell.col < cols && !board.contains(cell)) {
            cells().for_each(|cell| board.set(cell, true).unwrap());
            used[kind] += 1;
        }
    }
    let is_exact = rng.random_bool(0.5);
    let stocked = kinds.iter().zip(used).map(|(kind, used)| {
        let kind = Kind::new(&kind.name, kind.shape.clone()).with_turn(turn);
        match rng.random_range(0..3) {
            _ if is_exact => kind.with_stock(used),
            0 => kind,
            spare => kind.with_stock(used + spare - 1),
        }
    });
    (board, set(stocked.collect::<Vec<_>>()))
}

#[test]
fn no_board_with_a_cover_gets_a_proof() {
    let (mut rng, none, mut proofs) = (ChaCha8Rng::seed_from_u64(1), Limits::none(), 0);
    for _ in 0..200 {
        let (board, pieces) = planted(&mut rng);
        assert_eq!(obstacle(&Puzzle::new(&board, &pieces), &none), Ok(None), "{board}\n{pieces:?}");

        // With one cell moved, there is often a proof. It must be true, and not of the first board.
        let cells: Vec<Cell> = board.cells().collect();
        let gaps: Vec<Cell> =
            board.bounds().cells().filter(|&cell| !board.contains(cell)).collect();
        let (Some(&from), Some(&to)) = (cells.choose(&mut rng), gaps.choose(&mut rng)) else {
            continue;
        };
        let mut moved = board.clone();
        moved.set(from, false).and(moved.set(to, true)).unwrap();
        if let Ok(Some(Reason::Colouring { proof, .. })) =
            obstacle(&Puzzle::new(&moved, &pieces), &none)
        {
            check::colouring(&moved, &pieces, None, &proof).unwrap();
            assert!(check::colouring(&board, &pieces, None, &proof).is_err());
            proofs += 1;
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn the_checker_accepts_no_random_weights_on_a_board_with_a_cover() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..100 {
        let (board, pieces) = planted(&mut rng);
        for _ in 0..300 {
            let (rows, cols) = (rng.random_range(1..=2), rng.random_range(1..=2));
            let mut numbers =
                |count| (0..count).map(|_| rng.random_range(-2..=2)).collect::<Vec<i64>>();
            let (weights, kinds) =
                ((0..rows).map(|_| numbers(cols)).collect(), numbers(pieces.kinds().len()));
            let forged = Colouring::new(weights, rng.random_range(0..5), kinds).unwrap();
            assert!(check::colouring(&board, &pieces, None, &forged).is_err(), "{forged:?}");
        }
    }
}

#[test]
fn colourings_sharpen_the_lower_bound() {
    // Counting area alone would allow no single cells on any of these.
    for (side, large, singles) in
        [(10, piece(L_TETROMINO), 4), (14, piece(T_TETROMINO), 4), (62, block(1, 4), 4)]
    {
        let (board, pieces) = (board(side, side, &[]), set([large, block(1, 1)]));
        let cancel = Cancel::new();
        let limits = Limits::none().with_cancel(cancel.clone()).with_progress(move |work, _| {
            if work > 3_000_000 {
                cancel.cancel();
            }
        });
        let best = fewest(&Puzzle::new(&board, &pieces), &limits).unwrap().covered().unwrap();
        assert_eq!(best.lower_bound(), u64::from((side * side - singles) / 4 + singles));
    }
}
