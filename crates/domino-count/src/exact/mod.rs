//! Exact counts. They are found modulo many primes, and put together by the Chinese remainder theorem.

mod modular;
#[cfg(test)]
mod plain;
mod primes;
mod rectangle;

pub use rectangle::MAX_RECTANGLE_CELLS;

use crate::dense::{Field, LANES, Lanes};
use crate::dissection::{Cut, Part};
use crate::eliminate::{Panel, eliminate};
use crate::kasteleyn::{Block, Entry, blocks};
use crate::{threads, try_map_all};
use modular::{PRIME_BITS, Primes};
use num_bigint::BigUint;
use primes::{Remainders, primes};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tilewright_core::{Board, Error, Limits, Meter, Outcome, Stop, ensure_memory};

/// The most multiplications that [`determinant`] will take on.
pub const MAX_COUNT_STEPS: u64 = 50_000_000_000_000;

/// Inverting a pivot costs about as much as this many multiplications in a product of matrices.
const STEPS_PER_PIVOT: u64 = 400;

/// Counts the tilings of `board` exactly: by Kasteleyn's product formula if its cells fill a rectangle,
/// and otherwise by his [`determinant`]. Progress goes to `limits`.
///
/// Fails as that does, or for a rectangle past [`MAX_RECTANGLE_CELLS`].
///
/// ```
/// use tilewright_domino_count::{count, Board, Limits};
///
/// // An Aztec diamond of order n has 2^(n(n + 1)/2) tilings.
/// let diamond: Board = "#..#
///                       ....
///                       ....
///                       #..#".parse()?;
/// assert_eq!(count(&diamond, &Limits::none())?, 8u8.into());
/// # Ok::<(), tilewright_domino_count::Error>(())
/// ```
pub fn count(board: &Board, limits: &Limits) -> Result<BigUint, Error> {
    let bounds = board.bounds();
    if bounds.area() == board.cell_count() {
        return rectangle::count(bounds.height, bounds.width, &mut limits.meter());
    }
    determinant(board, limits)
}

/// Counts the tilings of any board as the determinant of Kasteleyn's matrix (1961).
///
/// That is found modulo many primes, in parallel, until their product passes Hadamard's bound. For n
/// cells, each of the O(n) primes takes O(n^1.5) time.
///
/// Fails past [`crate::MAX_CELLS`] or [`MAX_COUNT_STEPS`], and with [`Error::Stopped`] if a limit
/// is reached.
pub fn determinant(board: &Board, limits: &Limits) -> Result<BigUint, Error> {
    let mut meter = limits.meter();
    let board = board.cropped(board.bounds())?;
    let tiling = match tilewright_domino_matching::grid(&board, &meter.remaining())? {
        Outcome::Covered(tiling) => tiling,
        Outcome::Impossible(_) => return Ok(BigUint::ZERO),
        Outcome::Undecided(why) => return Err(why.stop.into()),
    };
    let mut jobs = Vec::new();
    for block in blocks(&board, &tiling, &mut meter)? {
        jobs.push(Job::new(&block, &mut meter)?);
    }
    let total: u128 = jobs.iter().map(Job::steps).sum();
    let advice = "use a smaller board";
    Error::at_most("the number of steps in this count", total, MAX_COUNT_STEPS, advice)?;

    let mut batches = Batches { found: Vec::new(), primes: primes(1 << PRIME_BITS, 2) };
    let progress = Progress { done: AtomicU64::new(0), total: total as u64 };
    let counts = jobs.iter().map(|job| job.count(&mut batches, &progress, &meter));
    let mut counts = counts.collect::<Result<Vec<_>, _>>()?;
    // Multiplying in pairs keeps the time near-linear when there are very many blocks.
    while counts.len() > 1 {
        counts = counts.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(counts.pop().unwrap_or(1u8.into()))
}

/// The steps that all threads have finished, and an estimate of them all.
struct Progress {
    done: AtomicU64,
    total: u64,
}

/// The primes, a vector at a time. All blocks use the same ones, so each is looked for once.
struct Batches<I> {
    found: Vec<[u32; LANES]>,
    primes: I,
}

impl<I: Iterator<Item = u32>> Batches<I> {
    fn get(&mut self, first: usize, count: usize) -> &[[u32; LANES]] {
        while self.found.len() < first + count {
            let next =
                |_| self.primes.next().expect("there are far more primes than any count needs");
            self.found.push(std::array::from_fn(next));
        }
        &self.found[first..first + count]
    }
}

/// The count of one block.
struct Job {
    root: Part,
    /// It is below 2 to this power.
    bits: u64,
    steps_per_batch: u64,
}

impl Job {
    fn new(block: &Block, meter: &mut Meter) -> Result<Self, Stop> {
        let root = Part::of(block, Cut::Thin, meter)?;
        let steps = root.sum(&Part::steps) + STEPS_PER_PIVOT * block.cells.len() as u64;
        Ok(Self { root, bits: bits(block), steps_per_batch: steps * LANES as u64 })
    }

    fn steps(&self) -> u128 {
        u128::from(self.steps_per_batch) * u128::from(batches_for(self.bits))
    }

    /// Gathers remainders until the product of their primes is above the count, which then is known.
    fn count(
        &self,
        batches: &mut Batches<impl Iterator<Item = u32>>,
        progress: &Progress,
        meter: &Meter,
    ) -> Result<BigUint, Error> {
        ensure_memory(2 * self.root.peak_area() * (size_of::<Lanes>() * threads()) as u64)?;
        let (mut known, mut used) = (Remainders::new(), 0);
        while known.missing(self.bits) > 0 {
            let batches = batches.get(used, batches_for(known.missing(self.bits)) as usize);
            used += batches.len();
            let remainders = try_map_all(batches, |&primes| {
                let mut meter = meter.fork();
                meter.set_fraction(progress.done.load(Relaxed).min(progress.total), progress.total);
                let remainders = self.count_modulo(&Primes::new(primes), &mut meter);
                progress.done.fetch_add(self.steps_per_batch, Relaxed);
                remainders
            })?;
            for (&prime, &remainder) in batches.as_flattened().iter().zip(remainders.as_flattened())
            {
                // A prime that happens to divide a pivot gives 0, whatever the count is. It is left
                // out, and a further batch makes up for it.
                if remainder != 0 {
                    known.add(prime, remainder);
                }
            }
        }
        Ok(known.value)
    }

    fn count_modulo(&self, primes: &Primes, meter: &mut Meter) -> Result<[u64; LANES], Stop> {
        let sign = |entry: Entry| if entry.negative { -1.0 } else { 1.0 };
        let mut product = Lanes::from(1.0);
        let mut multiply = |panel: Panel<Lanes>| product = primes.tidy(product * panel.determinant);
        eliminate(primes, &self.root, &sign, &mut multiply, meter)?;
        Ok(primes.remainders(product))
    }
}

fn batches_for(bits: u64) -> u64 {
    bits.div_ceil(LANES as u64 * u64::from(PRIME_BITS))
}

/// The count is below 2 to this power. Hadamard: a determinant is at most the product of the rows'
/// lengths, and a row with d entries has length √d. That asks for about a quarter more primes than a
/// count turns out to need.
fn bits(block: &Block) -> u64 {
    /// 100 · log₂ √d, rounded up, for each d.
    const HUNDREDTHS: [u64; 5] = [0, 0, 50, 80, 100];
    let mut degrees = vec![0; block.cells.len()];
    block.entries.iter().for_each(|entry| degrees[entry.row] += 1);
    let hundredths: u64 = degrees.iter().map(|&degree: &usize| HUNDREDTHS[degree]).sum();
    hundredths / 100 + 1
}
