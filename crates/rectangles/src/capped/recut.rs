//! A random walk among covers. A rectangle and its neighbour, level at one end, are cut again:
//!
//! ```text
//! AAB      AAA      AAAB      AABB      AABB      AAAA
//! AAB  ->  AAA      AAAB  ->  AABB      ..BB  ->  ..BB
//!     merge              shift               turn
//! ```
//!
//! A merge saves a rectangle. Shifts and turns cost nothing, and sooner or later line up a merge.
//! Moves that add a rectangle, as in annealing, measured no better.

use crate::{joins::Joins, options::Cap};
use tilewright_core::{Cell, Error, Meter, Rect, ensure_memory};

/// In a sweep, each rectangle tries one move. Eight times as many save another 1 to 5%.
const SWEEPS: u32 = 128;

/// Changes `rects`, which cover some regions whole. They still do after a failure.
pub(super) fn walk(
    joins: &Joins<'_>,
    cap: Cap,
    rects: &mut Vec<Rect>,
    meter: &mut Meter,
) -> Result<(), Error> {
    if rects.is_empty() {
        return Ok(());
    }
    ensure_memory(joins.board.area() * 4)?;
    rects.sort_unstable();
    let owners = vec![0; joins.board.area() as usize];
    let mut cover = Cover { joins, cap, rects, owners, dice: Dice(0) };
    (0..cover.rects.len()).for_each(|index| cover.put(index, cover.rects[index]));
    let finished = (0..SWEEPS).try_for_each(|_| cover.sweep(meter));
    rects.retain(|rect| rect.area() > 0);
    finished
}

/// Steele, Lea and Flood's SplitMix generator. Its few lines spare this crate a dependency.
struct Dice(u64);

impl Dice {
    /// A number below `end`.
    fn below(&mut self, end: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((mixed >> 32) * u64::from(end)) >> 32) as u32
    }
}

struct Cover<'a> {
    joins: &'a Joins<'a>,
    cap: Cap,
    /// Those that were merged away are empty.
    rects: &'a mut [Rect],
    /// The rectangle on each position. It is kept up only along their edges, where neighbours look.
    owners: Vec<u32>,
    dice: Dice,
}

impl Cover<'_> {
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.joins.board.cols() as usize + cell.col as usize
    }

    fn put(&mut self, index: usize, rect: Rect) {
        self.rects[index] = rect;
        for down in 0..rect.height {
            let start = self.index(Cell::new(rect.row + down, rect.col));
            let line = &mut self.owners[start..][..rect.width as usize];
            if down == 0 || down == rect.height - 1 {
                line.fill(index as u32);
            } else {
                (line[0], line[rect.width as usize - 1]) = (index as u32, index as u32);
            }
        }
    }

    fn sweep(&mut self, meter: &mut Meter) -> Result<(), Error> {
        for index in 0..self.rects.len() {
            let Rect { height, width, .. } = self.rects[index];
            meter.spend(1 + (height + width) as usize)?;
            if height > 0 {
                self.try_move(index);
            }
        }
        Ok(())
    }

    /// Moves are worked out for a neighbour to the left or right. For the others, all is transposed.
    fn try_move(&mut self, index: usize) {
        let choice = self.dice.below(8);
        let (is_transposed, is_left, is_top) = (choice & 1 != 0, choice & 2 != 0, choice & 4 != 0);
        let turned = |rect: Rect| if is_transposed { rect.transposed() } else { rect };
        let at = |row, col| turned(Rect::new(row, col, 1, 1)).corner();
        let own = turned(self.rects[index]);
        let row = if is_top { own.row } else { own.row + own.height - 1 };
        let after = if is_left { own.col } else { own.col + own.width };
        let (left, right) = (at(row, after.wrapping_sub(1)), at(row, after));
        if after == 0 || !self.joins.are_joined(left, right) {
            return;
        }
        let other = self.owners[self.index(if is_left { left } else { right })] as usize;
        let widest = if is_transposed { self.cap.height } else { self.cap.width };
        if let Some([first, second]) = self.recut(own, turned(self.rects[other]), is_top, widest) {
            self.put(index, turned(first));
            self.put(other, turned(second));
        }
    }

    /// `other` touches the side of `own` at its top if `is_top`, and otherwise at its bottom.
    fn recut(&mut self, own: Rect, other: Rect, is_top: bool, widest: u32) -> Option<[Rect; 2]> {
        let is_level = if is_top { own.row == other.row } else { own.bottom() == other.bottom() };
        if !is_level {
            return None;
        }
        let (low, tall) = if own.height < other.height { (own, other) } else { (other, own) };
        let joined = Rect { col: own.col.min(other.col), width: own.width + other.width, ..low };
        let row = if is_top { tall.row + low.height } else { tall.row };
        let rest = Rect { row, height: tall.height - low.height, ..tall };
        if joined.width <= widest {
            return Some([joined, if rest.height == 0 { Rect::default() } else { rest }]);
        }
        (rest.height == 0).then(|| {
            let narrowest = joined.width - widest;
            let width = narrowest + self.dice.below(widest - narrowest + 1);
            [
                Rect { width, ..joined },
                Rect { col: joined.col + width, width: joined.width - width, ..joined },
            ]
        })
    }
}
