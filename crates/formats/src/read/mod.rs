//! Reading boards, catalogues, numbered grids and stored answers.

mod decode;
mod detect;
mod grid;
mod image;
mod ldtk;
mod letters;
mod numbered;
mod pieces;
mod placed;
mod sheet;
mod stored;
mod table;
mod text;
mod tiled;
mod tmj;
mod tmx;

pub use detect::Format;
pub use numbered::{Numbered, numbered};
pub use pieces::{LoadedCatalogue, PieceList, catalogue, pieces};
pub use placed::placed;
pub use stored::{Part, Stored, is_stored, stored};

use crate::{Labels, Origin};
use tilewright_core::Board;

/// The most positions that a board in a file may have: 16,384².
pub const MAX_AREA: u64 = 1 << 28;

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

    fn invalid(message: impl ToString) -> Self {
        Self::Invalid(message.to_string())
    }
}

/// How to read a board. The default applies each format's documented rule.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The format, in place of the file's signature and extension.
    pub format: Option<Format>,
    /// What is a cell: characters in text, or values with commas between them in other formats.
    pub cells: Option<String>,
    /// What is a gap, written as `cells` is. Ignored if `cells` is set.
    pub empty: Option<String>,
    /// The Tiled or LDtk layer.
    pub layer: Option<String>,
    /// The LDtk level.
    pub level: Option<String>,
    /// Pixels whose brightness, from 0 to 255, is below this are cells. The default is 128.
    pub threshold: Option<u16>,
    /// Whether to fill in [`Loaded::labels`].
    pub labels: bool,
    /// Whether every opaque pixel, and every field of a table but 0, is a cell unless another option
    /// says otherwise. A mosaic needs this.
    pub every_value: bool,
    /// What the user types before the name of one of these options, such as `--`. Messages that
    /// advise an option use it. Without it they put the field's name in backticks.
    pub flag_prefix: Option<&'static str>,
}

impl Options {
    /// What a message calls the option in `field`.
    fn spell(&self, field: &str) -> String {
        self.flag_prefix.map_or_else(|| format!("`{field}`"), |prefix| format!("{prefix}{field}"))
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
    /// The format and the rule that told cells from gaps, in words.
    pub rule: String,
    /// Set if values were asked for, and the threshold left out some opaque pixels.
    pub warning: Option<String>,
}

/// Reads a board from the contents of a file. Only the extension of `name` is used.
pub fn board(bytes: &[u8], name: Option<&str>, options: &Options) -> Result<Loaded, Error> {
    let format = match options.format {
        Some(format) => format,
        None => detect::detect(bytes, name, options)?,
    };
    let unused = [
        (
            options.layer.is_some() && !matches!(format, Format::Tmx | Format::Tmj | Format::Ldtk),
            "layer",
        ),
        (options.level.is_some() && format != Format::Ldtk, "level"),
        (options.threshold.is_some() && !matches!(format, Format::Png | Format::Pnm), "threshold"),
    ];
    if let Some((_, option)) = unused.iter().find(|(unused, _)| *unused) {
        let option = options.spell(option);
        return Err(Error::invalid(format!(
            "{option} does not apply to this kind of file; leave it out"
        )));
    }
    let reader = match format {
        Format::Png | Format::Pnm => return image::read(bytes, format, options),
        Format::Text => text::read,
        Format::Map => text::read_map,
        Format::Csv => sheet::read,
        Format::Tmx => tmx::read,
        Format::Tmj => tmj::read,
        Format::Ldtk => ldtk::read,
    };
    reader(&decode::decode(bytes)?, options)
}
