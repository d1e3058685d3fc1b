//! The files that a map names: tilesets, and levels that are saved apart.

use crate::read::{Error, Options, decode::decode};
use std::{fs, io, path::Path};
use tilewright_core::ensure_memory;

/// Reads the `what` at `path`, as the map spells that, and hands its text to `parse`.
pub(super) fn read<T>(
    what: &str,
    path: &str,
    options: &Options,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let Some(folder) = &options.folder else {
        return Err(Error::invalid(format!(
            "the {what} {path:?} is needed, but the map's folder is not known; give the map as a file"
        )));
    };
    let path = folder.join(path.replace('\\', "/"));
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
