//! What a symmetry does to a table, and the covers that it leaves unchanged.

use super::{Constraint, Draw, Placement, Table};
use crate::model::Model;
use crate::symmetry::{Mapping, orbit};
use rustc_hash::FxHashMap;
use tilewright_core::{Error, Meter, ensure_memory};

impl Table {
    /// The number of each placement's image, if the table has that.
    pub(crate) fn images(
        &self,
        mapping: &Mapping,
        model: &Model<'_>,
        meter: &mut Meter,
    ) -> Result<Vec<Option<usize>>, Error> {
        ensure_memory(80 * self.placements.len() as u64)?;
        let mut numbers =
            FxHashMap::with_capacity_and_hasher(self.placements.len(), <_>::default());
        for (number, placement) in self.placements.iter().enumerate() {
            meter.spend(16)?;
            numbers.insert(placement.placed, number);
        }
        let image = |it: &Placement| numbers.get(&mapping.placed(it.placed, model)?).copied();
        Ok(self.placements.iter().map(image).collect())
    }

    /// The table whose covers are those of this one that `mapping` leaves unchanged. It must map the
    /// cells to themselves.
    ///
    /// Such a cover has, with each piece, its whole *orbit*: all that the mapping makes of it when it
    /// is applied again and again. So orbits that do not overlap themselves are the placements. They
    /// cover whole orbits of cells, and the first cell of each can stand for the rest. That folds the
    /// board to half its size, or a quarter.
    pub(crate) fn folded(
        &self,
        mapping: &Mapping,
        model: &Model<'_>,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        ensure_memory(24 * self.cells.len() as u64)?;
        let first_of_orbit = |cell| {
            orbit(cell, |cell| mapping.cell(cell)).min_by_key(|&it| self.number(it)).unwrap_or(cell)
        };
        let kept = self.cells.iter().copied().filter(|&cell| first_of_orbit(cell) == cell);
        let mut folded = Self::on(kept.collect(), self.divisor)?;
        let stand_ins = self.cells.iter().filter_map(|&cell| folded.number(first_of_orbit(cell)));
        let stand_ins = Vec::from_iter(stand_ins);
        let on_stand_ins = |Constraint { bounds, watched }: &Constraint| Constraint {
            bounds: *bounds,
            watched: watched.iter().map(|&cell| stand_ins[cell as usize]).collect(),
        };
        folded.constraints = self.constraints.iter().map(on_stand_ins).collect();

        let images = self.images(mapping, model, meter)?;
        for (number, placement) in self.placements.iter().enumerate() {
            meter.spend(32 * self.members(placement).len())?;
            let Some(pieces) = self.orbit_from_first(number, &images) else { continue };
            let mut cells = Vec::from_iter(pieces.iter().flat_map(|it| self.members(it)).copied());
            cells.sort_unstable();
            let overlaps_itself = cells.windows(2).any(|pair| pair[0] == pair[1]);
            if overlaps_itself {
                continue;
            }
            let members = cells.iter().filter_map(|&cell| folded.number(self.cells[cell as usize]));
            let members = Vec::from_iter(members);
            let lies_as_it_did = |piece: &&Placement| {
                let own = self.members(piece).iter().map(|&cell| self.cells[cell as usize]);
                own.eq(members.iter().map(|&member| folded.cells[member as usize]))
            };
            if !pieces.iter().any(lies_as_it_did) {
                members.iter().for_each(|&member| folded.seams[member as usize] = true);
            }
            let draws = summed(pieces.iter().flat_map(|it| self.draws(it)).copied().collect());
            folded.push(placement.placed, &members, &draws)?;
        }
        Ok(folded)
    }

    /// The orbit of a placement, if it is the first of that orbit, and the table has them all.
    fn orbit_from_first(&self, first: usize, images: &[Option<usize>]) -> Option<Vec<&Placement>> {
        let (mut pieces, mut next) = (vec![&self.placements[first]], images[first]?);
        while next > first {
            pieces.push(&self.placements[next]);
            next = images[next]?;
        }
        (next == first).then_some(pieces)
    }
}

/// One draw for each constraint.
fn summed(mut draws: Vec<Draw>) -> Vec<Draw> {
    draws.sort_unstable();
    let sum = |same: &[Draw]| Draw { amount: same.iter().map(|it| it.amount).sum(), ..same[0] };
    draws.chunk_by(|a, b| a.constraint == b.constraint).map(sum).collect()
}
