//! A set of cells and every way to place a piece on them: an exact cover problem.

use crate::setup::{Placed, Setup, Stock};
use num_integer::gcd;
use rustc_hash::FxHashMap;
use std::ops::Range;
use tilewright_core::{Cell, Error, Meter, Rect, Stop, ensure_room};

/// The most cells that all possible placements in one region may have together. Past this a search
/// stops with [`Stop::SizeLimit`], though a cover that is found greedily is still improved.
pub const MAX_PLACEMENT_CELLS: usize = 1 << 26;

#[derive(Debug, Clone)]
pub(crate) struct Placement {
    pub(crate) placed: Placed,
    pub(crate) kind: u32,
    /// The stock that it uses: 1, unless it stands for several symmetric pieces.
    pub(crate) copies: u32,
    members: Range<u32>,
}

/// The direction in which a model lists its cells.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// The shorter lines, which keep the cells of a piece close together in the list.
    pub(crate) fn across(cells: &[Cell]) -> Self {
        let bounds = Rect::around(cells.iter().copied());
        if bounds.width > bounds.height { Self::Columns } else { Self::Rows }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    fn order(self, cell: Cell) -> Cell {
        match self {
            Self::Rows => cell,
            Self::Columns => cell.transposed(),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Model {
    /// Line by line.
    pub(crate) cells: Vec<Cell>,
    /// Sorted by first cell.
    pub(crate) placements: Vec<Placement>,
    members: Vec<u32>,
    pub(crate) stock: Stock,
    /// Whether the stock has just the area of the cells, so that a cover uses all of it.
    pub(crate) needs_whole_stock: bool,
    /// It divides the area of every piece, and so that of every region that can be covered.
    pub(crate) divisor: u32,
    /// For each cell, whether a fold passes near it. The cells of a placement there need not be
    /// neighbours, nor as many as its piece has, so a region with such a cell may have any area.
    pub(crate) seams: Vec<bool>,
}

impl Model {
    /// Fails at a limit, past [`MAX_PLACEMENT_CELLS`], or for lack of memory.
    pub(crate) fn new(
        setup: &Setup<'_>,
        cells: Vec<Cell>,
        stock: Stock,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        Self::along(Lines::across(&cells), setup, cells, stock, meter)
    }

    /// [`Self::new`] with a choice of lines.
    pub(crate) fn along(
        lines: Lines,
        setup: &Setup<'_>,
        mut cells: Vec<Cell>,
        stock: Stock,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let order = |cell: &Cell| lines.order(*cell);
        cells.sort_unstable_by_key(order);
        let index = index_of(&cells, meter)?;
        // Each form that is in stock, with the cell of it that comes first in that order.
        let mut firsts = Vec::new();
        for (number, form) in (0..).zip(&setup.forms) {
            meter.spend(form.shape.cells().len())?;
            if stock[form.kind] != Some(0) {
                let first = form.shape.cells().iter().copied().min_by_key(order);
                firsts.extend(first.map(|first| (number, first)));
            }
        }
        let needs_whole_stock = setup.area_of(&stock) == Some(cells.len() as u128);
        let divisor =
            firsts.iter().map(|&(form, _)| setup.shape(form).cells().len() as u32).fold(0, gcd);
        let seams = vec![false; cells.len()];
        let mut model = Self { stock, needs_whole_stock, divisor, seams, ..Self::default() };
        for &cell in &cells {
            for &(form, first) in &firsts {
                let is_free = |other| index.contains_key(&other);
                if let Some(placed) = setup.fit(form, first, cell, is_free, meter)? {
                    let members = setup.cells_of(placed).map(|other| index[&other]);
                    model.push(placed, setup.kind(form) as u32, 1, members)?;
                }
            }
        }
        Ok(Self { cells, ..model })
    }

    /// The start of a folded model: the same stock, other `cells`, and no placements.
    pub(crate) fn folded_onto(&self, cells: Vec<Cell>) -> Self {
        Self {
            seams: vec![false; cells.len()],
            cells,
            stock: self.stock.clone(),
            needs_whole_stock: self.needs_whole_stock,
            divisor: self.divisor,
            ..Self::default()
        }
    }

    pub(crate) fn push(
        &mut self,
        placed: Placed,
        kind: u32,
        copies: u32,
        members: impl ExactSizeIterator<Item = u32>,
    ) -> Result<(), Error> {
        let start = self.members.len();
        if start + members.len() > MAX_PLACEMENT_CELLS {
            return Err(Stop::SizeLimit.into());
        }
        ensure_room(&mut self.members, members.len())?;
        ensure_room(&mut self.placements, 1)?;
        self.members.extend(members);
        self.members[start..].sort_unstable();
        self.placements.push(Placement {
            placed,
            kind,
            copies,
            members: start as u32..self.members.len() as u32,
        });
        Ok(())
    }

    /// The indexes of a placement's cells, in order.
    #[inline]
    pub(crate) fn members(&self, placement: &Placement) -> &[u32] {
        &self.members[placement.members.start as usize..placement.members.end as usize]
    }

    /// The placements whose first cell is `cell`.
    pub(crate) fn starting_at(&self, cell: u32) -> &[Placement] {
        let before = |cell| self.placements.partition_point(|it| self.members(it)[0] < cell);
        &self.placements[before(cell)..before(cell + 1)]
    }

    /// The longest stretch of the list of cells that one placement spans.
    pub(crate) fn reach(&self) -> u32 {
        let span = |members: &[u32]| members[members.len() - 1] - members[0] + 1;
        self.placements.iter().map(|placement| span(self.members(placement))).max().unwrap_or(0)
    }

    /// The cells of all placements together.
    pub(crate) fn size(&self) -> usize {
        self.members.len()
    }
}

/// Where each of `cells` is in that list.
pub(crate) fn index_of(cells: &[Cell], meter: &mut Meter) -> Result<FxHashMap<Cell, u32>, Error> {
    let mut index = FxHashMap::default();
    ensure_room(&mut index, cells.len())?;
    for (&cell, place) in cells.iter().zip(0..) {
        meter.spend(1)?;
        index.insert(cell, place);
    }
    Ok(index)
}
