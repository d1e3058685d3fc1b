//! A [beam](crate::sweep::beam) that keeps the least wasteful partial covers.
//!
//! A cover costs at least the relaxation's base plus its waste, so one that wastes too much is dropped
//! with no loss. If no other was ever dropped, the beam has seen every cover that matters.

use super::{program::Program, relax::Relaxation};
use crate::model::form::Placed;
use crate::sweep::beam::{Beam, Guide, Path, Score, widest};
use crate::sweep::{Progress, Sweep, track::Move, track::Track};
use crate::table::order::Order;
use tilewright_core::{Error, Meter};

/// What a beam found.
pub(super) struct Swept {
    /// The cheapest cover found that costs no more than the ceiling.
    pub(super) best: Option<Vec<Placed>>,
    /// Whether no other cover under the ceiling can be cheaper.
    pub(super) is_complete: bool,
    /// Whether memory allows no wider beam.
    pub(super) is_widest: bool,
}

/// Looks for a cover that costs at most `ceiling`, with a beam of up to this `width`.
pub(super) fn sweep(
    program: &Program<'_>,
    relaxed: &Relaxation,
    order: &Order,
    ceiling: u64,
    width: usize,
    meter: &mut Meter,
) -> Result<Swept, Error> {
    let most_waste = ceiling as f64 - relaxed.base;
    let track =
        Track::new(program.table, order, |number| relaxed.waste[number] <= most_waste, meter)?;
    let charge = |laid: &Move| {
        (program.price(track.placement(laid)), relaxed.waste[laid.placement as usize])
    };
    let guide =
        LeastWaste { charges: track.moves.iter().map(charge).collect(), ceiling, most_waste };
    let widest = widest(&track);
    let mut sweep = Sweep::new(&track, Beam::new(&track, guide, width.min(widest)))?;
    let cheapest = sweep.finish(meter)?.into_iter().min_by_key(|path| path.score.cost);
    Ok(Swept {
        best: cheapest.map(|path| sweep.tally.pieces(&track, &path)),
        is_complete: sweep.tally.is_complete,
        is_widest: width >= widest,
    })
}

struct LeastWaste {
    /// The price and the waste of each move.
    charges: Vec<(u64, f64)>,
    ceiling: u64,
    /// A cover with more waste than this costs more than the ceiling.
    most_waste: f64,
}

impl Guide for LeastWaste {
    const PROGRESS: Progress = Progress::FirstBare;

    #[inline]
    fn after(&self, path: &Path, _: &[u64], laid: &Move) -> Option<Score> {
        let (price, waste) = self.charges[laid.number as usize];
        let (cost, penalty) = (path.score.cost + price, path.score.penalty + waste);
        (cost <= self.ceiling && penalty <= self.most_waste).then_some(Score {
            cost,
            penalty,
            rank: penalty,
        })
    }
}
