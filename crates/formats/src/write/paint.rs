//! What the terminal drawing and the pictures have in common: colours and marks.

use crate::{Answer, Problem, Status};
use tilewright_core::{Cell, Piece, Rect};

/// A colour as `0xRRGGBB`.
pub(super) type Colour = u32;

/// Paul Tol's light scheme and three colours of his others, which people with colour blindness can
/// tell apart. Outlines and marks carry the meaning; colour only helps.
pub(super) const PALETTE: [Colour; 12] = [
    0x77aadd, 0xee8866, 0xeedd88, 0x44bb99, 0xffaabb, 0x99ddff, 0xaaaa00, 0xbbcc33, 0xcc6677,
    0x88ccee, 0xaa4499, 0xdddddd,
];

/// Okabe and Ito's colours, strong enough to read at one pixel per cell.
const STRONG: [Colour; 7] = [0x0072b2, 0xd55e00, 0xf0e442, 0x009e73, 0xcc79a7, 0x56b4e9, 0xe69f00];

/// The pieces of a cover that is being marked.
const RIGHT: Colour = 0xd3dfea;
const WRONG: Colour = 0xee8866;

pub(super) const GAP: Colour = 0x4a4f57;
pub(super) const BARE: Colour = 0xffffff;
pub(super) const INK: Colour = 0x1b1d21;

pub(super) fn colour(answer: &Answer<'_>, piece: &Piece<'_>) -> Colour {
    if let Some(marks) = answer.marks {
        return if marks.wrong.binary_search(&piece.number()).is_ok() { WRONG } else { RIGHT };
    }
    let (bounds, cycle) = (piece.bounds(), |i: u64| PALETTE[i as usize % 8]);
    if let Some((labels, cell)) = answer.labels.zip(piece.cells().next()) {
        let own = labels.name_at(cell).and_then(|name| {
            Colour::from_str_radix(name.strip_prefix('#').filter(|hex| hex.len() == 6)?, 16).ok()
        });
        return own.unwrap_or_else(|| {
            PALETTE[labels.values.get(cell).unwrap_or(0) as usize % PALETTE.len()]
        });
    }
    match (answer.problem, piece.kind()) {
        // Across or down, and the colour of the first cell: the four kinds that show frozen regions.
        (Problem::Domino, _) => {
            STRONG[usize::from(bounds.height == 2) * 2 + usize::from(bounds.corner().is_black())]
        }
        // A piece's place tells its depth in the recursion. The smallest squares stay pale.
        (Problem::Tromino, _)
            if answer.size.rows == answer.size.cols && answer.size.rows.is_power_of_two() =>
        {
            match bounds.row.trailing_ones() {
                0 => [0xf4f1e8, 0xd3dfea][((bounds.row ^ bounds.col) >> 2 & 1) as usize],
                level => STRONG[(level as usize - 1) % STRONG.len()],
            }
        }
        (Problem::Tromino, _) => cycle(
            piece
                .offsets()
                .unwrap_or_default()
                .iter()
                .map(|at| u64::from(at.row * 2 + at.col))
                .sum::<u64>()
                .saturating_sub(3),
        ),
        (Problem::Squares, _) => cycle(u64::from(bounds.width) % 11),
        (_, Some(kind))
            if answer.catalogue.is_some_and(|(catalogue, _)| catalogue.kinds().len() > 1) =>
        {
            PALETTE[kind % PALETTE.len()]
        }
        _ => cycle(piece.number()),
    }
}

/// Whether marks on `colour` need to be light.
pub(super) fn is_dark(colour: Colour) -> bool {
    let [_, r, g, b] = colour.to_be_bytes().map(u32::from);
    299 * r + 587 * g + 114 * b < 115_000
}

/// Whichever of black and white shows better on `colour`.
pub(super) fn ink_on(colour: Colour) -> Colour {
    if is_dark(colour) { BARE } else { INK }
}

/// The colour that is `part` of the way, from 0 to 1, between two others.
pub(super) fn blend(from: Colour, to: Colour, part: f64) -> Colour {
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    let mixed = |i: usize| f64::from(from[i]) + (f64::from(to[i]) - f64::from(from[i])) * part;
    Colour::from_be_bytes(std::array::from_fn(|i| mixed(i).ceil() as u8))
}

/// The cells of the small reason, each with whether it is in the crowd or one of its neighbours.
pub(super) fn crowd<'a>(answer: &Answer<'a>) -> impl Iterator<Item = (Cell, bool)> + use<'a> {
    let crowd = answer.proof.and_then(|proof| proof.crowd.as_ref()).into_iter();
    crowd.flat_map(|crowd| {
        crowd
            .cells
            .iter()
            .map(|&cell| (cell, true))
            .chain(crowd.neighbours.iter().map(|&cell| (cell, false)))
    })
}

/// The cells that get a dot (true) or a ring (false): those of the small reason, or of wrong pieces.
pub(super) fn dotted<'a>(answer: &Answer<'a>) -> impl Iterator<Item = (Cell, bool)> + use<'a> {
    let wrong = answer.marks.map(|marks| {
        answer.pieces().filter(move |piece| marks.wrong.binary_search(&piece.number()).is_ok())
    });
    crowd(answer)
        .chain(wrong.into_iter().flatten().flat_map(|it| it.cells()).map(|cell| (cell, true)))
}

/// The rectangle of just `cell`.
pub(super) fn one(cell: Cell) -> Rect {
    Rect::new(cell.row, cell.col, 1, 1)
}

/// The cells that a partial cover leaves bare.
pub(super) fn uncovered(answer: &Answer<'_>) -> Vec<Cell> {
    let is_partial = answer.status != Status::Covered || answer.is_placed();
    let Some(board) = answer.board.filter(|_| is_partial && answer.layout.is_some()) else {
        return vec![];
    };
    let mut covered = board.cleared();
    answer.pieces().flat_map(|piece| piece.cells()).for_each(|cell| covered.insert_word(cell, 1));
    board.cells().filter(|&cell| !covered.contains(cell)).collect()
}

/// The length of a cell's side in pixels, down and across, for a picture of at most `longest`.
/// Very thin boards are stretched so that they can be seen.
pub(super) fn scale(answer: &Answer<'_>, longest: f64) -> (f64, f64) {
    let size = answer.frame().1;
    let (rows, cols) = (size.rows.max(1) as f64, size.cols.max(1) as f64);
    let side = (longest / rows.max(cols)).min(longest / 16.0);
    let side = if side >= 1.0 { side.floor() } else { side };
    (side.max((12.0 / rows).min(4.0)), side.max((12.0 / cols).min(4.0)))
}
