//! The steps of an algorithm, as numbered frames: on slides, on one sheet, or as text.
//!
//! Each function fails unless the frames lie on the board, and no side of that is above [`MAX_SIDE`].

mod board;
mod frame;
mod pages;
mod sheet;
mod text;

pub use frame::{Change, Frame, MAX_SIDE};
pub use pages::{picture, slide};
pub use sheet::sheet;
pub use text::write_text;
