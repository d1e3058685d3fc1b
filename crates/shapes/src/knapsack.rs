//! What whole numbers of pieces can add up to, and at what cost, if their shapes are left aside.

use crate::model::{Model, form::Form};
use std::collections::{BTreeMap, BTreeSet};
use tilewright_core::{Error, Meter, ensure_memory};

/// The cost of a number of cells that no pieces add up to.
pub(crate) const NO_WAY: u64 = u64::MAX;

/// For each number of cells up to `most`, the least that pieces with just so many can cost.
/// `price` is given each form and its number, and is `None` for one that is not to be used.
pub(crate) fn least_costs(
    model: &Model<'_>,
    price: impl Fn(usize, &Form) -> Option<u64>,
    most: usize,
    meter: &mut Meter,
) -> Result<Vec<u64>, Error> {
    ensure_memory(8 * most as u64)?;
    meter.spend(8 * model.forms.len())?;
    let mut costs = vec![NO_WAY; most + 1];
    costs[0] = 0;
    for ((cells, price), copies) in offers(model, price) {
        let add = |costs: &mut [u64], total: usize, copies: usize| {
            let with = costs[total - copies * cells].saturating_add(copies as u64 * price);
            costs[total] = costs[total].min(with);
        };
        if copies >= (most / cells) as u64 {
            // Going up, each total builds on totals that have used this piece already.
            meter.spend(most)?;
            (cells..=most).for_each(|total| add(&mut costs, total, 1));
            continue;
        }
        // Going down, each bundle is used at most once.
        for bundle in bundles(copies as usize) {
            meter.spend(most)?;
            (bundle * cells..=most).rev().for_each(|total| add(&mut costs, total, bundle));
        }
    }
    Ok(costs)
}

/// The copies that there are for each number of cells and price. A kind that can be cut has its
/// whole stock in each of its sizes, which can only lower a cost.
fn offers(
    model: &Model<'_>,
    price: impl Fn(usize, &Form) -> Option<u64>,
) -> BTreeMap<(usize, u64), u64> {
    let offer =
        |(number, form): (usize, &Form)| Some((form.kind, form.cells.len(), price(number, form)?));
    let mut offers = BTreeMap::<_, u64>::new();
    for (kind, cells, price) in BTreeSet::from_iter(model.layable_forms().filter_map(offer)) {
        let copies = offers.entry((cells, price)).or_default();
        *copies = copies.saturating_add(model.supplies[kind].left().unwrap_or(u64::MAX));
    }
    offers
}

/// 1, 2, 4 and so on, and then the rest of `copies`. Some of them add up to any number up to that.
fn bundles(mut copies: usize) -> impl Iterator<Item = usize> {
    (0..).map_while(move |power| {
        let bundle = copies.min(1 << power);
        copies -= bundle;
        (bundle > 0).then_some(bundle)
    })
}
