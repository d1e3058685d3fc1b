//! What is written on a piece.

use super::Picture;
use crate::{place::Place, scene::Style};
use tilewright_core::{Piece, Rect};

/// What the pieces of a catalogue are labelled with: the first of these that fits on all of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Naming {
    /// The names of their kinds.
    Names,
    /// The places of their kinds in the catalogue, from 1, which a parts list should repeat.
    Numbers,
    /// They have no labels.
    Nothing,
}

impl Naming {
    /// `room` is the number of characters that fit on a piece.
    pub(crate) fn choose(pictures: &[Picture<'_>], room: impl Fn(&Piece<'_>) -> usize) -> Self {
        let all_fit = |naming: Self| {
            let fits = |picture: &Picture<'_>, piece: &Piece<'_>| {
                let text = naming.text(picture, piece);
                text.chars().all(is_plain) && text.chars().count() <= room(piece)
            };
            // What is left of a cut piece may be too small for any label.
            pictures.iter().all(|picture| {
                picture.pieces().all(|piece| picture.is_cut(&piece) || fits(picture, &piece))
            })
        };
        match pictures.first().map_or(0, |picture| picture.kinds().len()) {
            1.. if all_fit(Self::Names) => Self::Names,
            2.. if all_fit(Self::Numbers) => Self::Numbers,
            _ => Self::Nothing,
        }
    }

    /// For pictures whose cells have the size of those at `place`.
    pub(crate) fn in_scene(pictures: &[Picture<'_>], place: &Place) -> Self {
        Self::choose(pictures, |piece| {
            let is_rectangle = piece.offsets().is_none();
            let block = place.block(if is_rectangle { piece.bounds() } else { shelf(piece) });
            let characters = (block.width() - 2.0) / Style::PLAIN.character_width();
            if block.height() >= Style::PLAIN.size { characters as usize } else { 0 }
        })
    }

    pub(crate) fn text(self, picture: &Picture<'_>, piece: &Piece<'_>) -> String {
        match (self, piece.kind().zip(picture.kind_of(piece))) {
            (Self::Names, Some((_, kind))) => kind.name.clone(),
            (Self::Numbers, Some((index, _))) => (index + 1).to_string(),
            _ => String::new(),
        }
    }
}

/// Whether `c` is Latin, Greek or Cyrillic, and takes one column in every terminal and in the font.
fn is_plain(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{a0}'..='¬' | '®'..='ſ' | 'Ά'..='ώ' | 'Ѐ'..='џ')
}

/// The longest row of cells in `piece`; of several, the one nearest its middle.
pub(crate) fn shelf(piece: &Piece<'_>) -> Rect {
    let bounds = piece.bounds();
    let middle = bounds.row.saturating_add(bounds.height.saturating_sub(1) / 2);
    if piece.offsets().is_none() {
        return Rect::new(middle, bounds.col, 1, bounds.width);
    }
    let mut cells = Vec::from_iter(piece.cells());
    cells.sort_unstable();
    let runs = cells.chunk_by(|a, b| (a.row, a.col.wrapping_add(1)) == (b.row, b.col));
    let shelves = runs.map(|run| Rect::new(run[0].row, run[0].col, 1, run.len() as u32));
    let rank = |shelf: &Rect| (std::cmp::Reverse(shelf.width), shelf.row.abs_diff(middle));
    shelves.min_by_key(rank).unwrap_or_default()
}
