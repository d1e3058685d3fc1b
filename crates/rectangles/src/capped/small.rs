//! A complete search, for a region that fits in 16×16.
//!
//! The first bare cell must be the top left of some rectangle, so each is tried. A set of bare cells that
//! has proved to need too many is remembered, and so is not searched again.

use crate::options::Cap;
use rustc_hash::FxHashMap;
use tilewright_core::{Cell, Error, Meter, Rect, Stop, ensure_room};

const SIDE: u32 = 16;

/// The sets of bare cells that may be tried for one region, which takes about half a second.
const MOST_STEPS: u64 = 1 << 21;

/// What each region adds to the steps that are left, up to that. So many hard regions cannot take long.
const STEPS_PER_RECTANGLE: u64 = 1 << 10;

/// A word for each row, with the leftmost cell in the lowest bit.
type Cells = [u16; SIDE as usize];

pub(super) struct Search {
    cap: Cap,
    steps_left: u64,
    /// The fewest rectangles that each of these sets may yet need.
    needs: FxHashMap<Cells, u32>,
    laid: Vec<Rect>,
}

impl Search {
    pub(super) fn new(cap: Cap) -> Self {
        Self { cap, steps_left: MOST_STEPS, needs: FxHashMap::default(), laid: Vec::new() }
    }

    /// Improves the `cover` of one region, down to `bound` at most. Returns whether it is now proven.
    pub(super) fn settle(
        &mut self,
        cover: &mut Vec<Rect>,
        bound: u64,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        let corners = |rect: &Rect| {
            [rect.corner(), Cell::new(rect.row + rect.height - 1, rect.col + rect.width - 1)]
        };
        let bounds = Rect::around(cover.iter().flat_map(corners));
        if bounds.height.max(bounds.width) > SIDE {
            return Ok(false);
        }
        let mut region = Cells::default();
        for &rect in &*cover {
            flip(
                &mut region,
                Rect { row: rect.row - bounds.row, col: rect.col - bounds.col, ..rect },
            );
        }
        self.steps_left =
            MOST_STEPS.min(self.steps_left + STEPS_PER_RECTANGLE * cover.len() as u64);
        self.needs = FxHashMap::default();
        while cover.len() as u64 > bound {
            self.laid.clear();
            match self.fits(region, cover.len() as u32 - 1, meter) {
                Ok(true) => {}
                Ok(false) => break,
                Err(Error::Stopped(Stop::SizeLimit)) => return Ok(false),
                Err(error) => return Err(error),
            }
            let moved = |&rect: &Rect| Rect {
                row: rect.row + bounds.row,
                col: rect.col + bounds.col,
                ..rect
            };
            *cover = self.laid.iter().map(moved).collect();
        }
        Ok(true)
    }

    /// Whether `most` rectangles can cover `bare`. If so, they have been added to `laid`.
    fn fits(&mut self, bare: Cells, most: u32, meter: &mut Meter) -> Result<bool, Error> {
        let Some(row) = bare.iter().position(|&word| word != 0) else { return Ok(true) };
        meter.spend(SIDE as usize)?;
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Stop::SizeLimit)?;
        if self.apart(bare) > most || self.needs.get(&bare).is_some_and(|&needed| needed > most) {
            return Ok(false);
        }
        let col = bare[row].trailing_zeros();
        let mut widths = [0; SIDE as usize];
        let mut room = self.cap.width;
        for (width, word) in widths.iter_mut().zip(&bare[row..]).take(self.cap.height as usize) {
            room = room.min((word >> col).trailing_ones());
            *width = room;
        }
        for (height, &widest) in (1..SIDE + 1).zip(&widths).rev() {
            for width in (1..=widest).rev() {
                let (rect, mut rest) = (Rect::new(row as u32, col, height, width), bare);
                flip(&mut rest, rect);
                if self.fits(rest, most - 1, meter)? {
                    self.laid.push(rect);
                    return Ok(true);
                }
            }
        }
        ensure_room(&mut self.needs, 1)?;
        self.needs.insert(bare, most + 1);
        Ok(false)
    }

    /// A number of cells of which no two can share a rectangle, so that each needs its own.
    /// They are picked in reading order, and each rules out those below it that it could share one with.
    fn apart(&self, bare: Cells) -> u32 {
        let (mut candidates, mut count) = (bare, 0);
        let reach = self.cap.width.min(SIDE);
        for row in 0..SIDE as usize {
            while candidates[row] != 0 {
                let col = candidates[row].trailing_zeros();
                // The bare cells from this one rightwards and leftwards, in every row so far.
                let (mut right, mut left) = (reach, reach);
                for below in (row..SIDE as usize).take(self.cap.height as usize) {
                    right = right.min((bare[below] >> col).trailing_ones());
                    left = left.min((bare[below] << (SIDE - 1 - col)).leading_ones());
                    if right == 0 {
                        break;
                    }
                    candidates[below] &= !run(col + 1 - left, left + right - 1);
                }
                count += 1;
            }
        }
        count
    }
}

fn run(col: u32, width: u32) -> u16 {
    (((1u32 << width) - 1) << col) as u16
}

fn flip(cells: &mut Cells, rect: Rect) {
    let rows = &mut cells[rect.row as usize..][..rect.height as usize];
    rows.iter_mut().for_each(|word| *word ^= run(rect.col, rect.width));
}
