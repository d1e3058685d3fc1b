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
use tilewright_core::{Error, Meter, Rect};

/// One unit of effort has so many walks along loops, and so many sweeps of flips for each cell of the
/// block's width. The flips take about as long as an elimination.
const WALKS: u64 = 32;
const SWEEPS: u64 = 64;

/// `block`, by the dominoes of another tiling.
pub(super) fn mixed(block: Block, effort: u64, meter: &mut Meter) -> Result<Block, Error> {
    let sweeps = effort * SWEEPS * width(&block);
    let mut rng = ChaCha8Rng::seed_from_u64(sweeps);
    let block = loops::mixed(block, effort * WALKS, &mut rng, meter)?;
    flips::mixed(block, sweeps, &mut rng, meter)
}

/// The effort past which more cannot help. A flip is one step of a random walk, so the far side is reached
/// after about width² sweeps.
pub(super) fn most_effort(block: &Block) -> u64 {
    8 * width(block) / SWEEPS
}

fn width(block: &Block) -> u64 {
    let Rect { height, width, .. } = Rect::around(block.all_cells());
    height.min(width).into()
}
