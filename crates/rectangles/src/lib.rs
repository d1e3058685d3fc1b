#![doc = include_str!("../README.md")]

mod capped;
mod chords;
mod editable;
mod exact;
mod finish;
mod found;
mod greedy;
mod independent;
mod joins;
mod options;
mod rows;
mod staggered;

pub use editable::{Change, EditableCover};
pub use exact::{cover, exact};
pub use greedy::greedy;
pub use options::Options;
pub use rows::rows;
pub use staggered::staggered;
pub use tilewright_core::prelude::*;
