//! Chords: straight cuts along grid lines that run from one concave corner to another.
//!
//! A grid point is named after the cell to its upper left. Four joins lie around it, one across
//! each grid line that leaves it. All are there *inside* a region, and exactly two adjacent ones are
//! there at a *concave* corner. A cut from a concave corner goes on through inside points, and is a
//! chord if the first other point that it meets is concave too.
//!
//! `plain.rs` says just that, a point at a time, and is the oracle. [`level`] finds the level chords
//! 64 points at a time, and the upright ones are the level chords of the transposed board.

mod crossings;
mod level;
#[cfg(test)]
mod plain;
mod sampled;

use crate::independent::{self, Independent};
use crate::joins::Joins;
use bitvec::vec::BitVec;
use level::LevelChords;
use tilewright_core::parallel::try_map_if;
use tilewright_core::{Board, Error, Meter, ensure_memory};

/// Crossings are not listed if there are more than so many for each chord, and a few to spare.
const CROSSINGS_PER_CHORD: u64 = 32;
const SPARE_CROSSINGS: u64 = 1 << 12;

/// The most chords that do not meet.
pub(crate) struct Chosen {
    pub(crate) count: u64,
    /// The joins to the right that the upright ones among them cut.
    pub(crate) cut: Board,
    pub(crate) points: PointCounts,
}

/// The points of a board, by their kind.
#[derive(Default)]
pub(crate) struct PointCounts {
    pub(crate) concave: u64,
    pub(crate) inside: u64,
}

/// Fails at a limit, or for lack of memory.
pub(crate) fn most_apart(joins: &Joins<'_>, meter: &mut Meter) -> Result<Chosen, Error> {
    let chords = Chords::find(joins, meter)?;
    let (pairs, has_upright) = chords.largest_set(meter)?;
    let Chords { level, upright, .. } = chords;
    // A chord cuts the joins that its points come after, so there is none for its first.
    let cut = upright.draw(|number| has_upright[number], 1, meter)?.transposed();
    let count = u64::from(level.count()) + u64::from(upright.count()) - pairs;
    Ok(Chosen { count, cut, points: level.point_counts() })
}

struct Chords {
    level: LevelChords,
    /// With rows and columns exchanged.
    upright: LevelChords,
    /// The points where two chords cross or share an end.
    crossings: Board,
}

impl Chords {
    fn find(joins: &Joins<'_>, meter: &mut Meter) -> Result<Self, Error> {
        ensure_memory(joins.board.area())?;
        let find = |is_upright: bool, meter: &mut Meter| {
            let chords = match is_upright {
                false => LevelChords::find(&joins.right, &joins.down, meter)?,
                true => {
                    LevelChords::find(&joins.down.transposed(), &joins.right.transposed(), meter)?
                }
            };
            let points = chords.draw(|_| true, 0, meter)?;
            Ok::<_, Error>((chords, if is_upright { points.transposed() } else { points }))
        };
        let mut both = try_map_if(joins.is_large(), [false, true], meter, find)?;
        let ((upright, on_upright), (level, on_level)) = (both.remove(1), both.remove(0));
        let crossings = on_level.map_words(|at| on_level.word(at) & on_upright.word(at));
        Ok(Self { level, upright, crossings })
    }

    /// The number of chords that a largest set lacks, and for each upright chord whether that has it.
    fn largest_set(&self, meter: &mut Meter) -> Result<(u64, BitVec), Error> {
        let Self { level, upright, crossings } = self;
        let chords = u64::from(level.count()) + u64::from(upright.count());
        if crossings.cell_count() > CROSSINGS_PER_CHORD * chords + SPARE_CROSSINGS {
            let Independent { pairs, has_right, .. } = sampled::largest(level, upright, meter)?;
            return Ok((pairs, has_right));
        }
        let of_level = crossings::list(level, upright, crossings, meter)?;
        let of_upright = crossings::list(upright, level, &crossings.transposed(), meter)?;
        let Independent { pairs, has_left, .. } =
            independent::largest(&of_upright, &of_level, meter)?;
        Ok((pairs, has_left))
    }
}
