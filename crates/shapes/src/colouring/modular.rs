//! Weights under which the pieces and the board differ modulo some number.
//!
//! Sums and multiples of weightings under which every piece weighs 0 are such weightings too. So
//! they all come from a short list of *generators*, which [`kernel`] finds by elimination. If the
//! board weighs 0 under each generator, it does under all of them. Otherwise that one is a proof.

use super::equations::{Column, Equations, Proof, Terms, weigh};
use crate::model::Model;
use num_integer::gcd;
use tilewright_core::{Meter, Stop};

/// The primes that are always tried, each up to this power.
const PRIME_POWERS: [(i64, u32); 6] = [(2, 6), (3, 3), (5, 2), (7, 1), (11, 1), (13, 1)];

/// With moduli below this, no sum of products here can overflow.
const MODULUS_LIMIT: i64 = 1 << 31;

/// The moduli that are tried.
///
/// A proof modulo a product of coprime numbers is one modulo one of them, so prime powers are
/// enough. And a proof modulo m, multiplied by k, is one modulo k·m. So one try with a common
/// multiple tells whether any of them works.
pub(crate) struct Moduli {
    ascending: Vec<i64>,
    pub(crate) common_multiple: i64,
}

impl Moduli {
    /// Those of [`PRIME_POWERS`], and what they leave of the pieces' areas while there is room.
    pub(crate) fn new(model: &Model<'_>) -> Self {
        let powers = |(prime, most): (i64, u32)| (1..=most).map(move |power| prime.pow(power));
        let mut ascending: Vec<i64> = PRIME_POWERS.into_iter().flat_map(powers).collect();
        let mut common_multiple =
            PRIME_POWERS.iter().map(|&(prime, most)| prime.pow(most)).product();
        for area in model.whole_forms().map(|(_, form)| form.cells.len() as i64) {
            let rest = area / gcd(area, common_multiple);
            if rest > 1 && common_multiple * rest < MODULUS_LIMIT {
                common_multiple *= rest;
                ascending.push(area);
            }
        }
        ascending.sort_unstable();
        Self { ascending, common_multiple }
    }
}

/// The plainest proof that is found with the smallest modulus that has one.
pub(super) fn proof(equations: &Equations<'_>, meter: &mut Meter) -> Result<Option<Proof>, Stop> {
    let system = System::new(equations);
    let moduli = Moduli::new(equations.model);
    if system.generators(moduli.common_multiple, meter)?.is_none() {
        return Ok(None);
    }
    for modulus in moduli.ascending {
        if let Some(generators) = system.generators(modulus, meter)? {
            let weights = system.plainest(&generators, modulus, meter)?;
            let of_kind = |sample: &Option<&Column>| {
                sample.map_or(0, |column| weigh(&column.terms, &weights).rem_euclid(modulus))
            };
            let kinds = system.samples.iter().map(of_kind).collect();
            return Ok(Some(Proof { weights, modulus: modulus as u64, kinds }));
        }
    }
    Ok(None)
}

/// Things that must weigh 0, and one that must not.
///
/// Where the copies are forced, a piece need not weigh 0, as long as it weighs the same wherever it
/// lies. So one placement of each kind is taken as a sample. It is subtracted from the other
/// placements, and once for each copy from the board.
struct System<'a> {
    equations: &'a Equations<'a>,
    samples: Vec<Option<&'a Column>>,
    pieces: Vec<Terms>,
    board: Vec<i64>,
}

impl<'a> System<'a> {
    fn new(equations: &'a Equations<'a>) -> Self {
        let mut samples: Vec<Option<&Column>> = vec![None; equations.stock.len()];
        let (mut pieces, mut board) = (Vec::new(), equations.board.clone());
        for column in &equations.columns {
            let mut terms = column.terms.clone();
            if let Some(sample) = samples[column.kind] {
                terms.extend(sample.terms.iter().map(|&(class, cells)| (class, -cells)));
            } else if let (true, Some(copies)) = (equations.is_forced, equations.stock[column.kind])
            {
                samples[column.kind] = Some(column);
                terms.drain(..).for_each(|(class, cells)| board[class] -= cells * copies as i64);
            }
            pieces.push(terms);
        }
        Self { equations, samples, pieces, board }
    }

    fn is_proof(&self, weights: &[i64], modulus: i64) -> bool {
        let terms = self.board.iter().zip(weights).map(|(cells, weight)| cells * weight % modulus);
        terms.sum::<i64>() % modulus != 0
    }

    /// The [`kernel`], if it holds a proof.
    fn generators(&self, modulus: i64, meter: &mut Meter) -> Result<Option<Vec<Vec<i64>>>, Stop> {
        let generators = kernel(&self.equations.board, &self.pieces, modulus, meter)?;
        let has_proof = generators.iter().any(|weights| self.is_proof(weights, modulus));
        Ok(has_proof.then_some(generators))
    }

    /// Starts from no weights, and adds a multiple of a generator for as long as that gives a proof
    /// with smaller ones.
    fn plainest(
        &self,
        generators: &[Vec<i64>],
        modulus: i64,
        meter: &mut Meter,
    ) -> Result<Vec<i64>, Stop> {
        // Of two that are otherwise equal, the one that starts lower.
        let bulk = |weights: &[i64]| {
            (weights.iter().copied().max(), weights.iter().sum::<i64>(), weights[0])
        };
        let mut current = vec![0; self.board.len()];
        loop {
            let mut best = self.is_proof(&current, modulus).then(|| current.clone());
            for generator in generators {
                let mut sum = current.clone();
                for _ in 1..modulus {
                    meter.spend(4 * sum.len())?;
                    for (weight, added) in sum.iter_mut().zip(generator) {
                        *weight = (*weight + added).rem_euclid(modulus);
                    }
                    let is_plainer = best.as_ref().is_none_or(|best| bulk(&sum) < bulk(best));
                    if is_plainer && self.is_proof(&sum, modulus) {
                        best = Some(sum.clone());
                    }
                }
            }
            match best {
                Some(best) if best != current => current = best,
                _ => return Ok(current),
            }
        }
    }
}

/// Generators of all the weightings under which each of `pieces` weighs 0, modulo `modulus`.
/// Classes of which the `board` has no cell get no weight.
///
/// It starts with one generator for each class, and takes the pieces in turn. Euclid's algorithm,
/// run on what the piece weighs under the generators, leaves only one under which it is not 0. That
/// one is replaced by its least multiple under which it is.
pub(crate) fn kernel<'a>(
    board: &[i64],
    pieces: impl IntoIterator<Item = &'a Terms>,
    modulus: i64,
    meter: &mut Meter,
) -> Result<Vec<Vec<i64>>, Stop> {
    let only = |class: usize| (0..board.len()).map(|other| i64::from(other == class)).collect();
    let classes = (0..board.len()).filter(|&class| board[class] > 0);
    let mut generators: Vec<Vec<i64>> = classes.map(only).collect();
    for piece in pieces {
        meter.spend(generators.len() * (piece.len() + 4))?;
        let weight = |weights: &Vec<i64>| nearest_zero(weigh(piece, weights), modulus);
        let mut offenders: Vec<(usize, i64)> = generators.iter().map(weight).enumerate().collect();
        offenders.retain(|&(_, weight)| weight != 0);
        while offenders.len() > 1 {
            meter.spend(offenders.len() * board.len())?;
            euclid_step(&mut generators, &mut offenders, modulus);
        }
        if let [(last, weight)] = offenders[..] {
            let factor = modulus / gcd(weight, modulus);
            generators[last].iter_mut().for_each(|weight| *weight = *weight * factor % modulus);
            if generators[last].iter().all(|&weight| weight == 0) {
                generators.swap_remove(last);
            }
        }
    }
    Ok(generators)
}

/// The remainder that is nearest to 0, which keeps Euclid's algorithm short.
fn nearest_zero(number: i64, modulus: i64) -> i64 {
    let remainder = number.rem_euclid(modulus);
    if remainder > modulus / 2 { remainder - modulus } else { remainder }
}

/// Each of `offenders` is a generator, and what the piece weighs under it. Subtracts the one with
/// the least such weight from the others, as often as it goes.
fn euclid_step(generators: &mut [Vec<i64>], offenders: &mut Vec<(usize, i64)>, modulus: i64) {
    offenders.sort_by_key(|&(_, weight)| weight.abs());
    let (pivot, divisor) = offenders[0];
    let pivot = generators[pivot].iter().copied().enumerate();
    let pivot: Terms = pivot.filter(|&(_, weight)| weight != 0).collect();
    for (other, weight) in &mut offenders[1..] {
        let times = *weight / divisor;
        *weight %= divisor;
        for &(class, subtracted) in &pivot {
            let own = &mut generators[*other][class];
            *own = (*own - times * subtracted) % modulus;
        }
    }
    offenders.retain(|&(_, weight)| weight != 0);
}
