//! Counting the covers.
//!
//! | method | it suits |
//! |---|---|
//! | the [sweep](crate::sweep) | many copies of few pieces: partial covers often leave the same problem |
//! | `tilewright_exact_cover` | sets of single pieces, where they seldom do |

use crate::found::if_possible;
use crate::rules::{self, Bare};
use crate::sweep::{track::Track, ways};
use crate::symmetry::{Mapping, orbit};
use crate::table::{Table, order::Order};
use crate::{floor::Floor, method, obstacle, part::Part, puzzle::Puzzle};
use num_bigint::BigUint;
use num_integer::Integer;
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Error, Limits, Meter, Stop, ensure_memory};

/// A sweep finds no cover until it finds them all. So one of this width goes first, to have some to
/// show if the full one is stopped. On a narrow board it is the full one.
const FIRST_WIDTH: usize = 256;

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
    count_so_far(puzzle, limits)?.exact()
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
    count_distinct_so_far(puzzle, limits)?.exact()
}

/// What a count came to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// There are at least so many covers, and exactly so many unless the count was stopped.
    pub covers: BigUint,
    /// What ended the count early, if anything did.
    pub stop: Option<Stop>,
}

impl Counted {
    fn exact(self) -> Result<BigUint, Error> {
        self.stop.map_or(Ok(self.covers), |stop| Err(stop.into()))
    }

    /// Takes a limit as the end of a count that had come to `so_far`.
    fn unless_stopped(result: Result<Self, Error>, so_far: BigUint) -> Result<Self, Error> {
        match result {
            Err(Error::Stopped(stop)) => Ok(Self { covers: so_far, stop: Some(stop) }),
            result => result,
        }
    }
}

/// Counts as [`count`] does, but at a limit it tells how many covers it had found by then.
pub fn count_so_far(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Counted, Error> {
    Counted::unless_stopped(count_up_to(puzzle, false, &mut limits.meter()), BigUint::ZERO)
}

/// The same for [`count_distinct`].
pub fn count_distinct_so_far(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Counted, Error> {
    rules::ensure_distinguishable(puzzle)?;
    Counted::unless_stopped(count_up_to(puzzle, true, &mut limits.meter()), BigUint::ZERO)
}

fn count_up_to(puzzle: &Puzzle<'_>, symmetry: bool, meter: &mut Meter) -> Result<Counted, Error> {
    let floor = obstacle::starting_floor(puzzle, Bare::IfRulesAllow, meter)
        .and_then(|floor| obstacle::unless_coloured(&floor.model, meter).map(|()| floor));
    let Some(floor) = if_possible(floor)? else { return Ok(Counted::default()) };
    let (parts, mappings) =
        (Part::independent(&floor, meter)?, rules::symmetries(&floor.model, meter)?);
    let counter = Counter { floor: &floor, parts: &parts, mappings: &mappings };
    let all = counter.all(meter)?;
    if !symmetry || all.covers == BigUint::ZERO {
        return Ok(all);
    }
    // Burnside's lemma: the mean, over the symmetries, of the covers that each leaves unchanged.
    let symmetries = BigUint::from(mappings.len() + 1);
    let at_least = all.covers.div_ceil(&symmetries);
    let mean = all.exact().and_then(|all| {
        let unchanged = |mapping| counter.unchanged(mapping, &mut meter.fork());
        let unchanged: BigUint = try_map_all(&mappings, unchanged)?.iter().sum();
        Ok(Counted { covers: (all + unchanged) / symmetries, stop: None })
    });
    Counted::unless_stopped(mean, at_least)
}

struct Counter<'a> {
    floor: &'a Floor<'a>,
    parts: &'a [Part],
    mappings: &'a [Mapping],
}

impl Counter<'_> {
    fn all(&self, meter: &mut Meter) -> Result<Counted, Error> {
        let mut product = Counted { covers: 1u8.into(), stop: None };
        for part in self.parts {
            meter.spend(product.covers.iter_u64_digits().len())?;
            let table = Table::new(self.floor, part, &[], meter)?;
            let (method, own) = self.covers_of(&table, part, self.mappings, meter)?;
            meter.report_method(method);
            if own == Counted::default() {
                return Ok(own);
            }
            product =
                Counted { covers: product.covers * own.covers, stop: product.stop.or(own.stop) };
        }
        Ok(product)
    }

    /// The covers that `mapping` leaves unchanged. Parts that it maps to each other go together.
    fn unchanged(&self, mapping: &Mapping, meter: &mut Meter) -> Result<BigUint, Error> {
        let (model, mut product) = (&*self.floor.model, BigUint::from(1u8));
        for part in self.parts {
            meter.spend(32 * part.cells.len() + product.iter_u64_digits().len())?;
            ensure_memory(8 * size_of_val(&part.cells[..]) as u64)?;
            let images = part.cells.iter().flat_map(|&cell| orbit(cell, |cell| mapping.cell(cell)));
            let mut joined = Part::new(model, images.collect(), part.quotas.clone());
            joined.cells.dedup();
            // The part that holds the first of these cells stands for them all.
            if joined.cells.first() == part.cells.first() {
                let table = Table::new(self.floor, &joined, &[], meter)?;
                let folded = table.folded(mapping, model, meter)?;
                product *= self.covers_of(&folded, &joined, &[], meter)?.1.exact()?;
            }
        }
        Ok(product)
    }

    /// Chooses the method, and returns its name too.
    fn covers_of(
        &self,
        table: &Table,
        part: &Part,
        mappings: &[Mapping],
        meter: &mut Meter,
    ) -> Result<(&'static str, Counted), Error> {
        let (model, mut swept) = (&*self.floor.model, Counted::default());
        if !part.has_scarce_pieces(model) {
            swept = by_sweep(
                &Track::new(table, &Order::across(table, meter)?, |_| true, meter)?,
                meter,
            )?;
            // A search needs far less memory.
            if swept.stop != Some(Stop::SizeLimit) {
                return Ok((method::SWEEP, swept));
            }
        }
        let (mut problem, options) =
            table.problem(&Order::diagonal(table, meter)?, |_| true, meter)?;
        for mapping in mappings {
            let images = options.images(table, mapping, model, meter)?;
            images.map_or(Ok(()), |images| problem.add_symmetry(images))?;
        }
        let found = tilewright_exact_cover::count_so_far(&problem, &meter.remaining())?;
        let covers = swept.covers.max(found.solutions.into());
        Ok((method::EXACT_COVER, Counted { covers, stop: found.stop }))
    }
}

fn by_sweep(track: &Track<'_>, meter: &mut Meter) -> Result<Counted, Error> {
    let first = ways::count(track, FIRST_WIDTH, meter)?;
    if first.is_complete {
        return Ok(Counted { covers: first.covers, stop: None });
    }
    let full = ways::count(track, usize::MAX, meter);
    Counted::unless_stopped(full.map(|it| Counted { covers: it.covers, stop: None }), first.covers)
}
