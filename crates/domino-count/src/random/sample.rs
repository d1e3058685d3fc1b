//! Uniform sampling. Each board goes to the quickest method that is right for it.

use super::draw::Draw;
use super::prepared::{Factored, Prepared};
use super::{shuffling, trees};
use crate::dissection::Cut;
use crate::family::Family;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::fmt;
use tilewright_core::parallel::{map_all, threads, try_map_all};
use tilewright_core::{Board, Dominoes, Error, Limits, Meter, Outcome, ensure_memory};

/// What a draw through the matrix keeps for each cell until it is laid: coins, entries and chances.
const BYTES_PER_CELL: u64 = 128;

/// Draws one of the board's tilings, each with the same probability. The same board and `seed` give
/// the same tiling.
///
/// | the n cells make | method | time |
/// |---|---|---|
/// | a rectangle, or one with odd sides less a cell of its edge | Wilson's spanning trees | O(n log n) |
/// | an Aztec diamond | domino shuffling | O(n^1.5), 64 steps at once |
/// | anything else | Kasteleyn's matrix | O(n^1.5), and more with frozen corners |
///
/// The first two use nothing but fair coins, and take a board of any size. With the matrix, the
/// probabilities are worked out in floating point, twice, scaled differently so that the rounding differs.
/// If any pair is more than 10⁻⁹ apart the draw is repeated with the same random numbers at twice the
/// precision, and if that fails too the outcome is undecided with [`crate::Stop::Accuracy`]. That method
/// fails past [`crate::MAX_CELLS`] or [`crate::MAX_SAMPLE_BYTES`].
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

/// Draws many tilings of one board. If they need its matrix, the first draw eliminates that for all.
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
        Ok(self.draw_all(&[seed], limits)?.remove(0))
    }

    /// How many seeds to give [`Self::draw_all`] at a time: enough to keep all threads busy, but few
    /// enough to be soon done and to fit in memory.
    pub fn batch_size(&self) -> usize {
        const POSITIONS_PER_THREAD: u64 = 1 << 16;
        const MOST_POSITIONS: u64 = 1 << 24;
        // Even the smallest tiling has a cost.
        let area = self.board.area().max(64);
        let for_all = threads() as u64 * POSITIONS_PER_THREAD.div_ceil(area);
        for_all.min(MOST_POSITIONS.div_ceil(area)) as usize
    }

    /// What [`sample`] gives for each of `seeds`, drawn in parallel.
    pub fn draw_all(
        &mut self,
        seeds: &[u64],
        limits: &Limits,
    ) -> Result<Vec<Outcome<Dominoes>>, Error> {
        let drawn = self.try_draw_all(seeds, &mut limits.meter());
        let drawn = drawn.unwrap_or_else(|error| vec![Err(error); seeds.len()]);
        let or_undecided = |drawn| match drawn {
            Err(Error::Stopped(stop)) => Ok(Outcome::undecided(stop, None)),
            drawn => drawn,
        };
        drawn.into_iter().map(or_undecided).collect()
    }

    fn try_draw_all(&mut self, seeds: &[u64], meter: &mut Meter) -> Result<Vec<Drawn>, Error> {
        meter.look()?;
        ensure_memory((self.board.area() / 4).saturating_mul(seeds.len() as u64))?;
        let (board, bounds) = (self.board, self.board.bounds());
        let each = |draw: &Drawing<'_>| {
            map_all(seeds, |&seed| {
                let mut tiling = Dominoes::new(board);
                draw(&mut tiling, &mut ChaCha8Rng::seed_from_u64(seed), &mut meter.fork())?;
                Ok(Outcome::Covered(tiling))
            })
        };
        let by_trees = |gap| {
            each(&|tiling, coins, meter| trees::draw(tiling, board, bounds, gap, coins, meter))
        };
        match Family::of(board, bounds) {
            Family::Rectangle if bounds.area() % 2 == 0 => Ok(by_trees(None)),
            Family::Notched { gap } => Ok(by_trees(Some(gap))),
            Family::Diamond { order } => Ok(each(&|tiling, coins, meter| {
                shuffling::draw(tiling, bounds.corner(), order, coins, meter)
            })),
            Family::Rectangle | Family::Other => self.through_matrix(seeds, meter),
        }
    }

    /// Each block of the board gets its own [`Draw`] for each seed.
    fn through_matrix(&mut self, seeds: &[u64], meter: &mut Meter) -> Result<Vec<Drawn>, Error> {
        if self.prepared.is_none() {
            self.prepared = Prepared::new(self.board, Cut::Thick, meter)?;
        }
        let Some(Prepared { forced, blocks }) = &mut self.prepared else {
            // There is no tiling, and the matcher says why.
            let outcome = tilewright_domino_matching::grid(self.board, &meter.remaining());
            return Ok(vec![outcome; seeds.len()]);
        };
        ensure_memory(
            (self.board.cell_count() * BYTES_PER_CELL).saturating_mul(seeds.len() as u64),
        )?;
        let runs =
            try_map_all((1..).zip(&mut *blocks), |(stream, factored): (u64, &mut Factored)| {
                let draws = map_all(seeds, |&seed| {
                    let mut coins = ChaCha8Rng::seed_from_u64(seed);
                    coins.set_stream(stream);
                    Draw::new(&factored.block, &mut coins)
                });
                factored.accurately(&draws, meter)
            })?;
        Ok(map_all(0..seeds.len(), |place| {
            let mut tiling = forced.clone();
            for (factored, runs) in blocks.iter().zip(&runs) {
                for &entry in &runs[place].as_ref().map_err(|&stop| stop)?.entries {
                    let [black, white] = factored.block.ends(entry);
                    tiling.join(black, white)?;
                }
            }
            Ok(Outcome::Covered(tiling))
        }))
    }
}

/// What one seed came to.
type Drawn = Result<Outcome<Dominoes>, Error>;

/// Adds a random tiling to an empty one.
type Drawing<'a> =
    dyn Fn(&mut Dominoes, &mut ChaCha8Rng, &mut Meter) -> Result<(), Error> + Sync + 'a;

impl fmt::Debug for Sampler<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("size", &self.board.size()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kasteleyn::blocks;
    use tilewright_core::{Direction, Stop};

    /// Draws from an Aztec diamond in the order of its tiling that lies all across. That order is the
    /// worst for accuracy, so a small board has the trouble that large ones have in a good order.
    /// Returns the bits that the draw was worth, and whether it took double-double.
    fn draw_frozen_diamond(order: u32) -> Result<(f64, bool), Error> {
        let (board, mut meter) = (Board::aztec(order)?, Limits::none().meter());
        let mut tiling = Dominoes::new(&board);
        for first in board.cells().step_by(2) {
            tiling.insert_word(Direction::Across, first, 1);
        }
        let block = blocks(&board, &tiling, &mut meter)?.remove(0);
        let draw = Draw::new(&block, &mut ChaCha8Rng::seed_from_u64(1));
        let mut factored = Factored::in_its_order(block, Cut::Thick, &mut meter)?;
        let chances = factored.accurately(&[draw], &meter)?.remove(0)?.chances;
        Ok((chances.iter().map(|chance| -chance.log2()).sum(), factored.needed_double_double()))
    }

    /// The decisions that lead to a tiling have, together, the chance 1 / (number of tilings).
    #[test]
    fn a_draw_has_the_exact_chance_of_its_tiling_at_either_precision() {
        for (order, needs_double_double) in [(8, false), (30, true)] {
            let (bits, was_wide) = draw_frozen_diamond(order).unwrap();
            assert!((bits - f64::from(order * (order + 1) / 2)).abs() < 1e-9, "{bits}");
            assert_eq!(was_wide, needs_double_double);
        }
    }

    #[test]
    fn a_draw_past_both_precisions_is_given_up() {
        assert_eq!(draw_frozen_diamond(80), Err(Stop::Accuracy.into()));
    }
}
