//! The pieces of a stored answer, in cells.

use super::{schema::FilePiece, spelled};
use crate::Labels;
use rustc_hash::FxHashMap;
use tilewright_core::{Catalogue, Cell, Piece, Rect, Scale};

#[derive(Debug, Clone)]
pub(super) struct Listed {
    bounds: Rect,
    /// Most pieces have none, and a file may list millions.
    details: Option<Box<Details>>,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Details {
    number: Option<u64>,
    offsets: Option<Vec<Cell>>,
    kind: Option<usize>,
    value: Option<String>,
    is_cut: bool,
}

impl Listed {
    /// Unless it states a number, it has that of its `place` in the list.
    pub(super) fn piece(&self, place: u64) -> Piece<'_> {
        let Some(details) = &self.details else { return Piece::rectangle(place, self.bounds) };
        let number = details.number.unwrap_or(place);
        let piece = match &details.offsets {
            Some(offsets) => Piece::shaped(number, self.bounds, offsets),
            None => Piece::rectangle(number, self.bounds),
        };
        details.kind.map_or(piece, |kind| piece.of_kind(kind))
    }

    pub(super) fn value(&self) -> Option<&str> {
        self.details.as_ref()?.value.as_deref()
    }

    pub(super) fn is_cut(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.is_cut)
    }
}

/// Turns the pieces of one file into cells and kinds.
pub(super) struct Lister<'a> {
    scale: Option<Scale>,
    labels: Option<&'a Labels>,
    by_name: FxHashMap<&'a str, usize>,
    by_name_and_value: FxHashMap<(&'a str, &'a str), usize>,
    /// The first place in the file whose edges are not those of cells.
    pub(super) off_grid: Option<Rect>,
}

impl<'a> Lister<'a> {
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

    pub(super) fn list(&mut self, pieces: Vec<FilePiece>) -> Vec<Listed> {
        pieces.into_iter().map(|piece| self.listed(&piece)).collect()
    }

    fn listed(&mut self, piece: &FilePiece) -> Listed {
        let bounds = self.block(Rect::new(piece.row, piece.col, piece.height, piece.width));
        let cells: Option<Vec<Cell>> = (piece.cells.as_ref())
            .map(|cells| cells.iter().map(|&(row, col)| self.cell(row, col)).collect());
        let value = piece.value.as_deref().map(spelled);
        let first = cells.iter().flatten().next().copied().unwrap_or(bounds.corner());
        let lies_on = value.as_deref().or_else(|| self.labels?.name_at(first));
        let kind = piece.name.as_deref().and_then(|name| {
            let own = lies_on.and_then(|value| self.by_name_and_value.get(&(name, value)));
            own.or(self.by_name.get(name)).copied()
        });
        // A cell above or left of the bounds wraps to a huge offset: a wrong shape, to the checker.
        let offset =
            |at: Cell| Cell::new(at.row.wrapping_sub(bounds.row), at.col.wrapping_sub(bounds.col));
        let offsets = cells.map(|cells| cells.into_iter().map(offset).collect());
        let is_cut = piece.cut == Some(true);
        let details = Details { number: piece.number, offsets, kind, value, is_cut };
        Listed { bounds, details: (details != Details::default()).then(|| Box::new(details)) }
    }

    /// The cells that make up `part` of the job.
    fn block(&mut self, part: Rect) -> Rect {
        let Some(scale) = self.scale else { return part };
        scale.cells_of(part).unwrap_or_else(|| *self.off_grid.get_or_insert(part))
    }

    /// The cell whose top left corner is at this place in the job.
    fn cell(&mut self, row: u32, col: u32) -> Cell {
        let Some(scale) = self.scale else { return Cell::new(row, col) };
        let line = |at: u32, offset: u32| at.saturating_add(offset) / scale.unit();
        let cell = Cell::new(line(row, scale.offset().row), line(col, scale.offset().col));
        if scale.measure_cell(cell).corner() != Cell::new(row, col) {
            self.off_grid.get_or_insert(Rect::new(row, col, 1, 1));
        }
        cell
    }
}
