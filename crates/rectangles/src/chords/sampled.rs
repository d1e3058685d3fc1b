//! The most chords that do not meet, where their crossings are too many to list.
//!
//! Only a few crossings of each chord are taken. The best set for those is at least as large as the true
//! best, so if its chords happen not to meet at all, it *is* the best. If some do, a few of those
//! crossings are added, and it is found again. Twice as many are taken each time, so the rounds are few.

use super::{Chords, Ray};
use crate::independent::{self, Independent};
use crate::joins::columns;
use bitvec::bitvec;
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

const FIRST_SAMPLE: usize = 6;

/// `cols` is the width of the board.
pub(crate) fn largest(chords: &Chords, cols: u32, meter: &mut Meter) -> Result<Independent, Error> {
    let (lefts, rights) = (chords.level.len(), chords.rays.len());
    ensure_memory((lefts + 16 * rights) as u64 + u64::from(cols) * 9)?;
    let mut set =
        Independent { pairs: 0, has_left: bitvec![1; lefts], has_right: bitvec![1; rights] };
    let (mut crossings, mut sample) = (Vec::new(), FIRST_SAMPLE);
    loop {
        let known = crossings.len();
        add_crossings_within(&set, chords, cols, sample, &mut crossings, meter)?;
        if crossings.len() == known {
            return Ok(set);
        }
        set = most_level(chords, &crossings, meter)?;
        sample *= 2;
    }
}

/// Of the largest sets, the one with the most level chords. Those are long here, and give wide
/// rectangles, which are far quicker to list and to check a row at a time.
fn most_level(
    chords: &Chords,
    crossings: &[(u32, u32)],
    meter: &mut Meter,
) -> Result<Independent, Error> {
    ensure_memory(size_of_val(crossings) as u64)?;
    let swapped = Vec::from_iter(crossings.iter().map(|&(level, ray)| (ray, level)));
    let set =
        independent::largest(chords.rays.len() as u32, chords.level.len() as u32, swapped, meter)?;
    Ok(Independent { has_left: set.has_right, has_right: set.has_left, ..set })
}

/// Adds up to `sample` crossings for each level chord in `set`, with the upright ones in it.
fn add_crossings_within(
    set: &Independent,
    chords: &Chords,
    cols: u32,
    sample: usize,
    crossings: &mut Vec<(u32, u32)>,
    meter: &mut Meter,
) -> Result<(), Error> {
    let is_in_set = |&(node, ray): &(u32, &Ray)| set.has_right[node as usize] && ray.length > 0;
    let uprights = (0..).zip(&chords.rays).filter(is_in_set);
    let mut ends =
        Vec::from_iter(uprights.clone().map(|(_, it)| (it.from.row + it.length, it.from.col)));
    ends.sort_unstable();
    let (mut starts, mut ends) = (uprights.peekable(), ends.into_iter().peekable());
    let mut row = Row { met: vec![0; cols.div_ceil(64) as usize], ray_in: vec![0; cols as usize] };
    let mut picked = Vec::new();

    for (node, level) in (0..).zip(&chords.level).filter(|&(node, _)| set.has_left[node as usize]) {
        // Two chords in one column share no point, so each flips its bit on and off by itself.
        while let Some((ray, upright)) = starts.next_if(|(_, it)| it.from.row <= level.from.row) {
            row.flip(upright.from.col);
            row.ray_in[upright.from.col as usize] = ray;
        }
        while let Some((_, col)) = ends.next_if(|&(last_row, _)| last_row < level.from.row) {
            row.flip(col);
        }
        meter.spend(sample + level.length as usize / 64)?;
        row.pick(level, node, sample, &mut picked);
        ensure_room(crossings, picked.len())?;
        crossings.extend(picked.iter().map(|&col| (node, row.ray_in[col as usize])));
    }
    Ok(())
}

/// The upright chords that meet one row of points.
struct Row {
    met: Vec<u64>,
    ray_in: Vec<u32>,
}

impl Row {
    fn flip(&mut self, col: u32) {
        self.met[col as usize / 64] ^= 1 << (col % 64);
    }

    /// Up to `sample` of the columns in which `level` is met, evenly spread from a place that `node` scatters.
    /// The first and the last are always among them, since in a staircase only those can be matched.
    fn pick(&self, level: &Ray, node: u32, sample: usize, picked: &mut Vec<u32>) {
        let (first, last) = (level.from.col, level.from.col + level.length);
        let words = (first / 64..=last / 64).map(|index| {
            let from_first = u64::MAX << first.saturating_sub(index * 64);
            let to_last = u64::MAX >> (index * 64 + 63).saturating_sub(last);
            (index * 64, self.met[index as usize] & from_first & to_last)
        });
        let count: usize = words.clone().map(|(_, word)| word.count_ones() as usize).sum();
        let step = count.div_ceil(sample - 2).max(1);
        let scattered = (node.wrapping_mul(0x9e37_79b9) >> 8) as usize % step;
        let inner = (1 + scattered..count.saturating_sub(1)).step_by(step);
        let mut ranks =
            [0].into_iter().chain(inner).chain((count > 1).then(|| count - 1)).peekable();

        picked.clear();
        let mut before = 0;
        for (start, word) in words {
            let after = before + word.count_ones() as usize;
            while let Some(rank) = ranks.next_if(|&rank| rank < after) {
                picked.extend(columns(start, word).nth(rank - before));
            }
            before = after;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::plain;
    use crate::joins::Joins;
    use rand::{Rng, SeedableRng};
    use tilewright_core::{Board, Limits};

    #[test]
    fn gives_the_set_that_all_the_crossings_give() {
        let (mut rng, mut meter) =
            (rand_chacha::ChaCha8Rng::seed_from_u64(1), Limits::none().meter());
        for _ in 0..150 {
            let (rows, cols) = (rng.random_range(1..90), rng.random_range(1..200));
            let rarity = rng.random_range(0.0..0.3f64).powi(2);
            let board = Board::from_fn(rows, cols, |_| !rng.random_bool(rarity)).unwrap();
            let chords = plain::find(&Joins::new(&board, None).unwrap());
            let expected = super::most_level(&chords, &chords.crossings, &mut meter);
            assert_eq!(super::largest(&chords, cols, &mut meter), expected);
        }
    }
}
