//! Seeing that the cells which are still bare are too few to give the quotas what they ask for.

use super::state::Format;
use crate::table::Table;
use tilewright_core::{Meter, Stop};

/// More than any rounding error.
const MARGIN: f64 = 1.0 + 1e-9;

#[derive(Debug, Default)]
pub(super) struct Demands {
    all: Vec<Demand>,
    /// A cell counts towards at most so many of them at once.
    overlap: f64,
}

/// A quota that asks for something.
#[derive(Debug)]
struct Demand {
    constraint: usize,
    least: u64,
    /// Each unit by which it falls short takes at least so many cells.
    cells_per_unit: f64,
}

impl Demands {
    pub(super) fn new(table: &Table, meter: &mut Meter) -> Result<Self, Stop> {
        let least = |constraint: usize| table.constraints[constraint].bounds.least;
        let rates = |placement| {
            let (cells, draws) =
                (table.members(placement).len() as f64, table.draws(placement).iter());
            let rates = draws.map(move |it| (it.constraint as usize, cells / it.amount as f64));
            rates.filter(|&(constraint, _)| least(constraint) > 0)
        };
        meter.spend(table.placements.len())?;
        let mut fewest_cells = vec![f64::INFINITY; table.constraints.len()];
        for (constraint, cells) in table.placements.iter().flat_map(rates) {
            fewest_cells[constraint] = fewest_cells[constraint].min(cells);
        }
        let served =
            |it| rates(it).map(|(constraint, cells)| fewest_cells[constraint] / cells).sum();
        let demand = |(constraint, &cells_per_unit)| Demand {
            constraint,
            least: least(constraint),
            cells_per_unit,
        };
        Ok(Self {
            all: fewest_cells.iter().enumerate().map(demand).filter(|it| it.least > 0).collect(),
            overlap: table.placements.iter().map(served).fold(1.0, f64::max),
        })
    }

    /// Whether the bare cells may be enough. With none, it says whether the quotas are met.
    #[inline]
    pub(super) fn can_be_met(&self, format: &Format, state: &[u64]) -> bool {
        if self.all.is_empty() {
            return true;
        }
        let (bare, mut claimed) = (format.bare_cells(state) as f64 * MARGIN, 0.0);
        self.all.iter().all(|demand| {
            let short = demand.least.saturating_sub(format.sum(state, demand.constraint));
            let cells = if short > 0 { short as f64 * demand.cells_per_unit } else { 0.0 };
            claimed += cells;
            cells <= bare && claimed <= bare * self.overlap
        })
    }
}
