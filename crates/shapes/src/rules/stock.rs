//! Each kind is used no more often than its stock allows, and no less than its least number.
//!
//! Counting cells often narrows that. If the stock has just the board's area, for one, then every
//! piece is needed, and the search can branch on the one that has the fewest places left.

use super::rule::Rule;
use crate::model::quota::{Bounds, Measure, Quota};
use crate::model::{Model, Supply};
use crate::{found::Found, symmetry::Mapping};
use tilewright_core::{Meter, Reason};

pub(super) struct Stock;

impl Rule for Stock {
    fn constrain(&self, model: &mut Model<'_>, _: &mut Meter) -> Found<()> {
        let cells = u128::from(model.puzzle.board.cell_count());
        // The fewest and the most cells that the copies of a kind can cover.
        let smallest = |it: &Supply| u128::from(if model.is_all_whole() { it.cells } else { 1 });
        let fewest = |it: &Supply| u128::from(it.least) * smallest(it);
        let most = |it: &Supply| {
            it.stock.map_or(cells, |n| cells.min(u128::from(n) * u128::from(it.cells)))
        };
        let (needed, available): (u128, u128) =
            (model.supplies.iter().map(fewest).sum(), model.supplies.iter().map(most).sum());
        let thin = model.bare.map_or(0, |bare| model.supplies[bare].down);
        if model.is_all_whole() && needed > cells - u128::from(thin) {
            return Err(Reason::Overfull { cells: cells as u64 - thin, needed }.into());
        }

        let is_alone = model.supplies.iter().filter(|it| it.stock != Some(0)).count() == 1;
        let mut quotas = Vec::new();
        for (kind, supply) in model.supplies.iter().enumerate() {
            let anyway =
                if is_alone && supply.stock != Some(0) { cells as u64 / supply.cells } else { 0 };
            let may_run_out = supply.stock.is_some_and(|stock| stock < model.most_copies(kind));
            let has_forms = supply.stock != Some(0) || Some(kind) == model.bare;
            if supply.least <= anyway && !(may_run_out && has_forms) {
                continue;
            }
            let must_cover = cells.saturating_sub(available - most(supply));
            let may_cover = cells.saturating_sub(needed - fewest(supply));
            let bounds = Bounds {
                least: supply.least.max(must_cover.div_ceil(supply.cells.into()) as u64),
                most: supply
                    .stock
                    .map_or(Bounds::NO_LIMIT, |n| n.min((may_cover / smallest(supply)) as u64)),
            };
            quotas.push(Quota::new(bounds, Measure::Copies, vec![(kind, 1)]));
        }
        model.quotas.extend(quotas);
        Ok(())
    }

    /// A mapping swaps only kinds that have the same numbers.
    fn keeps(&self, _: &Mapping, _: &Model<'_>) -> bool {
        true
    }
}
