//! Plain reasons why a puzzle has no cover.

use crate::colouring::{Colourings, WORK_TO_EXPLAIN};
use crate::found::{Found, Miss, unless};
use crate::knapsack::{NO_WAY, least_costs};
use crate::model::{Model, form::Placed};
use crate::rules::{self, Bare};
use crate::{dominoes, floor::Floor, method, part::regions, puzzle::Puzzle};
use tilewright_core::{Cell, Error, Limits, Meter, Reason, Stop, ensure_memory};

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
    let meter = &mut limits.meter();
    let passed =
        starting_floor(puzzle, Bare::IfRulesAllow, meter).and_then(|floor| match dominoes::cover(
            &floor.model,
            meter,
        )? {
            Some(_) => Ok(()),
            None => unless(Colourings::new(&floor.model).try_within(WORK_TO_EXPLAIN, meter)?),
        });
    match passed {
        Ok(()) => Ok(None),
        Err(Miss::Impossible(reason)) => Ok(Some(reason)),
        Err(Miss::Failed(error)) => Err(error),
    }
}

/// Where every goal starts: the floor with only the fixed pieces, unless it is plain that it cannot
/// be finished.
pub(crate) fn starting_floor<'a>(
    puzzle: &Puzzle<'a>,
    bare: Bare,
    meter: &mut Meter,
) -> Found<Floor<'a>> {
    meter.report_method(method::EXACT_COVER);
    let model = rules::model(puzzle, bare, meter)?;
    unless(plain_reason(&model, meter)?.map(|reason| model.explained(reason)))?;
    Floor::new(model, meter)
}

/// Fails if a colouring spares a search for all the covers.
pub(crate) fn unless_coloured(model: &Model<'_>, meter: &mut Meter) -> Found<()> {
    let mut colourings = Colourings::new(model);
    unless(colourings.try_within(colourings.work_worth_trying(), meter)?)
}

fn plain_reason(model: &Model<'_>, meter: &mut Meter) -> Result<Option<Reason>, Error> {
    let cells = model.free.cell_count();
    if let Some(reason) = too_little_for_a_value(model, meter)? {
        return Ok(Some(reason));
    }
    if let Some(reason) = too_little_stock(model, |_| true, cells) {
        return Ok(Some(reason));
    }
    if let Some(cell) = unreachable_cell(model, meter)? {
        return Ok(Some(Reason::Unreachable(cell)));
    }
    if model.is_all_whole() { wrong_area(model, meter) } else { Ok(None) }
}

/// Whether the kinds that are `wanted` have fewer than so many `cells` in all.
fn too_little_stock(
    model: &Model<'_>,
    wanted: impl Fn(usize) -> bool,
    cells: u64,
) -> Option<Reason> {
    let supplies = model.supplies.iter().enumerate().filter(|&(kind, _)| wanted(kind));
    let areas = supplies.map(|(_, it)| it.cells.saturating_mul(it.left().unwrap_or(u64::MAX)));
    let available = areas.fold(0, u64::saturating_add);
    (available < cells).then_some(Reason::Stock { cells, available })
}

fn too_little_for_a_value(model: &Model<'_>, meter: &mut Meter) -> Result<Option<Reason>, Stop> {
    for (name, cells) in model.cells_by_name(model.free.cells()) {
        meter.spend(model.supplies.len())?;
        let is_at_home = |kind| model.homes.allow(kind, Some(name));
        if let Some(reason) = too_little_stock(model, is_at_home, cells as u64) {
            let change = format!("for {:?} alone", model.puzzle.names[name as usize]);
            return Ok(Some(Reason::Simpler { change, reason: Box::new(reason) }));
        }
    }
    Ok(None)
}

/// Whether the board, or a region of it, has a number of cells that the pieces do not add up to.
fn wrong_area(model: &Model<'_>, meter: &mut Meter) -> Result<Option<Reason>, Error> {
    let (all, divisor) = (model.free.cell_count(), model.divisor());
    let costs = least_costs(model, |_, _| Some(0), all as usize, meter)?;
    let reason = |cells: u64, region: Option<Cell>| {
        let divisor = Some(divisor).filter(|&divisor| !cells.is_multiple_of(divisor));
        let is_wrong = costs[cells as usize] == NO_WAY;
        is_wrong.then_some(Reason::Area { cells: cells.into(), region, divisor })
    };
    if let Some(reason) = reason(all, None) {
        return Ok(Some(reason));
    }
    Ok(regions(model, meter)?
        .iter()
        .find_map(|region| reason(region.len() as u64, Some(region[0]))))
}

fn unreachable_cell(model: &Model<'_>, meter: &mut Meter) -> Result<Option<Cell>, Error> {
    ensure_memory(model.free.area() / 8)?;
    let mut reached = model.free.cleared();
    for cell in model.free.cells() {
        for placed in model.local_at(cell) {
            meter.spend(2 * model.form(placed).cells.len())?;
            if model.cells_of(placed).all(|other| model.free.contains(other)) {
                model.cells_of(placed).for_each(|other| reached.insert_word(other, 1));
            }
        }
    }
    for cell in model.free.cells() {
        if !reached.contains(cell) {
            let Some(placed) = whole_piece_over(model, cell, meter)? else { return Ok(Some(cell)) };
            model.cells_of(placed).for_each(|other| reached.insert_word(other, 1));
        }
    }
    Ok(None)
}

fn whole_piece_over(
    model: &Model<'_>,
    cell: Cell,
    meter: &mut Meter,
) -> Result<Option<Placed>, Stop> {
    // The smallest forms are the likeliest to fit.
    for (number, form) in model.whole_forms().rev() {
        for &own in &form.cells {
            if let Some(placed) = model.place_if_free(number, own, cell, meter)? {
                return Ok(Some(placed));
            }
        }
    }
    Ok(None)
}
