//! A lower bound from the linear [program](super::program), and the waste of each placement.
//!
//! Take any duals under which no waste is below 0. A cover costs its waste, plus each row's sum times
//! its dual, and the second part is at least what it is with each sum at the end that favours it.
//!
//! That needs only good duals, not the best, and must be cheap enough for thousands of windows. So they
//! come from a fixed number of [gradient steps](super::pdhg), and are then lowered until no placement
//! undercuts them, which makes the bound true however few steps ran.

use super::{pdhg::Iterate, program::Program};
use tilewright_core::{Error, Meter, ensure_memory};

pub(super) struct Relaxation {
    /// Every cover costs at least this plus the waste of its placements. It allows for rounding errors.
    pub(super) base: f64,
    /// For each placement. Never negative.
    pub(super) waste: Vec<f64>,
}

impl Relaxation {
    /// Takes `iterate` so many `steps` further on a program that has a cover of this `cost`.
    pub(super) fn new(
        program: &Program<'_>,
        cost: u64,
        iterate: &mut Iterate,
        steps: usize,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let (table, rows) = (program.table, &program.rows);
        // At worst every column is active. Each column and each row has eight numbers.
        ensure_memory((64 * (table.placements.len() + rows.len()) + 8 * table.size()) as u64)?;
        let per_cell = cost as f64 / table.cells.len() as f64;
        let mut duals = iterate.advance(program, per_cell, steps, meter)?.to_vec();
        lower_until_true(program, &mut duals);
        raise_where_possible(program, &mut duals);

        let pairs = || duals.iter().zip(rows);
        let terms =
            || pairs().map(|(&dual, row)| dual * if dual < 0.0 { row.most } else { row.least });
        let scale = cost as f64 + terms().map(f64::abs).sum::<f64>();
        let rounding = scale * (1e-12 + 4.0 * f64::EPSILON * rows.len() as f64);
        let waste = table.placements.iter().map(|it| program.waste(it, &duals).max(0.0)).collect();
        Ok(Self { base: terms().sum::<f64>() - rounding, waste })
    }

    /// The bound, given that costs are whole numbers.
    pub(super) fn bound(&self) -> u64 {
        self.base.ceil() as u64
    }
}

/// Lowers the duals of the cells under each placement that undercuts them. That only adds to the waste
/// of other placements, so one pass is enough.
fn lower_until_true(program: &Program<'_>, duals: &mut [f64]) {
    for placement in &program.table.placements {
        let members = program.table.members(placement);
        let excess = program.waste(placement, duals).min(0.0);
        members.iter().for_each(|&cell| duals[cell as usize] += excess / members.len() as f64);
    }
}

/// Raises each cell's dual by its part of the least waste of the placements over it.
fn raise_where_possible(program: &Program<'_>, duals: &mut [f64]) {
    let mut room = vec![f64::INFINITY; program.table.cells.len()];
    for placement in &program.table.placements {
        let members = program.table.members(placement);
        let spare = program.waste(placement, duals).max(0.0) / members.len() as f64;
        members.iter().for_each(|&cell| room[cell as usize] = room[cell as usize].min(spare));
    }
    duals.iter_mut().zip(room).for_each(|(dual, room)| *dual += room);
}
