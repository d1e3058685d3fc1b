//! Listing the covers.
//!
//! The search of `tilewright_exact_cover` meets each cover once, but on a large board it can be far
//! slower to reach the first than [`crate::find`] is. So that goes first, and then takes turns with
//! the search, with one seed after another, until the search has a cover. From there on the search
//! goes alone, and passes over those that have been given.

use crate::found::{Miss, if_possible};
use crate::model::form::Placed;
use crate::rules::{self, Bare};
use crate::table::{Table, order::Order, problem::Options};
use crate::{find, floor::Floor, method, obstacle, part::Part, puzzle::Puzzle, symmetry::Mapping};
use rustc_hash::FxHashSet;
use tilewright_core::{Error, Limits, Meter, Stop, Tiling, ensure_memory, ensure_room};
use tilewright_exact_cover::Lister;

/// The work of setting the search up, for each cell of each placement.
const WORK_PER_ENTRY: u64 = 16;

/// Lists every cover, lazily and with no limit. Fails with [`crate::Stop::SizeLimit`] past
/// [`crate::MAX_PLACEMENT_CELLS`]. The iterator cannot fail, so it panics if there is no memory for
/// a cover; [`covers_within`] returns that as an error.
///
/// ```
/// use tilewright_shapes::{covers, Board, Catalogue, Puzzle};
///
/// let board: Board = "...
///                     ...".parse()?;
/// let trominoes = Catalogue::built_in("trominoes").unwrap();
/// let mut all: Vec<String> = covers(&Puzzle::new(&board, &trominoes))?.map(|t| t.to_string()).collect();
/// all.sort();
/// assert_eq!(all, [concat!("  1  1  2\n",
///                          "  1  2  2\n"),
///                  concat!("  1  2  2\n",
///                          "  1  1  2\n")]);
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn covers<'a>(puzzle: &Puzzle<'a>) -> Result<Covers<'a>, Error> {
    let meter = &mut Limits::none().meter();
    let mut listing = Listing::new(puzzle, meter)?;
    // The iterator cannot fail, so what might is done now.
    listing.as_mut().map(|listing| listing.search(meter).map(drop)).transpose()?;
    Ok(Covers(CoversWithin { listing, meter: meter.fork() }))
}

/// The iterator that [`covers`] returns.
#[derive(Debug)]
pub struct Covers<'a>(CoversWithin<'a>);

impl Iterator for Covers<'_> {
    type Item = Tiling;

    fn next(&mut self) -> Option<Tiling> {
        // Ending the list here would claim that it is complete.
        Some(self.0.next()?.expect("one cover should fit in memory"))
    }
}

/// Lists the covers as [`covers`] does, within `limits`, whose time runs from this call.
/// If a limit is reached, this call or the last item fails with [`Error::Stopped`].
///
/// ```
/// use tilewright_shapes::{covers_within, Board, Cancel, Catalogue, Error, Limits, Puzzle, Stop};
///
/// let board: Board = "......
///                     ......".parse()?;
/// let (dominoes, cancel) = (Catalogue::built_in("dominoes").unwrap(), Cancel::new());
/// let limits = Limits::none().with_cancel(cancel.clone());
/// let mut list = covers_within(&Puzzle::new(&board, &dominoes), &limits)?;
/// assert_eq!(list.next().unwrap()?.count(), 6);
/// cancel.cancel();
/// assert_eq!(list.collect::<Vec<_>>(), [Err(Error::Stopped(Stop::Cancelled))]);
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn covers_within<'a>(puzzle: &Puzzle<'a>, limits: &Limits) -> Result<CoversWithin<'a>, Error> {
    let mut meter = limits.meter();
    Ok(CoversWithin { listing: Listing::new(puzzle, &mut meter)?, meter })
}

/// Lists as [`covers_within`] does, but only one cover of each class that [`crate::count_distinct`]
/// counts.
///
/// ```
/// use tilewright_shapes::{distinct_covers, Board, Catalogue, Limits, Puzzle};
///
/// let (board, dominoes) = (Board::full(2, 3)?, Catalogue::built_in("dominoes").unwrap());
/// assert_eq!(distinct_covers(&Puzzle::new(&board, &dominoes), &Limits::none())?.count(), 2);
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
pub fn distinct_covers<'a>(
    puzzle: &Puzzle<'a>,
    limits: &Limits,
) -> Result<CoversWithin<'a>, Error> {
    rules::ensure_distinguishable(puzzle)?;
    let mut list = covers_within(puzzle, limits)?;
    if let Some(listing) = &mut list.listing {
        listing.symmetries = rules::symmetries(&listing.floor.model, &mut list.meter)?;
    }
    Ok(list)
}

/// The iterator that [`covers_within`] and [`distinct_covers`] return.
#[derive(Debug)]
pub struct CoversWithin<'a> {
    /// `None` once the list has ended or failed.
    listing: Option<Listing<'a>>,
    meter: Meter,
}

impl Iterator for CoversWithin<'_> {
    type Item = Result<Tiling, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut listing = self.listing.take()?;
        let cover = listing.advance(&mut self.meter).transpose()?;
        let tiling = cover.and_then(|cover| listing.floor.model.tiling(cover.iter()));
        self.listing = tiling.is_ok().then_some(listing);
        Some(tiling)
    }
}

#[derive(Debug)]
struct Listing<'a> {
    floor: Floor<'a>,
    /// Covers that these map to each other count as one. The least of such a class stands for it.
    symmetries: Vec<Mapping>,
    /// It is set up once the finds have done as much work as that takes.
    search: Option<(Lister, Options)>,
    /// The work that the search may do before the next find. `None` once it goes alone.
    credit: Option<u64>,
    finds: u64,
    /// The classes that finds have given, and the search has yet to come to.
    given: FxHashSet<Vec<Placed>>,
}

impl<'a> Listing<'a> {
    /// `None` if it is plain that there is no cover.
    fn new(puzzle: &Puzzle<'a>, meter: &mut Meter) -> Result<Option<Self>, Error> {
        let floor = if_possible(obstacle::starting_floor(puzzle, Bare::IfRulesAllow, meter))?;
        let (symmetries, given) = Default::default();
        Ok(floor.map(|floor| Self {
            floor,
            symmetries,
            search: None,
            credit: Some(0),
            finds: 0,
            given,
        }))
    }

    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<Placed>>, Error> {
        // The caller may have spent any time on the last cover, so the limits get a fresh look.
        meter.look()?;
        loop {
            let hindrance = match self.search_on(meter) {
                Ok(Some(cover)) => {
                    let least = self.least_of_class(&cover, meter)?;
                    if least == cover && !self.given.remove(&least) {
                        return Ok(Some(cover));
                    }
                    continue;
                }
                Err(Error::Stopped(Stop::Incomplete)) => None,
                // Finds can do without the search, but only for as long as their covers are new.
                Err(error @ (Error::Stopped(Stop::SizeLimit) | Error::OutOfMemory { .. }))
                    if self.search.is_none() =>
                {
                    Some(error)
                }
                end => return end,
            };
            match self.find_another(meter) {
                Ok(None) => hindrance.map_or(Ok(()), Err)?,
                Ok(cover) => return Ok(cover),
                Err(Miss::Impossible(_)) => return Ok(None),
                Err(Miss::Failed(error)) => return Err(error),
            }
        }
    }

    fn search(&mut self, meter: &mut Meter) -> Result<&mut (Lister, Options), Error> {
        Ok(match &mut self.search {
            Some(search) => search,
            none => {
                let table = Table::new(&self.floor, &Part::whole(&self.floor)?, &[], meter)?;
                let (problem, options) =
                    table.problem(&Order::across(&table, meter)?, |_| true, meter)?;
                none.insert((Lister::new(problem, meter)?, options))
            }
        })
    }

    /// The search's next cover, in order. Fails with [`Stop::Incomplete`] if it is a find's turn.
    fn search_on(&mut self, meter: &mut Meter) -> Result<Option<Vec<Placed>>, Error> {
        let (model, work) = (self.floor.model.clone(), self.credit.unwrap_or(u64::MAX));
        let setting_up = WORK_PER_ENTRY * model.free.cell_count() * model.form_cells();
        if self.search.is_none() && work < setting_up {
            return Err(Stop::Incomplete.into());
        }
        self.credit = self.credit.map(|_| 0);
        let (lister, options) = self.search(meter)?;
        let Some(solution) = lister.advance(work, meter)? else { return Ok(None) };
        let mut cover = options.pieces(&solution);
        cover.sort_unstable();
        self.credit = None;
        meter.report_method(method::EXACT_COVER);
        Ok(Some(cover))
    }

    /// A cover by the next seed, unless one of its class has been given.
    fn find_another(&mut self, meter: &mut Meter) -> Result<Option<Vec<Placed>>, Miss> {
        let (seed, start) = (self.finds.checked_sub(1), meter.spent());
        let covers = find::covers(&mut self.floor, |_| 1, seed, meter)?;
        ensure_memory(covers.iter().map(|cover| size_of_val(&cover[..]) as u64).sum())?;
        let mut cover = covers.concat();
        cover.sort_unstable();
        let least = self.least_of_class(&cover, meter)?;
        self.finds += 1;
        self.credit = self.credit.map(|credit| credit + 1 + meter.spent() - start);
        ensure_room(&mut self.given, 1)?;
        Ok(self.given.insert(least).then_some(cover))
    }

    /// `cover` must be in order.
    fn least_of_class(&self, cover: &[Placed], meter: &mut Meter) -> Result<Vec<Placed>, Error> {
        meter.spend(32 * cover.len() * (1 + self.symmetries.len()))?;
        ensure_memory(3 * size_of_val(cover) as u64)?;
        let images = self.symmetries.iter().map(|mapping| mapping.layout(cover, &self.floor.model));
        Ok(images.fold(cover.to_vec(), Vec::min))
    }
}
