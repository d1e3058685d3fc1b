//! The determinant of a block as a textbook finds it, and the test that the tuned way agrees.

use crate::kasteleyn::{Block, blocks};
use num_bigint::{BigInt, BigUint};
use rand::{Rng, SeedableRng};
use tilewright_core::{Board, Cell, Limits};

/// Bareiss's elimination, in which every division is exact. The last pivot is the determinant.
fn determinant(block: &Block) -> BigUint {
    let size = block.cells.len();
    let mut matrix = vec![vec![BigInt::ZERO; size]; size];
    for entry in &block.entries {
        matrix[entry.row][entry.col] = if entry.negative { -1 } else { 1 }.into();
    }
    let mut pivot = BigInt::from(1);
    for k in 0..size {
        for i in k + 1..size {
            for j in k + 1..size {
                let crossed = &matrix[i][j] * &matrix[k][k] - &matrix[i][k] * &matrix[k][j];
                matrix[i][j] = crossed / &pivot;
            }
        }
        pivot = matrix[k][k].clone();
    }
    pivot.to_biguint().unwrap()
}

#[test]
fn dissection_and_the_product_formula_agree_with_it() {
    let (mut rng, limits) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), Limits::none());
    for round in 0..60 {
        let (rows, cols) = (rng.random_range(1..15), 2 * rng.random_range(1..9));
        let rarity = if round % 3 == 0 { 0.0 } else { 0.1 };
        // Cells go missing in pairs, so there is a tiling.
        let is_kept = Vec::from_iter((0..rows * cols / 2).map(|_| !rng.random_bool(rarity)));
        let is_cell = |cell: Cell| is_kept[(cell.row * cols + cell.col) as usize / 2];
        let board = Board::from_fn(rows, cols, is_cell).unwrap();
        let tiling = tilewright_domino_matching::cover(&board).unwrap().covered().unwrap();
        let blocks = blocks(&board, &tiling, &mut limits.meter()).unwrap();
        let expected: BigUint = blocks.iter().map(determinant).product();
        assert_eq!(super::count(&board, &limits).unwrap(), expected, "{board:?}");
        assert_eq!(super::determinant(&board, &limits).unwrap(), expected, "{board:?}");
    }
}
