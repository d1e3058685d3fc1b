//! Odds for the next piece that keep a floor in proportion.

use crate::model::{Model, Supply, form::Form};

/// Each copy that a kind lags behind its plan multiplies its odds by e to this power.
const PULL: f64 = 0.5;

/// A kind that has no quota counts as at most so many copies behind or ahead.
const FREE_LAG: f64 = 4.0;

/// A piece that points into the free space fits more often than one that lies along the laid edge,
/// which would give the floor a grain. So the way that is ahead is held back, by up to this lag.
const GRAIN_LAG: f64 = 1.5;

/// A least number is planned this much larger, so that it is reached before the floor is full.
const MARGIN: f64 = 1.25;

pub(super) struct Mix {
    /// For each kind but that of bare cells.
    plans: Vec<Plan>,
    /// The area of all the pieces that are down.
    laid: i64,
    /// How many more of them are higher than wide, than are wider than high.
    grain: i64,
}

struct Plan {
    /// The part of the area that the kind should get, and the area of a whole copy.
    part: f64,
    whole: f64,
    /// The logarithm of its odds while it is on course.
    log_odds: f64,
    most_lag: f64,
    laid: i64,
}

impl Mix {
    pub(super) fn new(model: &Model<'_>) -> Self {
        let kinds = &model.supplies[..model.bare.unwrap_or(model.supplies.len())];
        let cell_area = f64::from(model.puzzle.scale().unit()).powi(2);
        let plan = |(kind, part): (&Supply, f64)| {
            let is_free = kind.share.is_none() && kind.stock.is_none() && kind.least == 0;
            let (whole, most_lag) =
                (kind.cells as f64 * cell_area, if is_free { FREE_LAG } else { f64::MAX });
            Plan { part, whole, log_odds: (part / whole).ln(), most_lag, laid: 0 }
        };
        let plans =
            kinds.iter().zip(parts(kinds, model.puzzle.board.cell_count() as f64)).map(plan);
        let mut mix = Self { plans: plans.collect(), laid: 0, grain: 0 };
        model.fixed.iter().for_each(|&piece| mix.count(model.form(piece), 1));
        mix
    }

    /// Takes note of so many more `copies` of a form.
    #[inline]
    pub(super) fn count(&mut self, form: &Form, copies: i64) {
        if let Some(plan) = self.plans.get_mut(form.kind) {
            plan.laid += copies * form.area as i64;
            self.laid += copies * form.area as i64;
            self.grain += copies * grain(form);
        }
    }

    /// The logarithm of the odds of trying `form` first.
    #[inline]
    pub(super) fn log_odds(&self, form: &Form) -> f64 {
        let Some(plan) = self.plans.get(form.kind) else { return 0.0 };
        let lag = (plan.part * self.laid as f64 - plan.laid as f64) / plan.whole;
        let lead_of_grain = ((self.grain * grain(form)) as f64).clamp(-GRAIN_LAG, GRAIN_LAG);
        plan.log_odds + PULL * (lag.clamp(-plan.most_lag, plan.most_lag) - lead_of_grain)
    }
}

/// 1 if it is higher than wide, −1 if it is wider than high, and otherwise 0.
fn grain(form: &Form) -> i64 {
    form.shape.height().cmp(&form.shape.width()) as i64
}

/// The part of so many `cells` that each kind should get. That goes by their shares, or if there are
/// none, by equal numbers of copies. Those whose stock or least number does not allow it get the
/// nearest that it does, and the others make up for that.
fn parts(kinds: &[Supply], cells: f64) -> Vec<f64> {
    let has_shares = kinds.iter().any(|kind| kind.share.is_some());
    let cells_at = |kind: &Supply, level: f64| {
        let (whole, share) = (kind.cells as f64, f64::from(kind.share.unwrap_or(0)));
        let copies = if has_shares { level * share / whole } else { level };
        copies.max(MARGIN * kind.least as f64).min(kind.stock.unwrap_or(u64::MAX) as f64) * whole
    };
    let total_at = |level: f64| kinds.iter().map(|kind| cells_at(kind, level)).sum::<f64>();

    // Bisects for the level at which the kinds together have the board's cells.
    let (mut low, mut high) = (0.0, cells);
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = f64::midpoint(low, high);
        if total_at(middle) < cells {
            low = middle;
        } else {
            high = middle;
        }
    }
    let total = total_at(high).max(1.0);
    kinds.iter().map(|kind| cells_at(kind, high) / total).collect()
}
