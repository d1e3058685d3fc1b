//! The pushes of push-relabel (Goldberg and Tarjan, 1988), for bipartite matching.
//!
//! A bare seeker takes the neighbour with the lowest label, even if that makes another seeker bare, and
//! raises that label to one above its second-best choice. So bareness flows downhill until it meets a bare
//! target. Where another has been before, it has to go uphill for a way round. After too many such steps,
//! it waits for new labels.
//!
//! **Each round matches a seeker.** Of the targets that have been taken in the round, consider the one that
//! had the lowest label. If it had a mate, that is now bare, and by the search's invariant has a neighbour
//! with a lower label still. No step downhill is refused, so this goes on until a bare target is taken.

use super::bands::{Band, in_bands};
use super::block::Way;
use super::field::{Field, Spot};
use super::labels::FAR;
use tilewright_core::{Meter, Stop};

/// The steps uphill that are allowed from the label `label`. A longer path meets more of the others.
fn patience(label: u32) -> u32 {
    3 + label / 8
}

/// For the meter.
const WORK_PER_PUSH: usize = 8;

/// One bareness, as it passes from seeker to seeker.
#[derive(Clone, Copy)]
struct Walk {
    seeker: Spot,
    /// The label of the last target that it took, or [`FAR`] at first.
    last: u32,
    /// The steps uphill that it has left.
    patience: u32,
    is_stuck: bool,
}

/// Pushes each of `seekers` until it is matched or stuck. Returns the seekers that are then bare.
pub(super) fn push_all(
    field: &mut Field,
    seekers: &[Spot],
    meter: &mut Meter,
) -> Result<Vec<Spot>, Stop> {
    let start = |&seeker| Walk { seeker, last: FAR, patience: 0, is_stuck: false };
    let (mut walks, mut stuck, stride) =
        (Vec::from_iter(seekers.iter().map(start)), Vec::new(), field.stride);
    for turn in 0.. {
        walks = in_bands(field, turn, walks, |walk| walk.seeker.block(stride), meter, walk_all)?;
        stuck.extend(walks.extract_if(.., |walk| walk.is_stuck).map(|walk| walk.seeker));
        if walks.is_empty() {
            break;
        }
    }
    Ok(stuck)
}

/// Returns the walks that have not ended at a bare target.
fn walk_all(mut band: Band<'_>, walks: &[Walk], meter: &mut Meter) -> Result<Vec<Walk>, Stop> {
    let mut unfinished = Vec::new();
    'walks: for mut walk in walks.iter().copied() {
        while !walk.is_stuck && band.surrounds(walk.seeker.block(band.stride)) {
            meter.spend(WORK_PER_PUSH)?;
            match push(&mut band, walk) {
                Some(next) => walk = next,
                None => continue 'walks,
            }
        }
        unfinished.push(walk);
    }
    Ok(unfinished)
}

/// One step. Returns `None` if that has taken a bare target.
#[inline(always)]
fn push(band: &mut Band<'_>, walk: Walk) -> Option<Walk> {
    let (way, lowest, second_lowest) = best_way(band, walk.seeker);
    let patience = if walk.last == FAR { patience(lowest) } else { walk.patience };
    let is_uphill = lowest >= walk.last;
    if lowest >= FAR || (is_uphill && patience == 0) {
        return Some(Walk { is_stuck: true, ..walk });
    }
    let target = walk.seeker.step(way, !band.upper);
    let block = band.block_mut(target.block(band.stride));
    let (word, bit) = (target.word(), 1 << target.bit());
    // To set it free again, its new mate would have to move to another neighbour.
    block.labels.set(word, target.bit(), second_lowest.min(FAR - 1) + 1);

    let has_mate = |way: Way| usize::from(block.mates[way as usize][word] & bit != 0);
    let old = has_mate(Way::Left) + 2 * has_mate(Way::Right) + 3 * has_mate(Way::Beyond);
    block.mates[old][word] &= !bit;
    block.mates[way.reversed() as usize][word] |= bit;
    if block.bare[word] & bit != 0 {
        block.bare[word] &= !bit;
        return None;
    }
    let seeker = target.step(Way::ALL[old], band.upper);
    Some(Walk { seeker, last: lowest, patience: patience - u32::from(is_uphill), is_stuck: false })
}

/// The way to the neighbour with the lowest label, that label, and the second lowest.
#[inline(always)]
fn best_way(band: &mut Band<'_>, seeker: Spot) -> (Way, u32, u32) {
    let (a, b) = (ranked(band, seeker, Way::Same), ranked(band, seeker, Way::Left));
    let (c, d) = (ranked(band, seeker, Way::Right), ranked(band, seeker, Way::Beyond));
    let best = a.min(b).min(c.min(d));
    let second = a.min(b).max(c.min(d)).min(a.max(b)).min(c.max(d));
    (Way::ALL[best as usize % 4], (best >> 2) as u32, (second >> 2) as u32)
}

/// A neighbour's label with its way in two more bits, so that one comparison orders by label and carries
/// the way along.
#[inline(always)]
fn ranked(band: &mut Band<'_>, seeker: Spot, way: Way) -> u64 {
    let target = seeker.step(way, !band.upper);
    let block = band.block_mut(target.block(band.stride));
    u64::from(block.labels.get(target.word(), target.bit(), &block.targets)) << 2 | way as u64
}
