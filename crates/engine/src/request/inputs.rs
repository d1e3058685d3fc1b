//! The files that went into a question, which no output may replace.

use super::{Refusal, Source};
use crate::{Format, FormatError};
use std::path::{self, Path, PathBuf};
use tilewright_formats::read;

/// The files that a request was made from, with those that its map names.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Inputs {
    /// The board's file and its format, if that is a Tiled map.
    map: Option<(PathBuf, read::Format)>,
    others: Vec<PathBuf>,
}

impl Inputs {
    /// Adds `source`, if it is a file.
    pub fn add(&mut self, source: &Source) {
        self.others.extend(source.path().map(absolute));
    }

    pub(super) fn set_map(&mut self, source: &Source, format: read::Format) {
        self.map = source.path().map(|path| (absolute(path), format));
    }

    /// The format of the board's Tiled map, if `output` is that map.
    pub fn map_at(&self, output: &Path) -> Option<read::Format> {
        self.map.as_ref().filter(|(map, _)| is_same_file(map, output)).map(|&(_, format)| format)
    }

    /// The format to write `output` in: that of the board's Tiled map if it is that map, whatever its
    /// extension, and otherwise the one that its extension names.
    pub fn format_for(&self, output: &Path) -> Result<Format, FormatError> {
        self.map_at(output).and_then(Format::of_map).map_or_else(|| Format::of_path(output), Ok)
    }

    /// Fails if `output` is one of these files, by whatever path or link. Only a map that
    /// `is_written_back` may replace itself, since it then loses nothing.
    pub fn ensure_spared(&self, output: &Path, is_written_back: bool) -> Result<(), Refusal> {
        if is_written_back && self.map_at(output).is_some() {
            return Ok(());
        }
        let mut all = self.map.iter().map(|(map, _)| map).chain(&self.others);
        if all.any(|input| is_same_file(input, output)) {
            return Err(Refusal::plain(format_args!(
                "cannot write {}: it is an input, and would be lost; name another file",
                output.display()
            )));
        }
        Ok(())
    }
}

/// The working folder may change before an answer is saved.
fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Comparing opens both, which a pipe might not survive. Only a plain file can be lost anyway.
fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}
