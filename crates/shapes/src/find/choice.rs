//! Which strategies take part.

use super::turns::{Attempt, Part, Strategy, Turns};
use super::{beam::Beams, blocks::Blocks, repair::Repair};
use crate::colouring::Colourings;
use crate::dense::{Finder, Packed};
use crate::{model::Model, symmetry::Mapping};
use tilewright_core::{Error, Meter, Reason, Stop};

/// Where blocks can be used they are the best hope, so the other searches get half as much time.
/// A unit of repair's work takes about twice as long as one of theirs.
const BLOCKS_HANDICAP: u64 = 1;
const SEARCH_HANDICAP: u64 = 2;
const REPAIR_HANDICAP: u64 = 2 * SEARCH_HANDICAP;

/// Where every piece can run out, repair seldom has the right ones left to mend with.
const LIMITED_REPAIR_HANDICAP: u64 = 4 * REPAIR_HANDICAP;

/// Most boards have a cover, so the search for a colouring gets only a small share.
const COLOURING_HANDICAP: u64 = 8 * SEARCH_HANDICAP;

/// The dense search shares its tasks among so many lanes, whatever the number of threads.
const LANES: usize = 4;

/// The work of its first attempt, in each lane. Each later one has a quarter more.
const FIRST_DENSE_WORK: u64 = 1 << 18;

/// The strategies for a part of the board. The dense search is the best wherever it fits.
pub(super) fn for_board<'a>(
    part: Part<'a>,
    colourings: &'a mut Colourings<'_>,
    meter: &mut Meter,
) -> Result<Turns<'a>, Error> {
    let mut turns = Turns::new(part);
    if let Some(dense) = Dense::new(turns.part(), meter)? {
        turns.add(dense, SEARCH_HANDICAP);
    } else {
        let is_limited = turns.part().pieces_in_stock().is_some();
        turns
            .add(Repair::new(), if is_limited { LIMITED_REPAIR_HANDICAP } else { REPAIR_HANDICAP });
        if Beams::suit(turns.part()) {
            turns.add(Beams::new(), SEARCH_HANDICAP);
        }
        if let Some(blocks) = Blocks::new(turns.part()) {
            turns.add(blocks, BLOCKS_HANDICAP);
        }
    }
    turns.add(colourings, COLOURING_HANDICAP);
    Ok(turns)
}

/// The strategy for a block. Many have no cover, and the first two are the quickest to show that.
pub(super) fn for_block<'a>(block: Part<'a>, meter: &mut Meter) -> Result<Turns<'a>, Error> {
    let mut turns = Turns::new(block);
    match Dense::new(turns.part(), meter)? {
        Some(dense) => turns.add(dense, 1),
        None if Beams::suit(turns.part()) => turns.add(Beams::new(), 1),
        None => turns.add(Repair::new(), 1),
    }
    Ok(turns)
}

struct Dense {
    finder: Finder,
    work: u64,
}

impl Dense {
    fn new(part: &Part<'_>, meter: &mut Meter) -> Result<Option<Self>, Error> {
        if !Packed::may_fit(part.cells.len()) {
            return Ok(None);
        }
        let model = Model::new(part.setup, part.cells.clone(), part.stock.clone(), meter)?;
        let symmetries = Mapping::all(part.setup, &model.cells, &model.stock, meter)?;
        let finder = Finder::new(&model, &symmetries, LANES, meter)?;
        Ok(finder.map(|finder| Self { finder, work: FIRST_DENSE_WORK }))
    }
}

impl Strategy for Dense {
    fn forecast(&self, _: &Part<'_>) -> u64 {
        self.work
    }

    fn attempt(&mut self, _: &Part<'_>, meter: &mut Meter) -> Result<Attempt, Error> {
        let work = self.work;
        self.work = work.saturating_add(work / 4);
        match self.finder.advance(work, meter) {
            Ok(Some(cover)) => Ok(Attempt::Covered(cover)),
            Ok(None) => Ok(Attempt::Impossible(Reason::Exhausted)),
            Err(Error::Stopped(Stop::Incomplete)) => Ok(Attempt::Again),
            Err(error) => Err(error),
        }
    }
}

/// A colouring is one of the whole board, so its search goes on from part to part.
impl Strategy for &mut Colourings<'_> {
    fn forecast(&self, _: &Part<'_>) -> u64 {
        self.next_work().unwrap_or(0)
    }

    fn attempt(&mut self, _: &Part<'_>, meter: &mut Meter) -> Result<Attempt, Error> {
        if self.next_work().is_none() {
            return Ok(Attempt::GiveUp);
        }
        Ok(self.try_next(meter)?.map_or(Attempt::Again, Attempt::Impossible))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples;
    use tilewright_core::Limits;
    use tilewright_core::check::{self, Rule};

    /// Runs one strategy alone on each sample. Returns how many it gave up on.
    fn agrees_with_the_plain_search(add: fn(&mut Turns<'_>, &mut Meter)) -> u32 {
        let (meter, mut given_up) = (&mut Limits::none().meter(), 0);
        samples::for_each(|setup, _, covers| {
            let (cells, stock) = (setup.cells().unwrap(), setup.stock.clone());
            let mut turns = Turns::new(Part { setup, cells, stock });
            add(&mut turns, meter);
            match turns.play(meter) {
                Ok(Ok(cover)) => {
                    let tiling = setup.tiling(&[cover]).unwrap();
                    check::cover(setup.board, tiling.pieces(), Rule::Catalogue(setup.catalogue))
                        .unwrap();
                }
                Ok(Err(_)) => assert_eq!(covers, 0, "{setup:?}"),
                Err(_) => given_up += 1,
            }
        });
        given_up
    }

    #[test]
    fn the_complete_strategies_settle_every_sample() {
        let dense: fn(&mut Turns<'_>, &mut Meter) =
            |turns, meter| turns.add(Dense::new(turns.part(), meter).unwrap().unwrap(), 1);
        assert_eq!(agrees_with_the_plain_search(dense), 0);
        assert_eq!(agrees_with_the_plain_search(|turns, _| turns.add(Beams::new(), 1)), 0);
        assert_eq!(agrees_with_the_plain_search(|turns, _| turns.add(Repair::new(), 1)), 0);
    }

    #[test]
    fn blocks_keep_within_the_stock() {
        let with_nothing = agrees_with_the_plain_search(|_, _| ());
        let given_up = agrees_with_the_plain_search(|turns, _| {
            if let Some(blocks) = Blocks::new(turns.part()) {
                turns.add(blocks, 1);
            }
        });
        assert!(given_up + 10 < with_nothing, "{given_up}");
    }
}
