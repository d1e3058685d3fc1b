//! Listing the covers.

mod classes;
mod head;
mod plain;

pub(crate) use {classes::Classes, plain::PlainCovers};

use crate::{Puzzle, found::if_possible, rules::Layouts};
use head::Head;
use tilewright_core::{Error, Limits, Meter, Stop, Tiling};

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
    Covers::new(puzzle, &mut Limits::none().meter())
}

/// The iterator that [`covers`] returns.
#[derive(Debug)]
pub struct Covers<'a> {
    puzzle: Puzzle<'a>,
    /// `None` once the list has ended.
    layouts: Option<Layouts>,
}

impl<'a> Covers<'a> {
    fn new(puzzle: &Puzzle<'a>, meter: &mut Meter) -> Result<Self, Error> {
        Ok(Self { puzzle: *puzzle, layouts: Some(Layouts::new(puzzle, meter)?) })
    }

    /// The next cover that `is_wanted`. After the last, or a failure, there are no more.
    fn advance(
        &mut self,
        meter: &mut Meter,
        mut is_wanted: impl FnMut(&Tiling, &mut Meter) -> Result<bool, Stop>,
    ) -> Result<Option<Tiling>, Error> {
        let Some(mut layouts) = self.layouts.take() else { return Ok(None) };
        // The caller may have spent any time on the last cover, so the limits get a fresh look.
        meter.look()?;
        while let Some(cover) = layouts.advance(&self.puzzle, meter)? {
            if is_wanted(&cover, meter)? {
                self.layouts = Some(layouts);
                return Ok(Some(cover));
            }
        }
        Ok(None)
    }
}

impl Iterator for Covers<'_> {
    type Item = Tiling;

    fn next(&mut self) -> Option<Tiling> {
        // Ending the list here would claim that it is complete.
        self.advance(&mut Limits::none().meter(), |_, _| Ok(true))
            .expect("one cover should fit in memory")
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
    let covers = Covers::new(puzzle, &mut meter)?;
    Ok(CoversWithin { covers, head: Head::new(puzzle), classes: None, meter })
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
    let mut list = covers_within(puzzle, limits)?;
    list.classes = Some(Classes::new(puzzle, &mut list.meter)?);
    Ok(list)
}

/// The iterator that [`covers_within`] and [`distinct_covers`] return.
#[derive(Debug)]
pub struct CoversWithin<'a> {
    covers: Covers<'a>,
    head: Head,
    classes: Option<Classes>,
    meter: Meter,
}

impl CoversWithin<'_> {
    fn advance(&mut self) -> Result<Option<Tiling>, Error> {
        let Self { covers, head, classes, meter } = self;
        // A failure, or a proof that there is no cover, ends the list.
        let layouts = covers.layouts.take();
        let Some(early) = if_possible(head.advance(&covers.puzzle, classes.as_ref(), meter))?
        else {
            return Ok(None);
        };
        covers.layouts = layouts;
        if early.is_some() {
            return Ok(early);
        }
        covers.advance(meter, |cover, meter| {
            let is_first = classes.as_ref().map_or(Ok(true), |it| it.is_first(cover, meter))?;
            Ok(is_first && !head.repeats(cover))
        })
    }
}

impl Iterator for CoversWithin<'_> {
    type Item = Result<Tiling, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}
