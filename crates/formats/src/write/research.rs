//! Results that are tables of numbers, and no layouts.

use super::{Content, Format, pictures::encode};
use std::io::{self, Write};
use tilewright_core::{Probabilities, Size};

/// Writes the chance of each domino. As [`Format::Csv`] or [`Format::Text`], that is `row`, `col`, `right`
/// and `down` for each cell, to 12 decimal places. As a picture, it is a heat map.
///
/// Fails with [`io::ErrorKind::InvalidInput`] on any other format.
pub fn probabilities(found: &Probabilities, format: Format, out: &mut dyn Write) -> io::Result<()> {
    format.ensure_suits(Content::Chances, None)?;
    if format.is_picture() {
        return encode(&tilewright_draw::heat_map(found), format, out);
    }
    let short = |chance: f64| (chance * 1e12).round() / 1e12 + 0.0;
    writeln!(out, "row,col,right,down")?;
    found.cells().try_for_each(|(cell, right, down)| {
        writeln!(out, "{},{},{},{}", cell.row, cell.col, short(right), short(down))
    })
}

/// Writes CSV with `rows`, `cols`, `fewest` and `optimal`, which are the three parts of each of `lines`.
pub fn minima(
    lines: impl IntoIterator<Item = (Size, u64, bool)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "rows,cols,fewest,optimal")?;
    lines.into_iter().try_for_each(|(size, fewest, is_optimal)| {
        writeln!(out, "{},{},{fewest},{is_optimal}", size.rows, size.cols)
    })
}
