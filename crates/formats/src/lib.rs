#![doc = include_str!("../README.md")]

mod answer;
pub mod read;
pub mod write;

pub use answer::{Answer, Goal, Labels, Marks, Orientation, Origin, Problem, Status};
pub use tilewright_core::{
    Board, Catalogue, Cell, Colouring, Cost, Layout, Outcome, Rect, Rules, Shortage, Size, Values,
};
