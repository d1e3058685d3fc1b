//! The parts of a board that can be solved apart.

use crate::floor::Floor;
use crate::model::quota::{Bounds, Quota};
use crate::model::{Model, form::Placed};
use std::collections::BTreeMap;
use tilewright_core::{Cell, Error, Meter, ensure_memory, ensure_room};

/// Cells to cover, and what the pieces on them must and may add to each quota.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    /// In the order of the model's lines.
    pub(crate) cells: Vec<Cell>,
    pub(crate) quotas: Vec<Bounds>,
    /// Whether its cover is to be copied to other places, where a cut piece could not lie.
    pub(crate) is_for_whole_pieces: bool,
}

impl Part {
    pub(crate) fn new(model: &Model<'_>, mut cells: Vec<Cell>, quotas: Vec<Bounds>) -> Self {
        cells.sort_unstable_by_key(|&cell| model.lines.key(cell));
        Self { cells, quotas, is_for_whole_pieces: false }
    }

    /// All that is left to do on `start`.
    pub(crate) fn whole(start: &Floor<'_>) -> Result<Self, Error> {
        let mut cells = Vec::new();
        ensure_room(&mut cells, start.model.free.cell_count() as usize)?;
        cells.extend(start.model.free.cells());
        Ok(Self::new(&start.model, cells, start.quotas_left(&[])))
    }

    /// The same, in parts that no constraint joins. Those are the regions if there are no constraints,
    /// and the cells of each value if every quota keeps to one.
    pub(crate) fn independent(start: &Floor<'_>, meter: &mut Meter) -> Result<Vec<Self>, Error> {
        let model = &*start.model;
        let homes: Option<Vec<u32>> = model.quotas.iter().map(|quota| home(model, quota)).collect();
        let Some(homes) = homes.filter(|_| model.bans.is_empty()) else {
            return Ok(vec![Self::whole(start)?]);
        };
        if homes.is_empty() {
            let regions = regions(model, meter)?;
            ensure_memory((regions.len() * size_of::<Self>()) as u64)?;
            return Ok(regions.into_iter().map(|cells| Self::new(model, cells, vec![])).collect());
        }
        // A value that the board lacks has a part too, since its quotas may ask for something.
        let mut named = BTreeMap::from_iter(homes.iter().map(|&home| (Some(home), Vec::new())));
        for cell in model.free.cells() {
            meter.spend(8)?;
            let cells = named.entry(model.homes.name(model.value(cell))).or_default();
            ensure_room(cells, 1)?;
            cells.push(cell);
        }
        let left = start.quotas_left(&[]);
        ensure_memory((named.len() * size_of_val(&left[..])) as u64)?;
        let part = |(name, cells)| {
            let own = |(&bounds, &home)| if Some(home) == name { bounds } else { Bounds::ANY };
            Self::new(model, cells, left.iter().zip(&homes).map(own).collect())
        };
        Ok(named.into_iter().map(part).collect())
    }

    /// What would be left of the quotas with `pieces` laid.
    pub(crate) fn quotas_after(&self, pieces: &[Placed], model: &Model<'_>) -> Vec<Bounds> {
        let mut left = self.quotas.clone();
        for &(quota, amount) in pieces.iter().flat_map(|&piece| &model.form(piece).draws) {
            left[quota] = left[quota].after(amount);
        }
        left
    }

    /// Whether `pieces` cover it all, and give each quota enough.
    pub(crate) fn is_finished_by(&self, pieces: &[Placed], model: &Model<'_>) -> bool {
        model.cells_under(pieces) == self.cells.len()
            && self.quotas_after(pieces, model).iter().all(|left| left.least == 0)
    }

    /// Whether it is a puzzle in the usual sense, most of whose pieces exist only once or twice.
    /// Then what matters most about a partial cover is which pieces it has used.
    pub(crate) fn has_scarce_pieces(&self, model: &Model<'_>) -> bool {
        let mut scarce = vec![0; model.supplies.len()];
        for (quota, left) in model.quotas.iter().zip(&self.quotas) {
            if let ([(kind, _)], ..=2) = (&quota.weights[..], left.most) {
                scarce[*kind] = left.most * model.supplies[*kind].cells;
            }
        }
        2 * scarce.iter().sum::<u64>() >= self.cells.len() as u64
    }

    /// About how many cells all its placements have together.
    pub(crate) fn table_size(&self, model: &Model<'_>) -> u64 {
        self.cells.len() as u64 * model.form_cells()
    }
}

/// The value that all kinds of `quota` keep to, if there is one.
fn home(model: &Model<'_>, quota: &Quota) -> Option<u32> {
    let mut homes = quota.weights.iter().map(|&(kind, _)| model.homes.of(kind));
    let first = homes.next()??;
    homes.all(|home| home == Some(first)).then_some(first)
}

/// The connected sets of free cells of one value. Each starts with its first cell in reading order.
pub(crate) fn regions(model: &Model<'_>, meter: &mut Meter) -> Result<Vec<Vec<Cell>>, Error> {
    let board = &*model.free;
    // At worst every cell is a region, and so a small block of memory.
    ensure_memory(board.area() / 8 + board.cell_count() * 32)?;
    let (mut seen, mut regions) = (board.cleared(), Vec::new());
    for start in board.cells() {
        if seen.contains(start) {
            continue;
        }
        let belongs =
            |cell: &Cell| board.contains(*cell) && model.value(*cell) == model.value(start);
        // It grows by whole runs of a row, so that a plain shape comes out in reading order.
        let (mut region, mut seeds) = (Vec::new(), vec![start]);
        while let Some(Cell { row, col }) = seeds.pop() {
            if seen.contains(Cell::new(row, col)) {
                continue;
            }
            let before =
                (0..col).rev().take_while(|&col| belongs(&Cell::new(row, col))).count() as u32;
            for cell in (col - before..).map(|col| Cell::new(row, col)).take_while(belongs) {
                meter.spend(4)?;
                seen.insert_word(cell, 1);
                ensure_room(&mut region, 1)?;
                region.push(cell);
                for row in [row + 1, row.wrapping_sub(1)] {
                    let (next, beside) =
                        (Cell::new(row, cell.col), Cell::new(row, cell.col.wrapping_sub(1)));
                    let starts_run = cell.col == col - before || !belongs(&beside);
                    if starts_run && belongs(&next) && !seen.contains(next) {
                        ensure_room(&mut seeds, 1)?;
                        seeds.push(next);
                    }
                }
            }
        }
        ensure_room(&mut regions, 1)?;
        regions.push(region);
    }
    Ok(regions)
}
