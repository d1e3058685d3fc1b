//! Giving chords that are near each other nearby numbers, so that a search finds them in the cache.

use super::{Chords, Ray};
use tilewright_core::{Error, ensure_memory};

/// The chords of so many rows are numbered together, from left to right.
const STRIP: u32 = 16;

/// Fewer chords than this fit in the cache in any order.
const FEW: usize = 1 << 16;

impl Chords {
    /// After this they are no longer in reading order.
    pub(crate) fn renumber_by_strips(&mut self) -> Result<(), Error> {
        if self.rays.len() < FEW {
            return Ok(());
        }
        ensure_memory((self.level.len() + self.rays.len()) as u64 * 16)?;
        let (of_level, of_ray) = (reorder(&mut self.level), reorder(&mut self.rays));
        for (level, ray) in &mut self.crossings {
            (*level, *ray) = (of_level[*level as usize], of_ray[*ray as usize]);
        }
        Ok(())
    }
}

/// Returns the new number for each old one.
fn reorder(rays: &mut [Ray]) -> Vec<u32> {
    let (mut numbers, mut sorted, mut first) = (vec![0; rays.len()], Vec::new(), 0);
    for strip in rays.chunk_by_mut(|a, b| a.from.row / STRIP == b.from.row / STRIP) {
        sorted.clear();
        sorted.extend((first..).zip(strip.iter().copied()));
        sorted.sort_by_key(|(_, ray)| ray.from.col);
        for (slot, &(old, ray)) in strip.iter_mut().zip(&sorted) {
            (*slot, numbers[old]) = (ray, first as u32);
            first += 1;
        }
    }
    numbers
}
