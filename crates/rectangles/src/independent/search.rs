//! The breadth-first search from the free right nodes, along alternating paths.
//!
//! The frontier is cut into parts, and each part goes several levels ahead by itself. That keeps a thread's
//! work in its cache, and lets the threads meet less often. The labels are then only roughly distances,
//! but the mate of a labelled node still has a neighbour with a lower label. Two threads may reach a node at
//! the same moment. Both then go on from it, which leaves nothing out; at worst its label is too high, and holds
//! up a push until the next search.

use super::matching::{FAR, Matching, NONE, tasks};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use tilewright_core::parallel::try_map_metered;
use tilewright_core::{Meter, Stop};

const NODES_PER_PART: usize = 256;
const LEVELS_AHEAD: u32 = 16;

/// Nearly every look-up waits for memory. So each kind is done for so many nodes before the next, which
/// lets the waits overlap.
const BATCH: usize = 64;

/// Labels every right node that the search reaches, and leaves the others [`FAR`]. Returns the number of
/// free ones.
pub(super) fn label(matching: &Matching<'_>, meter: &mut Meter) -> Result<usize, Stop> {
    let mut frontier = reset(matching, meter)?;
    let (free, mut first) = (frontier.len(), 0);
    while !frontier.is_empty() {
        let levels = first..first + LEVELS_AHEAD;
        let spread = |part, meter: &mut Meter| spread(matching, part, levels.clone(), meter);
        frontier = try_map_metered(frontier.chunks(NODES_PER_PART), meter, spread)?.concat();
        first = levels.end;
    }
    Ok(free)
}

/// Clears the labels and opens the matched left nodes. Returns the free right ones.
///
/// No free left node is open: pushes free only those that the last search went through.
fn reset(matching: &Matching<'_>, meter: &mut Meter) -> Result<Vec<u32>, Stop> {
    let free = try_map_metered(tasks(matching.of_right.nodes()), meter, |rights, meter| {
        meter.spend(rights.len())?;
        let mut free = Vec::new();
        for right in rights {
            matching.set_label(right, FAR);
            match matching.get(right).mate {
                NONE => free.push(right),
                left => matching.open[left as usize].store(right, Relaxed),
            }
        }
        Ok::<_, Stop>(free)
    })?;
    Ok(free.concat())
}

/// Returns the right nodes that come after the last of `levels`.
fn spread(
    matching: &Matching<'_>,
    part: &[u32],
    levels: Range<u32>,
    meter: &mut Meter,
) -> Result<Vec<u32>, Stop> {
    let (mut current, mut next, mut buffer) = (part.to_vec(), Vec::new(), Vec::new());
    for level in levels {
        for batch in current.chunks(BATCH) {
            batch.iter().for_each(|&right| matching.set_label(right, level));
            let lefts = matching.of_right.of_all(batch, &mut buffer);
            meter.spend(batch.len() + lefts.len())?;
            next.extend_from_slice(mates_of_open(matching, lefts));
        }
        std::mem::swap(&mut current, &mut next);
        next.clear();
    }
    Ok(current)
}

/// The mates of those of `lefts` that are open, each once, and closes them. There is no branch to mispredict.
fn mates_of_open<'a>(matching: &Matching<'_>, lefts: &'a mut [u32]) -> &'a [u32] {
    let mut kept = 0;
    for i in 0..lefts.len() {
        let open = &matching.open[lefts[i] as usize];
        let mate = open.load(Relaxed);
        open.store(NONE, Relaxed);
        lefts[kept] = mate;
        kept += usize::from(mate != NONE);
    }
    &lefts[..kept]
}
