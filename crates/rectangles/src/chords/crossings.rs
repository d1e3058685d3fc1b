//! The graph of the chords: for each, those of the other direction that it meets.

use super::level::{Chord, LevelChords};
use crate::independent::Adjacency;
use crate::joins::columns;
use tilewright_core::parallel::try_map_metered;
use tilewright_core::{Board, Cell, Error, Meter, Stop, ensure_memory};

/// The `others` that each of `chords` meets. `crossings` has those points, turned as `chords` are.
///
/// They are first counted, so that each strip can then write to its own part of one list.
pub(super) fn list(
    chords: &LevelChords,
    others: &LevelChords,
    crossings: &Board,
    meter: &mut Meter,
) -> Result<Adjacency, Error> {
    ensure_memory(4 * (2 * u64::from(chords.count()) + crossings.cell_count()))?;
    let degrees = try_map_metered(&chords.strips, meter, |strip, meter| {
        meter.spend(strip.chords.len())?;
        Ok::<_, Stop>(degrees(&strip.chords, crossings))
    })?;
    let mut adjacency = Adjacency::with_degrees(degrees.iter().flatten().copied());
    let parts = adjacency.parts_mut(chords.strips.iter().map(|strip| strip.chords.len()));
    try_map_metered(chords.strips.iter().zip(parts), meter, |(strip, part), meter| {
        meter.spend(part.len())?;
        write_numbers(&strip.chords, others, crossings, part);
        Ok::<_, Stop>(())
    })?;
    Ok(adjacency)
}

#[multiversion::multiversion(targets("x86_64+popcnt"))]
fn degrees(chords: &[Chord], crossings: &Board) -> Vec<u32> {
    let mut degrees = Vec::with_capacity(chords.len());
    for chord in chords {
        let mut degree = 0;
        for (at, own) in chord.words(0) {
            degree += (crossings.word(at) & own).count_ones();
        }
        degrees.push(degree);
    }
    degrees
}

#[multiversion::multiversion(targets("x86_64+popcnt"))]
fn write_numbers(chords: &[Chord], others: &LevelChords, crossings: &Board, numbers: &mut [u32]) {
    let mut end = 0;
    for chord in chords {
        for (at, own) in chord.words(0) {
            for col in columns(at.col, crossings.word(at) & own) {
                numbers[end] = others.number_at(Cell::new(col, at.row));
                end += 1;
            }
        }
    }
}
