//! The one table of output formats, and what each suits.

use crate::{Problem, read};
use Content::*;
use std::{ffi::OsStr, fmt, path::Path, str::FromStr};

/// Declares each format with its name, its title, its file's ending and what it can hold. Its line of
/// documentation is also its help text.
macro_rules! formats {
    ($(
        #[doc = $about:literal]
        $variant:ident = ($name:literal, $title:literal, $ending:literal) for [$($content:ident),+],
    )+) => {
        /// The ways to write a result. Each displays as its name, and parses from that in any case.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Format {
            $(#[doc = $about] $variant,)+
        }

        impl Format {
            /// Every format.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// What it is called, which is also the extension of its files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// What a button calls it.
            pub fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)+
                }
            }

            /// An ending for a file's name that lets other programs open it, such as `-parts.csv`.
            pub fn file_ending(self) -> &'static str {
                match self {
                    $(Self::$variant => $ending,)+
                }
            }

            /// One line for a help text.
            pub fn about(self) -> &'static str {
                match self {
                    $(Self::$variant => $about.trim().trim_end_matches('.'),)+
                }
            }

            /// Whether it can hold `content`.
            pub fn suits(self, content: Content) -> bool {
                match self {
                    $(Self::$variant => matches!(content, $($content)|+),)+
                }
            }
        }
    };
}

formats! {
    /// A summary, a drawing if it fits, and any parts list.
    Text = ("text", "text", ".txt") for
        [Pieces, Rectangles, Shapes, Count, Samples, Levels, Covers, Steps, Chances, Table, Verdict, Faults],
    /// One line.
    Summary = ("summary", "summary", "-summary.txt") for
        [Pieces, Rectangles, Shapes, Count, Samples, Levels, Covers, Table, Verdict, Faults],
    /// Piece numbers in right-aligned columns.
    Grid = ("grid", "numbers", "-numbers.txt") for [Pieces, Rectangles, Shapes, Samples, Covers],
    /// Piece numbers with commas; or a table of chances, minima or marks.
    Csv = ("csv", "grid CSV", ".csv") for
        [Pieces, Rectangles, Shapes, Samples, Covers, Chances, Table, Marks],
    /// The full answer, which can be read back and verified.
    Json = ("json", "JSON", ".json") for [Pieces, Rectangles, Shapes, Count],
    /// A picture that scales.
    Svg = ("svg", "SVG", ".svg") for [Pieces, Rectangles, Shapes, Covers, Steps, Chances, Faults],
    /// A picture in pixels.
    Png = ("png", "PNG", ".png") for [Pieces, Rectangles, Shapes, Covers, Steps, Chances, Faults],
    /// JSON on one line, so that a file can hold many answers.
    Jsonl = ("jsonl", "lines of JSON", ".jsonl") for
        [Pieces, Rectangles, Shapes, Count, Samples, Levels, Covers],
    /// The parts list, as CSV.
    Parts = ("parts", "parts CSV", "-parts.csv") for [Shapes],
    /// Rectangles in pixels within their levels, as a JSON list.
    Colliders = ("colliders", "colliders", "-colliders.json") for [Rectangles, Levels],
    /// A letter for each cell, which differs between neighbours.
    Letters = ("letters", "letters", "-letters.txt") for [Pieces, Rectangles, Shapes, Samples, Covers],
    /// The Tiled map in XML that was read, with the rectangles as an object layer.
    Tmx = ("tmx", "Tiled map", ".tmx") for [Rectangles],
    /// The same for a Tiled map in JSON.
    Tmj = ("tmj", "Tiled map", ".tmj") for [Rectangles],
}

/// What is to be written, as far as that decides the format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// One answer about trominoes, dominoes or squares.
    Pieces,
    /// One answer about rectangles.
    Rectangles,
    /// One layout by shapes.
    Shapes,
    /// A number of covers.
    Count,
    /// Several answers about trominoes, dominoes or squares.
    Samples,
    /// The rectangles of several levels.
    Levels,
    /// Several layouts by shapes.
    Covers,
    /// The steps of an algorithm.
    Steps,
    /// The chance of each domino.
    Chances,
    /// The fewest squares for many sizes.
    Table,
    /// The verdict on an answer in JSON.
    Verdict,
    /// The verdict on a grid of pieces, with its faults.
    Faults,
    /// The verdicts on any number of files, as a table.
    Marks,
}

impl Content {
    /// One answer to `problem`, which is a number if it `is_count`.
    pub fn of(problem: Problem, is_count: bool) -> Self {
        match problem {
            _ if is_count => Count,
            Problem::Count => Count,
            Problem::Tromino | Problem::Domino | Problem::Squares => Pieces,
            Problem::Rectangles => Rectangles,
            Problem::Shapes => Shapes,
        }
    }

    /// Several of these in one file.
    #[must_use]
    pub fn several(self) -> Self {
        match self {
            Pieces | Count => Samples,
            Rectangles => Levels,
            Shapes => Covers,
            Verdict | Faults => Marks,
            Samples | Levels | Covers | Steps | Chances | Table | Marks => self,
        }
    }

    /// Why `format` does not suit it, and the one that is most likely wanted.
    fn objection_to(self, format: Format) -> (String, Format) {
        let (why, instead) = match self {
            Pieces | Rectangles | Shapes => {
                let owner = if format.suits(Shapes) { "shapes" } else { "rectangles" };
                return (format!("only {owner} are written as {format}"), Format::Json);
            }
            Count => ("a count has no pieces to show", Format::Json),
            Samples | Covers => ("this format cannot hold a list of answers", Format::Jsonl),
            Levels => ("this format cannot hold several levels", Format::Colliders),
            Steps => ("steps are written as text, or on one sheet or on slides", Format::Svg),
            Chances => ("probabilities are written as csv, or as a heat map", Format::Csv),
            Table => ("a table is written as csv, or as a summary", Format::Csv),
            Verdict => {
                ("only a grid of pieces is drawn, and this is an answer in JSON", Format::Text)
            }
            Faults => ("the faults of a grid are drawn, or named", Format::Svg),
            Marks => ("the marks of several files make a table", Format::Csv),
        };
        (why.into(), instead)
    }
}

impl Format {
    /// The format that the extension of `path` names. With `.txt` or none, that is text.
    pub fn of_path(path: &Path) -> Result<Self, FormatError> {
        match path.extension().map(OsStr::to_string_lossy) {
            Some(extension) if !extension.eq_ignore_ascii_case("txt") => {
                extension.parse().map_err(|_| FormatError::Unknown(format!(".{extension}")))
            }
            _ => Ok(Self::Text),
        }
    }

    /// The format in which a map that was read as `input` is written back.
    pub fn of_map(input: read::Format) -> Option<Self> {
        match input {
            read::Format::Tmx => Some(Self::Tmx),
            read::Format::Tmj => Some(Self::Tmj),
            _ => None,
        }
    }

    /// Fails unless it [suits](Self::suits) `content`. `flag_prefix` is as in [`read::Options`].
    pub fn ensure_suits(
        self,
        content: Content,
        flag_prefix: Option<&str>,
    ) -> Result<(), FormatError> {
        if self.suits(content) {
            return Ok(());
        }
        let (why, instead) = content.objection_to(self);
        let option = flag_prefix.map_or("the format".into(), |prefix| format!("{prefix}format"));
        let others = names(|format| format.suits(content) && format != instead);
        let others = if others.is_empty() { others } else { format!(", or else {others}") };
        Err(FormatError::Unsuitable(format!("{why}; use {option} {instead}{others}")))
    }

    /// Whether it is SVG or PNG.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// Whether it is the board's own map, written back.
    pub fn is_map(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj)
    }

    /// Whether it holds only pieces, with no room to say that some are missing.
    pub fn needs_cover(self) -> bool {
        self.is_map() || self == Self::Colliders
    }

    /// Whether one answer needs a blank line to part it from the next.
    pub fn is_grid(self) -> bool {
        matches!(self, Self::Grid | Self::Csv | Self::Letters)
    }
}

fn names(is_wanted: impl Fn(Format) -> bool) -> String {
    let wanted = Format::ALL.iter().filter(|&&format| is_wanted(format));
    Vec::from_iter(wanted.map(|format| format.name())).join(", ")
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = FormatError;

    fn from_str(name: &str) -> Result<Self, FormatError> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| FormatError::Unknown(name.to_owned()))
    }
}

/// Why a format cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// No format has this name or extension.
    #[error("{0:?} names no format; those are {all}", all = names(|_| true))]
    Unknown(String),
    /// It cannot hold what is to be written. The message names those that can.
    #[error("{0}")]
    Unsuitable(String),
}

/// For writers, whose refusals have the kind [`std::io::ErrorKind::InvalidInput`].
impl From<FormatError> for std::io::Error {
    fn from(error: FormatError) -> Self {
        super::refusal(error)
    }
}
