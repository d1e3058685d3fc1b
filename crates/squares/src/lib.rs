#![doc = include_str!("../README.md")]

mod bound;
mod dp;
mod exact;
mod greedy;
mod skyline;

pub use dp::{Table, dp};
pub use exact::{Minima, cover, exact};
pub use greedy::{MAX_SQUARES, greedy};
pub use skyline::skyline;
pub use tilewright_core::prelude::*;
