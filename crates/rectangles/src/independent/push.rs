//! The pushes of push-relabel (Goldberg and Tarjan, 1988).
//!
//! A free left node simply takes a neighbour, and whoever had that neighbour must then look for another.
//! Labels steer this game of musical chairs towards the free right nodes. Where another has been before,
//! the way round leads uphill. After too many such steps, a node waits for new labels. No step downhill is
//! refused, so the one that has gone lowest reaches a free node.

use super::matching::{FAR, Matching, NODES_PER_TASK, NONE, Right, tasks};
use tilewright_core::parallel::{try_map_if, try_map_metered};
use tilewright_core::{Meter, Stop};

/// The steps uphill that any free node is allowed.
const LEAST_PATIENCE: u32 = 3;

/// The free nodes are shared among threads in so many parts.
const PARTS: usize = 128;

/// Gives each left node its first free neighbour. Returns those that are left without one.
pub(super) fn match_greedily(matching: &Matching<'_>, meter: &mut Meter) -> Result<Vec<u32>, Stop> {
    let free = try_map_metered(tasks(matching.of_left.nodes()), meter, |lefts, meter| {
        let mut free = Vec::new();
        for left in lefts {
            let neighbours = matching.of_left.of(left);
            meter.spend(1 + neighbours.len())?;
            let loser = match neighbours.iter().find(|&&right| matching.get(right).mate == NONE) {
                Some(&right) => matching.take(right, Right { label: FAR, mate: left }),
                None => left,
            };
            free.extend((loser != NONE).then_some(loser));
        }
        Ok::<_, Stop>(free)
    })?;
    Ok(free.concat())
}

/// Pushes each of the `free` left nodes until it is matched or stuck. Returns those that are then free.
pub(super) fn push_all(
    matching: &Matching<'_>,
    free: &[u32],
    meter: &mut Meter,
) -> Result<Vec<u32>, Stop> {
    // Together they may go uphill for about as long as a search takes.
    let lefts = matching.of_left.nodes();
    let patience = LEAST_PATIENCE + lefts / 2 / free.len() as u32;
    let parts = free.chunks(free.len().div_ceil(PARTS));
    let stuck = try_map_if(lefts > NODES_PER_TASK, parts, meter, |lefts, meter| {
        let mut stuck = Vec::new();
        for &left in lefts {
            stuck.extend(walk(matching, left, patience, meter)?);
        }
        Ok::<_, Stop>(stuck)
    })?;
    Ok(stuck.concat())
}

/// Follows the chain of nodes that `left` sets moving, for up to `patience` steps uphill. Returns the last
/// of them, if that stays free.
fn walk(
    matching: &Matching<'_>,
    mut left: u32,
    mut patience: u32,
    meter: &mut Meter,
) -> Result<Option<u32>, Stop> {
    let mut last = FAR;
    while left != NONE {
        let neighbours = matching.of_left.of(left);
        meter.spend(1 + neighbours.len())?;
        // Each neighbour below its label, so that one comparison orders by label and carries it along.
        let (mut best, mut second) = (u64::MAX, u64::MAX);
        for &right in neighbours {
            let ranked = u64::from(matching.get(right).label) << 32 | u64::from(right);
            (best, second) = (best.min(ranked), second.min(best.max(ranked)));
        }
        let (nearest, lowest, second_lowest) =
            (best as u32, (best >> 32) as u32, (second >> 32) as u32);
        let is_uphill = lowest >= last;
        if lowest == FAR || (is_uphill && patience == 0) {
            return Ok(Some(left));
        }
        (last, patience) = (lowest, patience - u32::from(is_uphill));
        // To set `nearest` free again, `left` would have to move to one of its other neighbours.
        left = matching.take(nearest, Right { label: second_lowest.saturating_add(1), mate: left });
    }
    Ok(None)
}
