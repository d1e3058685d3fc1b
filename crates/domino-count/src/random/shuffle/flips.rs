//! Shuffling by turning pairs of parallel dominoes, hundreds of places at a time.

use crate::kasteleyn::Block;
use rand::Rng;
use tilewright_core::{Cell, Error, Meter, Rect, ensure_memory};

pub(super) fn shuffled(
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
        across: vec![0; length + words],
        down: vec![0; length + words],
        blacks: (0..length).map(|i| 0x5555_5555_5555_5555 << (i / words % 2)).collect(),
        coins: (0..length).map(|_| rng.next_u64() | 1).collect(),
        turned: vec![0; length + words],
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

    for sweep in 0..sweeps {
        meter.spend(length)?;
        flip(&mut planes, if sweep % 2 == 0 { 0 } else { u64::MAX });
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
    /// The first cells of the dominoes, and one empty row below.
    across: Vec<u64>,
    down: Vec<u64>,
    blacks: Vec<u64>,
    /// The state of a small generator for each word.
    coins: Vec<u64>,
    /// The top left cells of the 2×2 squares that are being turned, below one empty row.
    turned: Vec<u64>,
}

impl Planes {
    fn of(&mut self, is_across: bool) -> &mut [u64] {
        if is_across { &mut self.across } else { &mut self.down }
    }
}

/// Turns squares of one colour: black if `colour` is 0, and white if it is all ones. Two of those
/// share at most a cell, whose domino lies in only one of them. So all can be turned at once.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn flip(planes: &mut Planes, colour: u64) {
    let Planes { words, across, down, blacks, coins, turned } = planes;
    let (words, length) = (*words, coins.len());
    let (upper, lower) = (&across[..length], &across[words..][..length]);
    let (here, next) = (&down[..length], &down[1..][..length]);
    let (blacks, chosen) = (&blacks[..length], &mut turned[words..][..length]);
    for i in 0..length {
        let flat = upper[i] & lower[i];
        let upright = here[i] & ((here[i] >> 1) | (next[i] << 63));
        // Marsaglia's xorshift. Three in four are turned, since all would only swing back and forth.
        coins[i] ^= coins[i] << 7;
        coins[i] ^= coins[i] >> 9;
        chosen[i] = (flat | upright) & (blacks[i] ^ colour) & (coins[i] | coins[i].rotate_left(1));
    }

    let [above, before, here] = [0, words - 1, words].map(|start| &turned[start..][..length]);
    let (across, down) = (&mut across[..length], &mut down[..length]);
    for i in 0..length {
        across[i] ^= here[i] | above[i];
        down[i] ^= here[i] | (here[i] << 1) | (before[i] >> 63);
    }
}
