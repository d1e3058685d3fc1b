#![doc = include_str!("../README.md")]

mod board;
mod built_in;
mod catalogue;
pub mod check;
mod colouring;
mod cost;
mod dominoes;
mod error;
mod geometry;
mod labels;
mod layout;
mod limits;
mod memory;
mod meter;
mod outcome;
pub mod parallel;
mod parts;
mod piece;
mod probabilities;
mod reason;
mod rules;
mod scale;
#[cfg(feature = "serde")]
mod serde_impls;
mod shape;
mod solution;
mod tiling;
mod time;
mod values;

pub use board::{Board, Places};
pub use catalogue::{Catalogue, Kind};
pub use colouring::Colouring;
pub use cost::Cost;
pub use dominoes::{Direction, Dominoes};
pub use error::Error;
pub use geometry::{Cell, Rect, Size};
pub use labels::Labels;
pub use layout::{Layout, RowPart};
pub use limits::{Cancel, Clock, Limits, Stop};
pub use memory::{Growable, ensure_memory, ensure_room};
pub use meter::Meter;
pub use outcome::{Impossible, Minimum, Outcome, Undecided};
pub use parts::Part;
pub use piece::Piece;
pub use probabilities::Probabilities;
pub use reason::{Crowd, Reason, Shortage};
pub use rules::{Cut, Rules, Stated};
pub use scale::Scale;
pub use shape::{Shape, Symmetry, Turn};
pub use solution::Solution;
pub use tiling::{PieceIndex, Tiling};
pub use values::Values;

/// The types that stand in the solvers' signatures, and those that these lead to. Each solver
/// re-exports all of them, so that one dependency is enough.
pub mod prelude {
    pub use crate::{
        Board, Cancel, Catalogue, Cell, Clock, Colouring, Cost, Crowd, Cut, Direction, Dominoes,
        Error, Impossible, Kind, Layout, Limits, Meter, Minimum, Outcome, Piece, PieceIndex,
        Probabilities, Reason, Rect, RowPart, Rules, Scale, Shape, Shortage, Size, Solution,
        Stated, Stop, Symmetry, Tiling, Turn, Undecided, Values, check,
    };
}
