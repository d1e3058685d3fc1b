//! The orders in which a beam should fill the cells.

use crate::table::Table;
use crate::table::order::{DIRECTIONS, Order};
use tilewright_core::{Error, Meter};

/// The most lines by which the border is filled ahead of the middle.
const LEAD: i64 = 5;

/// Those that are worth trying, in a table that has cells.
///
/// The pieces that are kept for the finish are compact, and fit badly along a jagged border. So if
/// there `is_finish`, the border leads, and the last cells lie inside.
pub(super) fn best(table: &Table, is_finish: bool, meter: &mut Meter) -> Result<Vec<Order>, Error> {
    let delays = depths(table, if is_finish { LEAD } else { 0 }, meter)?;
    let order = |direction| Order::new(table, direction, |cell| delays[cell], meter);
    let mut orders = DIRECTIONS.into_iter().map(order).collect::<Result<Vec<_>, _>>()?;
    // A much longer front than need be has many more outlines, and finds its faults later.
    let shortest = orders.iter().map(|order| order.reach).min().unwrap_or(0);
    orders.retain(|order| order.reach <= shortest + shortest / 4);
    Ok(orders)
}

/// How far each cell is from the border, up to `most`.
fn depths(table: &Table, most: i64, meter: &mut Meter) -> Result<Vec<i64>, Error> {
    let mut depths = vec![0; table.cells.len()];
    for depth in 0..most {
        meter.spend(16 * depths.len())?;
        for cell in 0..depths.len() {
            let as_deep = table.neighbours(cell).filter(|&other| depths[other] >= depth).count();
            if as_deep == 4 && depths[cell] == depth {
                depths[cell] += 1;
            }
        }
    }
    Ok(depths)
}
