use crate::{Options, found::Found, joins::Joins};
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Board, Cell, Error, Minimum, Rect, ensure_memory, ensure_room};

/// Cuts each row into its longest runs, and merges a run with an equal one just above it.
/// Takes one step per run. Fails on options that do not suit the board, or for lack of memory.
///
/// ```
/// use tilewright_rectangles::{rows, Board, Options};
///
/// let board: Board = ".#
///                     ..
///                     .#".parse()?;
/// assert_eq!(rows(&board, &Options::new())?.to_string(), concat!("  1  0\n",
///                                                                "  2  2\n",
///                                                                "  3  0\n"));
/// # Ok::<(), tilewright_rectangles::Error>(())
/// ```
pub fn rows(board: &Board, options: &Options<'_>) -> Result<Minimum, Error> {
    let cap = options.cap()?;
    let joins = Joins::new(board, options.values)?;
    Found::unproven(merge_runs(&joins)?, None).finish(&joins, cap)
}

/// What a slower method found, or the merged runs if a limit stopped it.
pub(crate) fn or_merged_runs(
    found: Result<Found, Error>,
    joins: &Joins<'_>,
) -> Result<Found, Error> {
    match found {
        Err(Error::Stopped(stop)) => Ok(Found::unproven(merge_runs(joins)?, Some(stop))),
        found => found,
    }
}

/// Each band of rows is merged by itself, and then the bands' rectangles are, in the same way.
pub(crate) fn merge_runs(joins: &Joins<'_>) -> Result<Vec<Rect>, Error> {
    let mut bands = try_map_all(joins.bands(), |rows| {
        let mut merger = Merger::new(joins)?;
        joins.for_each_run(rows, |run| merger.add(run))?;
        Ok::<_, Error>(merger.rects)
    })?;
    if bands.len() == 1 {
        return Ok(bands.remove(0));
    }
    let mut merger = Merger::new(joins)?;
    ensure_room(&mut merger.rects, bands.iter().map(Vec::len).sum())?;
    bands.into_iter().flatten().try_for_each(|rect| merger.add(rect))?;
    Ok(merger.rects)
}

struct Merger<'a> {
    /// The cells that are joined to the cell below.
    down: &'a Board,
    rects: Vec<Rect>,
    /// The last rectangle that began in each column.
    latest_from: Vec<u32>,
}

impl<'a> Merger<'a> {
    fn new(joins: &'a Joins<'_>) -> Result<Self, Error> {
        ensure_memory(u64::from(joins.board.cols()) * 4)?;
        let latest_from = vec![u32::MAX; joins.board.cols() as usize];
        Ok(Self { down: &joins.down, rects: Vec::new(), latest_from })
    }

    /// Adds `new` to the rectangle just above it, if that is as wide and joined to it, or else to the list.
    #[inline(always)]
    fn add(&mut self, new: Rect) -> Result<(), Error> {
        let latest = &mut self.latest_from[new.col as usize];
        if let Some(rect) = self.rects.get_mut(*latest as usize)
            && rect.width == new.width
            && rect.row + rect.height == new.row
            && self.down.contains(Cell::new(new.row - 1, new.col))
        {
            rect.height += new.height;
        } else {
            *latest = self.rects.len() as u32;
            ensure_room(&mut self.rects, 1)?;
            self.rects.push(new);
        }
        Ok(())
    }
}
