//! The plain search: short enough to learn from, and a second opinion on the rest of this crate.
//!
//! Each cell is an item, each way to put a piece down is an option, and
//! [Algorithm X](tilewright_exact_cover::plain) finds the covers. It knows nothing of the rules but
//! what the [checker](Puzzle::checker) says, so it shares no mistake with the tuned searches. It takes
//! exponential time, and suits boards of a few dozen cells.
//!
//! All functions fail with [`Error::Stopped`] at a limit, and past [`MAX_CELLS`].
//!
//! ```
//! use tilewright_shapes::{plain, Board, Catalogue, Limits, Puzzle, Rules};
//!
//! let (room, mats) = (Board::full(4, 4)?, Catalogue::built_in("dominoes").unwrap());
//! let tatami = Rules::new().without_crosses();
//! assert_eq!(plain::count(&Puzzle::new(&room, &mats).with_rules(&tatami), &Limits::none())?, 2);
//! # Ok::<(), tilewright_shapes::Error>(())
//! ```

mod options;

use crate::found::if_possible;
use crate::rules::{self, Bare};
use crate::{puzzle::Puzzle, symmetry::Mapping};
use options::Options;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use tilewright_core::{Cell, Cost, Error, Limits, Piece, Tiling};
use tilewright_exact_cover::plain::{MAX_DEPTH, search};

pub use options::MAX_CELLS;

/// What [`below`] measures of a layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The number of pieces, as for [`crate::fewest`].
    Pieces,
    /// Their cost, as for [`crate::cheapest`].
    Cost,
    /// The area that stays bare, as for [`crate::most`]. Any cell may.
    Bare,
}

/// Any cover, or `None` if there is none.
pub fn find(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Option<Tiling>, Error> {
    Ok(below(puzzle, Measure::Pieces, None, limits)?.map(|(tiling, _)| tiling))
}

/// A layout that measures less than `ceiling`, if one is given, and what it does measure. `None`
/// proves that there is no such layout.
pub fn below(
    puzzle: &Puzzle<'_>,
    measure: Measure,
    ceiling: Option<Cost>,
    limits: &Limits,
) -> Result<Option<(Tiling, Cost)>, Error> {
    let clock = limits.start();
    let options = Options::new(puzzle, puzzle.rules.gaps || measure == Measure::Bare, limits)?;
    let measured = |chosen: &[usize]| match measure {
        Measure::Pieces => Cost::from(options.pieces(chosen).len() as u64),
        Measure::Cost => puzzle.catalogue.cost(options.pieces(chosen)),
        Measure::Bare => puzzle.scale().area(options.bare_cells(chosen)).into(),
    };
    // No measure falls as more is laid.
    let is_below = |chosen: &[usize]| ceiling.is_none_or(|ceiling| measured(chosen) < ceiling);
    let mut found = None;
    each_layout(puzzle, &options, &clock.remaining(), is_below, |chosen| {
        found = Some(chosen.to_vec());
        ControlFlow::Break(())
    })?;
    let Some(chosen) = found else { return Ok(None) };
    let tiling =
        Tiling::from_pieces(puzzle.board.rows(), puzzle.board.cols(), options.pieces(&chosen))?;
    Ok(Some((tiling, measured(&chosen))))
}

/// Counts the covers, one by one.
pub fn count(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<u64, Error> {
    count_up_to(puzzle, &[], limits)
}

/// Counts the classes that [`crate::count_distinct`] does, under the same symmetries, by counting the
/// cover that sorts first in each.
pub fn count_distinct(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<u64, Error> {
    rules::ensure_distinguishable(puzzle)?;
    Options::ensure_small(puzzle)?;
    let meter = &mut limits.meter();
    let model = if_possible(rules::model(puzzle, Bare::IfRulesAllow, meter))?;
    let mappings = model.map_or(Ok(Vec::new()), |model| rules::symmetries(&model, meter))?;
    count_up_to(puzzle, &mappings, &meter.remaining())
}

fn count_up_to(puzzle: &Puzzle<'_>, mappings: &[Mapping], limits: &Limits) -> Result<u64, Error> {
    let clock = limits.start();
    let (options, mut count) = (Options::new(puzzle, puzzle.rules.gaps, limits)?, 0);
    each_layout(
        puzzle,
        &options,
        &clock.remaining(),
        |_| true,
        |chosen| {
            let pieces = options.pieces(chosen);
            let own = sorted(&pieces, |kind| kind, |cell| cell);
            let image = |to: &Mapping| sorted(&pieces, |kind| to.kinds[kind], |cell| to.cell(cell));
            count += u64::from(mappings.iter().all(|mapping| own <= image(mapping)));
            ControlFlow::Continue(())
        },
    )?;
    Ok(count)
}

/// What `pieces` become if each kind and each cell is mapped, in a form that can be compared.
fn sorted(
    pieces: &[Piece<'_>],
    kind: impl Fn(usize) -> usize,
    cell: impl Fn(Cell) -> Cell,
) -> BTreeSet<(Option<usize>, BTreeSet<Cell>)> {
    pieces
        .iter()
        .map(|piece| (piece.kind().map(&kind), piece.cells().map(&cell).collect()))
        .collect()
}

/// Visits each layout that the checker passes, if it and all that leads to it is `wanted`.
fn each_layout(
    puzzle: &Puzzle<'_>,
    options: &Options,
    limits: &Limits,
    wanted: impl Fn(&[usize]) -> bool,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), Error> {
    const { assert!(MAX_CELLS <= MAX_DEPTH as u64) };
    let checker = puzzle.checker();
    let promising =
        |chosen: &[usize]| wanted(chosen) && checker.partial(&options.pieces(chosen)).is_ok();
    let finished = |chosen: &[usize]| match checker.packing(&options.pieces(chosen)) {
        Ok(_) if wanted(chosen) => visit(chosen),
        _ => ControlFlow::Continue(()),
    };
    Ok(search(&options.problem, limits, promising, finished)?)
}
