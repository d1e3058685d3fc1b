#![doc = include_str!("../README.md")]

mod field;
mod plain;
mod pruned;
mod tilings;

pub use tilewright_core::{
    Board, Cancel, Cell, Direction, Dominoes, Error, Impossible, Layout, Limits, Outcome, Piece,
    Reason, Rect, Stop, Undecided, check,
};
pub use tilings::{Search, Tilings, backtrack, count, cover, tilings};
