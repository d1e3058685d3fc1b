//! From cells to pixels.

use super::{Block, Point};
use crate::write::paint::one;
use rustc_hash::FxHashSet;
use tilewright_core::{Cell, Piece, Rect, Scale};

/// Where a board lies in a scene.
pub(in crate::write) struct Place {
    pub(in crate::write) corner: Point,
    /// The side of a whole cell, in pixels.
    pub(in crate::write) side: i32,
    pub(in crate::write) scale: Scale,
}

impl Place {
    /// A length of the job, in pixels.
    pub(in crate::write) fn pixels(&self, length: u64) -> i32 {
        (length * self.side as u64 / u64::from(self.scale.unit())) as i32
    }

    pub(in crate::write) fn whole(&self) -> Block {
        let size = self.scale.size();
        Block::new(self.corner, self.pixels(size.cols), self.pixels(size.rows))
    }

    pub(in crate::write) fn block(&self, cells: Rect) -> Block {
        let (part, Point { x, y }) = (self.scale.measure(cells), self.corner);
        Block {
            left: x + self.pixels(part.col.into()),
            top: y + self.pixels(part.row.into()),
            right: x + self.pixels(part.right()),
            bottom: y + self.pixels(part.bottom()),
        }
    }

    /// The pixels of `piece`, less `outline` of them along its border.
    pub(in crate::write) fn blocks(&self, piece: &Piece<'_>, outline: i32) -> Vec<Block> {
        if piece.offsets().is_none() {
            return vec![self.block(piece.bounds()).inset(outline)];
        }
        let cells: FxHashSet<Cell> = piece.cells().collect();
        let of_cell = |cell: Cell| {
            let towards = |down: i32, across: i32| {
                let (row, col) =
                    (cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(across));
                if cells.contains(&Cell::new(row, col)) { 0 } else { outline }
            };
            let block = self.block(one(cell));
            Block {
                left: block.left + towards(0, -1),
                top: block.top + towards(-1, 0),
                right: block.right - towards(0, 1),
                bottom: block.bottom - towards(1, 0),
            }
        };
        piece.cells().map(of_cell).collect()
    }
}
