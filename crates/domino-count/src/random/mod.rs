//! What a random tiling looks like: draws, and the chance of each domino.
//!
//! The chance that a tiling has the domino at entry (r, c) of Kasteleyn's matrix K is
//! `K[r][c] · K⁻¹[c][r]` (Kenyon, 1997). [`inverse`] finds those parts of K⁻¹, in floating point, and
//! [`prepared`] sees to their accuracy.

mod draw;
mod inverse;
mod prepared;
mod probabilities;
mod real;
mod sample;
mod shuffle;
mod wide;

pub use prepared::MAX_SAMPLE_BYTES;
pub use probabilities::probabilities;
pub use sample::{Sampler, sample};
