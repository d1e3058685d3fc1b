#![doc = include_str!("../README.md")]

mod colouring;
mod count;
mod dominoes;
mod find;
mod floor;
mod found;
mod knapsack;
mod list;
mod method;
mod model;
mod obstacle;
mod optimise;
mod part;
pub mod plain;
mod puzzle;
mod rules;
mod sweep;
mod symmetry;
mod table;

pub use count::{Counted, count, count_distinct, count_distinct_so_far, count_so_far};
pub use find::{cover, find, find_random};
pub use list::{Covers, CoversWithin, covers, covers_within, distinct_covers};
pub use num_bigint::BigUint;
pub use obstacle::obstacle;
pub use optimise::{Cheapest, Packing, cheapest, fewest, most};
pub use puzzle::Puzzle;
pub use table::MAX_PLACEMENT_CELLS;
pub use tilewright_core::prelude::*;
