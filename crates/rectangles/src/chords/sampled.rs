//! The most chords that do not meet, where their crossings are too many to list.
//!
//! Only a few crossings of each chord are taken. The best set for those is at least as large as the true
//! best, so if its chords happen not to meet at all, it *is* the best. If some do, a few of those
//! crossings are added, and it is found again. Twice as many are taken each time, so the rounds are few.

use super::level::{Chord, LevelChords};
use crate::independent::{self, Adjacency, Independent};
use crate::joins::columns;
use bitvec::bitvec;
use tilewright_core::{Board, Cell, Error, Meter, ensure_memory, ensure_room};

const FIRST_SAMPLE: usize = 6;

/// The level chords are on the left. So of the largest sets, this has the most of those. They are long
/// here, and give wide rectangles, which are far quicker to list and to check a row at a time.
pub(super) fn largest(
    level: &LevelChords,
    upright: &LevelChords,
    meter: &mut Meter,
) -> Result<Independent, Error> {
    let (lefts, rights) = (level.count(), upright.count());
    let mut set = Independent {
        pairs: 0,
        has_left: bitvec![1; lefts as usize],
        has_right: bitvec![1; rights as usize],
    };
    let (mut crossings, mut sample) = (Vec::new(), FIRST_SAMPLE);
    loop {
        let known = crossings.len();
        add_crossings_within(&set, level, upright, sample, &mut crossings, meter)?;
        if crossings.len() == known {
            return Ok(set);
        }
        ensure_memory(size_of_val(&crossings[..]) as u64 + 12 * u64::from(lefts + rights))?;
        let of_left = Adjacency::from_edges(lefts, &crossings, |edge| edge, meter)?;
        let of_right =
            Adjacency::from_edges(rights, &crossings, |(left, right)| (right, left), meter)?;
        set = independent::largest(&of_left, &of_right, meter)?;
        sample *= 2;
    }
}

/// Adds up to `sample` crossings for each level chord in `set`, with the upright ones in it.
fn add_crossings_within(
    set: &Independent,
    level: &LevelChords,
    upright: &LevelChords,
    sample: usize,
    crossings: &mut Vec<(u32, u32)>,
    meter: &mut Meter,
) -> Result<(), Error> {
    let met = upright.draw(|number| set.has_right[number], 0, meter)?.transposed();
    let mut picked = Vec::new();
    for (node, chord) in (0..).zip(level.chords()).filter(|&(node, _)| set.has_left[node as usize])
    {
        meter.spend(sample + chord.length as usize / 64)?;
        pick(chord, &met, node, sample, &mut picked);
        ensure_room(crossings, picked.len())?;
        let crossing = |&col: &u32| (node, upright.number_at(Cell::new(col, chord.from.row)));
        crossings.extend(picked.iter().map(crossing));
    }
    Ok(())
}

/// Up to `sample` of the columns in which `chord` is `met`, evenly spread from a place that `node` scatters.
/// The first and the last are always among them, since in a staircase only those can be matched.
fn pick(chord: Chord, met: &Board, node: u32, sample: usize, picked: &mut Vec<u32>) {
    let words = chord.words(0).map(|(at, own)| (at.col, met.word(at) & own));
    let count: usize = words.clone().map(|(_, word)| word.count_ones() as usize).sum();
    let step = count.div_ceil(sample - 2).max(1);
    let scattered = (node.wrapping_mul(0x9e37_79b9) >> 8) as usize % step;
    let inner = (1 + scattered..count.saturating_sub(1)).step_by(step);
    let mut ranks = [0].into_iter().chain(inner).chain((count > 1).then(|| count - 1)).peekable();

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
