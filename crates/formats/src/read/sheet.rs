//! Boards in tables: CSV and TSV, and what numpy and pandas write or print.

use super::number::{is_number, is_zero, normalised};
use super::table::{Evidence, Key, Labels, Table};
use super::{Error, Loaded, Options, TILE_NUMBER, fields, listed::Listed};

/// No tileset has this many tiles, so a larger number is not a tile with flip bits.
const MOST_TILES: u32 = 1 << 20;

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let list = options.chosen().map_or("", |(list, _)| list);
    let is_value = |name: &str| is_number(name) || list.split(',').any(|item| item.trim() == name);
    let mut table = Table::split(text, |field| unflipped(normalised(field)), is_value)?;

    let (mut format, mut warnings) = ("CSV".to_owned(), Vec::new());
    if options.skip_rows.is_some() || options.skip_cols.is_some() {
        table.drop_comments(&table.judged(is_value));
        table.skip(options.skip_rows.unwrap_or(0), options.skip_cols.unwrap_or(0));
    } else {
        let (title, labels) = table.drop_titles(is_value);
        if let Some(labels) = labels {
            format += &drop_labels(&mut table, labels, options)?;
        }
        if let Some(title) = &title {
            format += &format!(" below the title {title:?}");
        }
        warnings.extend(doubt(&table, title.as_deref(), labels.is_some(), options));
    }

    let mut listed = Listed::new(options)?;
    table.square_up(|name| match &mut listed {
        Some(listed) => !fields::takes(listed, name),
        None => is_zero(name),
    })?;
    let mut loaded = fields::load(&table, &format, options)?;
    loaded.warnings.extend(warnings);
    Ok(loaded)
}

/// Says what was dropped. Fails if it may as well be part of the board.
fn drop_labels(table: &mut Table, labels: Labels, options: &Options) -> Result<String, Error> {
    let (skip_rows, skip_cols) = (options.spell("skip-rows"), options.spell("skip-cols"));
    let (place, what) = match (labels.heading, labels.index) {
        (Some(_), Some(_)) => ("row and column", "its heading and its index"),
        (Some(_), None) => ("row", "its heading"),
        (None, _) => ("column", "its index"),
    };
    let above = table.rows.iter().find(|row| !row.is_blank()).map_or(0, |first| first.line - 1);
    if labels.evidence == Evidence::Doubtful {
        let rows = labels.heading.unwrap_or(above);
        let cols = labels.index.map(|index| format!(" {skip_cols} {}", index + 1));
        let message = format!(
            "the first {place} may be part of the board, or {what}; choose {skip_rows} {above} for \
             the former, or {skip_rows} {rows}{} for the latter",
            cols.unwrap_or_default()
        );
        return Err(Error::at(above + 1, 1, message));
    }
    table.drop_labels(labels);
    Ok(format!(" less {what}, which {skip_rows} {above} keeps"))
}

/// A warning, where the plain reading is far likelier than the other, but not certain.
fn doubt(
    table: &Table,
    title: Option<&str>,
    has_labels: bool,
    options: &Options,
) -> Option<String> {
    let (skip_rows, skip_cols) = (options.spell("skip-rows"), options.spell("skip-cols"));
    if let Some(title) = title.filter(|_| table.has(|name| !is_number(name))) {
        return Some(format!(
            "{title:?} was taken for a title, but may be a value like those below it; \
             {skip_rows} 0 keeps it"
        ));
    }
    // These two numbers are too few to be taken for labels.
    let counts = |fields: &[Key]| fields.iter().map(|&field| table.name(field)).eq(["0", "1"]);
    let (margin, way_out) = match (&table.rows[..], title) {
        _ if has_labels => return None,
        ([first, _, ..], None) if counts(&first.fields) => {
            ("row", format!("{skip_rows} {}", first.line))
        }
        ([first, second], Some(_))
            if counts(&[*first.fields.first()?, *second.fields.first()?]) =>
        {
            ("column", format!("{skip_rows} {} {skip_cols} 1", first.line - 1))
        }
        _ => return None,
    };
    Some(format!(
        "the first {margin} counts from 0, and was read as part of the board; if it holds labels, \
         {way_out} drops it"
    ))
}

/// Tiled's CSV export keeps the flip bits of a tile, which may make its number negative.
fn unflipped(field: String) -> String {
    let bits = field.parse::<u32>().or_else(|_| field.parse::<i32>().map(i32::cast_unsigned));
    let tile = bits.ok().map(|bits| bits & TILE_NUMBER).filter(|&tile| tile < MOST_TILES);
    tile.map_or(field, |tile| tile.to_string())
}
