#![doc = include_str!("../README.md")]

mod answer;
mod document;
pub mod read;
mod unit;
pub mod write;

pub use answer::{Answer, CutPiece, Goal, Marks, Orientation, Origin, Problem, Status};
pub use tilewright_core::{
    Board, Catalogue, Cell, Colouring, Cost, Labels, Layout, Outcome, Rect, Rules, Shortage, Size,
    Values,
};
pub use unit::LengthUnit;
