//! A lower bound by area: the least that whole pieces with so many cells can cost, whatever their
//! shapes. On a plain rectangle, that is often the optimum.

use super::prices::Prices;
use crate::knapsack::least_costs;
use crate::model::Model;
use crate::model::form::{Form, Placed};
use std::collections::BTreeMap;
use tilewright_core::{Error, Meter};

pub(super) struct AreaCosts {
    /// For each number of cells.
    overall: Vec<u64>,
    /// The same for each value that has a name, from the kinds that may lie on it.
    by_name: BTreeMap<u32, Vec<u64>>,
}

impl AreaCosts {
    pub(super) fn new(
        model: &Model<'_>,
        prices: &Prices,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let price = |number, _: &Form| Some(prices.of_form(number));
        let overall = least_costs(model, price, model.free.cell_count() as usize, meter)?;
        let mut by_name = BTreeMap::new();
        for (name, cells) in model.cells_by_name(model.free.cells()) {
            let price = |number, form: &Form| {
                model.homes.allow(form.kind, Some(name)).then(|| prices.of_form(number))
            };
            by_name.insert(name, least_costs(model, price, cells, meter)?);
        }
        Ok(Self { overall, by_name })
    }

    /// No cover of the cells under `cover` costs less. Each value is given the whole stock, which can
    /// only lower the sum over the values.
    pub(super) fn bound(&self, model: &Model<'_>, cover: &[Placed]) -> u64 {
        let named = model.cells_by_name(cover.iter().flat_map(|&piece| model.cells_of(piece)));
        let apart = named.iter().map(|(name, &cells)| self.by_name[name][cells]).sum();
        self.overall[model.cells_under(cover)].max(apart)
    }
}
