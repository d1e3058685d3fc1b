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
mod layout;
mod limits;
mod memory;
mod meter;
mod outcome;
mod piece;
mod probabilities;
mod reason;
mod rules;
mod scale;
#[cfg(feature = "serde")]
mod serde_impls;
mod shape;
mod tiling;
mod time;
mod values;

pub use board::Board;
pub use catalogue::{Catalogue, Kind};
pub use colouring::Colouring;
pub use cost::Cost;
pub use dominoes::{Direction, Dominoes};
pub use error::Error;
pub use geometry::{Cell, Rect, Size};
pub use layout::{Layout, RowPart};
pub use limits::{Cancel, Clock, Limits, Stop};
pub use memory::{Growable, ensure_memory, ensure_room};
pub use meter::Meter;
pub use outcome::{Impossible, Minimum, Outcome, Undecided};
pub use piece::Piece;
pub use probabilities::Probabilities;
pub use reason::{Crowd, Reason, Shortage};
pub use rules::{Cut, Rules, Stated};
pub use scale::Scale;
pub use shape::{Shape, Symmetry, Turn};
pub use tiling::{PieceIndex, Tiling};
pub use values::Values;
