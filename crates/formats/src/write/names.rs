//! What a drawing or a picture writes on a piece.

use super::facts::Part;
use super::printable;
use crate::Answer;
use tilewright_core::{Piece, Rect};

/// Pieces show their names if all of those fit. If not, they show their places in the catalogue,
/// which the parts list repeats.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    Names,
    Numbers,
    Nothing,
}

impl Naming {
    /// `room` is the number of characters that fit on a row of so many cells.
    pub(super) fn of(answers: &[&Answer<'_>], room: impl Fn(u32) -> usize) -> Self {
        let all_fit = |naming: Self| {
            let fits = |answer: &Answer<'_>, piece: Piece<'_>| {
                let text = naming.text(answer, &piece);
                text.chars().all(is_plain) && text.chars().count() <= room(shelf(&piece).width)
            };
            // What is left of a cut piece may be too small for any label.
            answers.iter().all(|answer| {
                answer.pieces().all(|piece| answer.offcut(&piece) > 0 || fits(answer, piece))
            })
        };
        let kinds = answers.first().map_or(0, |answer| answer.kinds().len());
        match kinds {
            1.. if all_fit(Self::Names) => Self::Names,
            2.. if all_fit(Self::Numbers) => Self::Numbers,
            _ => Self::Nothing,
        }
    }

    pub(super) fn text(self, answer: &Answer<'_>, piece: &Piece<'_>) -> String {
        match (self, piece.kind().zip(answer.kind_of(piece))) {
            (Self::Names, Some((_, kind))) => kind.name.clone(),
            (Self::Numbers, Some((index, _))) => (index + 1).to_string(),
            _ => String::new(),
        }
    }
}

/// Whether every terminal gives `c` one column, and the pictures' font has it.
fn is_plain(c: char) -> bool {
    !c.is_control() && c <= 'ÿ' && c != '\u{ad}'
}

/// The longest row of cells in `piece`; of several, the one nearest its middle.
pub(super) fn shelf(piece: &Piece<'_>) -> Rect {
    let bounds = piece.bounds();
    let middle = bounds.row + bounds.height.saturating_sub(1) / 2;
    if piece.offsets().is_none() {
        return Rect::new(middle, bounds.col, 1, bounds.width);
    }
    let mut cells = Vec::from_iter(piece.cells());
    cells.sort_unstable();
    let runs = cells.chunk_by(|a, b| (a.row, a.col + 1) == (b.row, b.col));
    let shelves = runs.map(|run| Rect::new(run[0].row, run[0].col, 1, run.len() as u32));
    let rank = |shelf: &Rect| (std::cmp::Reverse(shelf.width), shelf.row.abs_diff(middle));
    shelves.min_by_key(rank).unwrap_or_default()
}

impl Part<'_> {
    /// Such as `plate on #ff0000`.
    pub(super) fn title(&self) -> String {
        let on = self.value.map(|value| format!(" on {value}")).unwrap_or_default();
        printable(&format!("{}{on}", self.kind.name))
    }
}
