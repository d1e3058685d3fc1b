//! Writing the model out for a part of the board.

use super::{Constraint, Draw, Table};
use crate::model::form::Placed;
use crate::model::grid::shifted;
use crate::model::quota::Bounds;
use crate::{floor::Floor, part::Part};
use rustc_hash::FxHashMap;
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

impl Table {
    /// The ways to cover `part` beside what lies on `floor`, once the `lifted` pieces are gone.
    /// Fails at a limit, past [`super::MAX_PLACEMENT_CELLS`], or for lack of memory.
    pub(crate) fn new(
        floor: &Floor<'_>,
        part: &Part,
        lifted: &[Placed],
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let model = &*floor.model;
        ensure_memory(size_of_val(&part.cells[..]) as u64)?;
        let mut table = Self::on(part.cells.clone(), model.divisor() as u32)?;
        let quotas = table.add_quotas(floor, part);
        let mut bans = Bans::new(floor, lifted, meter)?;
        let (mut members, mut draws) = (Vec::new(), Vec::new());
        for &cell in &part.cells {
            meter.spend(model.whole.len())?;
            let cut = model.local_at(cell).filter(|_| !part.is_for_whole_pieces);
            for placed in model.whole_at(cell).chain(cut) {
                let form = model.form(placed);
                let is_inside = table.numbers.list(model.cells_of(placed), &mut members);
                meter.spend(4 * members.len())?;
                if !is_inside {
                    continue;
                }
                let draw = |&(quota, amount): &(usize, u64)| {
                    Some(Draw { constraint: quotas[quota]?, amount })
                };
                draws.clear();
                draws.extend(form.draws.iter().filter_map(draw));
                for (counter, yeses) in floor.marks(placed) {
                    let ban = bans.number(counter, &mut table, meter)?;
                    draws.extend(ban.map(|constraint| Draw { constraint, amount: yeses.into() }));
                }
                table.push(placed, &members, &draws)?;
            }
        }
        Ok(table)
    }

    /// Returns the constraint of each quota. A limit that the cells are too few to reach is left
    /// out, since partial covers that differ only in that sum are then alike.
    fn add_quotas(&mut self, floor: &Floor<'_>, part: &Part) -> Vec<Option<u32>> {
        let mut numbers = Vec::new();
        for (quota, &(mut bounds)) in floor.model.quotas.iter().zip(&part.quotas) {
            if quota.highest_sum(part.cells.len()) <= bounds.most {
                bounds.most = Bounds::NO_LIMIT;
            }
            let matters = bounds != Bounds::ANY;
            numbers.push(matters.then_some(self.constraints.len() as u32));
            self.constraints.extend(matters.then_some(Constraint { bounds, watched: Vec::new() }));
        }
        numbers
    }
}

/// Finds out which bans a cover of the table's cells could break.
struct Bans<'a> {
    floor: &'a Floor<'a>,
    /// For some counters, the yeses that came from lifted pieces.
    returned: FxHashMap<usize, u32>,
    /// The constraint of each counter that has been asked for.
    numbers: FxHashMap<usize, Option<u32>>,
}

impl<'a> Bans<'a> {
    fn new(floor: &'a Floor<'a>, lifted: &[Placed], meter: &mut Meter) -> Result<Self, Error> {
        let mut returned = FxHashMap::default();
        for (counter, yeses) in lifted.iter().flat_map(|&piece| floor.marks(piece)) {
            meter.spend(8)?;
            ensure_room(&mut returned, 1)?;
            *returned.entry(counter).or_default() += yeses;
        }
        Ok(Self { floor, returned, numbers: FxHashMap::default() })
    }

    /// The constraint of a counter, which is added to `table` if it is new. There is none unless all
    /// the watched cells outside the table have said yes, for only then can the counter run out.
    fn number(
        &mut self,
        counter: usize,
        table: &mut Table,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Error> {
        meter.spend(8)?;
        let Some(room) = self.floor.room(counter) else { return Ok(None) };
        if let Some(&number) = self.numbers.get(&counter) {
            return Ok(number);
        }
        let model = &*self.floor.model;
        let (spot, ban) = (counter / model.bans.len(), &model.bans[counter % model.bans.len()]);
        let cells = ban.watched().map(|offset| shifted(model.grid.cell(spot), offset));
        let watched = Vec::from_iter(cells.filter_map(|cell| table.number(cell)));
        meter.spend(8 * watched.len())?;

        let most = u64::from(room + self.returned.get(&counter).unwrap_or(&0));
        let number = (watched.len() as u64 > most).then_some(table.constraints.len() as u32);
        if number.is_some() {
            ensure_room(&mut table.constraints, 1)?;
            table.constraints.push(Constraint { bounds: Bounds { least: 0, most }, watched });
        }
        ensure_room(&mut self.numbers, 1)?;
        self.numbers.insert(counter, number);
        Ok(number)
    }
}
