//! The best pieces first, with no second thoughts. With a small piece to fill the gaps, that is enough.

use crate::setup::{Placed, Setup};
use tilewright_core::{Board, Cell, Error, Meter, ensure_memory, ensure_room};

/// The forms, from the best price per cell to the worst.
pub(super) fn by_price_per_cell(setup: &Setup<'_>, prices: &[u64]) -> Vec<u32> {
    let per_cell =
        |form: u32| prices[setup.kind(form)] as f64 / setup.shape(form).cells().len() as f64;
    let mut forms: Vec<u32> = (0..setup.forms.len() as u32).collect();
    forms.sort_by(|&a, &b| per_cell(a).total_cmp(&per_cell(b)));
    forms
}

/// Lays the first of `forms` wherever it fits, then the next, and so on. `None` if cells stay bare.
pub(super) fn cover(
    setup: &Setup<'_>,
    cells: &[Cell],
    forms: &[u32],
    free: &mut Board,
    meter: &mut Meter,
) -> Result<Option<Vec<Placed>>, Error> {
    ensure_memory(size_of_val(cells) as u64)?;
    let (mut stock, mut cover, mut bare) = (setup.stock.clone(), Vec::new(), cells.to_vec());
    for &form in forms {
        meter.spend(1 + bare.len())?;
        let (left, first) = (&mut stock[setup.kind(form)], setup.shape(form).cells()[0]);
        for &cell in &bare {
            if *left != Some(0)
                && let Some(placed) = setup.fit(form, first, cell, |at| free.contains(at), meter)?
            {
                setup.cells_of(placed).try_for_each(|at| free.set(at, false))?;
                *left = left.map(|left| left - 1);
                ensure_room(&mut cover, 1)?;
                cover.push(placed);
            }
        }
        bare.retain(|&cell| free.contains(cell));
    }
    Ok(bare.is_empty().then_some(cover))
}
