//! A complete search that fills first whichever cell has the fewest ways left.
//!
//! Where rules force one piece after another, as in a tatami room, this follows the chain to its end
//! before it chooses again. Asked to fill only the cells around one place, it can prove that an
//! outline has a corner which no pieces fit, however the rest is laid.

use super::{floor::Floor, grid::Spot, pattern::Move};
use tilewright_core::{Meter, Stop, ensure_room};

/// It chooses among the cells beside at most so many of the cells that were filled last.
const RECENT_CELLS: usize = 256;

/// One cell's turn.
struct Step {
    /// The next to try is the last.
    options: Vec<Move>,
    laid: Option<Move>,
    /// All targets before this one were filled when the turn began.
    first_free: usize,
}

pub(super) struct Tightest {
    pub(super) floor: Floor,
    /// The cells to fill, in order. Pieces may reach past them.
    targets: Vec<Spot>,
    steps: Vec<Step>,
    /// Whether the next thing to do is a further step, and not another option for the last.
    goes_on: bool,
}

impl Tightest {
    pub(super) fn new(floor: Floor, targets: Vec<Spot>) -> Self {
        Self { floor, targets, steps: Vec::new(), goes_on: true }
    }

    /// Goes on until the targets are filled (true), or no way is left (false). Stops with
    /// [`Stop::Incomplete`] once the meter's work reaches `until`.
    pub(super) fn advance(&mut self, until: u64, meter: &mut Meter) -> Result<bool, Stop> {
        while meter.spent() < until {
            if self.goes_on {
                let Some(step) = self.next_step(meter)? else { return Ok(true) };
                ensure_room(&mut self.steps, 1).map_err(|_| Stop::Memory)?;
                self.steps.push(step);
            }
            let Some(step) = self.steps.last_mut() else { return Ok(false) };
            if let Some(laid) = step.laid {
                self.floor.lift(laid);
            }
            step.laid = step.options.pop();
            self.goes_on = step.laid.is_some();
            match step.laid {
                Some(laid) => self.floor.put(laid),
                None => self.steps.truncate(self.steps.len() - 1),
            }
        }
        Err(Stop::Incomplete)
    }

    /// `None` if every target is filled.
    fn next_step(&mut self, meter: &mut Meter) -> Result<Option<Step>, Stop> {
        let from = self.steps.last().map_or(0, |step| step.first_free);
        let is_free = |&at: &usize| self.floor.is_free(self.targets[at]);
        let Some(first_free) = (from..self.targets.len()).find(is_free) else { return Ok(None) };
        let mut options = self.moves_over(self.targets[first_free], usize::MAX, meter)?;
        for spot in self.beside_recent_pieces() {
            if options.is_empty() {
                break;
            }
            let others = self.moves_over(spot, options.len(), meter)?;
            if others.len() < options.len() {
                options = others;
            }
        }
        options.reverse();
        Ok(Some(Step { options, laid: None, first_free }))
    }

    /// Free targets, once each.
    fn beside_recent_pieces(&mut self) -> Vec<Spot> {
        let site = &*self.floor.site;
        let cells_of =
            |laid: Move| site.pattern(laid.pattern).cells.iter().map(move |to| laid.anchor + to);
        let recent = self.steps.iter().rev().filter_map(|step| step.laid).flat_map(cells_of);
        let around = recent.take(RECENT_CELLS).flat_map(|spot| site.grid.around(spot, 1));
        let mut spots = Vec::from_iter(around.filter(|&spot| self.floor.is_free(spot)));
        self.floor.work += 16 * RECENT_CELLS.min(self.steps.len() * site.reach) + 8 * spots.len();
        spots.sort_unstable();
        spots.dedup();
        spots.retain(|spot| self.targets.binary_search(spot).is_ok());
        spots
    }

    /// The moves that cover `spot` and that the floor accepts; but no more than are `enough`.
    fn moves_over(
        &mut self,
        spot: Spot,
        enough: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Move>, Stop> {
        let (site, floor) = (self.floor.site.clone(), &mut self.floor);
        let (mut moves, mut patterns) = (Vec::new(), Vec::new());
        for anchor in site.grid.around(spot, site.reach - 1).take_while(|&anchor| anchor <= spot) {
            if floor.is_free(anchor) && moves.len() < enough {
                floor.list_options(anchor, &mut patterns);
            }
            for pattern in patterns.drain(..) {
                let (laid, cells) = (Move { anchor, pattern }, &site.pattern(pattern).cells);
                if cells.binary_search(&(spot - anchor)).is_ok() && floor.try_lay(laid) {
                    floor.lift(laid);
                    moves.push(laid);
                }
            }
            meter.spend(4 + std::mem::take(&mut floor.work))?;
        }
        Ok(moves)
    }
}
