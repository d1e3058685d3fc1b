//! A table as an exact cover problem: each cell is an item, each constraint is an item with a
//! multiplicity, and each placement is an option.

use super::{Table, order::Order};
use crate::model::{Model, form::Placed};
use crate::symmetry::Mapping;
use tilewright_core::{Cell, Error, Meter, ensure_memory};
use tilewright_exact_cover::Problem;

/// What the options of a problem stand for.
#[derive(Debug)]
pub(crate) struct Options {
    /// The number of each option's placement, and its piece.
    placements: Vec<(usize, Placed)>,
}

impl Table {
    /// The problem of covering the cells that are `needed`. Pieces may reach onto the others.
    pub(crate) fn problem(
        &self,
        order: &Order,
        needed: impl Fn(Cell) -> bool,
        meter: &mut Meter,
    ) -> Result<(Problem, Options), Error> {
        ensure_memory(
            48 * (self.cells.len() + self.constraints.len() + self.placements.len()) as u64,
        )?;
        let mut problem = Problem::new();
        for cell in order.cells() {
            problem.add_item(u64::from(needed(self.cells[cell]))..=1);
        }
        for constraint in &self.constraints {
            problem.add_item(constraint.bounds.least..=constraint.bounds.most);
        }
        let is_useful = |number: usize| {
            self.members(&self.placements[number]).iter().any(|&it| needed(self.cells[it as usize]))
        };
        let mut placements = Vec::new();
        for number in order.placements(self, is_useful, meter)? {
            let placement = &self.placements[number];
            meter.spend(8 * (self.members(placement).len() + self.draws(placement).len()))?;
            let cells = order.places_of(self, placement).map(|place| (place as usize, 1));
            let draws = self.draws(placement).iter();
            let draws = draws.map(|it| (self.cells.len() + it.constraint as usize, it.amount));
            problem.add_weighted_option(cells.chain(draws))?;
            placements.push((number, placement.placed));
        }
        Ok((problem, Options { placements }))
    }
}

impl Options {
    /// The pieces of a solution.
    pub(crate) fn pieces(&self, solution: &[usize]) -> Vec<Placed> {
        solution.iter().map(|&option| self.placements[option].1).collect()
    }

    /// The image of each option under `mapping`, if each has one.
    pub(crate) fn images(
        &self,
        table: &Table,
        mapping: &Mapping,
        model: &Model<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Error> {
        let images = table.images(mapping, model, meter)?;
        let mut options = vec![None; images.len()];
        (0..).zip(&self.placements).for_each(|(option, it)| options[it.0] = Some(option));
        Ok(self.placements.iter().map(|&(number, _)| options[images[number]?]).collect())
    }
}
