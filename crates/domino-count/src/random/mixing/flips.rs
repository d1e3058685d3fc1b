//! Mixing by turning pairs of parallel dominoes, hundreds of places at a time.
//!
//! The rows are cut into bands, which stay in the cache and can go to different threads. Nothing is
//! turned across a cut, so the cuts move by half a band from one round to the next.

use crate::kasteleyn::Block;
use rand::Rng;
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Cell, Error, Meter, Rect, Stop, ensure_memory};

/// Half of this is even, so that all bands start with the same colours.
const BAND_ROWS: usize = 64;

/// A change spreads by about the root of this in a round, which is well short of half a band.
const SWEEPS_PER_ROUND: u64 = 128;

pub(super) fn mixed(
    block: Block,
    sweeps: u64,
    rng: &mut impl Rng,
    meter: &mut Meter,
) -> Result<Block, Error> {
    let bounds = Rect::around(block.all_cells());
    // A row ends with a spare position, so that no pair reaches into the next row.
    let words = (bounds.width as usize + 1).div_ceil(64);
    let length = words * bounds.height as usize;
    ensure_memory(5 * 8 * length as u64)?;
    let mut planes = Planes {
        words,
        across: vec![0; length],
        down: vec![0; length],
        coins: (0..length).map(|_| rng.next_u64() | 1).collect(),
    };
    // Whether the domino on two cells lies across, and the word and the bit of its first cell.
    let place = |[a, b]: [Cell; 2]| {
        let (row, col) = (a.min(b).row - bounds.row, a.min(b).col - bounds.col);
        (a.row == b.row, row as usize * words + col as usize / 64, 1 << (col % 64))
    };
    for &domino in &block.cells {
        let (is_across, word, bit) = place(domino.into());
        planes.of(is_across)[word] |= bit;
    }

    let band = length.min(BAND_ROWS * words);
    let blacks = Vec::from_iter((0..band).map(|i| 0x5555_5555_5555_5555 << (i / words % 2)));
    for round in 0..sweeps.div_ceil(SWEEPS_PER_ROUND) {
        let first_rows = if round % 2 == 0 { BAND_ROWS } else { BAND_ROWS / 2 };
        try_map_all(planes.bands(first_rows), |band| band.mix(&blacks, &mut meter.fork()))?;
    }

    let mut row_of = vec![0; block.cells.len()];
    for &entry in &block.entries {
        let (is_across, word, bit) = place(block.ends(entry));
        if planes.of(is_across)[word] & bit != 0 {
            row_of[entry.col] = entry.row as u32;
        }
    }
    Ok(block.rematched(&row_of))
}

/// A bit for each position, row after row.
struct Planes {
    /// In a row.
    words: usize,
    /// The first cells of the dominoes.
    across: Vec<u64>,
    down: Vec<u64>,
    /// The state of a small generator for each word.
    coins: Vec<u64>,
}

impl Planes {
    fn of(&mut self, is_across: bool) -> &mut [u64] {
        if is_across { &mut self.across } else { &mut self.down }
    }

    /// All the rows, in a band of `first_rows` and then in whole ones.
    fn bands(&mut self, first_rows: usize) -> impl Iterator<Item = Band<'_>> {
        let words = self.words;
        let [across, down, coins] =
            [&mut self.across, &mut self.down, &mut self.coins].map(|plane| {
                let first_length = plane.len().min(first_rows * words);
                let (first, rest) = plane.split_at_mut(first_length);
                std::iter::once(first).chain(rest.chunks_mut(BAND_ROWS * words))
            });
        let planes = across.zip(down).zip(coins);
        planes.map(move |((across, down), coins)| Band { words, across, down, coins })
    }
}

/// Some rows of the [`Planes`].
struct Band<'a> {
    words: usize,
    across: &'a mut [u64],
    down: &'a mut [u64],
    coins: &'a mut [u64],
}

impl Band<'_> {
    /// One round.
    fn mix(mut self, blacks: &[u64], meter: &mut Meter) -> Result<(), Stop> {
        let mut turned = vec![0; self.coins.len() + self.words];
        for sweep in 0..SWEEPS_PER_ROUND {
            meter.spend(self.coins.len())?;
            flip(&mut self, blacks, if sweep % 2 == 0 { 0 } else { u64::MAX }, &mut turned);
        }
        Ok(())
    }
}

/// Turns squares of one colour: black if `colour` is 0, and white if it is all ones. Two of those
/// share at most a cell, whose domino lies in only one of them. So all can be turned at once.
///
/// `turned` is scratch space for their top left cells, between two rows that stay empty.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn flip(band: &mut Band<'_>, blacks: &[u64], colour: u64, turned: &mut [u64]) {
    let Band { words, across, down, coins } = band;
    // No square starts in the last row.
    let (words, whole, length) = (*words, coins.len(), coins.len() - *words);
    let (upper, lower) = (&across[..length], &across[words..][..length]);
    let (here, next) = (&down[..length], &down[1..][..length]);
    let (blacks, coins) = (&blacks[..length], &mut coins[..length]);
    let chosen = &mut turned[words..][..length];
    for i in 0..length {
        let flat = upper[i] & lower[i];
        let upright = here[i] & ((here[i] >> 1) | (next[i] << 63));
        // Marsaglia's xorshift. Three in four are turned, since all would only swing back and forth.
        coins[i] ^= coins[i] << 7;
        coins[i] ^= coins[i] >> 9;
        chosen[i] = (flat | upright) & (blacks[i] ^ colour) & (coins[i] | coins[i].rotate_left(1));
    }

    let [above, before, here] = [0, words - 1, words].map(|start| &turned[start..][..whole]);
    let (across, down) = (&mut across[..whole], &mut down[..whole]);
    for i in 0..whole {
        across[i] ^= here[i] | above[i];
        down[i] ^= here[i] | (here[i] << 1) | (before[i] >> 63);
    }
}
