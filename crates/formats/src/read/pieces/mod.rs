//! Piece files: TOML, a spreadsheet's table, or a drawing.

mod drawn;
mod entry;
mod heading;
mod list;
mod marks;
mod number;
mod sheet;
mod toml;

pub use list::PieceList;

use super::{Error, decode::decode};
use tilewright_core::Catalogue;

/// A catalogue from a file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct LoadedCatalogue {
    /// The pieces.
    pub catalogue: Catalogue,
    /// What the user should know was assumed: columns that were ignored, and costs left empty.
    pub notes: Vec<String>,
}

/// Reads a piece file whose sizes are in cells. See [`pieces`].
pub fn catalogue(bytes: &[u8], name: Option<&str>) -> Result<LoadedCatalogue, Error> {
    let list = pieces(bytes, name)?;
    Ok(LoadedCatalogue { catalogue: list.catalogue(1)?, notes: list.notes })
}

/// Reads a piece file. It is TOML if it has a `[[piece]]` table or `name` ends in `.toml`, a table if
/// it has a `size` column or `name` ends in `.csv` or `.tsv`, and otherwise a drawing.
///
/// ```
/// use tilewright_formats::read;
///
/// let pavers = read::pieces(b"name,size\nlarge,900x600\nsmall,450x300", None)?;
/// assert_eq!(pavers.divisor(), 150);
/// assert_eq!(pavers.catalogue(150)?.kinds()[1].shape.to_string(), "..\n..\n..");
///
/// let drawn = read::pieces(b"TTT  O\n T   O", None)?.catalogue(1)?;
/// assert_eq!(drawn.kinds()[0].shape.to_string(), "...\n#.#");
/// # Ok::<(), read::Error>(())
/// ```
pub fn pieces(bytes: &[u8], name: Option<&str>) -> Result<PieceList, Error> {
    let text = decode(bytes)?;
    let is_named = |ending: &str| name.is_some_and(|name| name.to_lowercase().ends_with(ending));
    let mut list = if is_named(".toml") || text.lines().any(opens_toml_table) {
        toml::read(&text)?
    } else if let Some(list) = sheet::read(&text)? {
        list
    } else if is_named(".csv") || is_named(".tsv") || !is_named(".txt") && text.contains([',', ';'])
    {
        return Err(Error::invalid(
            "a piece file needs [[piece]] tables, or a CSV header with the columns name, size, cost \
             and stock",
        ));
    } else {
        drawn::read(&text)?
    };
    if list.is_empty() {
        return Err(Error::invalid("the file lists no pieces"));
    }
    list.ensure_one_unit()?;
    if list.items.iter().any(|item| item.share.is_some()) {
        let unshared = list.items.iter().filter(|item| item.share.is_none());
        let note = |name| format!("piece {name:?} has no share, so it only fills in");
        list.notes.extend(unshared.map(|item| note(&item.kind.name)));
    }
    Ok(list)
}

/// `[[piece]]`, or a slip for it. An array that Python prints has a quote or a number there.
fn opens_toml_table(line: &str) -> bool {
    let name = line.trim_start().strip_prefix("[[");
    name.is_some_and(|name| name.trim_start().starts_with(char::is_alphabetic))
}
