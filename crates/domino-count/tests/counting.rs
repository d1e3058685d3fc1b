//! Counts agree with known values and formulas. `crates/bench/tests/` tests that draws are uniform.

use tilewright_domino_count::{check::Rule, *};

fn tilings(board: &Board) -> BigUint {
    count(board, &Limits::none()).unwrap()
}

fn parse(text: &str) -> Board {
    text.replace('/', "\n").parse().unwrap()
}

#[test]
fn known_counts() {
    for (board, known) in [
        (Board::full(3, 3).unwrap(), "0"),
        (Board::full(16, 16).unwrap(), "2444888770250892795802079170816"),
        (Board::full(14, 7).unwrap(), "90124167441"),
        // A hole of one cell needs the corrected signs.
        (parse("....../....../....../..#.../....../.....#"), "1440"),
        // A ring around an island: 2 ways for each.
        (parse("....../.####./.#..#./.#..#./.####./......"), "4"),
    ] {
        assert_eq!(tilings(&board).to_string(), known, "{board:?}");
    }
}

#[test]
fn aztec_diamonds_give_powers_of_two() {
    for order in 0..=20u32 {
        let distance = |at: u32| (2 * at + 1).abs_diff(2 * order);
        let is_cell = |cell: Cell| distance(cell.row) + distance(cell.col) <= 2 * order;
        let diamond = Board::from_fn(2 * order, 2 * order, is_cell).unwrap();
        assert_eq!(tilings(&diamond), BigUint::from(1u8) << (order * (order + 1) / 2));
    }
}

#[test]
fn a_draw_is_a_tiling_that_depends_on_the_seed_alone() {
    // Two regions with a choice, and a tail whose domino is forced.
    let board = parse("...#..../.#.#..../...#..../####.###/####.###");
    let draw = |seed| sample(&board, seed, &Limits::none()).unwrap().covered().unwrap();
    for seed in 0..50 {
        check::cover(&board, draw(seed).pieces(), Rule::Domino).unwrap();
        assert_eq!(draw(seed), draw(seed));
    }
    assert_ne!(draw(0), draw(1));
    assert!(sample(&Board::full(3, 3).unwrap(), 0, &Limits::none()).unwrap().is_impossible());
}

#[test]
fn a_count_past_the_limit_is_refused() {
    let (mut board, limits) = (Board::full(2050, 2050).unwrap(), Limits::none());
    assert!(matches!(count(&board, &limits), Err(Error::TooLarge { .. })));
    (0..2).for_each(|col| board.set(Cell::new(0, col), false).unwrap());
    assert!(matches!(count(&board, &limits), Err(Error::TooLarge { .. })));
}

#[test]
fn the_product_formula_agrees_with_the_determinant() {
    for (rows, cols) in [(0, 0), (1, 50), (1, 51), (2, 900), (301, 6), (47, 52), (64, 64)] {
        let board = Board::full(rows, cols).unwrap();
        assert_eq!(tilings(&board), determinant(&board, &Limits::none()).unwrap(), "{rows}x{cols}");
    }
}

/// A board with a hole of two cells here and there.
fn holed(rows: u32, cols: u32, seed: u32) -> Board {
    let scatter = |cell: Cell| ((cell.row * cols + cell.col) / 2 + seed).wrapping_mul(0x9e37_79b9);
    Board::from_fn(rows, cols, |cell| scatter(cell).wrapping_pow(3) >> 29 != 0).unwrap()
}

#[test]
fn a_chance_is_the_share_of_tilings_that_have_the_domino() {
    for seed in 0..4 {
        let board = holed(9 + seed, 14, seed);
        let found = probabilities(&board, &Limits::none()).unwrap().unwrap();
        let as_float = |board: &Board| tilings(board).to_string().parse::<f64>().unwrap();
        for (cell, right, down) in found.cells() {
            let mates = [Cell::new(cell.row, cell.col + 1), Cell::new(cell.row + 1, cell.col)];
            for (mate, chance) in mates.into_iter().zip([right, down]) {
                let is_left = |at| board.contains(at) && at != cell && at != mate;
                let rest = Board::from_fn(board.rows(), board.cols(), is_left).unwrap();
                assert!(
                    (chance - as_float(&rest) / as_float(&board)).abs() < 1e-9,
                    "{cell} {mate}"
                );
            }
        }
    }
    assert_eq!(probabilities(&Board::full(3, 3).unwrap(), &Limits::none()), Ok(None));
}

/// The board is large enough to be cut several times.
#[test]
fn draws_have_each_domino_as_often_as_its_chance_says() {
    let (board, draws) = (holed(16, 18, 1), 2000);
    let mut sampler = Sampler::new(&board);
    let draw = |seed| sampler.draw(seed, &Limits::none()).unwrap().covered().unwrap();
    let drawn = Vec::from_iter((0..draws).map(draw));
    for (cell, right, _) in probabilities(&board, &Limits::none()).unwrap().unwrap().cells() {
        let seen = drawn.iter().filter(|it| it.firsts(Direction::Across).contains(cell)).count();
        let deviation = (right * (1.0 - right) * draws as f64).sqrt();
        assert!((seen as f64 - right * draws as f64).abs() <= 4.5 * deviation + 1e-3, "{cell}");
    }
}

#[test]
fn empty_margins_change_no_draw() {
    let alone = holed(20, 20, 2);
    let inner = |cell: Cell| Cell::new(cell.row.wrapping_sub(301), cell.col.wrapping_sub(70));
    let framed = Board::from_fn(500, 400, |cell| alone.contains(inner(cell))).unwrap();
    let draw = |board| sample(board, 3, &Limits::none()).unwrap().covered().unwrap();
    let (small, large) = (draw(&alone), draw(&framed));
    assert!(framed.cells().all(|cell| large.mate(cell).map(inner) == small.mate(inner(cell))));
}
