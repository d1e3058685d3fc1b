//! A set of cells and every way to place a piece on them: an exact cover problem.

use crate::puzzle::{Placed, Setup, Stock};
use rustc_hash::FxHashMap;
use std::ops::Range;
use tilewright_core::{Cell, Clock, Rect, Stop, ensure_memory};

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

#[derive(Debug, Clone, Default)]
pub(crate) struct Model {
    /// Line by line across the narrower side.
    pub(crate) cells: Vec<Cell>,
    /// Whether those lines are columns.
    pub(crate) turned: bool,
    /// Sorted by first cell.
    pub(crate) placements: Vec<Placement>,
    members: Vec<u32>,
    pub(crate) stock: Stock,
}

impl Model {
    pub(crate) fn new(
        setup: &Setup<'_>,
        mut cells: Vec<Cell>,
        stock: Stock,
        clock: &Clock<'_>,
    ) -> Result<Self, Stop> {
        let bounds = Rect::around(cells.iter().copied());
        let turned = bounds.width > bounds.height;
        let order = |cell: &Cell| if turned { cell.transposed() } else { *cell };
        cells.sort_unstable_by_key(order);
        let index: FxHashMap<Cell, u32> = cells.iter().copied().zip(0..).collect();
        let firsts: Vec<Cell> = setup
            .forms
            .iter()
            .filter_map(|(_, shape)| shape.cells().iter().copied().min_by_key(order))
            .collect();
        let (mut model, mut steps, mut granted) =
            (Self { turned, stock, ..Self::default() }, 0, 1 << 20);
        for &cell in &cells {
            for (form, &first) in (0..).zip(&firsts) {
                clock.tick(&mut steps)?;
                let kind = setup.kind(form);
                if model.stock[kind] != Some(0)
                    && let Some(placed) =
                        setup.fit(form, first, cell, |other| index.contains_key(&other))
                {
                    model.push(
                        placed,
                        kind as u32,
                        1,
                        setup.cells_of(placed).map(|other| index[&other]),
                    );
                }
            }
            if model.members.len() > granted {
                granted *= 2;
                if granted > MAX_PLACEMENT_CELLS || ensure_memory(granted as u64 * 32).is_err() {
                    return Err(Stop::SizeLimit);
                }
            }
        }
        Ok(Self { cells, ..model })
    }

    /// The same cells and stock, with no placements.
    pub(crate) fn emptied(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            turned: self.turned,
            stock: self.stock.clone(),
            ..Self::default()
        }
    }

    pub(crate) fn push(
        &mut self,
        placed: Placed,
        kind: u32,
        copies: u32,
        members: impl IntoIterator<Item = u32>,
    ) {
        let start = self.members.len();
        self.members.extend(members);
        self.members[start..].sort_unstable();
        self.placements.push(Placement {
            placed,
            kind,
            copies,
            members: start as u32..self.members.len() as u32,
        });
    }

    /// The indexes of a placement's cells, in order.
    #[inline]
    pub(crate) fn members(&self, placement: &Placement) -> &[u32] {
        &self.members[placement.members.start as usize..placement.members.end as usize]
    }

    /// The cells of all placements together.
    pub(crate) fn size(&self) -> usize {
        self.members.len()
    }
}
