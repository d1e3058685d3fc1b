//! The orders in which a beam can fill the cells: line by line, along rows, columns or diagonals.

use super::outline::Outline;
use crate::model::{Model, index_of};
use tilewright_core::{Error, Meter, ensure_memory};

/// A cell's line is its row times the first of these, plus its column times the second.
const DIRECTIONS: [(i64, i64); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// The most lines by which the border is filled ahead of the middle.
const LEAD: i64 = 5;

/// For each cell of a model, its place in the order.
pub(super) struct Order(pub(super) Vec<u32>);

impl Order {
    /// The orders that are worth trying. There are none if the board is too wide for an [`Outline`].
    ///
    /// The pieces that are kept for the finish are compact, and fit badly along a jagged border. So
    /// if there `is_finish`, the border leads, and the last cells lie inside.
    pub(super) fn best(
        model: &Model,
        is_finish: bool,
        meter: &mut Meter,
    ) -> Result<Vec<Self>, Error> {
        ensure_memory(64 * model.cells.len() as u64)?;
        if is_finish {
            let orders = Self::with_short_fronts(model, &depths(model, meter)?, meter)?;
            if !orders.is_empty() {
                return Ok(orders);
            }
        }
        Self::with_short_fronts(model, &vec![0; model.cells.len()], meter)
    }

    /// A much longer front than need be has many more outlines, and finds its faults later.
    fn with_short_fronts(
        model: &Model,
        delays: &[i64],
        meter: &mut Meter,
    ) -> Result<Vec<Self>, Error> {
        let mut orders = Vec::new();
        for direction in DIRECTIONS {
            meter.spend(2 * model.size())?;
            let order = Self::new(model, direction, delays);
            orders.push((order.reach(model), order));
        }
        let shortest = orders.iter().map(|&(reach, _)| reach).min().unwrap_or(0);
        orders.retain(|&(reach, _)| reach <= Outline::CELLS.min(shortest + shortest / 4));
        Ok(orders.into_iter().map(|(_, order)| order).collect())
    }

    /// Each cell comes so many lines late as `delays` says.
    fn new(model: &Model, (per_row, per_col): (i64, i64), delays: &[i64]) -> Self {
        let key = |&index: &usize| {
            let cell = model.cells[index];
            (i64::from(cell.row) * per_row + i64::from(cell.col) * per_col + delays[index], cell)
        };
        let mut order: Vec<usize> = (0..model.cells.len()).collect();
        order.sort_unstable_by_key(key);
        let mut places = vec![0; order.len()];
        for (place, &index) in (0..).zip(&order) {
            places[index] = place;
        }
        Self(places)
    }

    /// The longest stretch of the order that one placement spans.
    fn reach(&self, model: &Model) -> u32 {
        let span = |placement| {
            let places = model.members(placement).iter().map(|&cell| self.0[cell as usize]);
            places.clone().max().unwrap_or(0) - places.min().unwrap_or(0) + 1
        };
        model.placements.iter().map(span).max().unwrap_or(0)
    }
}

/// How far each cell is from the border, up to [`LEAD`].
fn depths(model: &Model, meter: &mut Meter) -> Result<Vec<i64>, Error> {
    let index = index_of(&model.cells, meter)?;
    let mut depths = vec![0; model.cells.len()];
    for depth in 0..LEAD {
        meter.spend(16 * depths.len())?;
        for (place, cell) in model.cells.iter().enumerate() {
            let around = cell.neighbours().filter_map(|other| index.get(&other));
            let as_deep = around.filter(|&&other| depths[other as usize] >= depth).count();
            if as_deep == 4 && depths[place] == depth {
                depths[place] += 1;
            }
        }
    }
    Ok(depths)
}
