#![doc = include_str!("../README.md")]

mod bricks;
mod greedy;

pub use bricks::bricks;
pub use greedy::greedy;
pub use tilewright_core::prelude::*;

/// Every other bit, from the lowest.
const EVEN: u64 = 0x5555_5555_5555_5555;

fn outcome(board: &Board, dominoes: Dominoes) -> Outcome<Dominoes> {
    if dominoes.count() * 2 == board.cell_count() {
        Outcome::Covered(dominoes)
    } else {
        Outcome::undecided(Stop::Incomplete, Some(dominoes))
    }
}
