#![doc = include_str!("../README.md")]

mod answer;
mod document;
pub mod read;
pub mod write;

pub use answer::{Answer, Goal, Marks, Orientation, Origin, Problem, Status};
pub use tilewright_core::{
    Board, Catalogue, Cell, Colouring, Cost, Labels, Layout, Outcome, Rect, Rules, Shortage, Size,
    Values,
};
