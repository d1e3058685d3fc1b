//! Laying a floor as a person would: cell by cell at random, and where nothing fits, by taking up
//! the pieces around that place and trying again.
//!
//! A patio of a million cells is far too large to list its placements, and its pavers fit together in
//! so many ways that no mistake lies far back. The time of this grows about as the area does.

mod layer;
mod mix;
mod runs;

pub(super) use layer::Layer;

use super::search::Search;
use super::turns::{Attempt, Strategy};
use crate::model::{grid::around, quota::Bounds};
use crate::{floor::Floor, method, part::Part};
use layer::{Laid, Progress};
use std::mem::take;
use tilewright_core::{Cell, Error, Meter, Reason};

/// The work of a turn, for each cell of each placement. An easy floor takes less.
const WORK_PER_ENTRY: u64 = 4;

pub(super) struct Laying<'a> {
    layer: &'a mut Layer,
    /// The floors that have been begun, how far the last has got, and the work that it has had.
    floors: u64,
    progress: Progress,
    work: u64,
}

impl<'a> Laying<'a> {
    pub(super) fn new(layer: &'a mut Layer) -> Self {
        Self { layer, floors: 1, progress: Progress::default(), work: 0 }
    }
}

impl Strategy for Laying<'_> {
    fn name(&self) -> &'static str {
        method::LAYING
    }

    fn forecast(&self, table_size: u64) -> u64 {
        WORK_PER_ENTRY * (1 + table_size)
    }

    fn attempt(
        &mut self,
        floor: &mut Floor<'_>,
        part: &Part,
        meter: &mut Meter,
    ) -> Result<Attempt, Error> {
        let (start, work) = (meter.spent(), self.forecast(part.table_size(&floor.model)));
        let laid = self.layer.lay(
            floor,
            part,
            take(&mut self.progress),
            (self.floors.isqrt(), work),
            meter,
        );
        self.work += meter.spent() - start;
        match laid.inspect_err(|_| self.layer.clear(floor, part))? {
            Laid::Wholly(cover) => return Ok(Attempt::Covered(cover)),
            Laid::Partly(progress) => self.progress = progress,
            Laid::InVain { stuck_at } => {
                self.floors += 1;
                if let (Some(cell), work) = (stuck_at, take(&mut self.work))
                    && let Some(pocket) = pocket(floor, cell, work, meter)?
                {
                    return Ok(Attempt::Impossible(pocket));
                }
            }
        }
        Ok(Attempt::Again)
    }
}

/// A proof, if one is found within `work`, that the cells around `centre` cannot be filled even on
/// an empty floor. An outline may have a corner that no pieces fit, however the rest is laid.
fn pocket(
    floor: &Floor<'_>,
    centre: Cell,
    work: u64,
    meter: &mut Meter,
) -> Result<Option<Reason>, Error> {
    let (model, end) = (&*floor.model, meter.spent() + work);
    let (frame, bounds) = (model.frame(), model.free.bounds());
    // The rest of the floor may give a quota what it asks for.
    let quotas = floor.quotas_left(&[]).into_iter().map(|bounds| Bounds { least: 0, ..bounds });
    let quotas = Vec::from_iter(quotas);
    for radius in [1, 2, 4, 8].into_iter().filter(|it| 2 * it < bounds.height.min(bounds.width)) {
        let (needed, in_reach) =
            (around(centre, radius, frame), around(centre, radius + model.reach(), frame));
        let cells = in_reach.cells().filter(|&cell| model.free.contains(cell));
        let part = Part::new(model, cells.collect(), quotas.clone());
        let Some(work) = end.checked_sub(meter.spent() + part.table_size(model)) else { break };
        match Search::new(None).advance(floor, &part, |cell| needed.contains(cell), work, meter)? {
            Attempt::Covered(_) => {}
            Attempt::Impossible(_) => return Ok(Some(Reason::Pocket { centre, radius })),
            Attempt::Again | Attempt::GiveUp => break,
        }
    }
    Ok(None)
}
