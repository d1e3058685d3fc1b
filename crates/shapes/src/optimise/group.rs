//! Cells that are independent of all others, and so have a bound and a proof of their own.

use super::{beam::sweep, effort::Effort, layout::Layout, pdhg::Iterate, prices::Prices};
use super::{program::Program, relax::Relaxation};
use crate::{model::form::Placed, table::order::Order};
use tilewright_core::{Error, Meter};

/// Each beam on a group is so many times wider than the last.
const WIDENING: u64 = 4;

pub(super) struct Group {
    /// As it lies in the layout.
    pub(super) cover: Vec<Placed>,
    /// One that is cheaper, and has yet to be swapped in.
    pub(super) better: Option<Vec<Placed>>,
    /// No cover costs less.
    pub(super) bound: u64,
    /// The relaxation of the whole group, which each level takes further.
    iterate: Iterate,
}

impl Group {
    pub(super) fn new(cover: Vec<Placed>) -> Self {
        Self { cover, better: None, bound: 0, iterate: Iterate::default() }
    }

    fn cost(&self, prices: &Prices) -> u64 {
        prices.cost(self.better.as_ref().unwrap_or(&self.cover))
    }

    /// Whether a cheaper cover may exist.
    pub(super) fn is_open(&self, prices: &Prices) -> bool {
        self.bound < self.cost(prices)
    }

    /// Takes note that no cover costs less than `bound`.
    pub(super) fn raise_bound(&mut self, bound: u64, prices: &Prices) {
        self.bound = self.bound.max(prices.round_up(bound, self.cost(prices)));
    }

    /// Raises the bound, and tries to beat or to prove the cover.
    pub(super) fn solve(
        &mut self,
        layout: &Layout<'_>,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let prices = layout.prices;
        // A guess at the table's size, so that one that cannot be afforded is not built.
        let work_per_step = 2 * layout.floor.model.form_cells() * self.cover.len() as u64;
        let Some(steps) = effort.whole_steps(work_per_step) else { return Ok(()) };
        let table = layout.table(&self.cover, meter)?;
        let program = Program::new(&table, prices);
        let relaxed =
            Relaxation::new(&program, self.cost(prices), &mut self.iterate, steps, meter)?;
        self.raise_bound(relaxed.bound(), prices);

        // Beams go on, ever wider, while they have cost less than the relaxation did.
        let (mut width, budget) = (effort.whole_width(table.size()), 2 * meter.spent());
        let mut order = Order::across(&table, meter)?;
        if effort.sweeps_backwards() {
            order.reverse();
        }
        while effort.sweeps_whole(order.reach) && self.is_open(prices) {
            let (before, ceiling) = (meter.spent(), prices.next_below(self.cost(prices)));
            let swept = sweep(&program, &relaxed, &order, ceiling, width, meter)?;
            self.better = swept.best.or(self.better.take());
            if swept.is_complete {
                self.bound = self.cost(prices);
            }
            if swept.is_widest || meter.spent() + WIDENING * (meter.spent() - before) > budget {
                break;
            }
            width *= WIDENING as usize;
        }
        Ok(())
    }
}
