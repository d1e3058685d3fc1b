#![doc = include_str!("../README.md")]

mod count;
mod place;
mod sweep;

pub use count::count;
pub use num_bigint::BigUint;
pub use place::{cover, dp};
pub use sweep::{MAX_BYTES, MAX_WIDTH};
pub use tilewright_core::prelude::*;
