//! The files that a map names: tilesets, and levels that are saved apart.

use crate::read::{Error, Options, decode::decode};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tilewright_core::ensure_memory;

/// Where the file is that a map calls `path`, if the map's folder is known.
pub(super) fn path(path: &str, options: &Options) -> Option<PathBuf> {
    Some(options.folder.as_ref()?.join(path.replace('\\', "/")))
}

/// Reads the `what` at `path`, as the map spells that, and hands its text to `parse`.
pub(super) fn read<T>(
    what: &str,
    path: &str,
    options: &Options,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let Some(path) = self::path(path, options) else {
        return Err(Error::invalid(format!(
            "the {what} {path:?} is needed, but the map's folder is not known; give the map's path, or save the {what} within the map"
        )));
    };
    let in_file = |why: &dyn std::fmt::Display| {
        Error::invalid(format!("cannot read the {what} {}: {why}", path.display()))
    };
    let bytes = contents(&path).map_err(|error| in_file(&error))?;
    decode(&bytes).and_then(|text| parse(&text)).map_err(|error| in_file(&error))
}

/// A map could name a device or a pipe, which might never end.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() == 0 {
        return Err(io::Error::other("it is empty, or not a plain file"));
    }
    ensure_memory(metadata.len()).map_err(io::Error::other)?;
    fs::read(path)
}
