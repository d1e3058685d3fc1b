use crate::{Options, found::Found, joins::Joins};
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

pub(crate) fn merge_runs(joins: &Joins<'_>) -> Result<Vec<Rect>, Error> {
    ensure_memory(u64::from(joins.board.cols()) * 4)?;
    let mut rects: Vec<Rect> = Vec::new();
    // The last rectangle that began in each column.
    let mut latest_from = vec![u32::MAX; joins.board.cols() as usize];
    joins.for_each_run(|run| {
        let latest = &mut latest_from[run.col as usize];
        if let Some(rect) = rects.get_mut(*latest as usize)
            && rect.width == run.width
            && rect.row + rect.height == run.row
            && joins.down.contains(Cell::new(run.row - 1, run.col))
        {
            rect.height += 1;
        } else {
            *latest = rects.len() as u32;
            ensure_room(&mut rects, 1)?;
            rects.push(run);
        }
        Ok(())
    })?;
    Ok(rects)
}
