//! Constraints on how much of some kinds a layout has.

use super::form::Form;
use num_integer::gcd;
use tilewright_core::Error;

/// The values that a sum may have. A `most` of [`Self::NO_LIMIT`] stands for none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) least: u64,
    pub(crate) most: u64,
}

impl Bounds {
    pub(crate) const NO_LIMIT: u64 = u64::MAX;
    pub(crate) const ANY: Self = Self { least: 0, most: Self::NO_LIMIT };

    pub(crate) fn limit(self) -> Option<u64> {
        (self.most != Self::NO_LIMIT).then_some(self.most)
    }

    /// Those of what is yet to come, if the sum is at `total`.
    pub(crate) fn after(self, total: u64) -> Self {
        let most = self.limit().map_or(Self::NO_LIMIT, |most| most.saturating_sub(total));
        Self { least: self.least.saturating_sub(total), most }
    }

    /// The whole numbers that lie within these bounds times the fraction `above / below`.
    pub(crate) fn scaled(self, above: u64, below: u64) -> Self {
        let (times, below) = (|end: u64| u128::from(end) * u128::from(above), u128::from(below));
        let most = self.limit().map_or(Self::NO_LIMIT, |most| (times(most) / below) as u64);
        Self { least: times(self.least).div_ceil(below) as u64, most }
    }
}

/// What a quota counts of each piece.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Measure {
    Copies,
    Area,
}

/// A weighted sum over the pieces of a layout, which must lie within bounds.
#[derive(Debug)]
pub(crate) struct Quota {
    pub(crate) bounds: Bounds,
    measure: Measure,
    /// The kinds that count, each with its weight.
    pub(crate) weights: Vec<(usize, u64)>,
    /// The amount and the cells of the form that adds the most to the sum for each of its cells.
    densest: (u64, u64),
    /// Each unit by which the sum falls short will take at least this area, and no other quota claims
    /// the same.
    pub(crate) claim: u64,
}

impl Quota {
    /// The weighted sum over all of a board must fit in 63 bits.
    pub(crate) fn new(bounds: Bounds, measure: Measure, weights: Vec<(usize, u64)>) -> Self {
        Self { bounds, measure, weights, densest: (0, 1), claim: 0 }
    }

    /// Pieces on so many `cells` add no more to the sum.
    pub(crate) fn highest_sum(&self, cells: usize) -> u64 {
        let (amount, per_cells) = self.densest;
        (u128::from(amount) * cells as u128 / u128::from(per_cells)).min(u64::MAX.into()) as u64
    }

    /// Fails unless a sum of up to `highest` can be kept.
    pub(crate) fn ensure_fits(highest: u128) -> Result<u64, Error> {
        let (what, advice) = ("the area times the shares", "use smaller shares, or a larger unit");
        Error::at_most(what, highest, u64::MAX / 4, advice).map(|()| highest as u64)
    }
}

/// Writes into each of `forms` what it adds to the `quotas`, which are first put in lowest terms.
pub(super) fn link(quotas: &mut [Quota], forms: &mut [Form], kinds: usize) {
    let mut forms_of = vec![Vec::new(); kinds];
    forms.iter().enumerate().for_each(|(number, form)| forms_of[form.kind].push(number));
    let mut has_claim = vec![false; kinds];
    // The later quotas of a kind, such as its share, tend to ask for more.
    for (index, quota) in quotas.iter_mut().enumerate().rev() {
        let mut amounts = Vec::new();
        for &(kind, weight) in quota.weights.iter().filter(|&&(_, weight)| weight > 0) {
            amounts.extend(forms_of[kind].iter().map(|&number| match quota.measure {
                Measure::Copies => (number, weight),
                Measure::Area => (number, weight * forms[number].area),
            }));
        }
        let unit = amounts.iter().map(|&(_, amount)| amount).fold(0, gcd).max(1);
        quota.bounds = quota.bounds.scaled(1, unit);
        let mut least_area = None;
        for (number, amount) in amounts {
            let (form, amount) = (&mut forms[number], amount / unit);
            form.draws.insert(0, (index, amount));
            let cells = form.cells.len() as u64;
            if quota.highest_sum(cells as usize) < amount {
                quota.densest = (amount, cells);
            }
            least_area = Some(least_area.unwrap_or(u64::MAX).min(form.area / amount));
        }
        if let [(kind, _)] = quota.weights[..]
            && !std::mem::replace(&mut has_claim[kind], true)
        {
            quota.claim = least_area.unwrap_or(0);
        }
    }
}
