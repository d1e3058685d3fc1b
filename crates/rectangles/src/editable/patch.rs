//! Solving some rectangles of a cover again, as a board by themselves.
//!
//! They may be huge. But a best cover cuts only along lines that start at corners, so all the rows between
//! two edges are alike and one can stand for them; so too with columns. The board is then about as wide
//! as the rectangles are many. A largest size tells rows apart again, but then no rectangle is huge.

use crate::{Options, exact};
use tilewright_core::{Board, Cell, Error, Meter, Rect, Stop, Values, ensure_memory};

pub(super) struct Patch {
    /// In reading order.
    pub(super) rects: Vec<Rect>,
    pub(super) lower_bound: u64,
}

/// The fewest rectangles that cover what `rects` do.
pub(super) fn fewest(
    rects: &[Rect],
    options: &Options<'_>,
    meter: &mut Meter,
) -> Result<Patch, Stop> {
    solve(rects, options, meter).map_err(|error| match error {
        Error::Stopped(stop) => stop,
        // The options were found to suit the board, and a part of it is never too large.
        _ => Stop::Memory,
    })
}

fn solve(rects: &[Rect], options: &Options<'_>, meter: &mut Meter) -> Result<Patch, Error> {
    let keeps_all = options.cap()?.is_some();
    let rows = Lines::new(rects.iter().flat_map(|it| [it.row, it.row + it.height]), keeps_all);
    let cols = Lines::new(rects.iter().flat_map(|it| [it.col, it.col + it.width]), keeps_all);
    let mut board = Board::empty(rows.spaces(), cols.spaces())?;
    meter.spend(board.area() as usize)?;
    for rect in rects {
        let ((row, height), (col, width)) =
            (rows.shrunk(rect.row, rect.height), cols.shrunk(rect.col, rect.width));
        Rect::new(row, col, height, width).cells().try_for_each(|cell| board.set(cell, true))?;
    }
    let values = options.values.map(|values| {
        ensure_memory(4 * board.area())?;
        let value =
            |at: Cell| values.get(Cell::new(rows.0[at.row as usize], cols.0[at.col as usize]));
        let positions = Rect::new(0, 0, board.rows(), board.cols()).cells();
        Values::new(
            board.rows(),
            board.cols(),
            positions.map(|at| value(at).unwrap_or(0)).collect(),
        )
    });
    let values = values.transpose()?;

    let found = exact(&board, &options.on(values.as_ref()), &meter.remaining())?;
    found.stop().map_or(Ok(()), Err)?;
    let restored = |rect: &Rect| {
        let ((row, height), (col, width)) =
            (rows.restored(rect.row, rect.height), cols.restored(rect.col, rect.width));
        Rect::new(row, col, height, width)
    };
    Ok(Patch {
        rects: found.tiling().rects().iter().map(restored).collect(),
        lower_bound: found.lower_bound(),
    })
}

/// The grid lines of one direction that the smaller board has, in order.
struct Lines(Vec<u32>);

impl Lines {
    /// The lines of `edges`, or with `keeps_all`, every line from the first of those to the last.
    fn new(edges: impl Iterator<Item = u32>, keeps_all: bool) -> Self {
        let mut lines = Vec::from_iter(edges);
        lines.sort_unstable();
        lines.dedup();
        match lines[..] {
            [first, .., last] if keeps_all => Self((first..=last).collect()),
            _ => Self(lines),
        }
    }

    fn spaces(&self) -> u32 {
        self.0.len().saturating_sub(1) as u32
    }

    /// A start and a length between two of the lines, as they are on the smaller board.
    fn shrunk(&self, start: u32, length: u32) -> (u32, u32) {
        let place = |line: u32| self.0.partition_point(|&earlier| earlier < line) as u32;
        (place(start), place(start + length) - place(start))
    }

    fn restored(&self, start: u32, length: u32) -> (u32, u32) {
        let line = |place: u32| self.0[place as usize];
        (line(start), line(start + length) - line(start))
    }
}
