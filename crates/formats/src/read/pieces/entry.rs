//! One piece, as TOML or a table spells it.

use super::{list::Item, list::PieceList, marks};
use crate::read::table::normalised;
use std::error::Error;
use tilewright_core::{Cost, Kind, Shape, Size};

/// Empty text stands for a field that was left out.
#[derive(Default)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) size: String,
    pub(super) shape: Option<Vec<String>>,
    pub(super) cost: String,
    pub(super) stock: String,
    pub(super) turn: String,
    pub(super) value: String,
    pub(super) colour: String,
    pub(super) least: String,
    pub(super) share: String,
}

impl Entry {
    /// Fails with a sentence that names the piece.
    pub(super) fn add_to(&self, list: &mut PieceList) -> Result<(), String> {
        let name = if self.name.is_empty() { &self.size } else { &self.name };
        let named = |what: &dyn std::fmt::Display| format!("piece {name:?}: {what}");
        let (item, note) = self.parse(name).map_err(|why| named(&why))?;
        list.items.push(item);
        list.notes.extend(note.map(|note| named(&note)));
        Ok(())
    }

    fn parse(&self, name: &str) -> Result<(Item, Option<&'static str>), Box<dyn Error>> {
        let (mut shape, mut size, mut note) = (Shape::rectangle(1, 1)?, None, None);
        match (&self.shape, &*self.size) {
            (None, "") => return Err("it needs a size, such as 2x4, or a shape".into()),
            (None, text) => size = Some(sides(text)?),
            (Some(rows), "") => (shape, note) = marks::shape(rows)?,
            (Some(_), _) => return Err("give it a size or a shape, not both".into()),
        }
        let mut kind = Kind::new(name, shape);
        if !self.cost.is_empty() {
            kind.cost = self.cost.parse()?;
        }
        if !matches!(&*self.stock.to_lowercase(), "" | "unlimited" | "∞") {
            kind.stock = Some(whole_number(&self.stock, "stock")?);
        }
        if !self.least.is_empty() {
            kind.least = whole_number(&self.least, "least number")?;
        }
        if !self.turn.is_empty() {
            kind.turn = self.turn.parse()?;
        }
        kind.value = match (self.value.trim(), self.colour.trim()) {
            ("", "") => None,
            (value, "") if !value.starts_with('#') => Some(normalised(value)),
            (colour, "") | ("", colour) => Some(hex(colour).unwrap_or_else(|| normalised(colour))),
            _ => return Err("give it a value or a colour, not both".into()),
        };
        Ok((Item { kind, size, share: share(&self.share)? }, note))
    }
}

fn sides(size: &str) -> Result<(u32, u32), Box<dyn Error>> {
    let size: Size = size.parse()?;
    if size.area() == 0 {
        return Err("the shape is empty; both sides must be at least 1".into());
    }
    Ok(size.sides()?)
}

fn whole_number(text: &str, what: &str) -> Result<u64, String> {
    text.parse().map_err(|_| {
        format!("the {what} {text:?} is not a whole number from 0; leave it out for no limit")
    })
}

fn share(text: &str) -> Result<Option<Cost>, String> {
    let fault = |_| format!("the share {text:?} is not a number from 0, such as 2, 0.25 or 25%");
    match text.trim().strip_suffix('%') {
        _ if text.trim().is_empty() => Ok(None),
        None => text.parse().map(Some).map_err(fault),
        Some(percent) => {
            let percent: Cost = percent.parse().map_err(fault)?;
            Ok(Some(Cost::from_millionths(percent.millionths() / 100)))
        }
    }
}

/// `#FFF`, `#ffffff` or `ffffff`, as a picture's value is named.
fn hex(colour: &str) -> Option<String> {
    let digits = colour.strip_prefix('#').unwrap_or(colour).to_ascii_lowercase();
    match digits.len() {
        _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => None,
        6 => Some(format!("#{digits}")),
        3 if colour.starts_with('#') => {
            Some(format!("#{}", String::from_iter(digits.chars().flat_map(|digit| [digit; 2]))))
        }
        _ => None,
    }
}
