//! The one place that knows whether there are threads.

#[cfg(feature = "rayon")]
use rayon::prelude::*;
use tilewright_core::{Error, Meter};

/// Applies `work` to each item, in parallel if that is available, keeping their order.
/// After a failure, no more items are begun.
pub(crate) fn try_map_all<T: Send, U: Send>(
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

/// As [`try_map_all`], with all the work counted on `meter`, whatever the number of threads.
pub(crate) fn try_map_metered<T: Send, U: Send>(
    items: Vec<T>,
    meter: &mut Meter,
    work: impl Fn(T, &mut Meter) -> Result<U, Error> + Send + Sync,
) -> Result<Vec<U>, Error> {
    if items.len() <= 1 {
        return items.into_iter().map(|item| work(item, meter)).collect();
    }
    let results = try_map_all(items, |item| {
        let own = &mut meter.fork();
        Ok((work(item, own)?, own.spent()))
    })?;
    meter.spend(results.iter().map(|&(_, spent)| spent as usize).sum())?;
    Ok(results.into_iter().map(|(result, _)| result).collect())
}
