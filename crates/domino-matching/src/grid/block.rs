//! A block of 16×64 positions, as planes of bits.
//!
//! Rows are taken in *pairs*. Each column of a pair has one seeker and one target, so a word holds 64
//! cells of one colour and no bit is wasted:
//!
//! ```text
//! T s T s      the targets of this pair are one word, T T T T,
//! s T s T      and its seekers are another
//! ```
//!
//! In these terms, a cell's four neighbours are in the same place, to the left, to the right, and in the
//! pair above or below, whichever it touches.

use super::labels::Labels;

/// The pairs of rows in a block.
pub(super) const PAIRS: usize = 8;

/// The words in a vector of 256 bits.
const LANES: usize = 4;

/// A bit for each cell of one colour, in the order of [`word_of`].
pub(super) type Plane = [u64; PAIRS];

/// Where a neighbour lies.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Same,
    Left,
    Right,
    /// In the pair above or below.
    Beyond,
}

impl Way {
    pub(super) const ALL: [Self; 4] = [Self::Same, Self::Left, Self::Right, Self::Beyond];

    pub(super) fn reversed(self) -> Self {
        [Self::Same, Self::Right, Self::Left, Self::Beyond][self as usize]
    }
}

#[derive(Default)]
#[repr(C, align(64))]
pub(super) struct Block {
    /// For each [`Way`], the targets whose mates lie there.
    pub(super) mates: [Plane; 4],
    /// The targets that have no mate.
    pub(super) bare: Plane,
    /// What the search has reached. Among the seekers are gaps, which do no harm: they are no one's mate.
    pub(super) targets: Plane,
    pub(super) seekers: Plane,
    pub(super) labels: Labels,
    pub(super) has_cells: bool,
    /// Whether it is in the search's list of blocks to visit.
    pub(super) is_listed: bool,
}

/// Where a pair's word is in a [`Plane`]. Neighbouring pairs are in the same lane of neighbouring vectors,
/// so a step up or down moves the words of only one vector between lanes.
#[inline(always)]
pub(super) fn word_of(pair: usize) -> usize {
    const VECTORS: usize = PAIRS / LANES;
    pair % VECTORS * LANES + pair / VECTORS
}

/// The plane that has `word(i)` at each `i`. Unlike `array::from_fn`, it is sure to become vector code.
#[inline(always)]
pub(super) fn plane(word: impl Fn(usize) -> u64) -> Plane {
    let mut plane = [0; PAIRS];
    for (i, slot) in plane.iter_mut().enumerate() {
        *slot = word(i);
    }
    plane
}

/// The columns in which `plane` has any cell.
#[inline(always)]
pub(super) fn columns(plane: &Plane) -> u64 {
    plane.iter().fold(0, |columns, word| columns | word)
}

/// One colour of cells. Its methods take planes of the other colour, and give for each [`Way`] the
/// cells of this one whose neighbour that way is in those planes.
pub(super) struct Colour {
    /// The columns in which it is in the upper row of a pair.
    upper: u64,
    /// The cells that touch the pair above within the block, and those that touch the pair below.
    look_up: Plane,
    look_down: Plane,
}

impl Colour {
    pub(super) fn new(upper: u64) -> Self {
        let (mut look_up, mut look_down) = ([upper; PAIRS], [!upper; PAIRS]);
        (look_up[word_of(0)], look_down[word_of(PAIRS - 1)]) = (0, 0);
        Self { upper, look_up, look_down }
    }

    /// For a plane of the same block.
    #[inline(always)]
    pub(super) fn beside_own(&self, own: &Plane) -> [Plane; 4] {
        // The first and the last pair wrap round. Their masks take that out again.
        let pair_of = |word: usize| word % LANES * (PAIRS / LANES) + word / LANES;
        let above = plane(|i| own[word_of((pair_of(i) + PAIRS - 1) % PAIRS)]);
        let below = plane(|i| own[word_of((pair_of(i) + 1) % PAIRS)]);
        let beyond = plane(|i| above[i] & self.look_up[i] | below[i] & self.look_down[i]);
        [*own, plane(|i| own[i] << 1), plane(|i| own[i] >> 1), beyond]
    }

    /// For the planes of the four blocks around.
    #[inline(always)]
    pub(super) fn beside_others(&self, [above, left, right, below]: [&Plane; 4]) -> [Plane; 4] {
        let (first, last, mut beyond) = (word_of(0), word_of(PAIRS - 1), [0; PAIRS]);
        (beyond[first], beyond[last]) = (above[last] & self.upper, below[first] & !self.upper);
        [[0; PAIRS], plane(|i| left[i] >> 63), plane(|i| right[i] << 63), beyond]
    }
}
