//! Exchanging rows and columns, 64 × 64 positions at a time.

use super::{Board, bands::Band};
use crate::Cell;

impl Board {
    /// This board with rows and columns exchanged. A large board is turned in [`crate::parallel`].
    pub fn transposed(&self) -> Self {
        Self::in_bands(self.cols, self.rows, |mut band| {
            for top in (0..self.rows).step_by(64) {
                for left in band.rows.clone().step_by(64) {
                    self.turn_square(Cell::new(top, left), &mut band);
                }
            }
        })
    }

    /// Puts the square that starts at `corner` into the `band` of the transposed board that it belongs to.
    #[inline]
    fn turn_square(&self, corner: Cell, band: &mut Band<'_>) {
        let mut words = [0; 64];
        for (word, row) in words.iter_mut().zip(corner.row..self.rows) {
            *word = self.word(Cell::new(row, corner.col));
        }
        if words.iter().all(|&word| word == 0) {
            return;
        }
        transpose(&mut words);
        for (word, row) in words.into_iter().zip(corner.col..self.cols) {
            band.insert_word(Cell::new(row, corner.row), word);
        }
    }
}

/// Transposes a square of bits: it exchanges the two quarters off the diagonal, then those of each quarter,
/// and so on.
fn transpose(words: &mut [u64; 64]) {
    fn exchange<const HALF: usize>(words: &mut [u64; 64]) {
        let low = u64::MAX / ((1 << HALF) + 1);
        for square in words.chunks_exact_mut(2 * HALF) {
            for i in 0..HALF {
                let differing = (square[i] >> HALF ^ square[i + HALF]) & low;
                square[i] ^= differing << HALF;
                square[i + HALF] ^= differing;
            }
        }
    }
    let steps = [
        exchange::<32>,
        exchange::<16>,
        exchange::<8>,
        exchange::<4>,
        exchange::<2>,
        exchange::<1>,
    ];
    steps.into_iter().for_each(|step| step(words));
}
