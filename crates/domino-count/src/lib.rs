#![doc = include_str!("../README.md")]

mod dense;
mod dissection;
mod eliminate;
mod exact;
mod family;
mod kasteleyn;
mod random;

pub use exact::{
    MAX_COUNT_STEPS, MAX_DIAMOND_ORDER, MAX_MODULO_WIDTH, MAX_RECTANGLE_CELLS, Modulus, count,
    count_modulo, count_rectangle_modulo, determinant,
};
pub use kasteleyn::MAX_CELLS;
pub use num_bigint::BigUint;
pub use random::{MAX_SAMPLE_BYTES, Sampler, probabilities, sample};
pub use tilewright_core::prelude::*;
