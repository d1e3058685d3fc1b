//! A 2^k board of piece numbers in memory.

use crate::memory::{Memory, zeroed};
use crate::{Corner, Tromino, block::pieces_in};
use std::ops::{ControlFlow, Deref, DerefMut};
use tilewright_core::{Cell, Error, Layout, Piece, RowPart, Size, ensure_memory};

/// The largest k whose piece numbers fit in `u32`. Past it, use [`crate::cover`].
pub const MAX_K: u32 = 16;

fn checked_side(k: u32) -> Result<u64, Error> {
    Error::at_most(
        "k for a 2^k board held in memory",
        k,
        MAX_K,
        "use the auto method, which streams",
    )?;
    Ok(1 << k)
}

/// The side of a 2^k board, once the hole and the buffer are found to suit it.
pub(crate) fn side_of(k: u32, hole: Cell, board: &[u32]) -> Result<usize, Error> {
    let side = checked_side(k)?;
    Size::new(side, side).ensure_contains(hole)?;
    let (expected, found) = (side * side, board.len() as u64);
    if expected == found { Ok(side as usize) } else { Err(Error::Length { expected, found }) }
}

/// A zeroed buffer for a 2^k board. On Linux it asks for huge pages, which make the first write
/// several times cheaper than to a `Vec`. Once filled, it can be read as a [`Layout`].
///
/// ```
/// use tilewright_tromino::{stamped, Cell, Grid};
///
/// let mut grid = Grid::new(10)?;
/// stamped(10, Cell::new(0, 0), &mut grid)?;
/// assert_eq!(grid[512 * 1024 + 512], 1);
/// # Ok::<(), tilewright_tromino::Error>(())
/// ```
#[derive(Debug)]
pub struct Grid {
    k: u32,
    memory: Memory,
}

impl Grid {
    /// Fails if `k` is above [`MAX_K`] or the memory is not there.
    pub fn new(k: u32) -> Result<Self, Error> {
        let bytes = checked_side(k)?.pow(2) * 4;
        ensure_memory(bytes)?;
        let memory = zeroed(bytes as usize).ok_or(Error::OutOfMemory { bytes })?;
        Ok(Self { k, memory })
    }
}

impl Deref for Grid {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        bytemuck::cast_slice(&self.memory)
    }
}

impl DerefMut for Grid {
    fn deref_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.memory)
    }
}

impl Layout for Grid {
    fn size(&self) -> Size {
        Size::new(1 << self.k, 1 << self.k)
    }

    fn count(&self) -> u64 {
        pieces_in(self.k)
    }

    /// The 2×2 blocks in which exactly three cells share a number, in reading order.
    fn pieces(&self) -> Box<dyn Iterator<Item = Piece<'_>> + '_> {
        let (side, cells): (usize, &[u32]) = (1 << self.k, self);
        let blocks = tilewright_core::Rect::new(0, 0, side as u32 - 1, side as u32 - 1).cells();
        Box::new(blocks.filter_map(move |block| {
            let at = block.row as usize * side + block.col as usize;
            let four = [at, at + 1, at + side, at + side + 1].map(|i| cells[i]);
            let number = if four[0] == four[1] { four[0] } else { four[2] };
            let mut others =
                Corner::ALL.into_iter().filter(|&corner| four[corner as usize] != number);
            let missing = others.next().filter(|_| others.next().is_none())?;
            Some(Tromino { number: number.into(), block, missing }.piece())
        }))
    }

    fn numbers(&self, visit: &mut dyn FnMut(RowPart<'_>) -> ControlFlow<()>) -> ControlFlow<()> {
        self.chunks(1 << self.k).try_for_each(|row| {
            visit(RowPart {
                numbers: &row.iter().map(|&n| n.into()).collect::<Vec<_>>(),
                ends_row: true,
            })
        })
    }
}
