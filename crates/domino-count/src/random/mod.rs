//! What a random tiling looks like: draws, and the chance of each domino.
//!
//! The chance that a tiling has the domino at entry (r, c) of Kasteleyn's matrix K is
//! `K[r][c] · K⁻¹[c][r]` (Kenyon, 1997). [`inverse`] finds those parts of K⁻¹, in floating point, and
//! [`prepared`] sees to their accuracy.
//!
//! Two families of boards are drawn with no matrix and no rounding: Aztec diamonds by [`shuffling`], and
//! rectangles by [`trees`].

mod draw;
mod inverse;
mod mixing;
mod prepared;
mod probabilities;
mod real;
mod sample;
mod shuffling;
mod trees;
mod wide;

pub use prepared::MAX_SAMPLE_BYTES;
pub use probabilities::probabilities;
pub use sample::{Sampler, sample};
