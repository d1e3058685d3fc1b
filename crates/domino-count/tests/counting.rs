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
    for order in 0..=20 {
        let (diamond, known) = (Board::aztec(order).unwrap(), order * (order + 1) / 2);
        assert_eq!(tilings(&diamond), BigUint::from(1u8) << known);
        assert_eq!(determinant(&diamond, &Limits::none()).unwrap(), tilings(&diamond));
    }
}

/// Small and large, prime and not. Under the powers of 2, few pivots have an inverse.
const MODULI: [u64; 9] =
    [2, 3, 4, 10_000, 30_030, 1_000_000_007, 3u64.pow(39), Modulus::MAX - 1, Modulus::MAX];

#[test]
fn a_count_modulo_a_number_is_the_remainder_of_the_count() {
    let sizes = (0..=13).flat_map(|rows| (0..=13).map(move |cols| (rows, cols)));
    let sizes = sizes.chain([(2, 999), (301, 6), (47, 52), (64, 64)]);
    let rectangles = sizes.map(|(rows, cols)| Board::full(rows, cols).unwrap());
    for board in rectangles.chain([Board::aztec(30).unwrap(), holed(9, 14, 0), parse(".#/#.")]) {
        let exact = Some(tilings(&board)).filter(|exact| *exact != BigUint::ZERO);
        for modulus in MODULI {
            let found = count_modulo(&board, Modulus::new(modulus).unwrap(), &Limits::none());
            let expected = exact.as_ref().map(|exact| exact % modulus);
            assert_eq!(found.unwrap().map(BigUint::from), expected, "{modulus} {board:?}");
        }
    }
}

/// These are from powers of the transfer matrix.
#[test]
fn known_counts_of_long_strips() {
    for (rows, cols, modulus, known) in [
        (4, 10u64.pow(9), 10_000, 3361),
        (2, 10u64.pow(18), 1_000_000_007, 680_057_396),
        (10u64.pow(12), 6, 998_244_353, 219_577_144),
        // F(2⁶⁴) is even only if 3 divides 2⁶⁴.
        (2, u64::MAX, 2, 1),
    ] {
        let (size, modulus) = (Size::new(rows, cols), Modulus::new(modulus).unwrap());
        assert_eq!(count_rectangle_modulo(size, modulus, &Limits::none()), Ok(Some(known)));
    }
    assert!([0, 1, Modulus::MAX + 1].into_iter().all(|number| Modulus::new(number).is_err()));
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
    let diamond = Board::aztec(MAX_DIAMOND_ORDER + 1).unwrap();
    assert!(matches!(count(&diamond, &limits), Err(Error::TooLarge { .. })));
    let (wide, modulus) = (Size::new(MAX_MODULO_WIDTH + 1, 1 << 40), Modulus::new(7).unwrap());
    assert!(matches!(count_rectangle_modulo(wide, modulus, &limits), Err(Error::TooLarge { .. })));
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

/// A rectangle less `gap`.
fn notched(rows: u32, cols: u32, gap: (u32, u32)) -> Board {
    Board::from_fn(rows, cols, |cell| (cell.row, cell.col) != gap).unwrap()
}

/// A board for each method, and for each parity of a rectangle's sides. The first is large enough to be
/// cut several times, and the diamond's lines take two words.
fn boards_of_every_method() -> Vec<Board> {
    let rectangles = [(16, 18), (15, 18), (16, 17)].map(|(rows, cols)| Board::full(rows, cols));
    let others = [holed(16, 18, 1), Board::aztec(66).unwrap(), notched(15, 17, (14, 6))];
    others.into_iter().chain(rectangles.map(Result::unwrap)).collect()
}

#[test]
fn draws_have_each_domino_as_often_as_its_chance_says() {
    let seeds = Vec::from_iter(0..2000);
    for board in boards_of_every_method() {
        let drawn = Sampler::new(&board).draw_all(&seeds, &Limits::none()).unwrap();
        let drawn = Vec::from_iter(drawn.into_iter().map(|it| it.covered().unwrap()));
        assert!(drawn.iter().all(|it| check::dominoes(&board, it).unwrap().cell_count() == 0));
        for (cell, right, down) in probabilities(&board, &Limits::none()).unwrap().unwrap().cells()
        {
            for (direction, chance) in [(Direction::Across, right), (Direction::Down, down)] {
                let seen = drawn.iter().filter(|it| it.firsts(direction).contains(cell)).count();
                let expected = chance * seeds.len() as f64;
                // Bernstein's inequality. Of all these tests, one fails by chance once in 500 times.
                let variance = expected * (1.0 - chance);
                let allowed = 5.7 + (5.7 * 5.7 + 34.0 * variance).sqrt();
                assert!((seen as f64 - expected).abs() <= allowed, "{cell} of {}", board.size());
            }
        }
    }
}

#[test]
fn empty_margins_change_no_draw() {
    for alone in boards_of_every_method() {
        let inner = |cell: Cell| Cell::new(cell.row.wrapping_sub(301), cell.col.wrapping_sub(70));
        let framed = Board::from_fn(500, 400, |cell| alone.contains(inner(cell))).unwrap();
        let draw = |board| sample(board, 3, &Limits::none()).unwrap().covered().unwrap();
        let (small, large) = (draw(&alone), draw(&framed));
        assert!(framed.cells().all(|cell| large.mate(cell).map(inner) == small.mate(inner(cell))));
    }
}

#[test]
fn every_small_rectangle_gets_a_tiling_or_a_reason() {
    for (rows, cols) in (0..8).flat_map(|rows| (0..8).map(move |cols| (rows, cols))) {
        let gaps = Rect::new(0, 0, rows + 1, cols).cells();
        for board in gaps.map(|gap| notched(rows, cols, (gap.row, gap.col))) {
            match sample(&board, 1, &Limits::none()).unwrap() {
                Outcome::Covered(tiling) => {
                    check::cover(&board, tiling.pieces(), Rule::Domino).unwrap();
                }
                other => assert!(other.is_impossible() && tilings(&board) == BigUint::ZERO),
            }
        }
    }
}
