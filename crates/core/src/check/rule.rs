use super::Fault;
use crate::{Catalogue, Cell, Kind, Piece, Rect, Size, Turn};

/// Which pieces a problem allows.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Rule<'a> {
    /// Two cells that share an edge.
    Domino,
    /// Three cells of a 2×2 block.
    Tromino,
    /// Squares of any side.
    Square,
    /// Rectangles of any size.
    Rectangle,
    /// Rectangles no higher and no wider than this.
    RectangleUpTo(Size),
    /// The entry that [`Piece::kind`] names, turned as it allows and within its stock.
    /// [`super::Job`] checks the catalogue's other conditions too.
    Catalogue(&'a Catalogue),
    /// Any set of cells.
    AnyShape,
}

/// Applies a rule to one piece after another, keeping count of the stock.
pub(super) struct Judge<'a> {
    rule: Rule<'a>,
    used: Vec<u64>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(rule: Rule<'a>) -> Self {
        let kinds = if let Rule::Catalogue(catalogue) = rule { catalogue.kinds().len() } else { 0 };
        Self { rule, used: vec![0; kinds] }
    }

    #[inline]
    pub(super) fn admit(&mut self, piece: &Piece<'_>) -> Result<(), Fault> {
        let Rect { height, width, .. } = piece.bounds();
        let area = area(piece);
        let solid = area == Some(piece.bounds().area());
        let (allowed, expected) = match self.rule {
            Rule::Domino => (area == Some(2) && solid, "a domino"),
            Rule::Tromino => (area == Some(3) && (height, width) == (2, 2), "an L-tromino"),
            Rule::Square => (solid && height == width, "a square"),
            Rule::Rectangle => (solid, "a rectangle"),
            Rule::RectangleUpTo(cap) => (
                solid && u64::from(height) <= cap.rows && u64::from(width) <= cap.cols,
                "a rectangle within the size limit",
            ),
            Rule::Catalogue(catalogue) => return self.admit_kind(piece, catalogue),
            Rule::AnyShape => (area.is_some(), "a set of cells that its bounds fit tightly"),
        };
        if allowed { Ok(()) } else { Err(wrong_shape(piece, expected)) }
    }

    fn admit_kind(&mut self, piece: &Piece<'_>, catalogue: &Catalogue) -> Result<(), Fault> {
        let (index, kind) = kind_of(piece, catalogue)?;
        if !is_kind(piece, kind) {
            return Err(not_its_kind(piece, kind));
        }
        self.used[index] += 1;
        match kind.stock {
            Some(stock) if self.used[index] > stock => {
                Err(Fault::OverStock { piece: piece.number(), name: kind.name.clone(), stock })
            }
            _ => Ok(()),
        }
    }
}

/// The entry that the piece names, and its index.
pub(super) fn kind_of<'c>(
    piece: &Piece<'_>,
    catalogue: &'c Catalogue,
) -> Result<(usize, &'c Kind), Fault> {
    let entry = piece.kind().and_then(|index| Some((index, catalogue.kinds().get(index)?)));
    entry.ok_or_else(|| wrong_shape(piece, "in the catalogue"))
}

/// Whether the piece is a whole copy of `kind`.
pub(super) fn is_kind(piece: &Piece<'_>, kind: &Kind) -> bool {
    area(piece) == Some(kind.shape.cells().len() as u64)
        && turns_into(piece, kind.shape.cells(), kind.turn)
}

pub(super) fn not_its_kind(piece: &Piece<'_>, kind: &Kind) -> Fault {
    wrong_shape(piece, &format!("{:?}, turned in a way it allows", kind.name))
}

#[cold]
pub(super) fn wrong_shape(piece: &Piece<'_>, expected: &str) -> Fault {
    let cell = piece.cells().next().unwrap_or(piece.bounds().corner());
    Fault::WrongShape { piece: piece.number(), cell, expected: expected.to_owned() }
}

/// The piece's area; `None` if it is empty, repeats a cell, or its bounds are not tight.
#[inline]
fn area(piece: &Piece<'_>) -> Option<u64> {
    let bounds = piece.bounds();
    let Some(offsets) = piece.offsets() else {
        return Some(bounds.area()).filter(|&area| area > 0);
    };
    let distinct = |cells: &[Cell]| cells.is_sorted_by(|a, b| a < b);
    let tight =
        Rect::around(offsets.iter().copied()) == Rect::new(0, 0, bounds.height, bounds.width);
    let sound = tight && (distinct(offsets) || distinct(&sorted(offsets.to_vec())));
    Some(offsets.len() as u64).filter(|&area| sound && area > 0)
}

fn sorted(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells
}

/// Whether the piece can be turned into `drawn`. This turns it a quarter at a time, on purpose
/// without [`crate::Symmetry`], which the solvers use.
fn turns_into(piece: &Piece<'_>, drawn: &[Cell], turn: Turn) -> bool {
    let Rect { mut height, mut width, .. } = piece.bounds();
    let whole = || Rect::new(0, 0, height, width).cells().collect();
    let mut cells = piece.offsets().map_or_else(whole, <[Cell]>::to_vec);
    for _ in 0..if turn == Turn::None { 1 } else { 4 } {
        let mirrored = || cells.iter().map(|cell| cell.transposed()).collect();
        if sorted(cells.clone()) == drawn || (turn == Turn::Flip && sorted(mirrored()) == drawn) {
            return true;
        }
        cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.col, height - 1 - cell.row));
        (height, width) = (width, height);
    }
    false
}
