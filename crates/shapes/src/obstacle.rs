//! Plain reasons why a puzzle has no cover.

use crate::colouring::{Colourings, WORK_TO_EXPLAIN};
use crate::{Puzzle, dominoes, rules, setup::Setup};
use std::collections::BTreeMap;
use tilewright_core::{Cell, Error, Limits, Meter, Outcome, Reason, Stop, ensure_memory};

/// A reason why the puzzle has no cover, if there is one that needs no search: too little stock, a
/// cell that no piece fits over, an area that the pieces do not add up to, for plain dominoes a
/// shortage of neighbours, or a colouring that is quick to find. `None` proves nothing.
/// Fails with [`Error::Stopped`] at a limit.
///
/// ```
/// use tilewright_shapes::{obstacle, Board, Catalogue, Limits, Puzzle};
///
/// let board: Board = "....
///                     ..##".parse()?;
/// let trominoes = Catalogue::built_in("trominoes").unwrap();
/// let reason = obstacle(&Puzzle::new(&board, &trominoes), &Limits::none())?.unwrap();
/// assert_eq!(reason.to_string(), "no piece fits over the cell at (0, 3)");
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn obstacle(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Option<Reason>, Error> {
    let mut meter = limits.meter();
    if !puzzle.is_plain() {
        return rules::obstacle(puzzle, &mut meter);
    }
    let setup = Setup::new(puzzle, &mut meter)?;
    if let Some(reason) = of_any_pieces(&setup, &mut meter)? {
        return Ok(Some(reason));
    }
    match dominoes::by_matching(&setup, &meter)? {
        Some(Outcome::Impossible(why)) => Ok(Some(why.reason)),
        Some(Outcome::Undecided(why)) => Err(why.stop.into()),
        Some(Outcome::Covered(_)) => Ok(None),
        None => Colourings::new(&setup).try_within(WORK_TO_EXPLAIN, &mut meter),
    }
}

/// Whether a search for all the covers can be skipped, since there is plainly none. The larger the
/// board, the longer that search, and so the more it pays to look for a colouring.
pub(crate) fn rules_out_search(setup: &Setup<'_>, meter: &mut Meter) -> Result<bool, Error> {
    let work = setup.board.cell_count().saturating_pow(3).min(WORK_TO_EXPLAIN);
    Ok(of_any_pieces(setup, meter)?.is_some()
        || Colourings::new(setup).try_within(work, meter)?.is_some())
}

/// The area of a kind of piece, and how many copies there are.
pub(crate) struct Supply {
    area: u64,
    copies: u64,
}

/// The kinds in stock whose indexes are `wanted`.
pub(crate) fn supplies(setup: &Setup<'_>, wanted: impl Fn(usize) -> bool) -> Vec<Supply> {
    let kinds = setup.catalogue.kinds().iter().enumerate();
    kinds
        .filter(|&(index, kind)| kind.stock != Some(0) && wanted(index))
        .map(|(_, kind)| Supply {
            area: kind.shape.cells().len() as u64,
            copies: kind.stock.unwrap_or(u64::MAX),
        })
        .collect()
}

fn too_little_stock(supplies: &[Supply], cells: u64) -> Option<Reason> {
    let areas = supplies.iter().map(|supply| supply.area.saturating_mul(supply.copies));
    let available = areas.fold(0, u64::saturating_add);
    (available < cells).then_some(Reason::Stock { cells, available })
}

fn too_little_for_a_value(setup: &Setup<'_>, meter: &mut Meter) -> Result<Option<Reason>, Stop> {
    if !setup.catalogue.has_values() {
        return Ok(None);
    }
    let mut cells_named = BTreeMap::<u32, u64>::new();
    for name in setup.board.cells().filter_map(|cell| setup.homes.name(setup.value(cell))) {
        meter.spend(8)?;
        *cells_named.entry(name).or_default() += 1;
    }
    for (name, cells) in cells_named {
        meter.spend(setup.stock.len())?;
        let own = supplies(setup, |kind| setup.homes.allow(kind, Some(name)));
        if let Some(reason) = too_little_stock(&own, cells) {
            let change = format!("for {:?} alone", setup.names[name as usize]);
            return Ok(Some(Reason::Simpler { change, reason: Box::new(reason) }));
        }
    }
    Ok(None)
}

/// The obstacles that apply whatever the pieces are.
pub(crate) fn of_any_pieces(setup: &Setup<'_>, meter: &mut Meter) -> Result<Option<Reason>, Error> {
    let (cells, supplies) = (setup.board.cell_count(), supplies(setup, |_| true));
    if let Some(reason) =
        too_little_for_a_value(setup, meter)?.or(too_little_stock(&supplies, cells))
    {
        return Ok(Some(reason));
    }
    if let Some(cell) = unreachable_cell(setup, meter)? {
        return Ok(Some(Reason::Unreachable(cell)));
    }

    let is_sum = sums(&supplies, cells as usize, meter)?;
    let divisor = setup.divisor();
    let wrong_area = |cells: u64, region: Option<Cell>| {
        let divisor = Some(divisor).filter(|&divisor| !cells.is_multiple_of(divisor));
        (!is_sum[cells as usize]).then_some(Reason::Area { cells: cells.into(), region, divisor })
    };
    if let Some(reason) = wrong_area(cells, None) {
        return Ok(Some(reason));
    }
    let regions = setup.regions(meter)?;
    Ok(regions.iter().find_map(|region| wrong_area(region.len() as u64, Some(region[0]))))
}

fn unreachable_cell(setup: &Setup<'_>, meter: &mut Meter) -> Result<Option<Cell>, Error> {
    ensure_memory(setup.board.area() / 8)?;
    let mut reached = setup.board.cleared();
    'cells: for cell in setup.board.cells() {
        if reached.contains(cell) {
            continue;
        }
        // The smallest forms are the likeliest to fit.
        for form in (0..setup.forms.len() as u32).rev() {
            for &offset in setup.shape(form).cells() {
                let is_cell = |other| setup.board.contains(other);
                if let Some(placed) = setup.fit(form, offset, cell, is_cell, meter)? {
                    setup.cells_of(placed).for_each(|other| reached.insert_word(other, 1));
                    continue 'cells;
                }
            }
        }
        return Ok(Some(cell));
    }
    Ok(None)
}

/// Which totals up to `most` can be made from `supplies`.
pub(crate) fn sums(
    supplies: &[Supply],
    most: usize,
    meter: &mut Meter,
) -> Result<Vec<bool>, Error> {
    ensure_memory(most as u64 * 5)?;
    let mut possible = vec![false; most + 1];
    possible[0] = true;
    for supply in supplies {
        meter.spend(most)?;
        // For each total, the fewest copies of this piece that make it with the earlier pieces.
        let mut used = vec![0u32; most + 1];
        for total in supply.area as usize..=most {
            let rest = total - supply.area as usize;
            if !possible[total] && possible[rest] && u64::from(used[rest]) < supply.copies {
                possible[total] = true;
                used[total] = used[rest] + 1;
            }
        }
    }
    Ok(possible)
}
