//! The Chinese remainder theorem: from a number's remainders back to the number.
//!
//! Let P be the product of the primes. The number is the sum of sᵢ · P / pᵢ, modulo P, where
//! sᵢ = rᵢ / (P / pᵢ) modulo pᵢ: modulo any one prime, its own term is its remainder and the others
//! are 0. Both the sᵢ and the sum are found by halving the primes (Borodin and Moenck, 1974). So most
//! numbers on the way are short, and the halves can go to different threads.

use super::primes::Prime;
use num_bigint::BigUint;
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Meter, Stop};

/// So many primes are dealt with one by one.
const FEW: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Remainder {
    pub(super) prime: Prime,
    pub(super) value: u64,
}

/// The least number that leaves these remainders.
pub(super) fn combine(remainders: &[Remainder], meter: &Meter) -> Result<BigUint, Stop> {
    let group = Group::of(remainders, meter)?;
    Ok(group.sum(1u8.into(), meter)? % group.product)
}

struct Group<'a> {
    remainders: &'a [Remainder],
    /// Of their primes.
    product: BigUint,
    /// Two, or none if it has few primes.
    halves: Vec<Self>,
}

impl<'a> Group<'a> {
    fn of(remainders: &'a [Remainder], meter: &Meter) -> Result<Self, Stop> {
        if remainders.len() <= FEW {
            let product = remainders.iter().map(|it| it.prime.get()).product();
            return Ok(Self { remainders, product, halves: Vec::new() });
        }
        let halves = remainders.chunks(remainders.len().div_ceil(2));
        let halves = try_map_all(halves, |half| Self::of(half, meter))?;
        meter.fork().look()?;
        Ok(Self { remainders, product: &halves[0].product * &halves[1].product, halves })
    }

    /// The sum of sᵢ · product / pᵢ over this group. `others` is the product of the primes outside it,
    /// which matters only modulo its own.
    fn sum(&self, others: BigUint, meter: &Meter) -> Result<BigUint, Stop> {
        let [first, second] = &self.halves[..] else { return Ok(self.sum_of_few(&others)) };
        let terms = try_map_all([(first, second), (second, first)], |(half, twin)| {
            meter.fork().look()?;
            let others = &others % &half.product * &twin.product % &half.product;
            Ok(half.sum(others, meter)? * &twin.product)
        })?;
        Ok(terms.into_iter().sum())
    }

    fn sum_of_few(&self, others: &BigUint) -> BigUint {
        let term = |&Remainder { prime, value }: &Remainder| {
            let rest = &self.product / prime.get();
            let all_but_this = prime.times(prime.of(others), prime.of(&rest));
            rest * prime.times(value, prime.inverse(all_but_this))
        };
        self.remainders.iter().map(term).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::super::primes::primes;
    use super::*;
    use tilewright_core::Limits;

    #[test]
    fn a_number_comes_back_from_its_remainders() {
        for count in [1, FEW, FEW + 1, 5 * FEW + 3] {
            let number = BigUint::from(7u8).pow(10 * count as u32);
            let remainder = |prime: Prime| Remainder { prime, value: prime.of(&number) };
            let remainders = Vec::from_iter(primes(1 << 31, 2).take(count).map(remainder));
            assert_eq!(combine(&remainders, &Limits::none().meter()), Ok(number));
        }
    }
}
