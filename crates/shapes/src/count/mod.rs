mod bits;
mod symmetry;

use crate::puzzle::{Puzzle, Setup};
use crate::{map_all, model::Model, obstacle::obstacle, search::Search};
use num_bigint::BigUint;
use tilewright_core::{Clock, Error, Limits, Stop};

/// Counts the covers. Copies of a piece are interchangeable, so swapping two makes no new cover.
///
/// Narrow boards are swept with bit masks, merging partial covers that leave the same outline, so
/// the count may be far larger than could be listed. Fails with [`Error::Stopped`] at a limit.
pub fn count(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<BigUint, Error> {
    Ok(count_all(&Setup::new(puzzle)?, &limits.start())?)
}

/// Counts the covers as [`count`] does, taking two as one if turning or mirroring the board makes
/// them alike. Only symmetries that keep the cells and their values, and that every piece is allowed
/// to follow, are used.
pub fn count_distinct(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<BigUint, Error> {
    let (setup, clock) = (Setup::new(puzzle)?, limits.start());
    let all = count_all(&setup, &clock)?;
    let symmetries = symmetry::of(&setup);
    if all == BigUint::ZERO || symmetries.is_empty() {
        return Ok(all);
    }
    // Burnside's lemma: the mean, over the symmetries, of the covers that each leaves unchanged.
    let model = Model::new(&setup, setup.board.cells().collect(), setup.stock.clone(), &clock)?;
    let order = symmetries.len() + 1;
    let unchanged = map_all(symmetries, |turn| one_by_one(symmetry::orbits(&model, turn), &clock));
    Ok((all + unchanged.into_iter().sum::<Result<BigUint, Stop>>()?) / order)
}

fn count_all(setup: &Setup<'_>, clock: &Clock<'_>) -> Result<BigUint, Stop> {
    if obstacle(setup, clock)?.is_some() {
        return Ok(BigUint::ZERO);
    }
    let count_group = |cells| {
        let model = Model::new(setup, cells, setup.stock.clone(), clock)?;
        match bits::Sweep::new(&model).map(|sweep| sweep.count(clock)) {
            None | Some(Err(Stop::SizeLimit)) => one_by_one(model, clock),
            Some(result) => result,
        }
    };
    setup.groups().into_iter().map(count_group).product()
}

fn one_by_one(model: Model, clock: &Clock<'_>) -> Result<BigUint, Stop> {
    let (mut search, mut count) = (Search::new(model), 0u64);
    while search.advance(u64::MAX, clock)? {
        count += 1;
    }
    Ok(count.into())
}
