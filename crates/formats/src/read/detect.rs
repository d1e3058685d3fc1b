//! Telling the format of a board's file.

use super::{Error, Options, decode::decode, looks::table_or_drawing, npy};
use std::str::FromStr;

/// The kinds of file that hold a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One character per position.
    Text,
    /// A table: values separated by commas, semicolons, tabs or blanks, or a printed array.
    Csv,
    /// A MovingAI map.
    Map,
    /// A Tiled map in XML.
    Tmx,
    /// A Tiled map in JSON.
    Tmj,
    /// An LDtk project or level.
    Ldtk,
    /// A PNG image.
    Png,
    /// A PBM, PGM or PPM image.
    Pnm,
    /// A numpy array.
    Npy,
    /// A JPEG image.
    Jpeg,
}

impl Format {
    pub(super) fn is_image(self) -> bool {
        matches!(self, Self::Png | Self::Pnm | Self::Jpeg)
    }

    /// Whether the option that the command knows as `--flag` may be given with such a file.
    pub fn takes(self, flag: &str) -> bool {
        match flag {
            "layer" => matches!(self, Self::Tmx | Self::Tmj | Self::Ldtk),
            "level" => self == Self::Ldtk,
            "property" => matches!(self, Self::Tmx | Self::Tmj),
            "threshold" | "resize" | "nearest-colour" => self.is_image(),
            "skip-rows" | "skip-cols" => self == Self::Csv,
            _ => true,
        }
    }
}

/// Parses a format's name or one of its file extensions.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "text" | "txt" => Self::Text,
            "csv" | "tsv" => Self::Csv,
            "map" | "movingai" => Self::Map,
            "tmx" => Self::Tmx,
            "tmj" => Self::Tmj,
            "ldtk" | "ldtkl" => Self::Ldtk,
            "npy" => Self::Npy,
            "png" => Self::Png,
            "jpeg" | "jpg" => Self::Jpeg,
            "pbm" | "pgm" | "ppm" | "pnm" => Self::Pnm,
            _ => {
                return Err(Error::invalid(
                    "expected text, csv, tsv, map, tmx, tmj, ldtk, npy, png, jpeg, pbm or pgm",
                ));
            }
        })
    }
}

/// By signature, then by extension, then by the look of the lines.
pub(super) fn detect(bytes: &[u8], name: Option<&str>, options: &Options) -> Result<Format, Error> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => return Ok(Format::Png),
        [0xff, 0xd8, 0xff, ..] => return Ok(Format::Jpeg),
        [b'P', b'1'..=b'6', b' ' | b'\n' | b'\r' | b'\t' | b'#', ..] => return Ok(Format::Pnm),
        _ if bytes.starts_with(npy::SIGNATURE) => return Ok(Format::Npy),
        [b'P', b'K', 3, 4, ..] => {
            return Err(Error::invalid(
                "this is a zip file or a workbook; save the sheet as CSV, or the array as .npy",
            ));
        }
        [b'G', b'I', b'F', b'8', ..] => {
            return Err(Error::invalid("this image format is not read; save it as PNG"));
        }
        _ => {}
    }
    let text = decode(bytes)?;
    let start = text.trim_start();
    if ["<?xml", "<map", "<!"].iter().any(|tag| start.starts_with(tag)) {
        return Ok(Format::Tmx);
    }
    if start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return Ok(if text.contains("\"layerInstances\"") { Format::Ldtk } else { Format::Tmj });
    }
    if start.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("type"))
        && text.lines().any(|line| line.trim() == "map")
    {
        return Ok(Format::Map);
    }
    // Other programs use `.map` for plain grids, and `.txt` is also what spreadsheets call TSV.
    match name.and_then(|name| name.rsplit_once('.')?.1.parse().ok()) {
        None | Some(Format::Text | Format::Map) => table_or_drawing(&text, options),
        Some(format) => Ok(format),
    }
}
