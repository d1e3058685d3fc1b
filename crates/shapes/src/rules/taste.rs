//! Random choices that keep a floor in proportion, or cheap.

use super::pattern::{Pattern, Role};
use super::quota::{Quota, Quotas};
use super::{floor::Floor, walk::Guide};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each copy that a kind lags behind its plan multiplies its odds by e to this power.
const PULL: f64 = 0.5;

/// A kind that has no quota counts as at most so many copies behind or ahead.
const FREE_LAG: f64 = 4.0;

/// A piece that points into the free space fits more often than one that lies along the laid edge,
/// which would give the floor a grain. So the way that is ahead is held back, by up to this lag.
const GRAIN_LAG: f64 = 1.5;

/// A least number is planned this much larger, so that it is reached before the floor is full.
const MARGIN: f64 = 1.25;

/// When saving, a piece that costs twice as much for its area has odds of 2 to this power against it.
const THRIFT: f64 = 5.0;

pub(super) struct Taste {
    pub(super) rng: ChaCha8Rng,
    /// For each kind, the part of the area that it should get.
    plan: Vec<f64>,
    /// Whether to go by price, and not by the plan.
    pub(super) saves: bool,
    /// No floor that must cost more than this is wanted.
    pub(super) ceiling: u64,
    /// Scratch space for [`Guide::order`].
    ranks: Vec<(usize, f64, u32)>,
}

impl Taste {
    pub(super) fn new(quotas: &Quotas, seed: u64) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self { rng, plan: plan(quotas), saves: false, ceiling: u64::MAX, ranks: Vec::new() }
    }

    /// The logarithm of the odds of trying `pattern` first.
    fn liking(&self, floor: &Floor, pattern: &Pattern) -> f64 {
        let (quotas, area) = (&floor.site.quotas, pattern.area as f64);
        if self.saves {
            // Where pieces are free, this prefers the larger.
            return -THRIFT * ((quotas.price(pattern) as f64).max(0.5) / area).ln();
        }
        let (quota, part) = (&quotas.of[pattern.kind], self.plan[pattern.kind]);
        let bare = floor.tally.used[quotas.of.len() - 1].area;
        let due = part * (quotas.area - floor.tally.free - bare) as f64;
        let lag = (due - floor.tally.used[pattern.kind].area as f64) / quota.whole as f64;
        let is_bound = quota.share.is_some() || quota.copies != (0..=u64::MAX);
        let lag = if is_bound { lag } else { lag.clamp(-FREE_LAG, FREE_LAG) };
        let lead_of_grain = ((floor.grain * pattern.grain()) as f64).clamp(-GRAIN_LAG, GRAIN_LAG);
        (part / quota.whole as f64).ln() + PULL * (lag - lead_of_grain)
    }
}

impl Guide for Taste {
    /// The less is cut off the sooner, and a bare cell last. Among equals the order is that of drawing
    /// them one by one by their odds, which comes to sorting by liking plus Gumbel noise.
    fn order(&mut self, floor: &Floor, options: &mut [u32]) {
        self.ranks.clear();
        for &number in &*options {
            let pattern = floor.site.pattern(number);
            let loss = match pattern.role {
                Role::Piece { overhang } => overhang,
                Role::Fixed | Role::Bare => usize::MAX,
            };
            let noise = -(-self.rng.random::<f64>().ln()).ln();
            self.ranks.push((loss, self.liking(floor, pattern) + noise, number));
        }
        self.ranks.sort_by(|a, b| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)));
        for (option, rank) in options.iter_mut().zip(&self.ranks) {
            *option = rank.2;
        }
    }

    fn is_promising(&self, floor: &Floor) -> bool {
        floor.tally.least_cost(&floor.site.quotas) <= self.ceiling
    }
}

/// Kinds get area by their shares, or if there are none, equal numbers of copies. Those whose stock
/// or least number does not allow that get the nearest that it does, and the others make up for it.
fn plan(quotas: &Quotas) -> Vec<f64> {
    let kinds = &quotas.of[..quotas.of.len() - 1];
    let has_shares = kinds.iter().any(|quota| quota.share.is_some());
    let area_at = |quota: &Quota, level: f64| {
        let whole = quota.whole as f64;
        let copies =
            if has_shares { level * f64::from(quota.share.unwrap_or(0)) / whole } else { level };
        let (least, most) = (*quota.copies.start() as f64, *quota.copies.end() as f64);
        copies.max(MARGIN * least).min(most) * whole
    };
    let total_at = |level: f64| kinds.iter().map(|quota| area_at(quota, level)).sum::<f64>();

    // Bisects for the level at which the kinds together have the board's area.
    let (mut low, mut high) = (0.0, quotas.area as f64);
    for _ in 0..100 {
        let middle = f64::midpoint(low, high);
        if total_at(middle) < quotas.area as f64 {
            low = middle;
        } else {
            high = middle;
        }
    }
    let total = total_at(high).max(1.0);
    kinds.iter().map(|quota| area_at(quota, high) / total).chain([0.0]).collect()
}
