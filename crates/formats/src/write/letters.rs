//! The `letters` format: one letter for each cell, as solutions are written down by hand.

use super::refusal;
use crate::{Answer, read::MAX_AREA};
use std::io::{self, Write};
use tilewright_core::{Cell, Error, Kind, Piece, Rect, ensure_memory};

const BARE: char = '.';
const GAP: char = '#';

pub(super) fn write(answer: &Answer<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (corner, size) = answer.frame();
    let what = "the number of cells to write as letters";
    Error::at_most(what, size.area(), MAX_AREA, "write a part of the board").map_err(refusal)?;
    ensure_memory(size.area() as u64 * size_of::<char>() as u64).map_err(io::Error::other)?;
    let frame = Rect::new(corner.row, corner.col, size.rows as u32, size.cols as u32);
    let place = |cell: Cell| {
        let (row, col) = (cell.row.checked_sub(corner.row)?, cell.col.checked_sub(corner.col)?);
        (row < frame.height && col < frame.width)
            .then(|| row as usize * frame.width as usize + col as usize)
    };
    let is_gap =
        |cell| answer.hole == Some(cell) || answer.board.is_some_and(|it| !it.contains(cell));
    let mut letters = Vec::from_iter(frame.cells().map(|at| if is_gap(at) { GAP } else { BARE }));

    // Each piece takes the first of its letters that no neighbour has taken.
    let (alphabet, mut taken) = (Alphabet::new(answer.kinds()), Vec::new());
    for piece in answer.pieces() {
        let around = piece.cells().flat_map(|cell| cell.neighbours()).filter_map(place);
        taken.clear();
        taken.extend(around.map(|at| letters[at]).filter(|&letter| letter != BARE));
        let free = alphabet.of(answer, &piece).find(|letter| !taken.contains(letter));
        let letter =
            free.ok_or_else(|| refusal("a piece has more neighbours than there are letters"))?;
        piece.cells().filter_map(place).for_each(|at| letters[at] = letter);
    }
    let mut rows = letters.chunks(frame.width.max(1) as usize);
    rows.try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))
}

/// Hands out letters so that a reader never takes a piece for one of another kind.
struct Alphabet {
    /// The kinds' own letters, in order.
    own: Vec<char>,
}

impl Alphabet {
    fn new(kinds: &[Kind]) -> Self {
        let mut own = Vec::from_iter(kinds.iter().filter_map(Kind::letter));
        own.sort_unstable();
        Self { own }
    }

    fn is_own(&self, letter: char) -> bool {
        self.own.binary_search(&letter).is_ok()
    }

    /// Its kind's own letter, that in the other case, and then those that no kind has. `X` is left
    /// out of those, since people write it for a hole.
    fn of(&self, answer: &Answer<'_>, piece: &Piece<'_>) -> impl Iterator<Item = char> {
        let own = answer.kind_of(piece).and_then(Kind::letter);
        let second = own.map(other_case).filter(|&letter| !self.is_own(letter));
        let is_spare = |&letter: &char| {
            letter.is_alphabetic()
                && !letter.eq_ignore_ascii_case(&'X')
                && !self.is_own(letter)
                && !self.is_own(other_case(letter))
        };
        own.into_iter().chain(second).chain(('A'..=char::MAX).filter(is_spare))
    }
}

fn other_case(letter: char) -> char {
    let other = match letter.is_lowercase() {
        true => letter.to_uppercase().next(),
        false => letter.to_lowercase().next(),
    };
    other.unwrap_or(letter)
}
