#![doc = include_str!("../README.md")]

mod colouring;
mod count;
mod counters;
mod dense;
mod dominoes;
mod find;
mod found;
mod homes;
mod list;
mod model;
mod obstacle;
mod optimise;
mod puzzle;
mod rules;
#[cfg(test)]
mod samples;
mod search;
mod setup;
mod symmetry;

pub use count::{count, count_distinct};
pub use find::{cover, find, find_random};
pub use list::{Covers, CoversWithin, covers, covers_within, distinct_covers};
pub use model::MAX_PLACEMENT_CELLS;
pub use num_bigint::BigUint;
pub use obstacle::obstacle;
pub use optimise::{Cheapest, Packing, cheapest, fewest, most};
pub use puzzle::Puzzle;
pub use tilewright_core::{
    Board, Cancel, Catalogue, Cell, Colouring, Cost, Cut, Error, Impossible, Kind, Layout, Limits,
    Minimum, Outcome, Piece, Reason, Rect, Rules, Scale, Shape, Shortage, Size, Stop, Symmetry,
    Tiling, Turn, Undecided, Values, check,
};

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// Applies `work` to each item, in parallel if that is available, keeping their order.
/// After a failure, no more items are begun.
fn try_map_all<T: Send, U: Send>(
    items: Vec<T>,
    work: impl Fn(T) -> Result<U, Error> + Send + Sync,
) -> Result<Vec<U>, Error> {
    // Filling slots is quicker than collecting, which joins a list for each task.
    let mut results: Vec<Option<U>> = items.iter().map(|_| None).collect();
    #[cfg(feature = "rayon")]
    let tasks = items.into_par_iter().zip(&mut results).with_max_len(1);
    #[cfg(not(feature = "rayon"))]
    let tasks = &mut items.into_iter().zip(&mut results);
    tasks.try_for_each(|(item, slot)| work(item).map(|result| *slot = Some(result)))?;
    Ok(results.into_iter().flatten().collect())
}
