//! Ready-made blocks.
//!
//! Off the path to the board's own hole, a block's hole is always one of its corners. All such
//! blocks of one size are therefore four patterns, each with a constant added to its numbers.

use crate::{
    block::{Block, Frame},
    recursive::tile,
};
use std::sync::LazyLock;
use tilewright_core::Cell;

/// Four 32×32 templates fit in the first-level cache. Both 16×16 and 64×64 measured slower.
pub(crate) const LEVEL: u32 = 5;
pub(crate) const SIDE: usize = 1 << LEVEL;

/// A block numbered from 1, with 0 on its hole. Each row is a whole number of cache lines.
#[repr(align(64))]
pub(crate) struct Template(pub(crate) [[u32; SIDE]; SIDE]);

impl Template {
    /// The pattern of a block with its hole at `hole`, in board coordinates.
    pub(crate) fn new(hole: Cell) -> Self {
        let mut rows = [[0; SIDE]; SIDE];
        let hole = Cell::new(hole.row % SIDE as u32, hole.col % SIDE as u32);
        let mut set = |cell: Cell, number| rows[cell.row as usize][cell.col as usize] = number;
        tile(Cell::new(0, 0), SIDE as u32, hole, &mut 1, &mut set, &mut |_| {});
        Self(rows)
    }

    /// The shared pattern for `block`, if it has the right size and not the board's own hole.
    pub(crate) fn of(block: &Block) -> Option<&'static Self> {
        static CORNERS: LazyLock<[Template; 4]> = LazyLock::new(|| {
            let last = SIDE as u32 - 1;
            [(0, 0), (0, last), (last, 0), (last, last)]
                .map(|(row, col)| Template::new(Cell::new(row, col)))
        });
        (block.level == LEVEL && block.filler != 0)
            .then(|| &CORNERS[block.quadrant_of(block.hole) as usize])
    }
}

/// Writes the numbers where `block` meets `frame` into `out`, which holds the frame row by row.
pub(crate) fn fill(block: Block, frame: Frame, out: &mut [u64]) {
    let (top, left) = (u64::from(block.corner.row), u64::from(block.corner.col));
    if let Some(Template(rows)) = Template::of(&block) {
        let part = frame.meet(Frame::new(top, left, SIDE as u64, SIDE as u64));
        for row in part.top..part.bottom {
            let from =
                &rows[(row - top) as usize][(part.left - left) as usize..][..part.width() as usize];
            for (to, &number) in out[frame.offset(row, part.left)..].iter_mut().zip(from) {
                *to = if number == 0 { block.filler } else { block.first - 1 + u64::from(number) };
            }
        }
    } else if block.level == 0 {
        out[frame.offset(top, left)] = block.filler;
    } else {
        block.quadrants_in(frame).for_each(|quadrant| fill(quadrant, frame, out));
    }
}
