//! The `catalogue` and the `parts`.

use super::fields::{Amount, Name, Sides};
use crate::read::{self, Error};
use serde::{Deserialize, Serialize};
use tilewright_core::{Catalogue, Kind, Part, Shape, Size};

#[derive(Serialize, Deserialize)]
pub(super) struct KindEntry {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Sides>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Vec<String>>,
    cost: Amount,
    stock: Option<u64>,
    turn: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<u32>,
}

impl KindEntry {
    /// In cells that are `unit` long, a piece has a `size`, and also a `shape` of that size unless
    /// it would be huge.
    pub(super) fn new(kind: &Kind, unit: u32) -> Self {
        let length = |cells: u32| u64::from(cells) * u64::from(unit);
        let size = Size::new(length(kind.shape.height()), length(kind.shape.width()));
        let shape = match unit {
            1 => Some(kind.shape.to_string().lines().map(str::to_owned).collect()),
            _ => (size.area() <= Shape::MAX_CELLS.into())
                .then(|| vec![".".repeat(size.cols as usize); size.rows as usize]),
        };
        Self {
            name: kind.name.clone(),
            size: (unit > 1).then(|| size.into()),
            shape,
            cost: Amount(kind.cost),
            stock: kind.stock,
            turn: kind.turn.to_string(),
            value: kind.value.clone().map(Name),
            least: Some(kind.least).filter(|&least| least > 0),
            share: kind.share,
        }
    }

    /// The shapes come out in cells that are `unit` long.
    pub(super) fn catalogue(entries: &[Self], unit: u32) -> Result<Catalogue, Error> {
        let named = |entry: &Self| {
            entry.kind(unit).map_err(|why| Error::invalid(format!("piece {:?}: {why}", entry.name)))
        };
        Ok(Catalogue::new(entries.iter().map(named).collect::<Result<Vec<_>, _>>()?)?)
    }

    fn kind(&self, unit: u32) -> Result<Kind, Error> {
        let mut kind = Kind::new(&self.name, self.shape(unit)?).with_cost(self.cost.0);
        if !self.turn.is_empty() {
            kind.turn = self.turn.parse()?;
        }
        kind.stock = self.stock;
        kind.value = self.value.as_ref().map(|Name(name)| name.clone());
        kind.least = self.least.unwrap_or(0);
        kind.share = self.share;
        Ok(kind)
    }

    fn shape(&self, unit: u32) -> Result<Shape, Error> {
        let drawn = self.shape.as_deref().map(drawn).transpose()?;
        let Some(size) = self.size else {
            let missing = if unit == 1 { "it needs a \"shape\"" } else { "it needs a \"size\"" };
            return drawn.filter(|_| unit == 1).ok_or_else(|| Error::invalid(missing));
        };
        let (height, width) = Size::from(size).sides()?;
        if drawn
            .is_some_and(|it| !it.is_rectangle() || (it.height(), it.width()) != (height, width))
        {
            return Err(Error::invalid("its \"shape\" and its \"size\" differ"));
        }
        if !(height.is_multiple_of(unit) && width.is_multiple_of(unit)) {
            return Err(Error::invalid("its sides are not multiples of \"unit\""));
        }
        Ok(Shape::rectangle(height / unit, width / unit)?)
    }
}

/// Short rows are padded with gaps, and a space is one.
fn drawn(rows: &[String]) -> Result<Shape, Error> {
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let padded = |row: &String| row.replace(' ', "#") + &"#".repeat(width - row.len());
    Ok(Vec::from_iter(rows.iter().map(padded)).join("\n").parse()?)
}

#[derive(Serialize, Deserialize)]
pub(super) struct PartEntry {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Name>,
    count: u64,
    cost: Option<Amount>,
}

impl From<Part<'_>> for PartEntry {
    fn from(part: Part<'_>) -> Self {
        Self {
            name: part.kind.name.clone(),
            value: part.value.map(|value| Name(value.to_owned())),
            count: part.copies,
            cost: Some(Amount(part.kind.cost.times(part.copies))),
        }
    }
}

impl From<PartEntry> for read::Part {
    fn from(PartEntry { name, value, count, cost }: PartEntry) -> Self {
        Self { name, value: value.map(|value| value.0), count, cost: cost.map(|cost| cost.0) }
    }
}
