//! Uniform sampling, one possible domino at a time.
//!
//! The chance that a tiling has the domino at entry (r, c) of Kasteleyn's matrix K is
//! `K[r][c] · K⁻¹[c][r]`, and deciding it either way changes K⁻¹ by a matrix of rank one. Only the part
//! of K⁻¹ inside the band is ever needed. So the sampler eliminates forwards, then walks back,
//! growing that part by a row and a column at each step and deciding the dominoes that came in.

use crate::band::{Band, LANES};
use crate::kasteleyn::{Block, Entry, blocks};
use crate::map_all;
use crate::real::{Real, Wide};
use crate::shuffle::shuffle;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_core::{Board, Clock, Dominoes, Error, Limits, Outcome, Stop, ensure_memory};

/// The most memory that [`sample`] will take on: 8 GiB, which is enough for a full 512×512 board.
pub const MAX_SAMPLE_BYTES: u64 = 1 << 33;

/// Two differently rounded runs must agree on every probability to within this.
const TOLERANCE: f64 = 1e-9;

/// Draws one of the board's tilings, each with the same probability. The same board and `seed` give
/// the same tiling. For n cells in a band w wide it takes O(n w²) time.
///
/// The probabilities are worked out in floating point, twice, with the matrix scaled differently so
/// that the rounding differs. If any pair is more than 10⁻⁹ apart the draw is repeated with the same
/// random numbers at twice the precision, and if that fails too the outcome is undecided with
/// [`Stop::Accuracy`]. Fails past [`crate::MAX_CELLS`] or [`MAX_SAMPLE_BYTES`].
pub fn sample(board: &Board, seed: u64, limits: &Limits) -> Result<Outcome<Dominoes>, Error> {
    let clock = limits.start();
    let known = match tilewright_domino_matching::grid(board, &clock.remaining())? {
        Outcome::Covered(tiling) => tiling,
        other => return Ok(other),
    };
    // A flip moves the tiling by one step of a random walk, so crossing a band takes width² sweeps.
    let width = reserve(&blocks(board, &known)?)?;
    let known = match shuffle(board, &known, 4 * width * width, &clock) {
        Ok(shuffled) => shuffled,
        Err(stop) => return Ok(Outcome::undecided(stop, None)),
    };
    let blocks = blocks(board, &known)?;
    reserve(&blocks)?;

    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut tiling = Dominoes::new(board);
    for block in &blocks {
        let coins: Vec<f64> = block.entries.iter().map(|_| rng.random()).collect();
        let chosen = checked_draw::<f64>(block, &coins, &clock).or_else(|stop| match stop {
            Stop::Accuracy => checked_draw::<Wide>(block, &coins, &clock),
            stop => Err(stop),
        });
        match chosen {
            Ok(chosen) => chosen
                .iter()
                .try_for_each(|e| tiling.join(block.cells[e.row].0, block.cells[e.col].1))?,
            Err(stop) => return Ok(Outcome::undecided(stop, None)),
        }
    }
    for cell in tiling.uncovered(board).collect::<Vec<_>>() {
        known.mate(cell).map_or(Ok(()), |mate| tiling.join(cell, mate))?;
    }
    Ok(Outcome::Covered(tiling))
}

/// Fails unless the draw fits in memory. Returns the width of the widest band.
fn reserve(blocks: &[Block]) -> Result<u64, Error> {
    let bytes = |block: &Block| block.widths().map(|width| 64 * width as u64 + 512).sum();
    let bytes: u64 = blocks.iter().map(bytes).max().unwrap_or(0);
    Error::at_most(
        "the number of bytes that this draw needs",
        bytes,
        MAX_SAMPLE_BYTES,
        "use a smaller board",
    )?;
    ensure_memory(bytes)?;
    Ok(blocks.iter().flat_map(Block::widths).max().unwrap_or(0) as u64)
}

fn checked_draw<T: Real>(
    block: &Block,
    coins: &[f64],
    clock: &Clock<'_>,
) -> Result<Vec<Entry>, Stop> {
    let runs = map_all(&[false, true], |&scaled| draw::<T>(block, coins, scaled, clock));
    let [(chosen, first), (_, second)] = &runs.into_iter().collect::<Result<Vec<_>, _>>()?[..]
    else {
        unreachable!()
    };
    let agree = first.len() == second.len()
        && first.iter().zip(second).all(|(a, b)| (a - b).abs() <= TOLERANCE);
    if agree && chosen.len() == block.cells.len() {
        Ok(chosen.clone())
    } else {
        Err(Stop::Accuracy)
    }
}

/// The dominoes that `coins` choose, and the probability behind each decision.
#[multiversion::multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
fn draw<T: Real>(
    block: &Block,
    coins: &[f64],
    scaled: bool,
    clock: &Clock,
) -> Result<(Vec<Entry>, Vec<f64>), Stop> {
    // Scaling rows and columns changes no probability. The factors are exact in 12 bits each.
    let factor =
        |i: usize| if scaled { 1.0 + (i.wrapping_mul(2477) % 4096) as f64 / 4096.0 } else { 1.0 };
    let weight = |e: &Entry| {
        T::from(factor(2 * e.row) * factor(2 * e.col + 1) * if e.negative { -1.0 } else { 1.0 })
    };
    let (size, zero, one) = (block.cells.len(), T::default(), T::from(1.0));
    let report = |done: usize| {
        if !scaled {
            clock.report(done as u64, 4 * size as u64)
        }
    };

    // Forwards: K = LDU. Each step keeps 1/D, its row of U, and its column of L.
    let mut band = Band::<T>::new(block);
    let mut entries = block.entries.iter().peekable();
    let mut factors = Vec::with_capacity(size);
    for (i, &reach) in block.reach.iter().enumerate() {
        clock.check()?;
        report(i);
        while let Some(entry) = entries.next_if(|entry| entry.row.max(entry.col) <= reach) {
            band.row(entry.row, entry.col)[0] = weight(entry);
        }
        let inverse = one / band.row(i, i)[0];
        let upper: Vec<T> = band.row(i, i + 1)[..reach - i].iter().map(|&x| x * inverse).collect();
        let mut lower = Vec::with_capacity(reach - i);
        for j in i + 1..=reach {
            let below = band.row(j, i)[0];
            subtract(band.row(j, i + 1), below, &upper);
            lower.push(below * inverse);
        }
        band.release(i);
        factors.push((inverse, upper, lower));
    }

    // Backwards: `band` now holds K⁻¹, given the decisions so far.
    let mut waiting: Vec<(&Entry, &f64)> = block.entries.iter().zip(coins).collect();
    waiting.sort_by_key(|(entry, _)| entry.row.min(entry.col));
    let (mut row_taken, mut col_taken) = (vec![false; size], vec![false; size]);
    let (mut chosen, mut chances, mut line) = (Vec::new(), Vec::new(), Vec::new());
    while let Some((inverse, upper, lower)) = factors.pop() {
        let (i, reach) = (factors.len(), block.reach[factors.len()]);
        clock.check()?;
        report(4 * size - 3 * i);
        line.clear();
        line.resize(reach - i + 1, zero);
        line[0] = inverse;
        for (j, &above) in (i + 1..).zip(&upper) {
            let row = band.row(j, i);
            row[0] = zero - dot(&row[1..], &lower);
            subtract(&mut line, above, row);
        }
        band.row(i, i)[..line.len()].copy_from_slice(&line);

        while let Some((entry, &coin)) = waiting.pop_if(|(entry, _)| entry.row.min(entry.col) == i)
        {
            if row_taken[entry.row] || col_taken[entry.col] {
                continue;
            }
            let chance = weight(entry) * band.row(entry.col, entry.row)[0];
            if !(-TOLERANCE..=1.0 + TOLERANCE).contains(&chance.into()) {
                return Err(Stop::Accuracy);
            }
            chances.push(chance.into());
            let taken = coin < chance.into();
            if taken {
                (row_taken[entry.row], col_taken[entry.col]) = (true, true);
                chosen.push(*entry);
            }
            let scale = weight(entry) / if taken { chance } else { chance - one };
            line.copy_from_slice(&band.row(entry.col, i)[..=reach - i]);
            for j in i..=reach {
                let row = band.row(j, i);
                subtract(row, row[entry.row - i] * scale, &line);
            }
        }
    }
    Ok((chosen, chances))
}

/// `to -= factor · from`.
#[inline(always)]
fn subtract<T: Real>(to: &mut [T], factor: T, from: &[T]) {
    if factor.into() != 0.0 {
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = *to - factor * from);
    }
}

/// The dot product over the length of `b`, summed in lanes so that it vectorises.
#[inline(always)]
fn dot<T: Real>(a: &[T], b: &[T]) -> T {
    let mut sums = [T::default(); LANES];
    for (a, b) in a.chunks(LANES).zip(b.chunks(LANES)) {
        sums.iter_mut().zip(a.iter().zip(b)).for_each(|(sum, (&a, &b))| *sum = *sum + a * b);
    }
    sums.into_iter().fold(T::default(), |total, sum| total + sum)
}
