#![doc = include_str!("../README.md")]

mod answer;
mod crowd;
pub mod graph;
mod grid;

pub use graph::board::{hopcroft_karp, hopcroft_karp_steps};
pub use grid::{cover, grid};
pub use petgraph;
pub use tilewright_core::prelude::*;
