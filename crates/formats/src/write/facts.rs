//! What several writers work out from an answer.

use crate::{Answer, Status};
use std::collections::BTreeMap;
use tilewright_core::{Cell, Cut, Kind, Layout, Piece, Rules, Scale, Size};

static NO_RULES: Rules = Rules::NONE;

/// One line of the parts list.
pub(super) struct Part<'a> {
    /// Its place in the catalogue.
    pub(super) index: usize,
    pub(super) kind: &'a Kind,
    pub(super) value: Option<&'a str>,
    pub(super) copies: u64,
    /// One of those copies.
    pub(super) example: Piece<'a>,
}

impl<'a> Answer<'a> {
    /// The top left cell and the size of the part that is shown.
    pub(super) fn frame(&self) -> (Cell, Size) {
        self.window.map_or((Cell::default(), self.size), |window| (window.corner(), window.size()))
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.rules.unwrap_or(&NO_RULES)
    }

    pub(super) fn scale(&self) -> Scale {
        self.rules().scale.unwrap_or(Scale::of_cells(self.size))
    }

    /// Whether its status is `placed`. A count under gaps is one of such layouts.
    pub(super) fn is_placed(&self) -> bool {
        let counts_gaps = self.rules().gaps && self.tilings.is_some();
        self.status == Status::Covered && (self.bare > Some(0) || counts_gaps)
    }

    /// `covered`, `placed`, `impossible` or `undecided`.
    pub fn status_name(&self) -> &'static str {
        match self.status {
            Status::Covered if self.is_placed() => "placed",
            Status::Covered => "covered",
            Status::Impossible => "impossible",
            Status::Undecided => "undecided",
        }
    }

    pub(super) fn is_cell(&self, cell: Cell) -> bool {
        self.board.map_or(self.hole != Some(cell), |board| board.contains(cell))
    }

    pub(super) fn cell_count(&self) -> u128 {
        let without_board = self.size.area().saturating_sub(self.hole.is_some().into());
        self.board.map_or(without_board, |board| board.cell_count().into())
    }

    pub(super) fn count(&self) -> u64 {
        self.layout.map_or(0, Layout::count)
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        self.layout.into_iter().flat_map(Layout::pieces)
    }

    pub(super) fn kinds(&self) -> &'a [Kind] {
        self.catalogue.map_or(&[], |(catalogue, _)| catalogue.kinds())
    }

    pub(super) fn kind_of(&self, piece: &Piece<'_>) -> Option<&'a Kind> {
        self.kinds().get(piece.kind()?)
    }

    /// The name of the value under `piece`.
    pub(super) fn value_of(&self, piece: &Piece<'_>) -> Option<&'a str> {
        self.labels?.name_at(piece.cells().next()?)
    }

    /// The area that was cut off `piece`.
    pub(super) fn offcut(&self, piece: &Piece<'_>) -> u64 {
        match self.kind_of(piece) {
            Some(kind) if self.rules().cut != Cut::Never => self.scale().offcut(&kind.shape, piece),
            _ => 0,
        }
    }

    /// The area of all offcuts, if pieces may be cut.
    pub(super) fn waste(&self) -> Option<u64> {
        let may_cut = self.rules().cut != Cut::Never && self.layout.is_some();
        may_cut.then(|| self.pieces().map(|piece| self.offcut(&piece)).sum())
    }

    /// Each kind and value that is used.
    pub(super) fn parts(&self) -> Vec<Part<'a>> {
        if self.catalogue.is_none() {
            return Vec::new();
        }
        let mut parts = BTreeMap::new();
        for example in self.pieces() {
            let Some((index, kind)) = example.kind().zip(self.kind_of(&example)) else { continue };
            let value = self.value_of(&example);
            let unused = Part { index, kind, value, copies: 0, example };
            // Kinds that have their own values stay in the catalogue's order.
            let place = (value.filter(|_| kind.value.is_none()), index);
            parts.entry(place).or_insert(unused).copies += 1;
        }
        parts.into_values().collect()
    }
}
