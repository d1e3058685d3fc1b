//! The steps that come before any search under rules.

use super::{floor::Floor, obstacle, simpler::Simpler, site::Site};
use crate::found::{Found, Miss, unless};
use crate::{Puzzle, homes::Homes};
use std::sync::Arc;
use tilewright_core::{Error, Meter, Reason, ensure_memory};

/// What makes one layout better than another.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Aim<'a> {
    /// Nothing.
    Any,
    /// A lower sum of these prices, one for each kind.
    Cheapest(&'a [u64]),
    /// Less bare area.
    Most,
}

impl Aim<'_> {
    pub(super) fn lets_cells_stay_bare(self, puzzle: &Puzzle<'_>) -> bool {
        puzzle.rules.gaps || matches!(self, Self::Most)
    }
}

/// A puzzle whose parts suit each other, and whose sizes do not rule out a layout.
pub(super) struct Task<'a> {
    pub(super) puzzle: Puzzle<'a>,
    pub(super) aim: Aim<'a>,
    pub(super) simpler: Option<Simpler>,
}

impl<'a> Task<'a> {
    pub(super) fn new(puzzle: &Puzzle<'a>, aim: Aim<'a>) -> Found<Self> {
        ensure_sound(puzzle, aim)?;
        unless(obstacle::by_sizes(puzzle, aim))?;
        Ok(Self { puzzle: *puzzle, aim, simpler: Simpler::new(puzzle, aim)? })
    }

    /// The plain puzzle, if it can stand in for this one.
    pub(super) fn exact(&self) -> Option<&Simpler> {
        self.simpler.as_ref().filter(|simpler| simpler.is_exact)
    }

    /// Runs one of the tuned solvers on `simpler`, and words its "no" for this puzzle.
    pub(super) fn on_plain<T>(
        &self,
        simpler: &Simpler,
        solve: impl FnOnce(&Puzzle<'_>) -> Found<T>,
    ) -> Found<T> {
        solve(&simpler.of(&self.puzzle)).map_err(|miss| match miss {
            Miss::Impossible(reason) => simpler.reason(&self.puzzle, reason).into(),
            failed => failed,
        })
    }

    /// Passes unless [`crate::obstacle`] finds something in the plain puzzle.
    pub(super) fn unless_plainly_impossible(&self, meter: &Meter) -> Found<()> {
        let Some(simpler) = &self.simpler else { return Ok(()) };
        self.on_plain(simpler, |plain| unless(crate::obstacle(plain, &meter.remaining())?))
    }

    /// The floor to start from, unless there is a plain reason why it cannot be finished.
    pub(super) fn start(&self, meter: &mut Meter) -> Found<Floor> {
        self.unless_plainly_impossible(meter)?;
        let site = Arc::new(Site::new(&self.puzzle, self.aim, meter)?);
        unless(obstacle::unmet_share(&self.puzzle, &site))?;
        let mut floor = Floor::new(&site)?.ok_or(Reason::Exhausted)?;
        if self.simpler.is_none() {
            unless(obstacle::unreachable_cell(&mut floor, meter)?)?;
        }
        Ok(floor)
    }
}

fn ensure_sound(puzzle: &Puzzle<'_>, aim: Aim<'_>) -> Result<(), Error> {
    let (expected, found) = (puzzle.board.size(), puzzle.scale().grid());
    if expected != found {
        return Err(Error::SizeMismatch { expected, found });
    }
    puzzle.values.map_or(Ok(()), |values| values.ensure_fits(puzzle.board))?;
    let homes = Homes::new(puzzle)?;
    if !aim.lets_cells_stay_bare(puzzle) {
        homes.ensure_offered(puzzle)?;
    }
    if let Some(placed) = &puzzle.rules.placed {
        ensure_memory(puzzle.board.area() / 8 + placed.count() * 256)?;
        puzzle.checker().partial(&Vec::from_iter(placed.pieces())).map_err(Error::Placed)?;
    }
    Ok(())
}
