//! Kasteleyn's determinant, block by block. Each is found modulo many primes, eight at a time.

use super::lanes::{PRIME_BITS, Primes};
use super::primes::{Prime, enough, primes};
use super::remainders::{Remainder, combine};
use crate::dense::{Field, LANES, Lanes, Matrix};
use crate::dissection::{Cut, Part};
use crate::eliminate::{Front, Panel};
use crate::kasteleyn::{Block, Entry, blocks};
use num_bigint::BigUint;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tilewright_core::parallel::{threads, try_map_all};
use tilewright_core::{Board, Error, Limits, Meter, Outcome, Stop, ensure_memory};

/// The most multiplications that [`determinant`] will take on.
pub const MAX_COUNT_STEPS: u64 = 50_000_000_000_000;

/// Inverting a pivot costs about as much as this many multiplications in a product of matrices.
const STEPS_PER_PIVOT: u64 = 400;

/// Primes of so many bits are found beyond the need, to fill the last vector.
const SPARE_BITS: u64 = LANES as u64 * PRIME_BITS as u64;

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
    let blocks = blocks(&board, &tiling, &mut meter)?;
    let jobs = try_map_all(blocks, |block| Job::new(&block, &mut meter.fork()))?;
    let total: u128 = jobs.iter().map(Job::steps).sum();
    let advice = "use a smaller board";
    Error::at_most("the number of steps in this count", total, MAX_COUNT_STEPS, advice)?;

    // All blocks use the same primes, so each is looked for once.
    let most_bits = jobs.iter().map(|job| job.bits).max().unwrap_or(0);
    let primes = enough(primes(1 << PRIME_BITS, 2), (most_bits + SPARE_BITS) as f64);
    let progress = Progress { done: AtomicU64::new(0), total: total as u64 };
    let mut counts = try_map_all(jobs, |job| job.count(&primes, &progress, &meter))?;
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
    /// `first_primes` are the largest, and nearly always enough.
    fn count(
        &self,
        first_primes: &[Prime],
        progress: &Progress,
        meter: &Meter,
    ) -> Result<BigUint, Error> {
        ensure_memory(2 * self.root.peak_area() * (size_of::<Lanes>() * threads()) as u64)?;
        let further = first_primes.last().into_iter().flat_map(|last| primes(last.get(), 2));
        let mut unused = first_primes.iter().copied().chain(further);
        let mut next_batch = || -> [Prime; LANES] {
            std::array::from_fn(|_| unused.next().expect("no count needs all the primes"))
        };
        // One more bit is far more than rounding can take away.
        let (mut known, mut lacking) = (Vec::new(), self.bits as f64 + 1.0);
        while lacking > 0.0 {
            let batches = (0..batches_for(lacking.ceil() as u64)).map(|_| next_batch());
            let found = try_map_all(batches, |primes| {
                let mut meter = meter.fork();
                meter.set_fraction(progress.done.load(Relaxed).min(progress.total), progress.total);
                let remainders = self.remainders(primes, &mut meter);
                progress.done.fetch_add(self.steps_per_batch, Relaxed);
                remainders
            })?;
            // A prime that happens to divide a pivot gives 0, whatever the count is. It is left out,
            // and a further batch makes up for it.
            for &remainder in found.as_flattened().iter().filter(|it| it.value != 0) {
                known.push(remainder);
                lacking -= remainder.prime.bits();
            }
        }
        Ok(combine(&known, meter)?)
    }

    fn remainders(
        &self,
        primes: [Prime; LANES],
        meter: &mut Meter,
    ) -> Result<[Remainder; LANES], Stop> {
        let (field, mut product) = (Primes::new(primes.map(Prime::get)), Lanes::from(1.0));
        eliminate(&field, &self.root, &mut product, meter)?;
        let values = field.remainders(product);
        Ok(std::array::from_fn(|lane| Remainder { prime: primes[lane], value: values[lane] }))
    }
}

/// Eliminates all of `part`, and multiplies `product` by the determinants of its panels.
fn eliminate(
    field: &Primes,
    part: &Part,
    product: &mut Lanes,
    meter: &mut Meter,
) -> Result<Matrix<Lanes>, Stop> {
    let sign = |entry: Entry| if entry.negative { -1.0 } else { 1.0 };
    let mut front = Front::new(field, part, sign);
    for side in &part.sides {
        front.add(side, &eliminate(field, &side.part, product, meter)?);
    }
    let multiply = |panel: Panel<Lanes>| *product = field.tidy(*product * panel.determinant);
    front.eliminate(multiply, meter)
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
