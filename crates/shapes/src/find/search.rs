//! The complete search of `tilewright_exact_cover`, which fills first whatever has the fewest ways left.
//!
//! It is the best for sets of up to about twenty pieces. And where rules force one piece after
//! another, as in a tatami room, it follows the chain to its end before it chooses again.

use super::turns::{Attempt, Strategy};
use crate::table::{Table, order::Order, problem::Options};
use crate::{floor::Floor, method, part::Part};
use tilewright_core::{Cell, Error, Meter, Reason, Stop};
use tilewright_exact_cover::Finder;

/// The work of setting up, and that of a turn, for each cell of each placement.
const WORK_PER_ENTRY: u64 = 16;

pub(super) struct Search {
    seed: Option<u64>,
    /// It is set up at the first attempt.
    finder: Option<(Finder, Options)>,
}

impl Search {
    pub(super) fn new(seed: Option<u64>) -> Self {
        Self { seed, finder: None }
    }

    /// Searches on, with so much `work`, for a way to cover the cells of `part` that are `needed`.
    pub(super) fn advance(
        &mut self,
        floor: &Floor<'_>,
        part: &Part,
        needed: impl Fn(Cell) -> bool,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Attempt, Error> {
        let (finder, options) = match &mut self.finder {
            Some(ready) => ready,
            none => {
                let table = Table::new(floor, part, &[], meter)?;
                let (problem, options) =
                    table.problem(&Order::across(&table, meter)?, needed, meter)?;
                none.insert((Finder::new(problem, self.seed, meter)?, options))
            }
        };
        match finder.advance(work, meter) {
            Ok(Some(solution)) => Ok(Attempt::Covered(options.pieces(&solution))),
            Ok(None) => Ok(Attempt::Impossible(Reason::Exhausted)),
            Err(Error::Stopped(Stop::Incomplete)) => Ok(Attempt::Again),
            Err(error) => Err(error),
        }
    }
}

impl Strategy for Search {
    fn name(&self) -> &'static str {
        method::EXACT_COVER
    }

    fn forecast(&self, table_size: u64) -> u64 {
        WORK_PER_ENTRY * table_size
    }

    fn attempt(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        meter: &mut Meter,
    ) -> Result<Attempt, Error> {
        let work = self.forecast(1 + part.table_size(&floor.model));
        self.advance(floor, part, |_| true, work, meter)
    }
}
