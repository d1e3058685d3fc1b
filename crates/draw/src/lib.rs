#![doc = include_str!("../README.md")]

mod colour;
mod error;
mod heat;
mod picture;
mod place;
pub mod scene;
mod sheet;
pub mod steps;
mod terminal;
mod text;

pub use colour::Colour;
pub use error::Error;
pub use heat::heat_map;
pub use picture::{Emphasis, Family, MAX_PIECES, Naming, Picture};
pub use scene::Scene;
pub use sheet::{MAX_SHEET, sheet};
pub use text::{escape_xml, printable};
pub use tilewright_core::{
    Board, Catalogue, Cell, Colouring, Error as CoreError, Labels, Layout, Piece, Probabilities,
    Rect, Scale, Shortage, Size, Solution, Tiling,
};

/// Draws what any solver returns into the file at `path`, which ends in `.svg` or `.png`.
/// This is short for [`Picture::of`] and [`Picture::save`].
pub fn save(solution: &impl Solution, path: impl AsRef<std::path::Path>) -> Result<(), Error> {
    Picture::of(solution).save(path)
}

/// Draws what any solver returns, as the text of an SVG file.
pub fn svg(solution: &impl Solution) -> Result<String, Error> {
    Picture::of(solution).scene()?.to_svg()
}
