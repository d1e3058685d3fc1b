//! Constraints on how pieces lie beside each other.
//!
//! A ban *watches* a few cells, and asks something of the piece over each, such as "it ends just
//! below this cell". A layout is forbidden if every answer is yes. So each place where a ban holds
//! has a *counter*, which starts at one less than the watched cells, falls by one for each yes, and
//! must not go below 0. That is all that the searches know of joints or crosses.

use super::form::Form;
use super::grid::Grid;
use std::fmt;
use tilewright_core::{Board, Cell, Error, Meter, Rect, ensure_memory, ensure_room};

/// A question about a form, given one of its own cells.
pub(crate) type Test = Box<dyn Fn(&Form, Cell) -> bool + Send + Sync>;

/// It holds wherever its block lies wholly on cells, with its top left on one of the `places`.
pub(crate) struct Ban {
    /// The height and width of the block.
    pub(crate) size: (u32, u32),
    pub(crate) places: Rect,
    /// Parts of the block, with what is asked of the pieces over their cells. They do not overlap.
    pub(crate) watches: Vec<(Rect, Test)>,
}

impl fmt::Debug for Ban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ban").field("size", &self.size).finish_non_exhaustive()
    }
}

impl Ban {
    /// A ban that holds wherever its block fits on `board`.
    pub(crate) fn everywhere(board: &Board, size: (u32, u32), watches: Vec<(Rect, Test)>) -> Self {
        let starts = |side: u32, own: u32| (side + 1).saturating_sub(own);
        let places = Rect::new(0, 0, starts(board.rows(), size.0), starts(board.cols(), size.1));
        Self { size, places, watches }
    }

    /// As offsets from the block's top left.
    pub(crate) fn watched(&self) -> impl Iterator<Item = Cell> + '_ {
        self.watches.iter().flat_map(|(cells, _)| cells.cells())
    }
}

/// The counter of a ban where it does not hold. That never changes.
pub(crate) const NOT_HERE: u32 = u32::MAX;

/// The counters of `bans` on an empty `board`: for each spot, those of the blocks that start there.
pub(crate) fn counters(
    bans: &[Ban],
    board: &Board,
    grid: Grid,
    meter: &mut Meter,
) -> Result<Vec<u32>, Error> {
    if bans.is_empty() {
        return Ok(Vec::new());
    }
    ensure_memory(4 * grid.spots() as u64 * (bans.len() as u64 + 1))?;
    // For each spot, the gaps above it and to its left, itself included. Four give those of a block.
    let mut gaps = vec![0u32; grid.spots()];
    for cell in Rect::new(0, 0, board.rows(), board.cols()).cells() {
        let (spot, above) = (grid.spot(cell), grid.spot(cell) - grid.stride);
        gaps[spot] =
            gaps[above] - gaps[above - 1] + gaps[spot - 1] + u32::from(!board.contains(cell));
    }
    let mut counters = vec![NOT_HERE; grid.spots() * bans.len()];
    for (number, ban) in bans.iter().enumerate() {
        meter.spend(ban.places.area() as usize)?;
        let (down, right) = (ban.size.0 as usize * grid.stride, ban.size.1 as usize);
        let start = ban.watched().count() as u32 - 1;
        for place in ban.places.cells() {
            let before = grid.distance(place);
            if gaps[before + down + right] - gaps[before + down]
                == gaps[before + right] - gaps[before]
            {
                counters[grid.spot(place) * bans.len() + number] = start;
            }
        }
    }
    Ok(counters)
}

/// The counters that `form` lowers. See [`Form::marks`].
///
/// A block that would start left of the board gets the spot of one that passes its right edge, where
/// the ban does not hold. So these distances are right wherever the form lies.
pub(super) fn marks(
    bans: &[Ban],
    form: &Form,
    grid: Grid,
    meter: &mut Meter,
) -> Result<Vec<(isize, u32)>, Error> {
    let mut yeses = Vec::new();
    for (number, ban) in bans.iter().enumerate() {
        for (watched, test) in &ban.watches {
            meter.spend(8 * form.cells.len())?;
            for &cell in form.cells.iter().filter(|&&cell| test(form, cell)) {
                meter.spend(8 * watched.area() as usize)?;
                ensure_room(&mut yeses, watched.area() as usize)?;
                let start = |offset| grid.distance(cell) as isize - grid.distance(offset) as isize;
                let counter = |offset| start(offset) * bans.len() as isize + number as isize;
                yeses.extend(watched.cells().map(counter));
            }
        }
    }
    yeses.sort_unstable();
    Ok(yeses.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u32)).collect())
}
