#![doc = include_str!("../README.md")]
// A new problem, goal or method must not slip through a `_` arm.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod answer;
mod board;
mod check;
mod choice;
mod compat;
mod error;
mod finding;
mod json;
mod list;
pub mod question;
pub mod request;
mod research;
mod solve;
mod steps;
mod verify;
mod write;

pub use answer::Answer;
pub use choice::Choice;
pub use error::Error;
pub use finding::{Finding, Pieces, Quality, Why};
pub use list::{Ending, Listing, list};
pub use num_bigint::BigUint;
pub use question::Question;
pub use research::{Chances, Samples, SquaresTable, probabilities, samples, squares_table};
pub use solve::solve;
pub use steps::{MAX_STEPS, Steps, steps};
pub use tilewright_core::{
    Board, Cancel, Catalogue, Cell, Colouring, Cost, Crowd, Cut, Error as CoreError, Kind, Layout,
    Limits, Part, Piece, Probabilities, Rect, Rules, Scale, Shape, Shortage, Size, Stop, Tiling,
    Turn, Values, check::Fault,
};
pub use tilewright_domino_count::Modulus;
pub use tilewright_formats::write::{
    Change, Content, Format, FormatError, Frame, MAX_SHEET, MAX_STEPS_SIDE, Mark, Terminal,
    mark_sheet as write_mark_sheet, printable, probabilities as write_probabilities,
};
pub use tilewright_formats::{CutPiece, Labels, LengthUnit, Orientation, Origin, Problem, read};
pub use verify::{
    Checked, Expected, GridProblem, Marking, Verdict, check_file, check_reader, mark, verify,
    verify_file,
};
