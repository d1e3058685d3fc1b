use crate::{
    Board, Cell, Error, Layout, Piece, Rect, Shape, Size, Values, ensure_memory, ensure_room,
};
use std::{collections::HashMap, fmt};

/// A list of pieces on a board, numbered from 1 in reading order of their bounds.
/// It displays as a grid of those numbers.
///
/// A tiling only promises that its pieces lie inside its size; [`crate::check`] does the rest.
#[derive(Debug, Clone, Eq)]
pub struct Tiling {
    size: Size,
    bounds: Vec<Rect>,
    /// For each piece, its index in `forms`. Empty when the pieces are plain rectangles.
    form_of: Vec<u32>,
    forms: Forms,
}

/// Two are equal if their sizes and their pieces are, however those are stored.
impl PartialEq for Tiling {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pieces().eq(other.pieces())
    }
}

/// Kinds in one orientation each, and the pieces as the top left of their bounds with one of those.
type Forms = Vec<(usize, Shape)>;
type Placed = Vec<(Cell, u32)>;

impl Tiling {
    /// A tiling by rectangles. Fails if one passes the edge of `rows × cols`.
    pub fn from_rects(rows: u32, cols: u32, mut rects: Vec<Rect>) -> Result<Self, Error> {
        rects.sort_unstable();
        Self { size: (rows, cols).into(), bounds: rects, form_of: vec![], forms: vec![] }.inside()
    }

    /// A tiling by shapes. Each of `forms` is a catalogue index with one orientation of that entry;
    /// each of `placed` is the top left of a piece's bounds with an index into `forms`.
    pub fn from_shapes(
        rows: u32,
        cols: u32,
        forms: Vec<(usize, Shape)>,
        mut placed: Vec<(Cell, u32)>,
    ) -> Result<Self, Error> {
        placed.sort_unstable();
        Self::from_sorted(rows, cols, forms, &placed)
    }

    fn from_sorted(rows: u32, cols: u32, forms: Forms, placed: &Placed) -> Result<Self, Error> {
        let bounds = |&(at, form): &(Cell, u32)| match forms.get(form as usize) {
            Some((_, shape)) => Ok(Rect::new(at.row, at.col, shape.height(), shape.width())),
            None => Err(Error::Shape { problem: "of a piece is not in the list of forms" }),
        };
        let bounds = placed.iter().map(bounds).collect::<Result<_, _>>()?;
        let form_of = placed.iter().map(|&(_, form)| form).collect();
        Self { size: (rows, cols).into(), bounds, form_of, forms }.inside()
    }

    /// A tiling by copies of `pieces`. Fails if one has no kind, is no [`Shape`], or passes the edge.
    pub fn from_pieces<'a>(
        rows: u32,
        cols: u32,
        pieces: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Self, Error> {
        let (forms, placed) = Self::gather(pieces)?;
        Self::from_shapes(rows, cols, forms, placed)
    }

    /// As [`Self::from_pieces`], but pieces whose bounds start at one cell keep their order.
    #[cfg(feature = "serde")]
    pub(crate) fn from_pieces_in_order<'a>(
        rows: u32,
        cols: u32,
        pieces: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Self, Error> {
        let (forms, mut placed) = Self::gather(pieces)?;
        placed.sort_by_key(|&(corner, _)| corner);
        Self::from_sorted(rows, cols, forms, &placed)
    }

    fn gather<'a>(pieces: impl IntoIterator<Item = Piece<'a>>) -> Result<(Forms, Placed), Error> {
        let (mut forms, mut form_of, mut placed) = (Vec::new(), HashMap::new(), Vec::new());
        for piece in pieces {
            let kind = piece.kind().ok_or(Error::Shape { problem: "of a piece has no kind" })?;
            let look = (kind, piece.bounds().size(), piece.offsets());
            let form = *form_of.entry(look).or_insert(forms.len() as u32);
            if form as usize == forms.len() {
                forms.push((kind, Shape::new(piece.cells())?));
            }
            ensure_room(&mut placed, 1)?;
            placed.push((piece.bounds().corner(), form));
        }
        ensure_memory(placed.len() as u64 * 20)?;
        Ok((forms, placed))
    }

    fn inside(self) -> Result<Self, Error> {
        for rect in &self.bounds {
            let last = |start: u32, length: u32| start.saturating_add(length.saturating_sub(1));
            let corner = Cell::new(last(rect.row, rect.height), last(rect.col, rect.width));
            self.size.ensure_contains(corner)?;
        }
        Ok(self)
    }

    /// The number of pieces.
    pub fn count(&self) -> u64 {
        self.bounds.len() as u64
    }

    /// The bounds of each piece. For squares and rectangles, these are the pieces.
    pub fn rects(&self) -> &[Rect] {
        &self.bounds
    }

    /// The pieces, in order of number.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece<'_>> {
        self.bounds.iter().enumerate().map(|(i, &bounds)| {
            let number = i as u64 + 1;
            match self.form_of.get(i).map(|&form| &self.forms[form as usize]) {
                None => Piece::rectangle(number, bounds),
                Some((kind, shape)) if shape.is_rectangle() => {
                    Piece::rectangle(number, bounds).of_kind(*kind)
                }
                Some((kind, shape)) => Piece::shaped(number, bounds, shape.cells()).of_kind(*kind),
            }
        })
    }

    /// Builds the table that says which piece covers a cell, at 4 bytes per position.
    /// Fails past [`Board::MAX_AREA`] or the available memory.
    pub fn index(&self) -> Result<PieceIndex, Error> {
        let (rows, cols) = Board::ensure_size(self.size)?;
        ensure_memory(self.size.area() as u64 * 4)?;
        let mut numbers = vec![0; self.size.area() as usize];
        for piece in self.pieces() {
            let at = |cell: Cell| cell.row as usize * cols as usize + cell.col as usize;
            piece.cells().for_each(|cell| numbers[at(cell)] = piece.number() as u32);
        }
        Values::new(rows, cols, numbers).map(PieceIndex)
    }
}

impl Layout for Tiling {
    fn size(&self) -> Size {
        self.size
    }

    fn count(&self) -> u64 {
        self.count()
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        Box::new(self.pieces())
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self as &dyn Layout).fmt(f)
    }
}

/// Says in constant time which piece of a [`Tiling`] covers a cell.
#[derive(Debug, Clone)]
pub struct PieceIndex(Values);

impl PieceIndex {
    /// The position in [`Tiling::rects`] of the piece over `cell`, if there is one.
    pub fn get(&self, cell: Cell) -> Option<usize> {
        (self.0.get(cell)? as usize).checked_sub(1)
    }
}
