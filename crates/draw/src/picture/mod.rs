//! One board with its pieces: what is to be shown, and how the page is laid out.

mod board;
mod dense;
mod emphasis;
mod family;
pub(crate) mod legend;
mod naming;
mod page;
mod ruler;
mod shading;

pub use emphasis::Emphasis;
pub use family::Family;
pub use naming::Naming;
pub(crate) use {naming::shelf, shading::Shading};

use crate::{Error, Scene, error::require};
use std::path::Path;
use tilewright_core::{
    Board, Catalogue, Cell, Kind, Labels, Layout, Part, Piece, Reason, Rect, Scale, Size, Solution,
};

/// The most pieces that a picture shows.
pub const MAX_PIECES: u64 = 1 << 27;

/// What to draw. Start from [`Picture::of`] or [`Picture::new`], and add what else is known.
#[derive(Clone)]
#[non_exhaustive]
pub struct Picture<'a> {
    /// The size of the part of the board that is shown, in cells.
    pub size: Size,
    /// The top left cell of that part.
    pub origin: Cell,
    /// The pieces.
    pub layout: Option<&'a dyn Layout>,
    /// What they are, which decides their colours.
    pub family: Family,
    /// Whether they are known to cover the board. Every other position is then a gap.
    pub is_cover: bool,
    /// The cells. `None` stands for every position except `hole`.
    pub board: Option<&'a Board>,
    /// The one gap of a board that is not held in memory.
    pub hole: Option<Cell>,
    /// The kinds of the pieces. With these, a layout becomes a plan to build from: it has names on
    /// the pieces, rulers and a parts list.
    pub catalogue: Option<&'a Catalogue>,
    /// The values that the pieces lie on. One such as `#ff8800` is their colour.
    pub labels: Option<&'a Labels>,
    /// The lengths that the cells stand for.
    pub scale: Option<Scale>,
    /// What to draw the eye to.
    pub emphasis: Option<Emphasis<'a>>,
    /// What it shows, in words.
    pub title: String,
}

impl<'a> Picture<'a> {
    /// A full board of `size` with nothing on it.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            origin: Cell::default(),
            layout: None,
            family: Family::Other,
            is_cover: false,
            board: None,
            hole: None,
            catalogue: None,
            labels: None,
            scale: None,
            emphasis: None,
            title: String::new(),
        }
    }

    /// What a solver returned. A result does not hold its board, so if it may leave cells bare, add
    /// that with [`Self::on`]. Until then a bare cell looks like a gap, and no colouring is shown.
    pub fn of(solution: &'a impl Solution) -> Self {
        let mut picture = Self::new(Size::default());
        if let Some(layout) = solution.layout() {
            (picture.size, picture.origin) = (layout.size(), layout.origin());
            (picture.layout, picture.family) = (Some(layout), Family::of(layout));
            picture.is_cover = true;
            picture.title = format!("pieces on a board of {}", picture.size);
        }
        if let Some(stop) = solution.why_undecided() {
            picture.title = format!("undecided: {stop}");
        }
        if let Some(reason) = solution.why_impossible() {
            picture.title = format!("impossible: {reason}");
            picture.emphasis = match reason {
                Reason::Shortage(proof) => Some(Emphasis::Shortage(proof)),
                Reason::Colouring { proof, .. } => Some(Emphasis::Colouring(proof)),
                _ => None,
            };
        }
        picture
    }

    /// This picture, on the board that was solved. Cells that no piece covers get a cross.
    #[must_use]
    pub fn on(self, board: &'a Board) -> Self {
        let size = self.layout.map_or(board.size(), Layout::size);
        Self { size, board: Some(board), is_cover: false, ..self }
    }

    /// This picture, as a plan to build from with the pieces of `catalogue`.
    #[must_use]
    pub fn with_catalogue(self, catalogue: &'a Catalogue) -> Self {
        Self { catalogue: Some(catalogue), ..self }
    }

    /// Fails past [`MAX_PIECES`], and if its parts differ in size.
    pub fn ensure_drawable(&self) -> Result<(), Error> {
        let holds_part = |board: &Board| {
            let reach = |first: u32, count: u64| count.saturating_add(first.into());
            reach(self.origin.row, self.size.rows) <= board.rows().into()
                && reach(self.origin.col, self.size.cols) <= board.cols().into()
        };
        require(
            self.layout.is_none_or(|layout| layout.size() == self.size)
                && self.board.is_none_or(holds_part)
                && self.scale.is_none_or(|scale| scale.grid() == self.size),
            "the board, the pieces and the scale of a picture must have one size",
        )?;
        let (what, advice) = ("the number of pieces in the picture", "draw a window of the board");
        Ok(tilewright_core::Error::at_most(what, self.rough_count(), MAX_PIECES, advice)?)
    }

    /// Lays it out. Fails as [`Self::ensure_drawable`] does.
    pub fn scene(&self) -> Result<Scene, Error> {
        self.ensure_drawable()?;
        Ok(page::of(self))
    }

    /// Draws it into the file at `path`, which ends in `.svg` or `.png`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.scene()?.save(path)
    }
}

/// What the parts of a picture work out from it.
impl<'a> Picture<'a> {
    /// Trominoes are worked out on demand, so counting those in a huge window would take long.
    fn rough_count(&self) -> u128 {
        match (self.layout, self.family) {
            (None, _) => 0,
            (Some(_), Family::Trominoes | Family::Recursion) => self.size.area() / 3,
            (Some(layout), _) => layout.count().into(),
        }
    }

    pub(crate) fn scale(&self) -> Scale {
        self.scale.unwrap_or(Scale::of_cells(self.size))
    }

    pub(crate) fn is_cell(&self, cell: Cell) -> bool {
        self.board.map_or(self.hole != Some(cell), |board| board.contains(cell))
    }

    pub(crate) fn is_plan(&self) -> bool {
        self.catalogue.is_some() && self.layout.is_some()
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece<'a>> + use<'a> {
        self.layout.into_iter().flat_map(Layout::pieces)
    }

    fn kinds(&self) -> &'a [Kind] {
        self.catalogue.map_or(&[], Catalogue::kinds)
    }

    fn kind_of(&self, piece: &Piece<'_>) -> Option<&'a Kind> {
        self.catalogue?.kind_of(piece)
    }

    fn is_cut(&self, piece: &Piece<'_>) -> bool {
        self.kind_of(piece).is_some_and(|kind| self.scale().offcut(&kind.shape, piece) > 0)
    }

    fn parts(&self) -> Vec<Part<'a>> {
        self.catalogue.map_or(Vec::new(), |all| Part::list(self.pieces(), all, self.labels))
    }

    /// The positions that are shown. There must be few enough to go through.
    fn shown(&self) -> Rect {
        Rect::new(self.origin.row, self.origin.col, self.size.rows as u32, self.size.cols as u32)
    }

    /// The cells that are shown and that the pieces leave bare, if there are pieces and the board is known.
    fn bare(&self) -> Option<Board> {
        let board = self.board.filter(|_| self.layout.is_some() && !self.is_cover)?;
        let mut covered = board.cleared();
        self.pieces().flat_map(|piece| piece.cells()).for_each(|cell| covered.insert_word(cell, 1));
        let (mut bare, shown) = (board.cleared(), self.shown());
        let is_bare = |&cell: &Cell| !covered.contains(cell) && shown.contains(cell);
        board.cells().filter(is_bare).for_each(|cell| bare.insert_word(cell, 1));
        Some(bare)
    }
}
