//! The kinds that have shares divide the area that they cover, and each gets its due within a quarter.
//!
//! Say that a kind has `s` of all `S` shares and covers `a` of the board's area `T`, and that the kinds
//! with no share cover `N`, bare cells included. The rule is `3s(T − N) ≤ 4Sa ≤ 5s(T − N)`. With `N`
//! taken to the other side, those are two quotas. If `N` must be 0, they are one.

use super::rule::Rule;
use crate::model::Model;
use crate::model::quota::{Bounds, Measure, Quota};
use crate::{found::Found, symmetry::Mapping};
use tilewright_core::{Meter, Reason};

pub(super) struct Shares;

impl Rule for Shares {
    fn constrain(&self, model: &mut Model<'_>, meter: &mut Meter) -> Found<()> {
        let kinds = || model.supplies.iter().enumerate();
        let sharers =
            Vec::from_iter(kinds().filter_map(|(kind, it)| Some((kind, u64::from(it.share?)))));
        if sharers.len() < 2 {
            return Ok(());
        }
        let others = kinds().filter(|(_, it)| it.share.is_none() && it.stock != Some(0));
        let others = Vec::from_iter(others.map(|(kind, _)| kind));
        let total = model.puzzle.scale().area(model.puzzle.board.cells());
        let quarters = 4 * sharers.iter().map(|&(_, share)| share).sum::<u64>();
        let due = |parts: u64, share: u64| u128::from(parts * share) * u128::from(total);
        for (kind, share) in sharers {
            meter.spend(model.forms.len())?;
            let least = if others.is_empty() { due(3, share).div_ceil(quarters.into()) } else { 0 };
            let most = (due(5, share) / u128::from(quarters)).min(total.into());
            let area = Bounds { least: least as u64, most: most as u64 };
            ensure_reachable(model, kind, area)?;
            if others.is_empty() {
                model.quotas.push(Quota::new(area, Measure::Area, vec![(kind, 1)]));
                continue;
            }
            Quota::ensure_fits(due(2, quarters))?;
            let quota = |parts: u64, bounds| {
                let weights = others.iter().map(|&other| (other, parts * share));
                Quota::new(bounds, Measure::Area, weights.chain([(kind, quarters)]).collect())
            };
            model.quotas.push(quota(3, Bounds { least: due(3, share) as u64, ..Bounds::ANY }));
            model.quotas.push(quota(5, Bounds { most: due(5, share) as u64, ..Bounds::ANY }));
        }
        Ok(())
    }

    /// A mapping swaps only kinds that have the same shares.
    fn keeps(&self, _: &Mapping, _: &Model<'_>) -> bool {
        true
    }
}

/// Fails unless some number of copies of `kind` that may be used can cover such an `area`.
fn ensure_reachable(model: &Model<'_>, kind: usize, area: Bounds) -> Found<()> {
    let (supply, listed) = (&model.supplies[kind], &model.puzzle.catalogue.kinds()[kind]);
    let whole = model.puzzle.scale().whole_area(&listed.shape);
    let areas = model.forms.iter().filter(|form| form.kind == kind).map(|form| form.area);
    let fewest = area.least.div_ceil(whole).max(supply.least);
    let most = (area.most / areas.min().unwrap_or(whole)).min(supply.stock.unwrap_or(u64::MAX));
    if fewest > most { Err(Reason::Share { name: listed.name.clone() }.into()) } else { Ok(()) }
}
