//! Counting the covers.
//!
//! | method | it suits |
//! |---|---|
//! | [`sweep`] | many copies of few pieces, whose partial covers often leave the same outline |
//! | [`crate::dense`] | sets of single pieces, on up to about a hundred cells |
//! | [`crate::search`] | the rest, one cover at a time |

mod pockets;
mod sweep;

use crate::dense::Packed;
use crate::model::{Lines, Model};
use crate::symmetry::{Mapping, orbit};
use crate::{Puzzle, obstacle, rules, search::Search, setup::Setup, try_map_all};
use num_bigint::BigUint;
use tilewright_core::{Cell, Error, Limits, Meter, Rect, Stop, ensure_room};

/// A sweep that needs more states than this is given up, if the dense search can take over.
const STATES_BEFORE_DENSE: usize = 1 << 22;

/// Counts the covers. Copies of a piece are interchangeable, so swapping two makes no new cover.
///
/// Partial covers that leave the same problem are merged, so on a narrow board the count may be far
/// larger than could be listed. Fails with [`Error::Stopped`] at a limit.
///
/// ```
/// use tilewright_shapes::{count, Board, Catalogue, Limits, Puzzle};
///
/// // Each 2x3 block can be split in two ways.
/// let board: Board = "......
///                     ......".parse()?;
/// let trominoes = Catalogue::built_in("trominoes").unwrap();
/// assert_eq!(count(&Puzzle::new(&board, &trominoes), &Limits::none())?, 4u8.into());
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn count(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<BigUint, Error> {
    let meter = &mut limits.meter();
    if !puzzle.is_plain() {
        return rules::count(puzzle, false, meter);
    }
    count_all(&Setup::new(puzzle, meter)?, meter)
}

/// Counts the covers as [`count`] does, taking two as one if turning or mirroring the board makes
/// them alike. Every symmetry is used that keeps the cells and their values, and maps the set of
/// pieces, with their stocks, to itself. So a mirror counts if it swaps one-sided pieces in pairs.
/// Pieces that are already down must be mapped to each other.
///
/// ```
/// use tilewright_shapes::{count_distinct, Board, Catalogue, Limits, Puzzle};
///
/// // Of the three covers, "=|" and "|=" are mirror images, and "|||" is the other.
/// let board: Board = "...
///                     ...".parse()?;
/// let dominoes = Catalogue::built_in("dominoes").unwrap();
/// assert_eq!(count_distinct(&Puzzle::new(&board, &dominoes), &Limits::none())?, 2u8.into());
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn count_distinct(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<BigUint, Error> {
    let meter = &mut limits.meter();
    if !puzzle.is_plain() {
        return rules::count(puzzle, true, meter);
    }
    let setup = Setup::new(puzzle, meter)?;
    let all = count_all(&setup, meter)?;
    if all == BigUint::ZERO {
        return Ok(all);
    }
    // Burnside's lemma: the mean, over the symmetries, of the covers that each leaves unchanged.
    let symmetries = Mapping::all(&setup, &setup.cells()?, &setup.stock, meter)?;
    let (groups, with_identity) = (setup.groups(meter)?, symmetries.len() + 1);
    let unchanged = try_map_all(symmetries, |mapping| {
        count_unchanged(&setup, &groups, &mapping, &mut meter.fork())
    })?;
    Ok((all + unchanged.into_iter().sum::<BigUint>()) / with_identity)
}

fn count_all(setup: &Setup<'_>, meter: &mut Meter) -> Result<BigUint, Error> {
    if obstacle::rules_out_search(setup, meter)? {
        return Ok(BigUint::ZERO);
    }
    let mut product = BigUint::from(1u8);
    for cells in setup.groups(meter)? {
        meter.spend(product.iter_u64_digits().len())?;
        let stock = setup.stock_of_group(&cells);
        let model = Model::new(setup, cells, stock, meter)?;
        product *= count_model(model, Some(setup), meter)?;
    }
    Ok(product)
}

/// The covers that `mapping` leaves unchanged. Groups that it maps to each other go together.
fn count_unchanged(
    setup: &Setup<'_>,
    groups: &[Vec<Cell>],
    mapping: &Mapping,
    meter: &mut Meter,
) -> Result<BigUint, Error> {
    let mut product = BigUint::from(1u8);
    for group in groups {
        meter.spend(group.len() + product.iter_u64_digits().len())?;
        let mut cells = Vec::new();
        ensure_room(&mut cells, 4 * group.len())?;
        cells.extend(group.iter().flat_map(|&cell| orbit(cell, |&cell| mapping.cell(cell))));
        cells.sort_unstable();
        cells.dedup();
        // The group that holds the first of these cells stands for them all.
        if cells.first() == group.first() {
            product *= count_model(folded(setup, &cells, mapping, meter)?, None, meter)?;
        }
    }
    Ok(product)
}

/// A fold can halve the longer side so that it becomes the shorter, but it also joins cells that were
/// far apart. So where that may be, which way a sweep should run is found by trying.
fn folded(
    setup: &Setup<'_>,
    cells: &[Cell],
    mapping: &Mapping,
    meter: &mut Meter,
) -> Result<Model, Error> {
    let mut fold = |lines| {
        let model = Model::along(lines, setup, cells.to_vec(), setup.stock.clone(), meter)?;
        mapping.fold(&model, meter)
    };
    let across = Lines::across(cells);
    let usual = fold(across)?;
    let Rect { height, width, .. } = Rect::around(cells.iter().copied());
    if height.max(width) >= 2 * height.min(width) {
        return Ok(usual);
    }
    let other = fold(across.other())?;
    Ok(if other.reach() < usual.reach() { other } else { usual })
}

/// Chooses the method. With a `setup`, the model is one of its own, and its symmetries are used.
fn count_model(
    model: Model,
    setup: Option<&Setup<'_>>,
    meter: &mut Meter,
) -> Result<BigUint, Error> {
    let sweep =
        |most_states, meter: &Meter| match sweep::count(&model, most_states, &mut meter.fork()) {
            Err(Error::Stopped(Stop::SizeLimit)) => Ok(None),
            count => count.map(Some),
        };
    let is_small = Packed::may_fit(model.cells.len());
    if is_small
        && suits_sweep(&model)
        && let Some(count) = sweep(STATES_BEFORE_DENSE, meter)?
    {
        return Ok(count);
    }
    let Some(packed) = Packed::new(&model) else {
        return sweep(sweep::MOST_STATES, meter)?.map_or_else(|| one_by_one(model, meter), Ok);
    };
    let symmetries = match setup {
        Some(setup) => Mapping::all(setup, &model.cells, &model.stock, meter)?,
        None => Vec::new(),
    };
    packed.count(&model, &symmetries, meter)
}

/// A sweep pays if there are few states: few ways for the stock to stand, or very few outlines.
/// Single pieces make very many stocks, so for the pentominoes it pays only on a width of 3.
fn suits_sweep(model: &Model) -> bool {
    const FEW_STOCKS: u64 = 1 << 10;
    const SHORT_OUTLINE: u32 = 16;
    let stocks =
        model.stock.iter().flatten().fold(1u64, |ways, copies| ways.saturating_mul(copies + 1));
    stocks <= FEW_STOCKS || model.reach() <= SHORT_OUTLINE
}

fn one_by_one(model: Model, meter: &mut Meter) -> Result<BigUint, Error> {
    let (mut search, mut count) = (Search::new(model, meter)?, 0u64);
    while search.advance(u64::MAX, meter)? {
        count += 1;
    }
    Ok(count.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples;
    use std::collections::BTreeSet;

    #[test]
    fn the_methods_agree() {
        let meter = &mut Limits::none().meter();
        samples::for_each(|setup, model, covers| {
            let symmetries = Mapping::all(setup, &model.cells, &model.stock, meter).unwrap();
            let dense = Packed::new(&model).unwrap().count(&model, &symmetries, meter);
            let swept = sweep::count(&model, sweep::MOST_STATES, meter);
            assert_eq!([dense, swept], [Ok(covers.into()), Ok(covers.into())], "{setup:?}");
        });
    }

    #[test]
    fn a_folded_model_has_just_the_covers_that_its_symmetry_keeps() {
        let (meter, mut swaps) = (&mut Limits::none().meter(), 0);
        samples::for_each(|setup, model, _| {
            for mapping in Mapping::all(setup, &model.cells, &model.stock, meter).unwrap() {
                let (mut search, mut kept) = (Search::new(model.clone(), meter).unwrap(), 0u32);
                while search.advance(u64::MAX, meter).unwrap() {
                    let (mut own, mut images) = (BTreeSet::new(), BTreeSet::new());
                    for piece in search.placed() {
                        let (kind, cells) = (setup.kind(piece.form), || setup.cells_of(piece));
                        own.insert((kind, BTreeSet::from_iter(cells())));
                        images.insert((
                            mapping.kinds[kind],
                            cells().map(|at| mapping.cell(at)).collect(),
                        ));
                    }
                    kept += u32::from(own == images);
                }
                swaps += u32::from(kept > 0 && !mapping.kinds.is_sorted());
                let folded = mapping.fold(&model, meter).unwrap();
                let dense = Packed::new(&folded).unwrap().count(&folded, &[], meter);
                let swept = sweep::count(&folded, sweep::MOST_STATES, meter);
                for count in [dense, swept, one_by_one(folded, meter)] {
                    assert_eq!(count, Ok(kept.into()), "{setup:?}");
                }
            }
        });
        assert!(swaps > 10, "{swaps}");
    }
}
