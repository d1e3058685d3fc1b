//! Weights under which the board is heavier than its pieces can be.
//!
//! Take placements in any amounts of at least 0, and come as close to a cover as they can, in the
//! sense of least squares. Call what each class still lacks its weight. No placement weighs more
//! than 0, or more of it would come closer. Those in use weigh exactly 0, so the board weighs just
//! what is lacking does: the sum of the squares of the weights. If that is not 0, it is a proof.
//!
//! The amounts are found by adjusting one at a time, in floating point. The weights are then rounded
//! to whole numbers, as small as will do, and only these are trusted.

use super::equations::{Column, Equations, Proof, weigh};
use tilewright_core::{Meter, Stop};

/// Each adjustment goes this many times as far as would be best for it alone. Below 2 the whole
/// still settles, and much sooner than at 1.
const OVERSHOOT: f64 = 1.5;

/// With less than this lacking, the equations count as solved.
const SOLVED: f64 = 1e-7;

/// The largest weights that are tried.
const SCALES: [u32; 18] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 16, 24, 48, 99, 256, 999, 9999, 999_999];

/// A proof with small weights, if one turns up in so many `passes` over the columns.
pub(super) fn proof(
    equations: &Equations<'_>,
    passes: usize,
    meter: &mut Meter,
) -> Result<Option<Proof>, Stop> {
    let (mut fit, size) = (Fit::new(equations), equations.size());
    for _ in 0..passes {
        meter.spend(2 * size)?;
        fit.pass();
        if fit.lacking.iter().map(|lack| lack * lack).sum::<f64>() < SOLVED {
            return Ok(None);
        }
    }
    let most = fit.lacking.iter().fold(0.0, |most, lack| lack.abs().max(most));
    for scale in SCALES {
        meter.spend(2 * size)?;
        let whole = |lack: &f64| (lack / most * f64::from(scale)).round() as i64;
        if let Some(proof) = made_true(equations, fit.lacking.iter().map(whole).collect()) {
            return Ok(Some(proof));
        }
    }
    Ok(None)
}

/// Amounts of the columns, and how far they are from a cover.
struct Fit<'a> {
    equations: &'a Equations<'a>,
    amounts: Vec<f64>,
    /// For each class, its cells less those that are covered.
    lacking: Vec<f64>,
    /// For each kind that can run out, its stock less what is used.
    unused: Vec<Option<f64>>,
}

impl<'a> Fit<'a> {
    fn new(equations: &'a Equations<'a>) -> Self {
        Self {
            equations,
            amounts: vec![0.0; equations.columns.len()],
            lacking: equations.board.iter().map(|&cells| cells as f64).collect(),
            unused: equations.stock.iter().map(|stock| stock.map(|stock| stock as f64)).collect(),
        }
    }

    /// Adjusts each amount once. A kind's stock is one more equation, like that of a class.
    fn pass(&mut self) {
        for (Column { terms, kind, .. }, amount) in
            self.equations.columns.iter().zip(&mut self.amounts)
        {
            let (mut pull, mut inertia) = (0.0, 0.0);
            for &(class, cells) in terms {
                pull += cells as f64 * self.lacking[class];
                inertia += (cells * cells) as f64;
            }
            if let Some(unused) = self.unused[*kind] {
                // Stock that is left over is a fault only if all of it is needed.
                pull += if self.equations.is_forced { unused } else { unused.min(0.0) };
                inertia += 1.0;
            }
            let change = (OVERSHOOT * pull / inertia).max(-*amount);
            if change != 0.0 {
                *amount += change;
                terms
                    .iter()
                    .for_each(|&(class, cells)| self.lacking[class] -= change * cells as f64);
                self.unused[*kind] = self.unused[*kind].map(|unused| unused - change);
            }
        }
    }
}

/// Lowers `weights` until no unlimited piece weighs more than 0, and sees if the board is still too
/// heavy. Lowering never makes another piece heavier, so one pass is enough.
fn made_true(equations: &Equations<'_>, mut weights: Vec<i64>) -> Option<Proof> {
    let is_unlimited = |column: &&Column| equations.stock[column.kind].is_none();
    for Column { terms, .. } in equations.columns.iter().filter(is_unlimited) {
        let excess = weigh(terms, &weights);
        if excess > 0 {
            let &(heaviest, cells) = terms.iter().max_by_key(|&&(class, _)| weights[class])?;
            weights[heaviest] -= num_integer::div_ceil(excess, cells);
        }
    }
    let mut heaviest: Vec<Option<i64>> = vec![None; equations.stock.len()];
    for Column { terms, kind, .. } in &equations.columns {
        heaviest[*kind] = heaviest[*kind].max(Some(weigh(terms, &weights)));
    }
    // A copy that need not be used may count as 0 instead.
    let least = if equations.is_forced { i64::MIN } else { 0 };
    let kinds: Vec<i64> = heaviest.iter().map(|weight| weight.unwrap_or(0).max(least)).collect();
    let (board, pieces) = equations.totals(&weights, &kinds);
    (board > pieces).then_some(Proof { weights, modulus: 0, kinds })
}
