//! Finding one tiling. Only whether a profile can be reached matters, so 64 go in one word.

use crate::sweep::Sweep;
use tilewright_core::{Board, Dominoes, Error, Limits, Outcome, Reason};

/// [`dp`] with no limit.
pub fn cover(board: &Board) -> Result<Outcome<Dominoes>, Error> {
    dp(board, &Limits::none())
}

/// Finds a tiling, or proves that there is none.
///
/// The sweep keeps the reachable profiles at the start of each line. The way back works out one
/// line's steps again and picks a predecessor at each, so the memory is lines × 2^width bits.
/// Fails at once past [`crate::MAX_WIDTH`] or [`crate::MAX_BYTES`].
pub fn dp(board: &Board, limits: &Limits) -> Result<Outcome<Dominoes>, Error> {
    let clock = limits.start();
    let sweep = Sweep::new(board, "use the grid method")?;
    let (lines, width) = (sweep.lines as usize, sweep.width as usize);
    let words = (1usize << width).div_ceil(64);
    sweep.reserve((lines + width + 2) as u64 * words as u64 * 8)?;

    // `steps` holds the sets before each column of one line, and after the last.
    let mut steps = vec![0; (width + 1) * words];
    let run_line = |line: u32, start: &[u64], steps: &mut [u64]| {
        steps[..words].copy_from_slice(start);
        for column in 0..sweep.width {
            let (before, after) = steps[column as usize * words..].split_at_mut(words);
            step(
                before,
                &mut after[..words],
                column,
                sweep.is_cell(line, column),
                column + 1 < sweep.width,
            );
        }
        clock.check()
    };
    let mut starts = Vec::with_capacity((lines + 1) * words);
    starts.extend((0..words).map(|word| u64::from(word == 0)));
    for line in 0..sweep.lines {
        if let Err(stop) = run_line(line, &starts[line as usize * words..], &mut steps) {
            return Ok(Outcome::undecided(stop, None));
        }
        starts.extend_from_slice(&steps[width * words..]);
    }
    if starts[lines * words] & 1 == 0 {
        let (black, white) = board.colour_counts();
        let reason =
            if black == white { Reason::Exhausted } else { Reason::Colours { black, white } };
        return Ok(Outcome::impossible(reason, None));
    }

    let (mut dominoes, mut profile) = (Dominoes::new(board), 0usize);
    for line in (0..sweep.lines).rev() {
        if let Err(stop) = run_line(line, &starts[line as usize * words..][..words], &mut steps) {
            return Ok(Outcome::undecided(stop, None));
        }
        for column in (0..sweep.width).rev().filter(|&column| sweep.is_cell(line, column)) {
            let reached = |profile: usize| {
                steps[column as usize * words + profile / 64] >> (profile % 64) & 1 == 1
            };
            let (cell, bit) = (sweep.cell(line, column), 1 << column);
            if profile & bit != 0 {
                dominoes.join(cell, sweep.cell(line + 1, column))?;
                profile ^= bit;
            } else if reached(profile | bit) {
                profile ^= bit;
            } else {
                dominoes.join(cell, sweep.cell(line, column + 1))?;
                profile ^= bit << 1;
            }
        }
    }
    Ok(Outcome::Covered(dominoes))
}

/// The profiles `after` the position in `column`, from those `before` it.
fn step(before: &[u64], after: &mut [u64], column: u32, is_cell: bool, may_go_across: bool) {
    let (here, next) = (Bit::new(column), Bit::new(column + 1));
    for (word, out) in after.iter_mut().enumerate() {
        *out = if is_cell { here.flip(before, word) } else { before[word] & here.clear(word) };
        if is_cell && may_go_across {
            *out |= next.flip(before, word) & here.clear(word) & !next.clear(word);
        }
    }
}

/// One bit of a profile. The low six bits pick a place in a word, and the others pick the word.
#[derive(Clone, Copy)]
struct Bit {
    places_clear: u64,
    place_step: u32,
    word_step: usize,
}

impl Bit {
    fn new(column: u32) -> Self {
        match column.checked_sub(6) {
            Some(high) => Self { places_clear: u64::MAX, place_step: 0, word_step: 1 << high },
            None => Self {
                places_clear: u64::MAX / ((1 << (1 << column)) + 1),
                place_step: 1 << column,
                word_step: 0,
            },
        }
    }

    /// The profiles of `word` that have this bit clear.
    fn clear(self, word: usize) -> u64 {
        if word & self.word_step == 0 { self.places_clear } else { 0 }
    }

    /// One word of the set that results from flipping this bit in every profile of `set`.
    fn flip(self, set: &[u64], word: usize) -> u64 {
        let from = set[word ^ self.word_step];
        (from & self.places_clear) << self.place_step
            | (from >> self.place_step) & self.places_clear
    }
}
