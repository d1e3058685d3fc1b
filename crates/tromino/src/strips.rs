//! Any rectangle: peel off strips of bricks until a search can settle what is left.
//!
//! First, multiples of six lines come off each side, leaving [`MARGIN`] or more lines around the
//! hole. That leaves a core with sides below 24, and loses nothing:
//!
//! - If the board is at most 5 wide, the outlines that pieces can leave after `n` full lines are
//!   the same as after `n + 6`, for `n ≥ MARGIN`. So the board has a cover just when its core has.
//! - If it is wider, every core with the right area has a cover.
//!
//! The tests below go through all cases of both claims. Then thinner strips come off the core, with
//! backtracking, so that the search sees only boards that are small or narrow.

use crate::bricks::{Wall, walls};
use crate::{Tromino, block::Frame, search::search};
use tilewright_core::{Cell, Size};

const MARGIN: u64 = 6;

/// A few walls around a few single pieces.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Strips {
    singles: Vec<Tromino>,
    walls: Vec<Wall>,
}

impl Strips {
    /// A cover of the board, whose sides are at least 2, or `None` if it has none.
    pub(crate) fn new(size: Size, hole: Option<Cell>) -> Option<Self> {
        let keep = |at: u32, length: u64| {
            let spare = |lines: u64| lines.saturating_sub(MARGIN) / 6 * 6;
            (spare(at.into()), length - spare(length - 1 - u64::from(at)))
        };
        let anchor = hole.unwrap_or_default();
        let ((top, bottom), (left, right)) =
            (keep(anchor.row, size.rows), keep(anchor.col, size.cols));
        let mut strips = peel(Frame { top, left, bottom, right }, hole)?;
        for frame in [
            Frame::new(0, 0, top, size.cols),
            Frame { top, bottom, left: 0, right: left },
            Frame { top, bottom, left: right, right: size.cols },
            Frame { top: bottom, bottom: size.rows, left: 0, right: size.cols },
        ] {
            strips.walls.extend(walls(frame)?);
        }
        let mut next = 1;
        strips.singles.iter_mut().for_each(|single| (single.number, next) = (next, next + 1));
        strips.walls.iter_mut().for_each(|wall| (wall.first, next) = (next, next + wall.count()));
        Some(strips)
    }

    pub(crate) fn tromino_at(&self, cell: Cell) -> Option<Tromino> {
        match self.walls.iter().find(|wall| wall.frame.contains(cell)) {
            Some(wall) => Some(wall.tromino_at(cell.row.into(), cell.col.into())),
            None => self.singles.iter().copied().find(|single| single.cells().contains(&cell)),
        }
    }

    /// All pieces that meet `frame` and a few more, in order of number.
    pub(crate) fn trominoes_near(&self, frame: Frame) -> impl Iterator<Item = Tromino> + '_ {
        self.singles
            .iter()
            .copied()
            .chain(self.walls.iter().flat_map(move |wall| wall.trominoes_near(frame)))
    }

    /// Writes the numbers in `frame` into `out`, row by row.
    pub(crate) fn fill(&self, frame: Frame, out: &mut [u64]) {
        out.fill(0);
        for tromino in self.trominoes_near(frame) {
            for cell in tromino.cells().into_iter().filter(|&cell| frame.contains(cell)) {
                out[frame.offset(cell.row.into(), cell.col.into())] = tromino.number;
            }
        }
    }
}

/// Covers the core. Returns `None` only after a complete search of it.
fn peel(core: Frame, hole: Option<Cell>) -> Option<Strips> {
    let narrow = core.height().min(core.width()) <= 5;
    let cuts = [6, 3, 2].into_iter().filter(|_| !narrow).flat_map(|lines| {
        let (top, left) = (core.top + lines, core.left + lines);
        let (bottom, right) = (core.bottom - lines, core.right - lines);
        [
            (Frame { bottom: top, ..core }, Frame { top, ..core }),
            (Frame { top: bottom, ..core }, Frame { bottom, ..core }),
            (Frame { right: left, ..core }, Frame { left, ..core }),
            (Frame { left: right, ..core }, Frame { right, ..core }),
        ]
    });
    let mut peeled = cuts
        .filter(|(strip, _)| !hole.is_some_and(|hole| strip.contains(hole)))
        .filter_map(|(strip, rest)| {
            let walls = walls(strip)?;
            let mut strips = peel(rest, hole)?;
            strips.walls.extend(walls);
            Some(strips)
        });
    peeled.next().or_else(|| Some(Strips { singles: search(core, hole)?, walls: vec![] }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;
    use tilewright_core::Rect;

    /// Adds each way that pieces can fill the `free` cells of a line, as the cells taken from the next.
    fn outlines(free: u32, taken: u32, width: u32, found: &mut BTreeSet<u32>) {
        if free == 0 {
            found.insert(taken);
        }
        for (col, (top, bottom)) in
            (0..width - 1).flat_map(|col| [(2, 3), (1, 3), (3, 2), (3, 1)].map(|l| (col, l)))
        {
            if (top << col) & !free == 0 && (bottom << col) & taken == 0 {
                outlines(free ^ top << col, taken | bottom << col, width, found);
            }
        }
    }

    #[test]
    fn narrow_outlines_repeat_every_six_lines() {
        for width in 2..=5 {
            let mut after = vec![BTreeSet::from([0])];
            for line in 0..MARGIN as usize + 6 {
                let mut next = BTreeSet::new();
                after[line]
                    .iter()
                    .for_each(|taken| outlines(!taken & ((1 << width) - 1), 0, width, &mut next));
                after.push(next);
            }
            assert_eq!(after[MARGIN as usize], after[MARGIN as usize + 6], "width {width}");
        }
    }

    #[test]
    fn every_wide_board_with_the_right_area_has_a_cover() {
        // Longer sides and farther holes have the same cores as these.
        let longest = 2 * (MARGIN as u32 + 6) + 1;
        for (rows, cols) in
            (6..=longest).flat_map(|rows| (6..=longest).map(move |cols| (rows, cols)))
        {
            let holes: Vec<_> = match rows * cols % 3 {
                0 => vec![None],
                1 => Rect::new(0, 0, rows, cols).cells().map(Some).collect(),
                _ => vec![],
            };
            for hole in holes {
                assert!(Strips::new((rows, cols).into(), hole).is_some(), "{rows}x{cols} {hole:?}");
            }
        }
    }
}
