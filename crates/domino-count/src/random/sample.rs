//! Uniform sampling: each block of the board gets its own [`Draw`].

use super::draw::Draw;
use super::prepared::Prepared;
use crate::dissection::Cut;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::fmt;
use tilewright_core::{Board, Dominoes, Error, Limits, Meter, Outcome, ensure_memory};

/// Draws one of the board's tilings, each with the same probability. The same board and `seed` give
/// the same tiling. For n cells it takes O(n^1.5) time, and more on a board with frozen corners.
///
/// The probabilities are worked out in floating point, twice, with the matrix scaled differently so
/// that the rounding differs. If any pair is more than 10⁻⁹ apart the draw is repeated with the same
/// random numbers at twice the precision, and if that fails too the outcome is undecided with
/// [`crate::Stop::Accuracy`]. Fails past [`crate::MAX_CELLS`] or [`crate::MAX_SAMPLE_BYTES`].
///
/// ```
/// use tilewright_domino_count::{sample, Board, Limits};
///
/// // The ring has two tilings, and each comes up about half the time.
/// let ring: Board = "...
///                    .#.
///                    ...".parse()?;
/// let mut starts_across = 0;
/// for seed in 0..200 {
///     let tiling = sample(&ring, seed, &Limits::none())?.covered().unwrap();
///     starts_across += u32::from(tiling.to_string().starts_with("  1  1"));
/// }
/// assert!((80..120).contains(&starts_across));
/// # Ok::<(), tilewright_domino_count::Error>(())
/// ```
pub fn sample(board: &Board, seed: u64, limits: &Limits) -> Result<Outcome<Dominoes>, Error> {
    Sampler::new(board).draw(seed, limits)
}

/// Draws many tilings of one board. The first draw eliminates the matrix, and the others use that.
///
/// ```
/// use tilewright_domino_count::{sample, Board, Limits, Sampler};
///
/// let (board, limits) = (Board::full(8, 8)?, Limits::none());
/// let mut sampler = Sampler::new(&board);
/// for seed in 0..10 {
///     assert_eq!(sampler.draw(seed, &limits)?, sample(&board, seed, &limits)?);
/// }
/// # Ok::<(), tilewright_domino_count::Error>(())
/// ```
pub struct Sampler<'a> {
    board: &'a Board,
    prepared: Option<Prepared>,
}

impl<'a> Sampler<'a> {
    /// Does no work yet.
    pub fn new(board: &'a Board) -> Self {
        Self { board, prepared: None }
    }

    /// What [`sample`] gives for `seed`.
    pub fn draw(&mut self, seed: u64, limits: &Limits) -> Result<Outcome<Dominoes>, Error> {
        match self.try_draw(seed, &mut limits.meter()) {
            Err(Error::Stopped(stop)) => Ok(Outcome::undecided(stop, None)),
            drawn => drawn,
        }
    }

    fn try_draw(&mut self, seed: u64, meter: &mut Meter) -> Result<Outcome<Dominoes>, Error> {
        meter.look()?;
        if self.prepared.is_none() {
            self.prepared = Prepared::new(self.board, Cut::Thick, meter)?;
        }
        let Some(Prepared { forced, blocks }) = &mut self.prepared else {
            // There is no tiling, and the matcher says why.
            return tilewright_domino_matching::grid(self.board, &meter.remaining());
        };
        ensure_memory(self.board.area() / 4)?;
        let (mut tiling, mut coins) = (forced.clone(), ChaCha8Rng::seed_from_u64(seed));
        for (index, factored) in (1..).zip(blocks) {
            coins.set_stream(index);
            let draw = Draw { coins: coins.clone(), dominoes: factored.block.cells.len() };
            for entry in factored.accurately(&draw, meter)?.entries {
                let [black, white] = factored.block.ends(entry);
                tiling.join(black, white)?;
            }
        }
        Ok(Outcome::Covered(tiling))
    }
}

impl fmt::Debug for Sampler<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("size", &self.board.size()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::super::prepared::Factored;
    use super::*;
    use crate::kasteleyn::blocks;
    use tilewright_core::{Cell, Direction, Stop};

    /// Draws from an Aztec diamond in the order of its tiling that lies all across. That order is the
    /// worst for accuracy, so a small board has the trouble that large ones have in a good order.
    /// Returns the bits that the draw was worth, and whether it took double-double.
    fn draw_frozen_diamond(side: u32) -> Result<(f64, bool), Error> {
        let distance = |at: u32| (2 * at + 1).abs_diff(side);
        let is_cell = |cell: Cell| distance(cell.row) + distance(cell.col) <= side;
        let (board, mut meter) = (Board::from_fn(side, side, is_cell)?, Limits::none().meter());
        let mut tiling = Dominoes::new(&board);
        for first in board.cells().step_by(2) {
            tiling.insert_word(Direction::Across, first, 1);
        }
        let block = blocks(&board, &tiling, &mut meter)?.remove(0);
        let draw = Draw { coins: ChaCha8Rng::seed_from_u64(1), dominoes: block.cells.len() };
        let mut factored = Factored::in_its_order(block, Cut::Thick, &mut meter)?;
        let chances = factored.accurately(&draw, &meter)?.chances;
        let mut coins = draw.coins;
        let bits_of = |&chance: &f64| {
            let is_taken = rand::Rng::random::<f64>(&mut coins) < chance;
            -if is_taken { chance } else { 1.0 - chance }.log2()
        };
        Ok((chances.iter().map(bits_of).sum(), factored.needed_double_double()))
    }

    /// The decisions that lead to a tiling have, together, the chance 1 / (number of tilings).
    #[test]
    fn a_draw_has_the_exact_chance_of_its_tiling_at_either_precision() {
        for (order, needs_double_double) in [(8, false), (30, true)] {
            let (bits, was_wide) = draw_frozen_diamond(2 * order).unwrap();
            assert!((bits - f64::from(order * (order + 1) / 2)).abs() < 1e-9, "{bits}");
            assert_eq!(was_wide, needs_double_double);
        }
    }

    #[test]
    fn a_draw_past_both_precisions_is_given_up() {
        assert_eq!(draw_frozen_diamond(160), Err(Stop::Accuracy.into()));
    }
}
