//! The `pieces`. A file gives them in the job's own lengths, and by the names of their kinds.

use super::fields::Name;
use super::packed::{Form, Listed, Packed, difference, sum};
use rustc_hash::FxHashMap;
use serde::de::{DeserializeOwned, Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use tilewright_core::{Catalogue, Cell, Error, Labels, Rect, Scale};

/// One piece. It is read with numbers, and written with [blanks](super::templates) for most of them.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "At: Serialize, Number: Serialize, Text: Serialize + AsRef<str>"))]
#[serde(bound(
    deserialize = "At: DeserializeOwned, Number: DeserializeOwned, Text: DeserializeOwned + From<String>"
))]
pub(super) struct PieceEntry<At, Number, Text> {
    pub(super) row: At,
    pub(super) col: At,
    pub(super) height: u32,
    pub(super) width: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cells: Option<Vec<(At, At)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) number: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) value: Option<Name<Text>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cut: Option<bool>,
}

/// Each piece is packed as soon as it is read.
impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Packed {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of pieces")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(entry) = list.next_element::<PieceEntry<u32, u64, String>>()? {
            let PieceEntry { row, col, height, width, cells, number, name, value, cut } = entry;
            let offset =
                |cell: (u32, u32)| difference(Cell::new(cell.0, cell.1), Cell::new(row, col));
            let offsets = cells.map(|cells| cells.into_iter().map(offset).collect());
            let form = Form { offsets, name, value: value.map(|value| value.0), cut, kind: None };
            self.push(Rect::new(row, col, height, width), number, form)
                .map_err(A::Error::custom)?;
        }
        Ok(self)
    }
}

/// Turns the pieces of one file into cells and kinds. That has to wait until all of it is read, since
/// its fields may come in any order.
pub(super) struct Resolver<'a> {
    scale: Option<Scale>,
    labels: Option<&'a Labels>,
    by_name: FxHashMap<&'a str, usize>,
    by_name_and_value: FxHashMap<(&'a str, &'a str), usize>,
    /// The first place in the file whose edges are not those of cells.
    pub(super) off_grid: Option<Rect>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(
        catalogue: Option<&'a Catalogue>,
        labels: Option<&'a Labels>,
        scale: Option<Scale>,
    ) -> Self {
        let kinds = || catalogue.map(Catalogue::kinds).unwrap_or_default().iter().zip(0..);
        let valued = kinds().filter_map(|(it, at)| Some(((&*it.name, it.value.as_deref()?), at)));
        let by_name = kinds().map(|(kind, index)| (&*kind.name, index)).collect();
        Self { scale, labels, by_name, by_name_and_value: valued.collect(), off_grid: None }
    }

    pub(super) fn resolve(&mut self, pieces: Packed) -> Result<Packed, Error> {
        if self.scale.is_none() && self.by_name.is_empty() {
            return Ok(pieces);
        }
        let mut resolved = Packed::default();
        for Listed { bounds: stated, number, form } in pieces.iter() {
            let (bounds, mut form) = (self.block(stated), form.clone());
            for offset in form.offsets.iter_mut().flatten() {
                *offset = difference(self.cell(sum(stated.corner(), *offset)), bounds.corner());
            }
            let first = form.offsets.iter().flatten().next().copied().unwrap_or_default();
            form.kind = self.kind(&form, sum(bounds.corner(), first));
            resolved.push(bounds, number, form)?;
        }
        Ok(resolved)
    }

    /// Kinds may share a name if their values differ. `cell` is one that the piece lies on.
    fn kind(&self, form: &Form, cell: Cell) -> Option<usize> {
        let name = form.name.as_deref()?;
        let lies_on = form.value.as_deref().or_else(|| self.labels?.name_at(cell));
        let own = lies_on.and_then(|value| self.by_name_and_value.get(&(name, value)));
        own.or(self.by_name.get(name)).copied()
    }

    /// The cells that make up `part` of the job.
    fn block(&mut self, part: Rect) -> Rect {
        let Some(scale) = self.scale else { return part };
        scale.cells_of(part).unwrap_or_else(|| *self.off_grid.get_or_insert(part))
    }

    /// The cell whose top left corner is at this place in the job.
    fn cell(&mut self, corner: Cell) -> Cell {
        let Some(scale) = self.scale else { return corner };
        let line = |at: u32, offset: u32| at.saturating_add(offset) / scale.unit();
        let cell =
            Cell::new(line(corner.row, scale.offset().row), line(corner.col, scale.offset().col));
        if scale.measure_cell(cell).corner() != corner {
            self.off_grid.get_or_insert(Rect::new(corner.row, corner.col, 1, 1));
        }
        cell
    }
}
