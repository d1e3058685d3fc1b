//! The optimiser against oracles, on boards large enough for its windows, beams and bounds to matter.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use tilewright_shapes::{check::Rule, *};

/// The least cost by plain dynamic programming, for boards of up to 128 positions.
struct Oracle<'a> {
    kinds: &'a [Kind],
    /// For each first position, the kind and the positions of each piece that starts there.
    placements: Vec<Vec<(usize, u128)>>,
    known: HashMap<(u128, Vec<Option<u64>>), Option<u128>>,
}

impl<'a> Oracle<'a> {
    fn least_cost(board: &Board, catalogue: &'a Catalogue) -> Option<Cost> {
        let bit = |cell: Cell| 1u128 << (cell.row * board.cols() + cell.col);
        let kinds = catalogue.kinds();
        let mut placements = vec![vec![]; 128];
        for (index, kind) in kinds.iter().enumerate() {
            for shape in kind.shape.orientations(kind.turn) {
                for corner in Rect::new(0, 0, board.rows(), board.cols()).cells() {
                    let moved = |at: &Cell| Cell::new(corner.row + at.row, corner.col + at.col);
                    let cells = shape.cells().iter().map(moved);
                    if cells.clone().all(|cell| board.contains(cell)) {
                        let mask: u128 = cells.map(bit).sum();
                        placements[mask.trailing_zeros() as usize].push((index, mask));
                    }
                }
            }
        }
        let mut oracle = Self { kinds, placements, known: HashMap::new() };
        let stock = kinds.iter().map(|kind| kind.stock).collect();
        oracle.finish(board.cells().map(bit).sum(), stock).map(Cost::from_millionths)
    }

    fn finish(&mut self, bare: u128, stock: Vec<Option<u64>>) -> Option<u128> {
        if bare == 0 {
            return Some(0);
        }
        if let Some(&known) = self.known.get(&(bare, stock.clone())) {
            return known;
        }
        let mut costs = Vec::new();
        for (kind, mask) in self.placements[bare.trailing_zeros() as usize].clone() {
            if mask & !bare == 0 && stock[kind] != Some(0) {
                let mut left = stock.clone();
                left[kind] = left[kind].map(|copies| copies - 1);
                let price = self.kinds[kind].cost.millionths();
                costs.extend(self.finish(bare ^ mask, left).map(|rest| price + rest));
            }
        }
        let least = costs.into_iter().min();
        self.known.insert((bare, stock), least);
        least
    }
}

fn plate(height: u32, width: u32, cost: impl Into<Cost>) -> Kind {
    Kind::new(format!("{height}x{width}"), Shape::rectangle(height, width).unwrap()).with_cost(cost)
}

fn proven_cheapest(board: &Board, catalogue: &Catalogue) -> Option<Cost> {
    let best = cheapest(&Puzzle::new(board, catalogue), &Limits::none()).unwrap().covered()?;
    check::cover(board, best.tiling().pieces(), Rule::Catalogue(catalogue)).unwrap();
    assert!(best.is_optimal(), "{board:?} {catalogue:?}");
    Some(best.cost())
}

#[test]
fn boards_of_a_hundred_cells_agree_with_dynamic_programming() {
    agree_with_dynamic_programming(6);
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn many_more_boards_agree_with_dynamic_programming() {
    agree_with_dynamic_programming(40);
}

fn agree_with_dynamic_programming(rounds: u32) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..rounds {
        let board = Board::from_fn(18, 6, |_| rng.random_bool(0.92)).unwrap();
        let shapes = [".", "..", "...", "..\n.#", "..\n..", "...\n#.#"];
        let kinds = shapes.map(|drawing| {
            let shape: Shape = drawing.parse().unwrap();
            let price = rng.random_range(3..9) + 2 * shape.cells().len() as u64;
            Kind::new(drawing, shape).with_cost(if round % 4 == 0 { 1 } else { price })
        });
        let mut kinds = kinds.to_vec();
        if round % 2 == 1 {
            kinds[4].stock = Some(rng.random_range(1..5));
            kinds[5].stock = Some(rng.random_range(1..4));
        }
        let catalogue = Catalogue::new(kinds).unwrap();
        let least = Oracle::least_cost(&board, &catalogue);
        assert_eq!(proven_cheapest(&board, &catalogue), least, "{board:?} {catalogue:?}");
        if round % 4 == 0 {
            let few = fewest(&Puzzle::new(&board, &catalogue), &Limits::none()).unwrap();
            assert_eq!(few.covered().map(|few| few.count().into()), least);
        }
    }
}

/// HiGHS and CP-SAT both prove this cost.
#[test]
fn a_cave_of_48_by_48_costs_2933() {
    let board: Board = include_str!("caves-48.txt").parse().unwrap();
    let narrow =
        [(1, 6), (2, 7), (3, 9), (4, 10), (6, 14), (8, 18)].map(|(w, cost)| plate(1, w, cost));
    let double = [(2, 11), (3, 14), (4, 16), (6, 23), (8, 28)].map(|(w, cost)| plate(2, w, cost));
    let wide = [(4, 27), (6, 45), (8, 52)].map(|(w, cost)| plate(4, w, cost));
    let catalogue = Catalogue::new([&narrow[..], &double, &wide].concat()).unwrap();
    assert_eq!(proven_cheapest(&board, &catalogue), Some(2933.into()));
}

/// The costs here are 10¹² of their common unit, so rounding is larger than the unit.
#[test]
fn a_millionth_of_difference_in_large_prices_is_still_proven() {
    let price = |text: &str| text.parse::<Cost>().unwrap();
    let kinds = [plate(1, 1, price("900000.000001")), plate(1, 2, price("1000000"))];
    let cost = proven_cheapest(&Board::full(3, 3).unwrap(), &Catalogue::new(kinds).unwrap());
    assert_eq!(cost, Some(price("4900000.000001")));
}

/// More kinds with a stock than one word of a beam's state can count.
#[test]
fn the_cheapest_of_many_single_pieces_are_taken() {
    let single = |i: u64| Kind::new(i.to_string(), "..".parse().unwrap()).with_stock(1);
    let catalogue = Catalogue::new((0..150).map(|i| single(i).with_cost(150 - i))).unwrap();
    let cost = proven_cheapest(&Board::full(4, 6).unwrap(), &catalogue);
    assert_eq!(cost, Some((1..=12).sum::<u64>().into()));
}
