#![doc = include_str!("../README.md")]

mod count;
mod find;
mod model;
mod obstacle;
mod optimise;
mod puzzle;
mod repair;
mod search;

pub use count::{count, count_distinct};
pub use find::{Covers, cover, covers, find};
pub use model::MAX_PLACEMENT_CELLS;
pub use num_bigint::BigUint;
pub use optimise::{Cheapest, cheapest, fewest};
pub use puzzle::Puzzle;
pub use tilewright_core::{
    Board, Cancel, Catalogue, Cell, Cost, Error, Impossible, Kind, Layout, Limits, Minimum,
    Outcome, Piece, Reason, Rect, Shape, Stop, Tiling, Turn, Undecided, Values, check,
};

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// Applies `work` to each item, in parallel if that is available, keeping their order.
fn map_all<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
    #[cfg(feature = "rayon")]
    let items = items.into_par_iter().with_max_len(1);
    #[cfg(not(feature = "rayon"))]
    let items = items.into_iter();
    items.map(work).collect()
}
