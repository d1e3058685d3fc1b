//! A lower bound by colouring. L-tetrominoes leave four cells of 30×30 bare, but in fractions they
//! cover it all, and no beam is wide enough to show that they cannot.
//!
//! Charge each cell the best price per cell that any piece has. What a piece costs above that is its
//! *waste*, and the pieces that have none are *bargains*. Now take the colourings under which every
//! bargain weighs 0, modulo some number. If the board does not, then the other pieces must make up
//! its weight, and the least waste that does so is a shortest path among the weights.
//!
//! For instance, give the rows of 10×10 the weights 1 and 5. An L-tetromino weighs 0 modulo 8, and
//! the board 4. A single cell weighs 1 or 5, so a cover by these two needs four single cells.
//!
//! Quotas and bans are left out of account, which can only lower the bound.

use super::prices::Prices;
use crate::colouring::equations::{Column, Equations, Period, weigh};
use crate::colouring::modular::{Moduli, kernel};
use crate::model::{Model, form::Placed};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use tilewright_core::{Error, Meter, Stop};

/// What something weighs under each generator of the colourings.
type Residues = Vec<i64>;

/// The least waste for each weight, as far as it has been worked out, under one period.
pub(super) struct Wastes {
    period: Period,
    generators: Vec<Vec<i64>>,
    modulus: i64,
    /// The price and the area of a bargain. Waste is counted in units of one over that area.
    bargain: (u128, u128),
    least: FxHashMap<Residues, u128>,
    /// No other weight can be made with less.
    beyond: u128,
}

impl Wastes {
    /// Spends about `work` on the shortest paths. `None` if there are no pieces.
    pub(super) fn new(
        model: &Model<'_>,
        prices: &Prices,
        period: Period,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Error> {
        let equations = Equations::new(model, period, meter)?;
        let offer = |column: &Column| {
            let form = column.form as usize;
            (u128::from(prices.of_form(form)), model.forms[form].cells.len() as u128)
        };
        let offers = equations.columns.iter().map(offer);
        let Some(bargain) = offers.min_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1))) else {
            return Ok(None);
        };
        let waste = |column: &Column| {
            let (price, area) = offer(column);
            price * bargain.1 - bargain.0 * area
        };

        let modulus = Moduli::new(model).common_multiple;
        let bargains = equations.columns.iter().filter(|column| waste(column) == 0);
        let generators =
            kernel(&equations.board, bargains.map(|column| &column.terms), modulus, meter)?;
        let mut wastes =
            Self { period, generators, modulus, bargain, least: FxHashMap::default(), beyond: 0 };
        let mut steps = BTreeMap::<Residues, u128>::new();
        for column in &equations.columns {
            let least = steps.entry(wastes.residues(&column.terms)).or_insert(u128::MAX);
            *least = waste(column).min(*least);
        }
        wastes.explore(&steps, work, meter)?;
        Ok(Some(wastes))
    }

    fn residues(&self, terms: &[(usize, i64)]) -> Residues {
        self.generators
            .iter()
            .map(|weights| weigh(terms, weights).rem_euclid(self.modulus))
            .collect()
    }

    /// Dijkstra's algorithm, from a weight of 0. Each of `steps` is a piece's weight and its waste.
    fn explore(
        &mut self,
        steps: &BTreeMap<Residues, u128>,
        work: u64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let end = meter.spent() + work;
        let mut queue = BinaryHeap::from([Reverse((0, self.residues(&[])))]);
        while let Some(Reverse((waste, weight))) = queue.pop() {
            self.beyond = waste;
            if meter.spent() >= end {
                break;
            }
            if self.least.contains_key(&weight) {
                continue;
            }
            for (step, more) in steps {
                meter.spend(128 + 16 * step.len())?;
                let sum = weight.iter().zip(step).map(|(a, b)| (a + b) % self.modulus).collect();
                if !self.least.contains_key(&sum) {
                    queue.push(Reverse((waste + more, sum)));
                }
            }
            self.least.insert(weight, waste);
        }
        Ok(())
    }

    /// No cover of the cells under `cover` costs less.
    pub(super) fn bound(&self, model: &Model<'_>, cover: &[Placed]) -> u64 {
        let tally = self.period.tally(cover.iter().flat_map(|&piece| model.cells_of(piece)));
        let terms: Vec<(usize, i64)> = tally.into_iter().enumerate().collect();
        let waste = self.least.get(&self.residues(&terms)).unwrap_or(&self.beyond);
        let (price, area) = self.bargain;
        (price * model.cells_under(cover) as u128 + waste).div_ceil(area) as u64
    }
}
