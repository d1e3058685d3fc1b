//! The orders in which a table's cells can be filled: line by line, along rows, columns or diagonals.

use super::{Placement, Table};
use tilewright_core::{Error, Meter, ensure_memory};

/// A cell's line is its row times the first of these, plus its column times the second.
pub(crate) type Direction = (i64, i64);

/// The first two go along the rows and along the columns.
pub(crate) const DIRECTIONS: [Direction; 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

#[derive(Debug)]
pub(crate) struct Order {
    /// For each cell, its place in the order.
    pub(crate) places: Vec<u32>,
    /// The longest stretch of the order that one placement spans. The shorter that is, the fewer
    /// outlines a partial cover can have, and the sooner a fault in one shows.
    pub(crate) reach: u32,
}

impl Order {
    /// Along the rows or along the columns, whichever has the shorter reach.
    pub(crate) fn across(table: &Table, meter: &mut Meter) -> Result<Self, Error> {
        let rows = Self::new(table, DIRECTIONS[0], |_| 0, meter)?;
        let columns = Self::new(table, DIRECTIONS[1], |_| 0, meter)?;
        Ok(if columns.reach < rows.reach { columns } else { rows })
    }

    /// Each cell comes so many lines late as `delay` says of its number.
    pub(crate) fn new(
        table: &Table,
        (per_row, per_col): Direction,
        delay: impl Fn(usize) -> i64,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        ensure_memory(48 * table.cells.len() as u64)?;
        meter.spend(32 * table.cells.len())?;
        let line = |number: usize| {
            let cell = table.cells[number];
            i64::from(cell.row) * per_row + i64::from(cell.col) * per_col + delay(number)
        };
        let mut numbers = Vec::from_iter(0..table.cells.len());
        numbers.sort_by_cached_key(|&number| (line(number), table.cells[number]));
        let mut order = Self { places: vec![0; numbers.len()], reach: 0 };
        (0..).zip(numbers).for_each(|(place, number)| order.places[number] = place);
        for placement in &table.placements {
            meter.spend(table.members(placement).len())?;
            let last = order.places_of(table, placement).max().unwrap_or(0);
            order.reach = order.reach.max(last - order.first_place(table, placement) + 1);
        }
        Ok(order)
    }

    #[inline]
    pub(crate) fn places_of<'a>(
        &'a self,
        table: &'a Table,
        placement: &Placement,
    ) -> impl Iterator<Item = u32> + use<'a> {
        table.members(placement).iter().map(|&cell| self.places[cell as usize])
    }

    #[inline]
    fn first_place(&self, table: &Table, placement: &Placement) -> u32 {
        self.places_of(table, placement).min().unwrap_or(0)
    }

    /// The numbers of the cells, from the first to the last.
    pub(crate) fn cells(&self) -> Vec<usize> {
        let mut numbers = vec![0; self.places.len()];
        (0..).zip(&self.places).for_each(|(number, &place)| numbers[place as usize] = number);
        numbers
    }

    /// The numbers of the placements that are `wanted`, in the order of their first cells.
    pub(crate) fn placements(
        &self,
        table: &Table,
        wanted: impl Fn(usize) -> bool,
        meter: &mut Meter,
    ) -> Result<Vec<usize>, Error> {
        ensure_memory(16 * table.placements.len() as u64 + 32 * self.places.len() as u64)?;
        let mut starting = vec![Vec::new(); self.places.len()];
        for (number, placement) in table.placements.iter().enumerate().filter(|it| wanted(it.0)) {
            meter.spend(4 + table.members(placement).len())?;
            starting[self.first_place(table, placement) as usize].push(number);
        }
        Ok(starting.concat())
    }
}
