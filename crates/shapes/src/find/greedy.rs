//! The best pieces first, with no second thoughts.
//!
//! A 512×512 mosaic is too large to be improved all over in seconds, so its first cover must be cheap
//! already. It has a single cell among its pieces, which fills whatever the others leave. Then this
//! is enough, and it takes one pass for each form.

use crate::model::{Model, form::Placed};
use crate::{floor::Floor, part::Part};
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

/// The whole forms, from the best price per cell to the worst, and a bare cell last.
pub(super) fn by_price_per_cell(model: &Model<'_>, price: impl Fn(usize) -> u64) -> Vec<u32> {
    let per_cell = |&number: &u32| match &model.forms[number as usize] {
        form if Some(form.kind) == model.bare => f64::INFINITY,
        form => price(number as usize) as f64 / form.cells.len() as f64,
    };
    let mut forms = model.whole.clone();
    forms.sort_by(|a, b| per_cell(a).total_cmp(&per_cell(b)));
    forms
}

/// Lays the first of `forms` wherever it fits, then the next, and so on. `None` if that leaves cells.
pub(super) fn cover(
    floor: &mut Floor<'_>,
    part: &Part,
    forms: &[u32],
    meter: &mut Meter,
) -> Result<Option<Vec<Placed>>, Error> {
    ensure_memory(size_of_val(&part.cells[..]) as u64)?;
    let (model, mut cover, mut free) = (floor.model.clone(), Vec::new(), part.cells.clone());
    for &number in forms {
        let form = &model.forms[number as usize];
        for &cell in &free {
            meter.spend(floor.take_work())?;
            if let Some(placed) = model.place(number, form.cells[0], cell)
                && floor.has_room_for(placed)
                && floor.try_lay(placed)
            {
                ensure_room(&mut cover, 1)?;
                cover.push(placed);
            }
        }
        free.retain(|&cell| floor.is_free(model.grid.spot(cell)));
    }
    cover.iter().for_each(|&piece| floor.lift(piece));
    Ok(part.is_finished_by(&cover, &model).then_some(cover))
}
