//! A lower bound from the linear relaxation, in which pieces may be used in fractions.
//!
//! The bound needs only good shares, not the relaxation's exact optimum, and must be cheap enough for
//! thousands of windows. So the shares come from a fixed number of [gradient steps](Descent), and
//! are then lowered until no piece undercuts them, which makes the bound true however few steps ran.

use super::descent::Descent;
use crate::model::{Model, Placement};
use tilewright_core::{Error, Meter, ensure_memory};

pub(super) struct Relaxation {
    /// Every cover costs at least this plus the waste of its placements.
    pub(super) base: f64,
    /// For each placement, what it costs above its cells' shares. Never negative.
    pub(super) waste: Vec<f64>,
    /// More than any rounding error in these sums.
    pub(super) tolerance: f64,
}

impl Relaxation {
    /// The bound, given that costs are whole numbers.
    pub(super) fn bound(&self) -> u64 {
        (self.base - self.tolerance).ceil() as u64
    }
}

/// `shares` has an entry for each cell, then one for each kind: a discount, 0 or less, for its stock.
#[inline]
pub(super) fn waste(model: &Model, prices: &[u64], shares: &[f64], placement: &Placement) -> f64 {
    let own: f64 = model.members(placement).iter().map(|&cell| shares[cell as usize]).sum();
    prices[placement.kind as usize] as f64
        - own
        - shares[model.cells.len() + placement.kind as usize]
}

/// Relaxes `model`, whose known cover costs `cost`, by more `steps` of a `descent` that has had no other.
pub(super) fn relax(
    model: &Model,
    prices: &[u64],
    cost: u64,
    descent: &mut Descent,
    steps: usize,
    meter: &mut Meter,
) -> Result<Relaxation, Error> {
    let (cells, rows) = (model.cells.len(), model.cells.len() + model.stock.len());
    // At worst every placement is in play. Each row has eight numbers.
    ensure_memory((64 * (model.placements.len() + rows) + 4 * model.size()) as u64)?;
    let mut shares =
        descent.go_on(model, prices, cost as f64 / cells as f64, steps, meter)?.to_vec();
    lower_until_true(model, prices, &mut shares);
    raise_where_possible(model, prices, &mut shares);

    let terms = || shares.iter().zip(demands(model)).map(|(share, demand)| share * demand);
    let waste = model
        .placements
        .iter()
        .map(|placement| waste(model, prices, &shares, placement).max(0.0))
        .collect();
    let scale = cost as f64 + terms().map(f64::abs).sum::<f64>();
    Ok(Relaxation {
        base: terms().sum(),
        waste,
        tolerance: scale * (1e-12 + 4.0 * f64::EPSILON * shares.len() as f64),
    })
}

/// Lowers the shares under each placement that undercuts them. That only adds to the waste of other
/// placements, so one pass is enough.
fn lower_until_true(model: &Model, prices: &[u64], shares: &mut [f64]) {
    for placement in &model.placements {
        let members = model.members(placement);
        let excess = waste(model, prices, shares, placement).min(0.0);
        members.iter().for_each(|&cell| shares[cell as usize] += excess / members.len() as f64);
    }
}

/// Raises each share by its part of the least waste of the placements over it.
fn raise_where_possible(model: &Model, prices: &[u64], shares: &mut [f64]) {
    let mut room = vec![f64::INFINITY; model.cells.len()];
    for placement in &model.placements {
        let members = model.members(placement);
        let spare = waste(model, prices, shares, placement).max(0.0) / members.len() as f64;
        members.iter().for_each(|&cell| room[cell as usize] = room[cell as usize].min(spare));
    }
    shares.iter_mut().zip(room).for_each(|(share, room)| *share += room);
}

/// The right-hand sides: each cell is covered once, and each kind is used at most its stock.
pub(super) fn demands(model: &Model) -> impl Iterator<Item = f64> + '_ {
    std::iter::repeat_n(1.0, model.cells.len())
        .chain(model.stock.iter().map(|left| left.unwrap_or(0) as f64))
}
