//! Sharing a field among threads, with no locks and the same result on any number of them.
//!
//! The rows of blocks are cut into bands. Work on a block touches the four around it, so a band leaves
//! its first and last row alone: what is to be done there waits for the next *turn*. The cuts move by
//! half a band from one turn to the next, which puts those rows in the middle of a band.

use super::block::Block;
use super::field::Field;
use tilewright_core::parallel::try_map_if;
use tilewright_core::{Meter, Stop};

/// The rows of blocks in a band. A field of up to two bands is not cut at all.
const BAND_ROWS: usize = 16;

/// Fewer items than this are dealt with before another thread could start.
const MANY_ITEMS: usize = 32;

/// Some rows of a [`Field`]'s blocks.
pub(super) struct Band<'a> {
    blocks: &'a mut [Block],
    /// The place of the first in the field.
    first: usize,
    pub(super) stride: usize,
    pub(super) upper: u64,
}

impl Band<'_> {
    /// Whether the band has the four blocks around this place in the field.
    #[inline(always)]
    pub(super) fn surrounds(&self, place: usize) -> bool {
        (self.first + self.stride..self.first + self.blocks.len() - self.stride).contains(&place)
    }

    /// The places above `place`, to its left, to its right and below it.
    #[inline(always)]
    pub(super) fn around(&self, place: usize) -> [usize; 4] {
        [place - self.stride, place - 1, place + 1, place + self.stride]
    }

    #[inline(always)]
    pub(super) fn block(&self, place: usize) -> &Block {
        &self.blocks[place - self.first]
    }

    #[inline(always)]
    pub(super) fn block_mut(&mut self, place: usize) -> &mut Block {
        &mut self.blocks[place - self.first]
    }
}

/// One turn: each band does `work` on the items whose places lie in it. Returns all that those give back.
pub(super) fn in_bands<T: Copy + Send + Sync>(
    field: &mut Field,
    turn: u32,
    mut items: Vec<T>,
    place_of: impl Fn(&T) -> usize,
    meter: &mut Meter,
    work: impl Fn(Band<'_>, &[T], &mut Meter) -> Result<Vec<T>, Stop> + Send + Sync,
) -> Result<Vec<T>, Stop> {
    let Field { ref mut blocks, stride, upper } = *field;
    let size = BAND_ROWS * stride;
    if blocks.len() <= 2 * size {
        return work(Band { blocks, first: 0, stride, upper }, &items, meter);
    }
    let shift = if turn.is_multiple_of(2) { 0 } else { size / 2 };
    let band_of = |item: &T| (place_of(item) + shift) / size;
    items.sort_by_cached_key(band_of);

    // Only the bands that have items are cut off, since a long corridor takes very many turns.
    let (mut tasks, mut rest, mut passed) = (Vec::new(), &mut blocks[..], 0);
    let mut unplaced = &items[..];
    while let Some(band) = unplaced.first().map(band_of) {
        let (first, end) = ((band * size).saturating_sub(shift), (band + 1) * size - shift);
        let (own, later) = unplaced.split_at(unplaced.partition_point(|it| place_of(it) < end));
        let (blocks, after) = rest.split_at_mut((end - passed).min(rest.len()));
        tasks.push((Band { blocks: &mut blocks[first - passed..], first, stride, upper }, own));
        (unplaced, rest, passed) = (later, after, end);
    }
    let run = |(band, items), meter: &mut Meter| work(band, items, meter);
    Ok(try_map_if(items.len() >= MANY_ITEMS, tasks, meter, run)?.concat())
}
