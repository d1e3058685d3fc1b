//! Reading boards, catalogues, numbered grids and stored answers.

mod colour;
pub(crate) mod decode;
mod detect;
mod drawing;
mod fields;
mod grid;
mod image;
pub(crate) mod json;
mod listed;
mod looks;
mod maps;
mod movingai;
pub(crate) mod npy;
mod number;
mod numbered;
mod options;
mod pieces;
mod placed;
mod sheet;
mod survey;
mod table;
mod text;
pub(crate) mod xml;

pub use crate::document::{Answers, Contents, Part, Stored, contents, is_stored, stored};
pub use decode::decode;
pub use detect::Format;
pub use numbered::{Numbered, grids, kinds::Kinds, numbered};
pub use options::Options;
pub use pieces::{LoadedCatalogue, PieceList, catalogue, pieces};
pub use placed::{placed, placed_in};
pub use survey::{Survey, survey};

use crate::{Labels, Origin};
use std::path::PathBuf;
use tilewright_core::Board;

/// The most positions that a board in a file may have: 16,384².
pub const MAX_AREA: u64 = 1 << 28;

/// The bits of a Tiled tile that are its number. The top four say how it is flipped or turned.
const TILE_NUMBER: u32 = 0x0fff_ffff;

/// Why a file could not be read. The message names the cause and the way out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A fault at one place in the file.
    #[error("line {line}, column {column}: {message}")]
    At {
        /// The line, from 1.
        line: u64,
        /// The character or the field in that line, from 1.
        column: u64,
        /// What is wrong.
        message: String,
    },
    /// A fault in the file as a whole.
    #[error("{0}")]
    Invalid(String),
    /// The file has several layers or levels, and none or no existing one was chosen.
    #[error("{message}; choose a {option}: {}", choices.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", "))]
    Choose {
        /// What is wrong.
        message: String,
        /// `layer` or `level`.
        option: &'static str,
        /// The names to choose from.
        choices: Vec<String>,
    },
    /// A limit, or a piece that cannot be used.
    #[error(transparent)]
    Core(#[from] tilewright_core::Error),
}

impl Error {
    fn at(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self::At { line: line as u64, column: column as u64, message: message.into() }
    }

    /// A fault at so many bytes into `text`.
    fn at_byte(text: &str, at: usize, message: impl Into<String>) -> Self {
        let before = String::from_utf8_lossy(&text.as_bytes()[..at.min(text.len())]);
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Self::at(before.split('\n').count(), column, message)
    }

    pub(crate) fn invalid(message: impl ToString) -> Self {
        Self::Invalid(message.to_string())
    }
}

/// A board from a file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Loaded {
    /// The cells.
    pub board: Board,
    /// The values, if [`Options::labels`] asked for them.
    pub labels: Option<Labels>,
    /// Where the board lies, if it is part of a map.
    pub origin: Option<Origin>,
    /// The name of its LDtk level.
    pub level: Option<String>,
    /// The format and the rule that told cells from gaps, in words.
    pub rule: String,
    /// What may not be as the user meant it, each with the way out.
    pub warnings: Vec<String>,
    /// The tilesets, images and levels that a map names, if [`Options::folder`] says where it lies.
    pub files: Vec<PathBuf>,
}

/// Reads a board from the contents of a file. Only the extension of `name` is used.
pub fn board(bytes: &[u8], name: Option<&str>, options: &Options) -> Result<Loaded, Error> {
    let mut all = boards(bytes, name, options)?;
    if all.len() > 1 {
        let message = "only one level can be taken here".to_owned();
        let choices = all.into_iter().filter_map(|loaded| loaded.level).collect();
        return Err(Error::Choose { message, option: "level", choices });
    }
    Ok(all.swap_remove(0))
}

/// As [`board`], but with the level `all` it reads each level of an LDtk project. There is at least one.
///
/// ```
/// use tilewright_formats::read::{self, Options};
///
/// let level = |name: &str, tiles: &str| format!(r#"{{"identifier": "{name}", "layerInstances": [
///     {{"__type": "IntGrid", "__cHei": 1, "__cWid": 3, "intGridCsv": [{tiles}]}}]}}"#);
/// let project = format!(r#"{{"levels": [{}, {}]}}"#, level("Cave", "1,2,3"), level("Sky", "0,4,2"));
/// let mut options = Options::default();
/// (options.level, options.cells) = (Some("all".into()), Some("1-2".into()));
/// let levels = read::boards(project.as_bytes(), None, &options)?;
/// assert_eq!(Vec::from_iter(levels.iter().map(|it| it.board.to_string())), ["..#", "##."]);
/// # Ok::<(), read::Error>(())
/// ```
pub fn boards(bytes: &[u8], name: Option<&str>, options: &Options) -> Result<Vec<Loaded>, Error> {
    let format = format_of(bytes, name, options)?;
    options.ensure_apply_to(format)?;
    let text = || decode(bytes);
    let only = match format {
        Format::Ldtk => return maps::ldtk::read(&text()?, options),
        Format::Png | Format::Pnm | Format::Jpeg => image::read(bytes, format, options),
        Format::Npy => npy::read(bytes, options),
        Format::Text => text::read(&text()?, options),
        Format::Map => movingai::read(&text()?, options),
        Format::Csv => sheet::read(&text()?, options),
        Format::Tmx => maps::tmx::parse(&text()?, options)?.load(options),
        Format::Tmj => maps::tmj::parse(&text()?, options)?.load(options),
    };
    Ok(vec![only?])
}

/// The format that [`board`] reads the file in.
pub fn format_of(bytes: &[u8], name: Option<&str>, options: &Options) -> Result<Format, Error> {
    options.format.map_or_else(|| detect::detect(bytes, name, options), Ok)
}
