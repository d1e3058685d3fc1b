//! Gradient steps towards the optimum of the linear relaxation.
//!
//! Each placement has an *amount*, and each row, which is a cell or a stock, has a *share*. An amount
//! grows while its piece is cheaper than its shares, and a share rises while its cell is short of being
//! covered. These are Chambolle and Pock's steps, reflected and drawn towards the start of their *span*.
//!
//! Most placements soon prove far too dear. So each span takes only those that are in use or could come
//! to be. Fewer placements on a cell also allow longer steps.

use super::relax::{demands, waste};
use crate::model::Model;
use tilewright_core::{Meter, Stop};

/// How much further shares move than amounts, per unit of price per cell.
const WEIGHT: f64 = 4.0;

/// The steps in the first span. Each later one is half as long again, up to the longest.
const FIRST_SPAN: usize = 16;
const LONGEST_SPAN: usize = 256;

/// A placement stays in play if its waste is below this part of the price of a cell, even if its shares
/// have stopped moving.
const MARGIN: f64 = 0.1;

/// A row with fewer placements in play moves no faster, or it would run away while it has none.
const LEAST_DEGREE: f64 = 8.0;

/// Where the steps have got to.
#[derive(Default)]
pub(super) struct Descent {
    shares: Vec<f64>,
    /// How far each share moved in the last span.
    moved: Vec<f64>,
    /// The amounts that are not 0, by placement.
    amounts: Vec<(usize, f64)>,
    span: usize,
}

/// A placement that is in play.
struct Column {
    placement: usize,
    /// Where its rows end in the list of them all.
    end: usize,
    price: f64,
    rate: f64,
    amount: f64,
    at_start: f64,
}

impl Descent {
    /// Takes `steps` more, and returns the shares.
    pub(super) fn go_on(
        &mut self,
        model: &Model,
        prices: &[u64],
        per_cell: f64,
        mut steps: usize,
        meter: &mut Meter,
    ) -> Result<&[f64], Stop> {
        if self.shares.is_empty() {
            self.shares = vec![per_cell; model.cells.len()];
            self.shares.resize(model.cells.len() + model.stock.len(), 0.0);
            (self.moved, self.span) = (vec![per_cell / 4.0; self.shares.len()], FIRST_SPAN);
        }
        while steps > 0 {
            meter.spend(model.size())?;
            let (mut columns, rows) = self.in_play(model, prices, per_cell);
            let span = if steps < 3 * self.span / 2 { steps } else { self.span };
            self.run_span(model, &mut columns, &rows, WEIGHT * per_cell, span, meter)?;
            let in_use = columns.iter().filter(|column| column.amount > 0.0);
            self.amounts = in_use.map(|column| (column.placement, column.amount)).collect();
            (steps, self.span) = (steps - span, LONGEST_SPAN.min(self.span + self.span / 2));
        }
        Ok(&self.shares)
    }

    /// The placements that are in use, or would be worth using if their shares moved half as far again; and
    /// their rows, one after another.
    fn in_play(&self, model: &Model, prices: &[u64], per_cell: f64) -> (Vec<Column>, Vec<u32>) {
        let (mut columns, mut rows) = (Vec::new(), Vec::new());
        let mut amounts = self.amounts.iter().peekable();
        for (index, placement) in model.placements.iter().enumerate() {
            let (members, kind) = (model.members(placement), placement.kind as usize);
            let stock = model.stock[kind].map(|_| (model.cells.len() + kind) as u32);
            let own_rows = || members.iter().copied().chain(stock);
            let amount =
                amounts.next_if(|&&(used, _)| used == index).map_or(0.0, |&(_, amount)| amount);
            let moved: f64 = own_rows().map(|row| self.moved[row as usize]).sum();
            if amount > 0.0
                || waste(model, prices, &self.shares, placement) < moved / 2.0 + MARGIN * per_cell
            {
                rows.extend(own_rows());
                let (price, rate) =
                    (prices[kind] as f64, 1.0 / (WEIGHT * per_cell * (members.len() + 1) as f64));
                columns.push(Column {
                    placement: index,
                    end: rows.len(),
                    price,
                    rate,
                    amount,
                    at_start: amount,
                });
            }
        }
        (columns, rows)
    }

    fn run_span(
        &mut self,
        model: &Model,
        columns: &mut [Column],
        rows: &[u32],
        weight: f64,
        steps: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (shares, cells) = (&mut self.shares, model.cells.len());
        let mut degrees = vec![0.0f64; shares.len()];
        rows.iter().for_each(|&row| degrees[row as usize] += 1.0);
        let rates = Vec::from_iter(degrees.iter().map(|degree| weight / degree.max(LEAST_DEGREE)));
        let (at_start, demands) = (shares.clone(), Vec::from_iter(demands(model)));
        let mut loads = vec![0.0; shares.len()];
        for step in 1..=steps {
            meter.spend(rows.len() + shares.len())?;
            let pull = 1.0 / (step + 1) as f64;
            let next = |old: f64, new: f64, at_start: f64| {
                if step == steps { new } else { (1.0 - pull) * (2.0 * new - old) + pull * at_start }
            };
            loads.fill(0.0);
            let mut start = 0;
            for column in columns.iter_mut() {
                let own = &rows[std::mem::replace(&mut start, column.end)..column.end];
                let waste = column.price - own.iter().map(|&row| shares[row as usize]).sum::<f64>();
                let new = (column.amount - column.rate * waste).max(0.0);
                let load = 2.0 * new - column.amount;
                if load != 0.0 {
                    own.iter().for_each(|&row| loads[row as usize] += load);
                }
                column.amount = next(column.amount, new, column.at_start);
            }
            for row in 0..shares.len() {
                let new = shares[row] + rates[row] * (demands[row] - loads[row]);
                // The share of a stock is a discount.
                let new = if row < cells { new } else { new.min(0.0) };
                shares[row] = next(shares[row], new, at_start[row]);
            }
        }
        self.moved =
            shares.iter().zip(at_start).map(|(share, before)| (share - before).abs()).collect();
        Ok(())
    }
}
