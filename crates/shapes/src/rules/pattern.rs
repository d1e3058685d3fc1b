//! One thing that can be put down, with its outline worked out beforehand.

use super::grid::{Axis, Grid, Spot};
use tilewright_core::{Cell, Shape};

/// What a pattern stands for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A piece, whole or cut. So many of its cells were cut off.
    Piece { overhang: usize },
    /// A piece that was already down, and never moves.
    Fixed,
    /// A cell that is left bare.
    Bare,
}

/// Its *anchor* is its first cell in the grid's order. Positions are given as distances from there.
#[derive(Debug)]
pub(super) struct Pattern {
    pub(super) role: Role,
    /// Its index in the catalogue. Bare cells count as one more kind, after the last.
    pub(super) kind: usize,
    pub(super) shape: Shape,
    /// On the puzzle's scale.
    pub(super) area: u64,
    /// Which cell of the shape is the anchor.
    pub(super) anchor: Cell,
    pub(super) cells: Vec<usize>,
    /// Its outer corners, each as the first of the four positions around that point.
    pub(super) corners: Vec<isize>,
    pub(super) sides: Vec<Side>,
}

/// A straight stretch of a pattern's outline.
#[derive(Debug)]
pub(super) struct Side {
    /// The first of the pattern's cells along it, and their number.
    pub(super) first: usize,
    pub(super) length: usize,
    pub(super) axis: Axis,
    /// The distance from each of those cells to its neighbour over the side.
    pub(super) outwards: isize,
}

/// A pattern on the board.
#[derive(Debug, Clone, Copy)]
pub(super) struct Move {
    pub(super) anchor: Spot,
    /// Its index in the site's list.
    pub(super) pattern: u32,
}

impl Pattern {
    /// `shape` must be no higher and no wider than the board.
    pub(super) fn new(grid: Grid, role: Role, kind: usize, shape: Shape, area: u64) -> Self {
        let mut turned: Vec<Cell> = shape.cells().iter().map(|&cell| grid.turn(cell)).collect();
        turned.sort_unstable();
        let spot = |at: &Cell| grid.at(at.row as usize, at.col as usize);
        let cells: Vec<usize> = turned.iter().map(|at| spot(at) - spot(&turned[0])).collect();
        let anchor = grid.turn(turned[0]);
        let (corners, sides) = (corners(grid, &cells), sides(grid, &cells));
        Self { role, kind, shape, area, anchor, cells, corners, sides }
    }

    /// 1 if it is higher than wide, −1 if it is wider than high, and otherwise 0.
    pub(super) fn grain(&self) -> i64 {
        self.shape.height().cmp(&self.shape.width()) as i64
    }

    /// Roughly the memory that it takes.
    pub(super) fn bytes(shape: &Shape) -> u64 {
        512 + 24 * shape.cells().len() as u64
    }
}

fn has(cells: &[usize], at: isize) -> bool {
    usize::try_from(at).is_ok_and(|at| cells.binary_search(&at).is_ok())
}

fn corners(grid: Grid, cells: &[usize]) -> Vec<isize> {
    let down = grid.step(Axis::AcrossLines) as isize;
    let block = [0, 1, down, down + 1];
    let is_outer = |&first: &isize| block.iter().filter(|&&to| has(cells, first + to)).count() == 1;
    let blocks = cells.iter().flat_map(|&cell| block.map(|back| cell as isize - back));
    blocks.filter(is_outer).collect()
}

fn sides(grid: Grid, cells: &[usize]) -> Vec<Side> {
    let mut sides = Vec::new();
    for axis in Axis::BOTH {
        let (along, across) = (grid.step(axis) as isize, grid.step(axis.other()) as isize);
        for outwards in [-across, across] {
            let is_on_side = |at: isize| has(cells, at) && !has(cells, at + outwards);
            for &first in cells {
                let start = first as isize;
                if is_on_side(start) && !is_on_side(start - along) {
                    let length = (0..).take_while(|&i| is_on_side(start + i * along)).count();
                    sides.push(Side { first, length, axis, outwards });
                }
            }
        }
    }
    sides
}
