//! Frames in box characters, one under another.

use super::{Change, Frame};
use crate::write::drawing::{Marks, draw_marked};
use crate::write::{Terminal, printable};
use crate::{Answer, Problem};
use std::io::{self, Write};
use tilewright_core::{Board, Layout, Piece, Size};

pub(super) fn write(
    board: &Board,
    frames: &[Frame],
    ending: &[String],
    terminal: Terminal,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (number, frame) in (1..).zip(frames) {
        writeln!(out, "{number}. {}", printable(&frame.sentence))?;
        let laid = Laid::new(board.size(), &frame.pieces);
        // The problem only picks the colours, and that of shapes gives each number its own.
        let mut view = Answer::new(Problem::Shapes, "", board.size());
        view.board = Some(board);
        view.layout = Some(&laid);
        draw_marked(&view, marks(&frame.change), terminal.colour, out)?;
        writeln!(out)?;
    }
    ending.iter().try_for_each(|line| writeln!(out, "{line}"))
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
