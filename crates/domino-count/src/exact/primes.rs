//! Primes below 2³², and the way back from remainders to an integer.

use num_bigint::BigUint;

/// The primes below `end` that are one more than a multiple of `step`, largest first.
pub(super) fn primes(end: u32, step: u32) -> impl Iterator<Item = u32> {
    (1..(end - 1) / step).rev().map(move |k| k * step + 1).filter(|&n| is_prime(n))
}

/// Miller and Rabin's test, which these three bases make exact below 2³².
fn is_prime(n: u32) -> bool {
    if let Some(factor) = [2, 3, 5, 7, 11, 13].into_iter().find(|&it| n.is_multiple_of(it)) {
        return n == factor;
    }
    let (modulus, twos, n) = (Modulus::new(n), (n - 1).trailing_zeros(), u64::from(n));
    let passes = |base: u64| {
        let x = modulus.power(base % n, (n - 1) >> twos);
        let squares = std::iter::successors(Some(x), |&x| Some(modulus.times(x, x)));
        base == n || x == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    };
    [2, 7, 61].into_iter().all(passes)
}

/// Barrett's reduction: a multiplication in place of a division.
#[derive(Clone, Copy)]
pub(super) struct Modulus {
    pub(super) p: u64,
    reciprocal: u64,
}

impl Modulus {
    pub(super) fn new(p: u32) -> Self {
        Self { p: p.into(), reciprocal: u64::MAX / u64::from(p) }
    }

    pub(super) fn reduce(self, x: u64) -> u64 {
        let rest = x - ((u128::from(x) * u128::from(self.reciprocal)) >> 64) as u64 * self.p;
        // The quotient may be one too small. If it was not, this subtraction wraps to a huge number.
        rest.min(rest.wrapping_sub(self.p))
    }

    pub(super) fn times(self, a: u64, b: u64) -> u64 {
        self.reduce(a * b)
    }

    pub(super) fn power(self, mut base: u64, mut exponent: u64) -> u64 {
        let mut result = 1;
        while exponent > 0 {
            result = self.times(result, if exponent % 2 == 1 { base } else { 1 });
            (base, exponent) = (self.times(base, base), exponent / 2);
        }
        result
    }

    /// By Fermat's little theorem.
    pub(super) fn inverse(self, x: u64) -> u64 {
        self.power(x, self.p - 2)
    }
}

/// The Chinese remainder theorem, one prime at a time.
pub(super) struct Remainders {
    pub(super) value: BigUint,
    modulus: BigUint,
}

impl Remainders {
    pub(super) fn new() -> Self {
        Self { value: BigUint::ZERO, modulus: 1u8.into() }
    }

    /// The bits that the product of the primes still lacks, for `value` to be any number below 2^`bits`.
    pub(super) fn missing(&self, bits: u64) -> u64 {
        (bits + 1).saturating_sub(self.modulus.bits())
    }

    /// What the next [`Self::add`] costs, for a meter.
    pub(super) fn work(&self) -> usize {
        self.modulus.iter_u64_digits().len()
    }

    pub(super) fn add(&mut self, p: u32, remainder: u64) {
        let prime = Modulus::new(p);
        let modulo = |big: &BigUint| (big % p).iter_u64_digits().next().unwrap_or(0);
        let lacking = prime.reduce(remainder + prime.p - modulo(&self.value));
        self.value += &self.modulus * prime.times(lacking, prime.inverse(modulo(&self.modulus)));
        self.modulus *= p;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_prime_test_agrees_with_trial_division() {
        for n in (2..3000).chain(u32::MAX - 500..=u32::MAX) {
            assert_eq!(super::is_prime(n), (2..=n.isqrt()).all(|d| !n.is_multiple_of(d)), "{n}");
        }
    }
}
