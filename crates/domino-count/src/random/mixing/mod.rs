//! A roughly typical tiling, for the elimination to take its order from.
//!
//! Elimination works through unions of the known tiling's dominoes. If that tiling is an extreme
//! one, such as an Aztec diamond laid all across, these regions are nearly frozen, and hundreds of
//! bits cancel. Mixing cures that. It affects only the accuracy, not the distribution.
//!
//! It takes two kinds of move. [`flips`] are by far the quicker in the open, but cannot turn the
//! dominoes around a hole. [`loops`] can, but hardly ever close in a frozen region.

mod flips;
mod loops;

use crate::kasteleyn::Block;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tilewright_core::{Error, Meter};

/// `block` with another of its tilings on the diagonal.
pub(super) fn mixed(block: Block, sweeps: u64, meter: &mut Meter) -> Result<Block, Error> {
    let mut rng = ChaCha8Rng::seed_from_u64(sweeps);
    let block = loops::mixed(block, &mut rng, meter)?;
    flips::mixed(block, sweeps, &mut rng, meter)
}
