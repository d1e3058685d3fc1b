//! Every way to put a piece on some cells, and what each does to the constraints.
//!
//! This is the model written out for one part of the board, with everything numbered. The complete
//! searches, the sweep and the bounds all work from it.

mod build;
mod fold;
pub(crate) mod order;
pub(crate) mod problem;

use crate::model::{form::Placed, quota::Bounds};
use std::ops::Range;
use tilewright_core::{Cell, Error, Rect, Stop, ensure_memory, ensure_room};

/// The most cells that all possible placements in one region may have together. Past this a search
/// stops with [`Stop::SizeLimit`], though a cover that is found greedily is still improved.
pub const MAX_PLACEMENT_CELLS: usize = 1 << 26;

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) cells: Vec<Cell>,
    numbers: Numbers,
    /// The quotas and the bans that can still matter on those cells.
    pub(crate) constraints: Vec<Constraint>,
    pub(crate) placements: Vec<Placement>,
    /// Those of all placements, one placement after another.
    members: Vec<u32>,
    draws: Vec<Draw>,
    /// It divides the cells of every piece, and so those of every region that can be covered.
    pub(crate) divisor: u32,
    /// For each cell, whether a fold passes near it. The cells of a placement there need not be
    /// neighbours, nor as many as its piece has, so a region with such a cell may have any area.
    pub(crate) seams: Vec<bool>,
}

/// A sum over the placements of a cover, which must lie within bounds.
#[derive(Debug, Clone)]
pub(crate) struct Constraint {
    pub(crate) bounds: Bounds,
    /// The cells that a ban watches. A quota has none.
    pub(crate) watched: Vec<u32>,
}

impl Constraint {
    pub(crate) fn is_ban(&self) -> bool {
        !self.watched.is_empty()
    }
}

#[derive(Debug)]
pub(crate) struct Placement {
    pub(crate) placed: Placed,
    members: Range<u32>,
    draws: Range<u32>,
}

/// What a placement adds to a constraint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Draw {
    pub(crate) constraint: u32,
    pub(crate) amount: u64,
}

impl Table {
    /// It has no placements yet.
    fn on(cells: Vec<Cell>, divisor: u32) -> Result<Self, Error> {
        let (numbers, seams) = (Numbers::new(&cells)?, vec![false; cells.len()]);
        let (constraints, placements, members, draws) = Default::default();
        Ok(Self { cells, numbers, constraints, placements, members, draws, divisor, seams })
    }

    /// Adds a placement, unless it alone draws more than a constraint allows.
    fn push(&mut self, placed: Placed, members: &[u32], draws: &[Draw]) -> Result<(), Error> {
        if draws.iter().any(|it| it.amount > self.constraints[it.constraint as usize].bounds.most) {
            return Ok(());
        }
        if (self.members.len() + members.len()).max(self.draws.len()) > MAX_PLACEMENT_CELLS {
            return Err(Stop::SizeLimit.into());
        }
        let (members, draws) =
            (append(&mut self.members, members)?, append(&mut self.draws, draws)?);
        ensure_room(&mut self.placements, 1)?;
        self.placements.push(Placement { placed, members, draws });
        Ok(())
    }

    /// The numbers of a placement's cells, from the lowest.
    #[inline]
    pub(crate) fn members(&self, placement: &Placement) -> &[u32] {
        &self.members[placement.members.start as usize..placement.members.end as usize]
    }

    #[inline]
    pub(crate) fn draws(&self, placement: &Placement) -> &[Draw] {
        &self.draws[placement.draws.start as usize..placement.draws.end as usize]
    }

    /// The cells and the draws of all placements together.
    pub(crate) fn size(&self) -> usize {
        self.members.len() + self.draws.len()
    }

    /// The place of `cell` in the list of cells.
    #[inline]
    pub(crate) fn number(&self, cell: Cell) -> Option<u32> {
        self.numbers.get(cell)
    }

    /// The numbers of the cells beside the one with this `number`.
    pub(crate) fn neighbours(&self, number: usize) -> impl Iterator<Item = usize> + '_ {
        self.cells[number].neighbours().filter_map(|cell| Some(self.number(cell)? as usize))
    }
}

fn append<T: Copy>(list: &mut Vec<T>, more: &[T]) -> Result<Range<u32>, Error> {
    ensure_room(list, more.len())?;
    list.extend_from_slice(more);
    Ok((list.len() - more.len()) as u32..list.len() as u32)
}

/// The number of each position in the rectangle around the cells, row by row.
#[derive(Debug)]
struct Numbers {
    frame: Rect,
    numbers: Vec<u32>,
}

const ABSENT: u32 = u32::MAX;

impl Numbers {
    fn new(cells: &[Cell]) -> Result<Self, Error> {
        let frame = Rect::around(cells.iter().copied());
        ensure_memory(4 * frame.area() + cells.len() as u64)?;
        let mut all = Self { frame, numbers: vec![ABSENT; frame.area() as usize] };
        for (number, &cell) in (0..).zip(cells) {
            let place = all.place(cell);
            all.numbers[place] = number;
        }
        Ok(all)
    }

    #[inline(always)]
    fn get(&self, cell: Cell) -> Option<u32> {
        let Rect { row, col, height, width } = self.frame;
        let is_inside = cell.row.wrapping_sub(row) < height && cell.col.wrapping_sub(col) < width;
        is_inside.then(|| self.numbers[self.place(cell)]).filter(|&it| it != ABSENT)
    }

    /// Sets `list` to the numbers of `cells`, and returns whether they all have one.
    #[inline(always)]
    fn list(&self, mut cells: impl Iterator<Item = Cell>, list: &mut Vec<u32>) -> bool {
        list.clear();
        cells.all(|cell| self.get(cell).map(|number| list.push(number)).is_some())
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        let Rect { row, col, width, .. } = self.frame;
        (cell.row - row) as usize * width as usize + (cell.col - col) as usize
    }
}
