#![doc = include_str!("../README.md")]

mod band;
mod block;
mod bricks;
mod cover;
mod grid;
mod memory;
mod parallel;
mod recursive;
mod search;
mod stamped;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod strips;
mod template;
mod tromino;
mod window;

pub use cover::{Cover, MAX_SIDE, cover, is_classic, method_for};
pub use grid::{Grid, MAX_K};
pub use parallel::{parallel, parallel_with_cut_off};
pub use recursive::{recursive, recursive_steps};
pub use stamped::stamped;
pub use step::Step;
pub use tilewright_core::prelude::*;
pub use tromino::{Corner, Tromino};
pub use window::Window;
