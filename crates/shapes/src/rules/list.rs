//! Listing and counting layouts.

use super::complete::{Census, Complete};
use super::{simpler::Simpler, task::Aim, task::Task};
use crate::Puzzle;
use crate::found::if_possible;
use crate::list::{Classes, PlainCovers};
use num_bigint::BigUint;
use tilewright_core::{Error, Meter, Tiling};

/// The layouts that have yet to be listed.
#[derive(Debug)]
pub(crate) struct Layouts(Source);

#[derive(Debug)]
enum Source {
    Nothing,
    Plain(Box<(Simpler, PlainCovers)>),
    Ruled(Box<(Complete, Census)>),
}

impl Layouts {
    pub(crate) fn new(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Result<Self, Error> {
        let Some(task) = if_possible(Task::new(puzzle, Aim::Any))? else {
            return Ok(Self(Source::Nothing));
        };
        Ok(Self(match task.simpler {
            Some(simpler) if simpler.is_exact => {
                let covers = PlainCovers::new(&simpler.of(puzzle), meter)?;
                Source::Plain(Box::new((simpler, covers)))
            }
            _ => if_possible(task.start(meter))?.map_or(Source::Nothing, |floor| {
                Source::Ruled(Box::new((Complete::new(floor), Census::for_listing())))
            }),
        }))
    }

    /// The next layout of the same `puzzle`.
    pub(crate) fn advance(
        &mut self,
        puzzle: &Puzzle<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Tiling>, Error> {
        match &mut self.0 {
            Source::Nothing => Ok(None),
            Source::Plain(plain) => {
                let (simpler, covers) = &mut **plain;
                covers.advance(meter)?.map(|cover| simpler.layout(puzzle, &cover)).transpose()
            }
            Source::Ruled(ruled) => {
                let (search, census) = &mut **ruled;
                if !search.advance(census, u64::MAX, meter)? {
                    return Ok(None);
                }
                census.count_one();
                search.floor.tiling().map(Some)
            }
        }
    }
}

/// The number of layouts, or if `distinct`, of their classes.
pub(crate) fn count(
    puzzle: &Puzzle<'_>,
    distinct: bool,
    meter: &mut Meter,
) -> Result<BigUint, Error> {
    let Some(task) = if_possible(Task::new(puzzle, Aim::Any))? else { return Ok(BigUint::ZERO) };
    let classes = distinct.then(|| Classes::new(puzzle, meter)).transpose()?;
    let classes = classes.filter(Classes::merge_any);
    match (task.exact(), classes) {
        (Some(simpler), None) => crate::count(&simpler.of(puzzle), &meter.remaining()),
        // With pieces taken off, the board may have symmetries that the puzzle does not.
        (Some(simpler), Some(_)) if puzzle.rules.placed.is_none() => {
            crate::count_distinct(&simpler.of(puzzle), &meter.remaining())
        }
        (_, Some(classes)) => {
            let (mut layouts, mut firsts) = (Layouts::new(puzzle, meter)?, 0u64);
            while let Some(layout) = layouts.advance(puzzle, meter)? {
                firsts += u64::from(classes.is_first(&layout, meter)?);
            }
            Ok(firsts.into())
        }
        (None, None) => {
            let Some(floor) = if_possible(task.start(meter))? else { return Ok(BigUint::ZERO) };
            let (mut search, mut census) = (Complete::new(floor), Census::default());
            while search.advance(&mut census, u64::MAX, meter)? {
                census.count_one();
            }
            Ok(census.total)
        }
    }
}
