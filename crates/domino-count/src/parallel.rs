//! Work on the threads of the current `rayon` pool, or on this one if that feature is off.

#[cfg(feature = "rayon")]
use rayon::prelude::*;
use std::convert::Infallible;
use tilewright_core::{Meter, Stop};

/// Applies `work` to each item, keeping their order. After a failure, no more items are begun.
pub(crate) fn try_map_all<T: Send, U: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U, E> + Send + Sync,
) -> Result<Vec<U>, E> {
    let items = Vec::from_iter(items);
    #[cfg(feature = "rayon")]
    if items.len() > 1 {
        // Items differ too much in size to be dealt out in runs.
        return items.into_par_iter().with_max_len(1).map(work).collect();
    }
    items.into_iter().map(work).collect()
}

/// As [`try_map_all`], for work that cannot fail.
pub(crate) fn map_all<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    let Ok(results) = try_map_all(items, |item| Ok::<_, Infallible>(work(item)));
    results
}

/// How many items [`try_map_all`] works on at a time.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "rayon")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "rayon"))]
    1
}

/// As [`try_map_all`] if the items are large, each with a fork of `meter`. Small ones are not worth
/// handing over, and stay on this thread.
pub(crate) fn try_map_if<T: Send, U: Send>(
    are_large: bool,
    items: impl IntoIterator<Item = T>,
    meter: &mut Meter,
    work: impl Fn(T, &mut Meter) -> Result<U, Stop> + Send + Sync,
) -> Result<Vec<U>, Stop> {
    if are_large {
        try_map_all(items, |item| work(item, &mut meter.fork()))
    } else {
        items.into_iter().map(|item| work(item, meter)).collect()
    }
}
