#![doc = include_str!("../README.md")]

mod field;
mod plain;
mod pruned;
mod solve;
mod steps;
mod tilings;
mod walk;

pub use plain::Step;
pub use solve::{backtrack, count, cover};
pub use steps::backtrack_steps;
pub use tilewright_core::prelude::*;
pub use tilings::{Tilings, TilingsWithin, tilings, tilings_within};
pub use walk::Search;
