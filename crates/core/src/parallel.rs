//! Sharing work among the threads of the current `rayon` pool. Without the feature `rayon`, it is all
//! done on this thread. Results keep the order of their items, so they never depend on the threads.

use crate::{Meter, Stop};
#[cfg(feature = "rayon")]
use rayon::prelude::*;
use std::{convert::Infallible, iter, ops::Range};

/// Applies `work` to each item. After a failure, no more items are begun.
///
/// ```
/// use tilewright_core::parallel::try_map_all;
///
/// assert_eq!(try_map_all(["4", "2"], str::parse::<u8>), Ok(vec![4, 2]));
/// assert!(try_map_all(["4", "x"], str::parse::<u8>).is_err());
/// ```
pub fn try_map_all<T: Send, U: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U, E> + Send + Sync,
) -> Result<Vec<U>, E> {
    let items = Vec::from_iter(items);
    #[cfg(feature = "rayon")]
    if items.len() > 1 {
        // Filling slots is quicker than collecting, which joins a list for each task.
        let mut results: Vec<Option<U>> = items.iter().map(|_| None).collect();
        // Items differ too much in size to be dealt out in runs.
        let tasks = items.into_par_iter().zip(&mut results).with_max_len(1);
        tasks.try_for_each(|(item, slot)| work(item).map(|result| *slot = Some(result)))?;
        return Ok(results.into_iter().flatten().collect());
    }
    items.into_iter().map(work).collect()
}

/// As [`try_map_all`], for work that cannot fail.
pub fn map_all<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    let Ok(results) = try_map_all(items, |item| Ok::<_, Infallible>(work(item)));
    results
}

/// As [`try_map_all`], with all the work counted on `meter`, whatever the number of threads.
pub fn try_map_metered<T: Send, U: Send, E: Send + From<Stop>>(
    items: impl IntoIterator<Item = T>,
    meter: &mut Meter,
    work: impl Fn(T, &mut Meter) -> Result<U, E> + Send + Sync,
) -> Result<Vec<U>, E> {
    let items = Vec::from_iter(items);
    try_map_if(items.len() > 1, items, meter, work)
}

/// As [`try_map_metered`] if the items are large. Small ones are not worth handing over, and stay on
/// this thread.
pub fn try_map_if<T: Send, U: Send, E: Send + From<Stop>>(
    are_large: bool,
    items: impl IntoIterator<Item = T>,
    meter: &mut Meter,
    work: impl Fn(T, &mut Meter) -> Result<U, E> + Send + Sync,
) -> Result<Vec<U>, E> {
    if !are_large {
        return items.into_iter().map(|item| work(item, meter)).collect();
    }
    let results = try_map_all(items, |item| {
        let own = &mut meter.fork();
        Ok::<_, E>((work(item, own)?, own.spent()))
    })?;
    meter.spend(results.iter().map(|&(_, spent)| spent as usize).sum())?;
    Ok(results.into_iter().map(|(result, _)| result).collect())
}

/// `all`, cut into ranges to share out. Each but the last has `length` numbers, and at least one.
///
/// ```
/// use tilewright_core::parallel::ranges;
///
/// assert_eq!(Vec::from_iter(ranges(1..8, 3)), [1..4, 4..7, 7..8]);
/// assert_eq!(ranges(5..5, 3).count(), 0);
/// ```
pub fn ranges<T: Copy + Ord>(mut all: Range<T>, length: usize) -> impl Iterator<Item = Range<T>>
where
    Range<T>: Iterator,
{
    iter::from_fn(move || {
        let first = all.start;
        all.nth(length.saturating_sub(1));
        (first < all.start).then_some(first..all.start)
    })
}

/// How many items are worked on at a time.
pub fn threads() -> usize {
    #[cfg(feature = "rayon")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "rayon"))]
    1
}
