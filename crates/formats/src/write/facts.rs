//! What several writers work out from an answer.

use crate::{Answer, CutPiece, Status};
use tilewright_core::{Cell, Cut, Kind, Layout, Part, Piece, Rules, Scale, Size};

static NO_RULES: Rules = Rules::NONE;

impl<'a> Answer<'a> {
    /// The top left cell and the size of the part that is shown.
    pub(crate) fn frame(&self) -> (Cell, Size) {
        self.window.map_or((Cell::default(), self.size), |window| (window.corner(), window.size()))
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        self.rules.unwrap_or(&NO_RULES)
    }

    pub(crate) fn scale(&self) -> Scale {
        self.rules().scale.unwrap_or(Scale::of_cells(self.size))
    }

    /// Whether its status is `placed`. A count under gaps is one of such layouts.
    pub(crate) fn is_placed(&self) -> bool {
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

    pub(crate) fn is_cell(&self, cell: Cell) -> bool {
        self.board.map_or(self.hole != Some(cell), |board| board.contains(cell))
    }

    pub(crate) fn cell_count(&self) -> u128 {
        let without_board = self.size.area().saturating_sub(self.hole.is_some().into());
        self.board.map_or(without_board, |board| board.cell_count().into())
    }

    pub(crate) fn count(&self) -> u64 {
        self.layout.map_or(0, Layout::count)
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        self.layout.into_iter().flat_map(Layout::pieces)
    }

    pub(crate) fn kinds(&self) -> &'a [Kind] {
        self.catalogue.map_or(&[], |(catalogue, _)| catalogue.kinds())
    }

    pub(crate) fn kind_of(&self, piece: &Piece<'_>) -> Option<&'a Kind> {
        self.catalogue?.0.kind_of(piece)
    }

    /// The name of the value under `piece`.
    pub(crate) fn value_of(&self, piece: &Piece<'_>) -> Option<&'a str> {
        self.labels?.name_under(piece)
    }

    /// The area that was cut off `piece`.
    pub(crate) fn offcut(&self, piece: &Piece<'_>) -> u64 {
        match self.kind_of(piece) {
            Some(kind) if self.rules().cut != Cut::Never => self.scale().offcut(&kind.shape, piece),
            _ => 0,
        }
    }

    fn may_have_cuts(&self) -> bool {
        self.rules().cut != Cut::Never && self.layout.is_some()
    }

    /// The area of all offcuts, if pieces may be cut.
    pub(crate) fn waste(&self) -> Option<u64> {
        self.may_have_cuts().then(|| self.pieces().map(|piece| self.offcut(&piece)).sum())
    }

    /// The pieces that have to be cut.
    pub fn cuts(&self) -> Vec<CutPiece<'a>> {
        let listed = |piece: Piece<'a>| {
            Some(CutPiece {
                kind: self.kind_of(&piece).filter(|_| self.offcut(&piece) > 0)?,
                rest: self.scale().measure(piece.bounds()),
                is_notched: (piece.cells().count() as u64) < piece.bounds().area(),
            })
        };
        if self.may_have_cuts() { self.pieces().filter_map(listed).collect() } else { Vec::new() }
    }

    /// Each kind and value that is used.
    pub fn parts(&self) -> Vec<Part<'a>> {
        let list = |(catalogue, _)| Part::list(self.pieces(), catalogue, self.labels);
        self.catalogue.map(list).unwrap_or_default()
    }
}
