//! The plain search: fill the first free cell in every way that the floor accepts.

use super::{floor::Floor, grid::Spot, pattern::Move};
use tilewright_core::{Meter, Stop};

/// Steers a walk.
pub(super) trait Guide {
    /// Sorts the patterns that fit a cell, with the one to try first at the end.
    fn order(&mut self, _floor: &Floor, options: &mut [u32]) {
        // The list starts with the largest pieces, and ends with the bare cell.
        options.reverse();
    }

    /// Whether to go on from a floor that has just had a piece laid.
    fn is_promising(&self, _floor: &Floor) -> bool {
        true
    }
}

/// One cell's turn.
#[derive(Debug)]
struct Step {
    /// Its place in the list of targets.
    target: usize,
    /// Its untried options are those from here on.
    first_option: usize,
    laid: Option<Move>,
}

/// A search for the ways to fill some cells, which can be left and taken up again.
///
/// No other free cell may come before the last of those *targets*. So the first free target is the
/// first free cell of all, and what covers it has its anchor there. Pieces may reach past the targets.
#[derive(Debug)]
pub(super) struct Walk {
    targets: Vec<Spot>,
    steps: Vec<Step>,
    options: Vec<u32>,
    /// Whether the next thing to do is a further step, and not another option for the last.
    goes_on: bool,
}

impl Walk {
    /// `targets` must be in order.
    pub(super) fn new(targets: Vec<Spot>) -> Self {
        Self { targets, steps: Vec::new(), options: Vec::new(), goes_on: true }
    }

    /// Goes on until the targets are filled in a new way (true), or no way is left and `floor` is
    /// as it was (false). Stops with [`Stop::Incomplete`] once the meter's work reaches `until`.
    pub(super) fn advance(
        &mut self,
        floor: &mut Floor,
        guide: &mut impl Guide,
        until: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        loop {
            meter.spend(1 + std::mem::take(&mut floor.work))?;
            if meter.spent() >= until {
                return Err(Stop::Incomplete);
            }
            if std::mem::take(&mut self.goes_on) && !self.step_to_next_target(floor, guide) {
                return Ok(true);
            }
            let Some(step) = self.steps.last_mut() else { return Ok(false) };
            if let Some(laid) = step.laid.take() {
                floor.lift(laid);
            }
            let has_options = self.options.len() > step.first_option;
            let Some(pattern) = self.options.pop_if(|_| has_options) else {
                self.steps.pop();
                continue;
            };
            let laid = Move { anchor: self.targets[step.target], pattern };
            if floor.try_lay(laid) {
                step.laid = Some(laid);
                self.goes_on = guide.is_promising(floor);
            }
        }
    }

    /// Returns false if no target is free.
    fn step_to_next_target(&mut self, floor: &mut Floor, guide: &mut impl Guide) -> bool {
        let from = self.steps.last().map_or(0, |step| step.target);
        let Some(target) = (from..self.targets.len()).find(|&at| floor.is_free(self.targets[at]))
        else {
            return false;
        };
        let first_option = self.options.len();
        floor.list_options(self.targets[target], &mut self.options);
        guide.order(floor, &mut self.options[first_option..]);
        self.steps.push(Step { target, first_option, laid: None });
        true
    }

    /// What it has put down.
    pub(super) fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.steps.iter().filter_map(|step| step.laid)
    }
}
