//! Frames in box characters, one under another.

use super::frame::{Change, Frame, ensure_drawable};
use crate::{Error, Picture, printable, terminal::Marks};
use std::io::Write;
use tilewright_core::{Board, Layout, Piece, Size};

/// Writes `frames`, numbered from 1, and then the lines of `ending`; in ANSI colours if `coloured`.
pub fn write_text(
    board: &Board,
    frames: &[Frame],
    ending: &[String],
    coloured: bool,
    out: &mut dyn Write,
) -> Result<(), Error> {
    ensure_drawable(board, frames)?;
    for (number, frame) in (1..).zip(frames) {
        writeln!(out, "{number}. {}", printable(&frame.sentence))?;
        let laid = Laid::new(board.size(), &frame.pieces);
        let picture = Picture { layout: Some(&laid), ..Picture::new(board.size()) }.on(board);
        picture.write_marked(marks(&frame.change), coloured, out)?;
        writeln!(out)?;
    }
    Ok(ending.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?)
}

fn marks(change: &Change) -> Marks {
    let mark = |place: usize| match change {
        Change::Laid { .. } | Change::Flipped(_) => "**".into(),
        Change::Stuck(_) => "!!".into(),
        Change::TakenBack(_) => "xx".into(),
        // The last two digits are enough to follow a path by.
        Change::Found(_) => format!("{:2}", place % 100),
    };
    change.cells().into_iter().zip((1..).map(mark)).collect()
}

/// The pieces of a frame, in the order that a [`Layout`] needs.
struct Laid {
    size: Size,
    pieces: Vec<Piece<'static>>,
}

impl Laid {
    fn new(size: Size, pieces: &[Piece<'static>]) -> Self {
        let mut pieces = pieces.to_vec();
        pieces.sort_by_key(Piece::bounds);
        Self { size, pieces }
    }
}

impl Layout for Laid {
    fn size(&self) -> Size {
        self.size
    }

    fn count(&self) -> u64 {
        self.pieces.len() as u64
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        Box::new(self.pieces.iter().copied())
    }
}
