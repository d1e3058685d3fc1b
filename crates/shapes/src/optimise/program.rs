//! The linear program of a table, in which placements may be taken in fractions.
//!
//! It has a *column* for each placement, and a *row* for each cell and then for each constraint.
//! A *dual* is a price for each row. A placement's *waste*, or reduced cost, is what it costs above
//! the duals of its rows.

use super::prices::Prices;
use crate::table::{Placement, Table};

/// The least and the most that the columns must add up to in one row.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) least: f64,
    pub(super) most: f64,
}

pub(super) struct Program<'a> {
    pub(super) table: &'a Table,
    prices: &'a Prices,
    pub(super) rows: Vec<Row>,
    /// Each constraint is divided by its largest draw, so that all rows are on one scale.
    largest_draws: Vec<f64>,
}

impl<'a> Program<'a> {
    pub(super) fn new(table: &'a Table, prices: &'a Prices) -> Self {
        let mut largest_draws = vec![1.0f64; table.constraints.len()];
        for draw in table.placements.iter().flat_map(|placement| table.draws(placement)) {
            let largest = &mut largest_draws[draw.constraint as usize];
            *largest = largest.max(draw.amount as f64);
        }
        let mut rows = vec![Row { least: 1.0, most: 1.0 }; table.cells.len()];
        for (constraint, largest) in table.constraints.iter().zip(&largest_draws) {
            let most = constraint.bounds.limit().map_or(f64::INFINITY, |most| most as f64);
            rows.push(Row {
                least: constraint.bounds.least as f64 / largest,
                most: most / largest,
            });
        }
        Self { table, prices, rows, largest_draws }
    }

    #[inline]
    pub(super) fn price(&self, placement: &Placement) -> u64 {
        self.prices.of(placement.placed)
    }

    /// The rows of the constraints that a placement draws on, each with its coefficient. In the rows
    /// of its cells that is 1.
    #[inline]
    pub(super) fn draws(
        &self,
        placement: &Placement,
    ) -> impl Iterator<Item = (usize, f64)> + use<'_> {
        self.table.draws(placement).iter().map(|draw| {
            let constraint = draw.constraint as usize;
            (
                self.table.cells.len() + constraint,
                draw.amount as f64 / self.largest_draws[constraint],
            )
        })
    }

    /// The product of a placement's column with `values`, which has one for each row.
    #[inline]
    pub(super) fn weigh(&self, placement: &Placement, values: &[f64]) -> f64 {
        let cells = self.table.members(placement).iter().map(|&cell| values[cell as usize]);
        let draws = self.draws(placement).map(|(row, coefficient)| coefficient * values[row]);
        cells.sum::<f64>() + draws.sum::<f64>()
    }

    #[inline]
    pub(super) fn waste(&self, placement: &Placement, duals: &[f64]) -> f64 {
        self.price(placement) as f64 - self.weigh(placement, duals)
    }
}
