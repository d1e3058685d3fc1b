//! The catalogue of a stored answer.

use super::{cost, schema::FileKind, schema::Sides, spelled};
use crate::read::Error;
use tilewright_core::{Catalogue, Kind, Shape, Size};

/// The shapes come out in cells that are `unit` long.
pub(super) fn catalogue(kinds: Vec<FileKind<'_>>, unit: u32) -> Result<Catalogue, Error> {
    let named = |it: &FileKind<'_>| {
        kind(it, unit).map_err(|why| Error::invalid(format!("piece {:?}: {why}", it.name)))
    };
    Ok(Catalogue::new(kinds.iter().map(named).collect::<Result<Vec<_>, _>>()?)?)
}

fn kind(stored: &FileKind<'_>, unit: u32) -> Result<Kind, Error> {
    let mut kind = Kind::new(&stored.name, shape(stored, unit)?).with_cost(cost(stored.cost)?);
    if !stored.turn.is_empty() {
        kind.turn = stored.turn.parse()?;
    }
    kind.stock = stored.stock;
    kind.value = stored.value.as_ref().map(spelled);
    kind.least = stored.least.unwrap_or(0);
    kind.share = stored.share;
    Ok(kind)
}

fn shape(stored: &FileKind<'_>, unit: u32) -> Result<Shape, Error> {
    let drawn = stored.shape.as_deref().map(drawn).transpose()?;
    let Some(Sides { height, width }) = stored.size else {
        let missing = if unit == 1 { "it needs a \"shape\"" } else { "it needs a \"size\"" };
        return drawn.filter(|_| unit == 1).ok_or_else(|| Error::invalid(missing));
    };
    let (height, width) = Size::new(height, width).sides()?;
    if drawn.is_some_and(|it| !it.is_rectangle() || (it.height(), it.width()) != (height, width)) {
        return Err(Error::invalid("its \"shape\" and its \"size\" differ"));
    }
    if !(height.is_multiple_of(unit) && width.is_multiple_of(unit)) {
        return Err(Error::invalid("its sides are not multiples of \"unit\""));
    }
    Ok(Shape::rectangle(height / unit, width / unit)?)
}

/// Short rows are padded with gaps, and a space is one.
fn drawn(rows: &[String]) -> Result<Shape, Error> {
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let padded = |row: &String| row.replace(' ', "#") + &"#".repeat(width - row.len());
    Ok(Vec::from_iter(rows.iter().map(padded)).join("\n").parse()?)
}
