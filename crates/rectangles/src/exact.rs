use crate::chords::{self, Chosen};
use crate::rows::{merge_runs, or_merged_runs};
use crate::{Options, capped, found::Found, joins::Joins};
use tilewright_core::{Board, Error, Limits, Meter, Minimum};

/// [`exact`] with no options and no limit.
///
/// ```
/// use tilewright_rectangles::{cover, Board};
///
/// let board: Board = ".#
///                     ..
///                     .#".parse()?;
/// assert_eq!(cover(&board)?.to_string(), concat!("  1  0\n",
///                                                "  1  2\n",
///                                                "  1  0\n"));
/// # Ok::<(), tilewright_rectangles::Error>(())
/// ```
pub fn cover(board: &Board) -> Result<Minimum, Error> {
    exact(board, &Options::new(), &Limits::none())
}

/// Splits `board` into the fewest rectangles.
///
/// Every concave corner needs a cut, and a chord serves two corners with one. So the fewest
/// rectangles come from the most chords that do not meet: a maximum independent set in the bipartite
/// graph of level and upright chords, which a matching gives. Once the upright ones are cut, merging
/// runs as [`crate::rows`] does makes the level ones and all remaining cuts.
///
/// With a [largest size](Options::with_max_size), that cover is only the start of a search.
///
/// Takes near-linear time on maps, and O(n²) for n cells at worst. If a limit is reached, the
/// cover is that of `rows`. Fails on options that do not suit the board, or for lack of memory.
///
/// ```
/// use tilewright_rectangles::{exact, Board, Limits, Options};
///
/// // Four chords join the four concave corners, and at most two of them do not meet.
/// let cross: Board = "#.#
///                     ...
///                     #.#".parse()?;
/// let fewest = exact(&cross, &Options::new(), &Limits::none())?;
/// assert_eq!((fewest.count(), fewest.is_optimal()), (3, true));
/// # Ok::<(), tilewright_rectangles::Error>(())
/// ```
pub fn exact(board: &Board, options: &Options<'_>, limits: &Limits) -> Result<Minimum, Error> {
    let mut meter = limits.meter();
    let cap = options.cap()?;
    let joins = Joins::new(board, options.values)?;
    let found = or_merged_runs(fewest(&joins, &mut meter), &joins)?;
    match (cap, found.stop) {
        (Some(cap), None) => {
            capped::improve(&joins, cap, &found.rects, &mut meter)?.finish(&joins, None)
        }
        _ => found.finish(&joins, cap),
    }
}

/// The fewest rectangles with no cap.
fn fewest(joins: &Joins<'_>, meter: &mut Meter) -> Result<Found, Error> {
    let Chosen { count, cut, points } = chords::most_apart(joins, meter)?;
    // The theorem's count, worked out apart from the cover, is concave − chords + regions − holes. The
    // cells and their joins make a plane graph, whose faces are the inside points and the holes. So by
    // Euler's formula, regions − holes = cells − joins + inside points.
    let all_joins = joins.right.cell_count() + joins.down.cell_count();
    let lower_bound = points.concave + joins.board.cell_count() + points.inside - all_joins - count;
    let rects = merge_runs(&joins.without(&cut)?)?;
    Ok(Found { rects, lower_bound, stop: None })
}
