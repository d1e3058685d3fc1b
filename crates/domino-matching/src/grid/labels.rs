//! The labels of one block's targets: the levels at which the search reached them.
//!
//! The search labels many targets at once, so it writes each binary digit to a plane of its own. Pushing
//! reads one label at a time. So when it first comes to a block, the digits are transposed into numbers.

use super::block::{PAIRS, Plane, plane};

const DIGITS: usize = 32;

/// A label this large is that of a target that was not reached, or of a gap.
pub(super) const FAR: u32 = 1 << (DIGITS - 1);

#[derive(Default)]
pub(super) struct Labels {
    /// They are made when they are first needed.
    planes: Option<Box<Planes>>,
    /// So many planes are in use. The rest hold what an earlier search left.
    digits: u8,
    /// At first, plane k has digit k of every label. After this is set, its words have the label of
    /// column k in their low halves, and that of column k + 32 in their high ones.
    are_numbers: bool,
}

#[repr(align(64))]
struct Planes([Plane; DIGITS]);

impl Labels {
    /// What the planes of one block take, with their alignment.
    pub(super) const BYTES: usize = size_of::<Planes>() + 2 * align_of::<Planes>();

    pub(super) fn forget(&mut self) {
        (self.digits, self.are_numbers) = (0, false);
    }

    /// Labels `targets`, which have none yet. `low` has their lowest digits, and `level` the others.
    #[inline(always)]
    pub(super) fn write(&mut self, targets: &Plane, low: &[Plane], mut level: u32) {
        let planes = self.widen(low.len().max((u32::BITS - level.leading_zeros()) as usize));
        for (digit, low) in planes.iter_mut().zip(low) {
            *digit = plane(|i| digit[i] | low[i]);
        }
        while level != 0 {
            let digit = &mut planes[level.trailing_zeros() as usize];
            *digit = plane(|i| digit[i] | targets[i]);
            level &= level - 1;
        }
    }

    /// `reached` has the targets that were labelled.
    #[inline(always)]
    pub(super) fn get(&mut self, word: usize, col: usize, reached: &Plane) -> u32 {
        if !self.are_numbers {
            self.make_numbers(reached);
        }
        let planes = self.planes.as_ref();
        planes.map_or(FAR, |planes| (planes.0[col % DIGITS][word] >> (col & DIGITS)) as u32)
    }

    /// Changes a label that has been read.
    #[inline(always)]
    pub(super) fn set(&mut self, word: usize, col: usize, label: u32) {
        let Some(planes) = &mut self.planes else { return };
        let (both, shift) = (&mut planes.0[col % DIGITS][word], col & DIGITS);
        *both = *both & !(u64::from(u32::MAX) << shift) | u64::from(label) << shift;
    }

    /// Puts at least `digits` planes in use.
    #[inline(always)]
    fn widen(&mut self, digits: usize) -> &mut [Plane; DIGITS] {
        let planes = self.planes.get_or_insert_with(|| Box::new(Planes([[0; PAIRS]; DIGITS])));
        if usize::from(self.digits) < digits {
            planes.0[self.digits.into()..digits].fill([0; PAIRS]);
            self.digits = digits as u8;
        }
        &mut planes.0
    }

    #[inline(never)]
    fn make_numbers(&mut self, reached: &Plane) {
        // A block that no search has come to needs no planes: all its labels are far.
        if self.planes.is_some() {
            let planes = self.widen(DIGITS);
            planes[FAR.ilog2() as usize] = plane(|i| !reached[i]);
            transpose(planes);
        }
        self.are_numbers = true;
    }
}

/// Transposes each square of 32×32 bits: it exchanges the two quarters off the diagonal, then those of each
/// quarter, and so on.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn transpose(planes: &mut [Plane; DIGITS]) {
    for half in [16, 8, 4, 2, 1] {
        let low = u64::MAX / ((1 << half) + 1);
        for square in planes.chunks_exact_mut(2 * half) {
            let (upper, lower) = square.split_at_mut(half);
            for (a, b) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
                let differing = (*a >> half ^ *b) & low;
                *a ^= differing << half;
                *b ^= differing;
            }
        }
    }
}
