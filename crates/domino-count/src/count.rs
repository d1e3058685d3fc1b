use crate::kasteleyn::{Block, blocks};
use crate::map_all;
use crate::modular::{Remainders, primes, tilings_modulo};
use num_bigint::BigUint;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tilewright_core::{Board, Error, Limits, Outcome};

/// The most multiplications that [`count`] will take on. A full 512×512 board needs nearly this many.
pub const MAX_COUNT_STEPS: u64 = 50_000_000_000_000;

/// Counts the tilings of `board` exactly (Kasteleyn, 1961).
///
/// The determinant is found modulo many primes, in parallel, until their product passes Hadamard's
/// bound. For n cells in a band w wide that takes O(n² w²) time. Progress goes to `limits`.
///
/// Fails past [`crate::MAX_CELLS`] or [`MAX_COUNT_STEPS`], and with
/// [`Error::Stopped`] if a limit is reached.
pub fn count(board: &Board, limits: &Limits) -> Result<BigUint, Error> {
    let clock = limits.start();
    // Bands are narrowest when the known tiling lies across the shorter side.
    let turned = (board.cols() > board.rows()).then(|| board.transposed());
    let board = turned.as_ref().unwrap_or(board);
    let tiling = match tilewright_domino_matching::grid(board, &clock.remaining())? {
        Outcome::Covered(tiling) => tiling,
        Outcome::Impossible(_) => return Ok(BigUint::ZERO),
        Outcome::Undecided(why) => return Err(why.stop.into()),
    };
    let blocks = blocks(board, &tiling)?;
    // Inverting a pivot costs about as much as 500 multiplications in the vector loop.
    let steps_per_prime = |block: &Block| block.steps() + 500 * block.cells.len() as u128;
    let total: u128 =
        blocks.iter().map(|block| steps_per_prime(block) * u128::from(bits(block) / 27 + 1)).sum();
    Error::at_most(
        "the number of steps in this count",
        total,
        MAX_COUNT_STEPS,
        "use a smaller board",
    )?;

    let done = AtomicU64::new(0);
    let mut counts = Vec::new();
    for block in &blocks {
        let (mut primes, bound) = (primes(block.widths().max().unwrap_or(0)), bits(block));
        let mut known = Remainders::new();
        while known.modulus.bits() <= bound {
            let mut missing = (bound + 1 - known.modulus.bits()) as f64;
            let needed = |&p: &u64| {
                let more = missing > 0.0;
                missing -= (p as f64).log2();
                more
            };
            let batch: Vec<u64> = primes.by_ref().take_while(needed).collect();
            let remainders = map_all(&batch, |&p| {
                let remainder = tilings_modulo(block, p, &clock);
                let steps = steps_per_prime(block) as u64;
                clock.report(done.fetch_add(steps, Relaxed).min(total as u64), total as u64);
                remainder
            });
            for (&p, remainder) in batch.iter().zip(remainders) {
                remainder?.inspect(|&remainder| known.add(p, remainder));
            }
        }
        counts.push(known.value);
    }
    // Multiplying in pairs keeps the time near-linear when there are very many blocks.
    while counts.len() > 1 {
        counts = counts.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(counts.pop().unwrap_or(1u8.into()))
}

/// The count is below 2 to this power. Hadamard: a determinant is at most the product of the rows'
/// lengths, and a row with d entries has length √d.
fn bits(block: &Block) -> u64 {
    let mut degrees = vec![0; block.cells.len()];
    block.entries.iter().for_each(|entry| degrees[entry.row] += 1);
    let hundredths: u64 = degrees.iter().map(|&degree: &usize| [0, 0, 50, 80, 100][degree]).sum();
    hundredths / 100 + 1
}
