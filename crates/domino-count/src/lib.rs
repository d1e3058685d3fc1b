#![doc = include_str!("../README.md")]

mod dense;
mod dissection;
mod eliminate;
mod exact;
mod kasteleyn;
mod random;

pub use exact::{MAX_COUNT_STEPS, MAX_RECTANGLE_CELLS, count, determinant};
pub use kasteleyn::MAX_CELLS;
pub use num_bigint::BigUint;
pub use random::{MAX_SAMPLE_BYTES, Sampler, probabilities, sample};
pub use tilewright_core::prelude::*;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// Applies `work` to each item, in parallel if that is available, keeping their order.
/// After a stop, no more items are begun.
fn try_map_all<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U, Stop> + Send + Sync,
) -> Result<Vec<U>, Stop> {
    #[cfg(feature = "rayon")]
    let items = items.par_iter();
    #[cfg(not(feature = "rayon"))]
    let items = items.iter();
    items.map(work).collect()
}

/// How many items [`try_map_all`] works on at a time.
fn threads() -> usize {
    #[cfg(feature = "rayon")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "rayon"))]
    1
}
