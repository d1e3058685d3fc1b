//! The global relabel: a breadth-first search along alternating paths from the bare targets.
//!
//! Most of the matcher's time is spent here, since each of the last few bare cells costs a search of most
//! of the board. Ending it once most bare cells are reached helps only where all of them can be matched.

use super::field::{BARE, Field, LIVE, plane};
use tilewright_core::{Meter, Stop};

/// The label of a target from which no bare target can be reached.
pub(super) const FAR: u32 = u32::MAX >> 2;

/// Set, during a search, on matched seekers that it has not yet gone through.
const OPEN: u8 = 128;

/// Targets are expanded this many at a time: first all the memory accesses, which then overlap,
/// and afterwards the queueing, which walks a bit mask and so seldom mispredicts.
const BATCH: usize = 64;

pub(super) struct Labels {
    /// For the target at index `i`, entry `i / 2` is at most its distance from a bare target.
    pub(super) of: Vec<u32>,
    /// The targets that the last search reached.
    pub(super) reached: Vec<u32>,
    /// The parity of the seekers' indexes.
    side: usize,
}

impl Labels {
    pub(super) fn new(field: &Field, side: usize) -> Self {
        let half = field.bytes.len() / 2;
        Self { of: vec![FAR; half], reached: Vec::with_capacity(half), side }
    }

    /// Makes the labels exact, at least as far out as the last of the bare `seekers`.
    /// Returns the number of levels. After a stop the labels are of no use, but the dominoes stand.
    pub(super) fn renew(
        &mut self,
        field: &mut Field,
        targets: &[u32],
        seekers: Option<&[u32]>,
        meter: &mut Meter,
    ) -> Result<u32, Stop> {
        let steps = field.steps();
        let seeker_live = (u64::from(LIVE) * 0x0001_0001_0001_0001) << (8 * self.side);
        self.of.fill(FAR);
        // Eight bytes at a time: BARE shifts onto LIVE, which leaves the live seekers that are
        // matched, and their LIVE shifts onto OPEN.
        update(field, |word| word | ((word & seeker_live & !(word << 1)) << 4));
        targets.clone_into(&mut self.reached);

        let (mut head, mut level, mut unseen) = (0, 0, seekers);
        let mut found = [[0; 4]; BATCH];
        let mut next = [0; BATCH * 4];
        while head < self.reached.len() && unseen.is_none_or(|unseen| !unseen.is_empty()) {
            let end = self.reached.len();
            while head < end {
                let batch = &self.reached[head..end.min(head + BATCH)];
                meter.spend(batch.len())?;
                close(&mut field.bytes, field.stride, batch, &mut found);
                let labels = &mut self.of[..];
                batch.iter().for_each(|&target| labels[target as usize / 2] = level);
                let count = mates(batch, &found, &steps, &mut next);
                head += batch.len();
                self.reached.extend_from_slice(&next[..count]);
            }
            level += 1;
            while let Some([seeker, rest @ ..]) = unseen
                && steps[..4]
                    .iter()
                    .any(|&step| self.of[seeker.wrapping_add(step) as usize / 2] != FAR)
            {
                unseen = Some(rest);
            }
        }

        if head < self.reached.len() {
            // Stopped early: what is live and not yet labelled is at least this far away.
            let live = u16::from(LIVE) << (8 * (1 - self.side));
            for (label, &pair) in self.of.iter_mut().zip(field.bytes.as_chunks().0) {
                *label = if u16::from_le_bytes(pair) & live != 0 { level.min(*label) } else { FAR };
            }
        }
        update(field, |word| word & !u64::from_le_bytes([OPEN; 8]));
        Ok(level)
    }
}

/// Copies the bytes around each of `targets` into `found`, and marks them as gone through.
/// This and [`mates`] are kept out of line so that their loops stay in registers.
#[inline(never)]
fn close(bytes: &mut [u8], stride: usize, targets: &[u32], found: &mut [[u8; 4]; BATCH]) {
    assert!((1..1 << 31).contains(&stride), "this lets the compiler drop most bounds checks");
    for (&target, found) in targets.iter().zip(found) {
        let around = &mut bytes[target as usize - stride..][..2 * stride + 1];
        let places = [stride - 1, stride + 1, 0, 2 * stride];
        let seen = places.map(|at| around[at]);
        (0..4).for_each(|d| around[places[d]] = seen[d] & !OPEN);
        *found = seen;
    }
}

/// Writes into `next` the mates of the seekers in `found` that were open, and counts them.
#[inline(never)]
fn mates(
    targets: &[u32],
    found: &[[u8; 4]; BATCH],
    steps: &[u32; 8],
    next: &mut [u32; BATCH * 4],
) -> usize {
    let mut count = 0;
    for (targets, found) in targets.chunks(16).zip(found.as_flattened().as_chunks::<64>().0) {
        let mut open = plane(found, OPEN.ilog2()) & u64::MAX >> (64 - 4 * targets.len());
        while open != 0 {
            let i = open.trailing_zeros() as usize;
            let seeker = targets[i / 4].wrapping_add(steps[i % 4]);
            next[count] = seeker.wrapping_add(steps[found[i] as usize % 4]);
            count += 1;
            open &= open - 1;
        }
    }
    count
}

const _: () =
    assert!(LIVE << 4 == OPEN && BARE << 1 == LIVE, "`renew` shifts these bits onto each other");

fn update(field: &mut Field, change: impl Fn(u64) -> u64) {
    for bytes in field.bytes.as_chunks_mut().0 {
        *bytes = change(u64::from_le_bytes(*bytes)).to_le_bytes();
    }
}
