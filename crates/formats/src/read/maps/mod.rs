//! The maps of level editors. Each format is read into [`layers`], which become one board.

mod layers;
pub(super) mod ldtk;
mod named;
mod property;
mod tiled;
mod tileset;
pub(super) mod tmj;
pub(super) mod tmx;
