#![doc = include_str!("../README.md")]

mod field;
mod plain;
mod pruned;
mod solve;
mod steps;
mod tilings;
mod walk;

pub use solve::{backtrack, count, cover};
pub use steps::{Step, backtrack_steps};
pub use tilewright_core::{
    Board, Cancel, Cell, Direction, Dominoes, Error, Impossible, Layout, Limits, Outcome, Piece,
    Reason, Rect, Stop, Undecided, check,
};
pub use tilings::{Tilings, TilingsWithin, tilings, tilings_within};
pub use walk::Search;
