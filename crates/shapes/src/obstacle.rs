//! Plain reasons why a puzzle has no cover.

use crate::puzzle::Setup;
use num_integer::gcd;
use tilewright_core::{Cell, Clock, Reason, Stop};

pub(crate) fn obstacle(setup: &Setup<'_>, clock: &Clock<'_>) -> Result<Option<Reason>, Stop> {
    let cells = setup.board.cell_count();
    let kinds = setup.catalogue.kinds().iter().filter(|kind| kind.stock != Some(0));
    let areas: Vec<(u64, u64)> = kinds
        .map(|kind| (kind.shape.cells().len() as u64, kind.stock.unwrap_or(u64::MAX)))
        .collect();
    let available = areas
        .iter()
        .fold(0u64, |sum, &(area, stock)| sum.saturating_add(area.saturating_mul(stock)));
    if available < cells {
        return Ok(Some(Reason::Stock { cells, available }));
    }
    if let Some(cell) = unreachable_cell(setup, clock)? {
        return Ok(Some(Reason::Unreachable(cell)));
    }
    let (sums, divisor) =
        (sums(&areas, cells as usize, clock)?, areas.iter().fold(0, |g, &(area, _)| gcd(g, area)));
    let regions = setup.regions().into_iter().map(|region| (region.len() as u64, Some(region[0])));
    let impossible =
        [(cells, None)].into_iter().chain(regions).find(|&(cells, _)| !sums[cells as usize]);
    Ok(impossible.map(|(cells, region)| Reason::Area {
        cells: cells.into(),
        region,
        divisor: Some(divisor).filter(|&divisor| !cells.is_multiple_of(divisor)),
    }))
}

fn unreachable_cell(setup: &Setup<'_>, clock: &Clock<'_>) -> Result<Option<Cell>, Stop> {
    let (mut reached, mut steps) = (setup.board.cleared(), 0);
    'cells: for cell in setup.board.cells() {
        if reached.contains(cell) {
            continue;
        }
        for form in (0..setup.forms.len() as u32).rev() {
            for &offset in setup.shape(form).cells() {
                clock.tick(&mut steps)?;
                if let Some(placed) =
                    setup.fit(form, offset, cell, |other| setup.board.contains(other))
                {
                    setup.cells_of(placed).for_each(|other| reached.insert_word(other, 1));
                    continue 'cells;
                }
            }
        }
        return Ok(Some(cell));
    }
    Ok(None)
}

/// Which totals up to `most` can be made from pieces of these areas and stocks.
fn sums(areas: &[(u64, u64)], most: usize, clock: &Clock<'_>) -> Result<Vec<bool>, Stop> {
    let mut possible = vec![false; most + 1];
    possible[0] = true;
    for &(area, stock) in areas {
        clock.check()?;
        let mut copies = vec![0u32; most + 1];
        for total in area as usize..=most {
            let rest = total - area as usize;
            if !possible[total] && possible[rest] && u64::from(copies[rest]) < stock {
                (possible[total], copies[total]) = (true, copies[rest] + 1);
            }
        }
    }
    Ok(possible)
}
