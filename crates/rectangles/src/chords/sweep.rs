//! Finding the chords in one pass down the board. Each `u64` here has a bit for each of 64 points
//! in a row, the leftmost in the lowest bit.

use super::{Chords, Ray};
use crate::joins::{Joins, columns};
use tilewright_core::{Cell, Error, Meter, ensure_memory, ensure_room};

/// The work of one word, for the meter: it has from none to 64 corners and crossings.
const WORK_PER_WORD: usize = 8;

/// The listing of crossings is given up when there are more than so many for each chord, and a few to spare.
const CROSSINGS_PER_CHORD: usize = 32;
const SPARE_CROSSINGS: usize = 1 << 12;

/// The chords of `joins`. Fails at a limit, or for lack of memory.
pub(crate) fn find(joins: &Joins<'_>, meter: &mut Meter) -> Result<Chords, Error> {
    let cols = joins.board.cols() as usize;
    ensure_memory(cols as u64 * 5)?;
    let mut sweep = Sweep {
        chords: Chords::default(),
        ray_in: vec![0; cols],
        falling: vec![0; cols.div_ceil(64)],
        level_cut: None,
    };
    for at in joins.board.word_starts() {
        meter.spend(WORK_PER_WORD)?;
        ensure_room(&mut sweep.chords.rays, 64)?;
        ensure_room(&mut sweep.chords.level, 64)?;
        ensure_room(&mut sweep.chords.crossings, 64)?;
        let points = Points::new(joins, at);
        sweep.chords.concave_corners += u64::from(points.concave.count_ones());
        let on_ray = sweep.follow_rays(&points);
        sweep.follow_level_cuts(&points, if sweep.chords.is_dense { 0 } else { on_ray });
        let Chords { level, rays, crossings, is_dense, .. } = &mut sweep.chords;
        if crossings.len() > CROSSINGS_PER_CHORD * (level.len() + rays.len()) + SPARE_CROSSINGS {
            (*crossings, *is_dense) = (Vec::new(), true);
        }
    }
    // A crossing was noted before it was known whether its ray would turn out to be a chord.
    let mut chords = sweep.chords;
    chords.crossings.retain(|&(_, ray)| chords.rays[ray as usize].length > 0);
    Ok(chords)
}

/// The 64 points from `start` on.
struct Points {
    start: Cell,
    inside: u64,
    concave: u64,
    /// The concave corners from which a cut goes down, and those from which one goes right.
    facing_down: u64,
    facing_right: u64,
}

impl Points {
    fn new(joins: &Joins<'_>, start: Cell) -> Self {
        let north = joins.right.word(start);
        let south = joins.right.word(Cell::new(start.row + 1, start.col));
        let west = joins.down.word(start);
        let east = joins.down.word(Cell::new(start.row, start.col + 1));
        let inside = north & south & west & east;
        // Three joins imply the fourth, so this leaves the points with exactly two.
        let concave = (north | south) & (west | east) & !inside;
        Self { start, inside, concave, facing_down: concave & south, facing_right: concave & east }
    }

    /// The point of a single bit.
    fn at(&self, bit: u64) -> Cell {
        Cell::new(self.start.row, self.start.col + bit.trailing_zeros())
    }
}

struct Sweep {
    chords: Chords,
    /// The latest ray in each column.
    ray_in: Vec<u32>,
    /// The columns whose rays have come down to this row.
    falling: Vec<u64>,
    /// While a level cut is being followed: its first point, and the number of crossings before it began.
    level_cut: Option<(Cell, usize)>,
}

impl Sweep {
    /// Ends the rays that arrive at `points` and starts those that leave.
    /// Returns the points that lie on a ray.
    fn follow_rays(&mut self, points: &Points) -> u64 {
        let Cell { row, col: left } = points.start;
        let falling = &mut self.falling[left as usize / 64];
        for col in columns(left, *falling & points.concave) {
            let ray = &mut self.chords.rays[self.ray_in[col as usize] as usize];
            ray.length = row - ray.from.row;
        }
        for col in columns(left, points.facing_down) {
            self.ray_in[col as usize] = self.chords.rays.len() as u32;
            self.chords.rays.push(Ray { from: Cell::new(row, col), length: 0 });
        }
        let on_ray = *falling | points.facing_down;
        *falling = (*falling & points.inside) | points.facing_down;
        on_ray
    }

    /// Follows each level cut through `points`, noting the rays that it meets. A cut may have begun
    /// in an earlier word, and may go on into the next.
    fn follow_level_cuts(&mut self, points: &Points, on_ray: u64) {
        let mut ahead = u64::MAX;
        while ahead != 0 {
            let mut first = 0;
            if self.level_cut.is_none() {
                first = lowest(points.facing_right & ahead);
                if first == 0 {
                    return;
                }
                self.level_cut = Some((points.at(first), self.chords.crossings.len()));
                ahead = !up_to(first);
            }
            let last = lowest(!points.inside & ahead);
            let on_cut = first | (ahead & up_to(last));
            for col in columns(points.start.col, on_cut & on_ray) {
                self.chords
                    .crossings
                    .push((self.chords.level.len() as u32, self.ray_in[col as usize]));
            }
            ahead &= !on_cut;
            if last != 0 {
                self.end_level_cut(points.at(last), last & points.concave != 0);
            }
        }
    }

    /// Counts the cut if it is a chord, and otherwise forgets its crossings.
    fn end_level_cut(&mut self, last: Cell, is_chord: bool) {
        let Some((from, crossings_before)) = self.level_cut.take() else { return };
        if is_chord {
            self.chords.level.push(Ray { from, length: last.col - from.col });
        } else {
            self.chords.crossings.truncate(crossings_before);
        }
    }
}

/// The lowest set bit of `word`, or 0 if it has none.
fn lowest(word: u64) -> u64 {
    word & word.wrapping_neg()
}

/// The single bit `last` and all bits below it. If `last` is 0, all 64.
fn up_to(last: u64) -> u64 {
    last | last.wrapping_sub(1)
}
