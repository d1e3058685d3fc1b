//! One piece, as TOML or a table spells it.

use super::number::{size_and_unit, without_noise};
use super::{list::Item, list::PieceList, marks};
use crate::read::{colour, number::normalised};
use std::error::Error;
use tilewright_core::{Cost, Kind, Shape, Size, Turn};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Column {
    Name,
    Size,
    Cost,
    Stock,
    Turn,
    Value,
    Colour,
    Least,
    Share,
}

/// What is wrong, and in which field.
type Fault = (Column, String);

fn in_column<E: ToString>(column: Column) -> impl Fn(E) -> Fault {
    move |error| (column, error.to_string())
}

impl Entry {
    /// A fault's sentence names the piece. One with no name goes by its size, or its place in the list.
    pub(super) fn add_to(&self, list: &mut PieceList) -> Result<(), Fault> {
        let place = format!("piece {}", list.len() + 1);
        let name = [&self.name, &self.size].into_iter().find(|it| !it.is_empty()).unwrap_or(&place);
        let named = |what: &str| format!("piece {name:?}: {what}");
        let (item, note) = self.parse(name).map_err(|(column, why)| (column, named(&why)))?;
        list.items.push(item);
        list.notes.extend(note.map(named));
        Ok(())
    }

    fn parse(&self, name: &str) -> Result<(Item, Option<&'static str>), Fault> {
        let (mut item, note) = self.outline(name).map_err(in_column(Column::Size))?;
        let kind = &mut item.kind;
        if !self.cost.is_empty() {
            kind.cost =
                without_noise(&self.cost).parse::<Cost>().map_err(in_column(Column::Cost))?;
        }
        if !matches!(&*self.stock.to_lowercase(), "" | "unlimited" | "∞") {
            kind.stock =
                Some(whole_number(&self.stock, "stock").map_err(in_column(Column::Stock))?);
        }
        if !self.least.is_empty() {
            kind.least =
                whole_number(&self.least, "least number").map_err(in_column(Column::Least))?;
        }
        if !self.turn.is_empty() {
            kind.turn = self.turn.parse::<Turn>().map_err(in_column(Column::Turn))?;
        }
        kind.value = match (self.value.trim(), self.colour.trim()) {
            ("", "") => None,
            (value, "") if !value.starts_with('#') => Some(normalised(value)),
            (text, "") | ("", text) => {
                Some(colour::hex(text).map_or_else(|| normalised(text), colour::name))
            }
            _ => return Err((Column::Colour, "give it a value or a colour, not both".into())),
        };
        item.share = share(&self.share).map_err(in_column(Column::Share))?;
        Ok((item, note))
    }

    /// The piece with only its name and its size or shape.
    fn outline(&self, name: &str) -> Result<(Item, Option<&'static str>), Box<dyn Error>> {
        let (mut shape, mut size, mut note) = (Shape::rectangle(1, 1)?, None, None);
        let (sides_text, unit) = size_and_unit(&self.size);
        match (&self.shape, &*sides_text) {
            (None, "") => return Err("it needs a size, such as 2x4, or a shape".into()),
            (None, text) => size = Some(sides(text)?),
            (Some(rows), "") => (shape, note) = marks::shape(rows)?,
            (Some(_), _) => return Err("give it a size or a shape, not both".into()),
        }
        Ok((Item { kind: Kind::new(name, shape), size, unit, share: None }, note))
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
        None => without_noise(text).parse().map(Some).map_err(fault),
        Some(percent) => {
            let percent: Cost = without_noise(percent).parse().map_err(fault)?;
            Ok(Some(Cost::from_millionths(percent.millionths() / 100)))
        }
    }
}
