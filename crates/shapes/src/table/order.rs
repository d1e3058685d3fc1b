//! The orders in which a table's cells can be filled: line by line, along rows, columns or diagonals.

use super::{Placement, Table};
use tilewright_core::{Error, Meter, Rect, ensure_memory};

/// A cell's line is its row times the first of these, plus its column times the second.
pub(crate) type Direction = (i64, i64);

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
        Self::shorter(table, [(1, 0), (0, 1)], meter)
    }

    /// Along whichever diagonals have the shorter reach. A corner is then filled before the search moves
    /// away from it, which brings dead ends to light sooner. Each diagonal is taken from the top, so
    /// that must be the end which lags along the longer side.
    pub(crate) fn diagonal(table: &Table, meter: &mut Meter) -> Result<Self, Error> {
        let Rect { height, width, .. } = table.numbers.frame;
        let per_row = if width >= height { -1 } else { 1 };
        Self::shorter(table, [(per_row, 1), (per_row, -1)], meter)
    }

    fn shorter(
        table: &Table,
        [one, other]: [Direction; 2],
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let (one, other) =
            (Self::new(table, one, |_| 0, meter)?, Self::new(table, other, |_| 0, meter)?);
        Ok(if other.reach < one.reach { other } else { one })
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

    pub(crate) fn reverse(&mut self) {
        let cells = self.places.len() as u32;
        self.places.iter_mut().for_each(|place| *place = cells - 1 - *place);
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
        ensure_memory(24 * table.placements.len() as u64 + 8 * self.places.len() as u64)?;
        // A counting sort: first the placements that start on each place, and then where they go.
        let (mut firsts, mut ends) =
            (Vec::with_capacity(table.placements.len()), vec![0; self.places.len() + 1]);
        for (number, placement) in table.placements.iter().enumerate().filter(|it| wanted(it.0)) {
            meter.spend(4 + table.members(placement).len())?;
            let first = self.first_place(table, placement) as usize;
            firsts.push((number, first));
            ends[first + 1] += 1;
        }
        (1..ends.len()).for_each(|place| ends[place] += ends[place - 1]);
        let mut sorted = vec![0; firsts.len()];
        for (number, first) in firsts {
            sorted[ends[first]] = number;
            ends[first] += 1;
        }
        Ok(sorted)
    }
}
