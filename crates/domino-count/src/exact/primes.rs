//! Primes below 2³², and arithmetic modulo one of them.

use num_bigint::BigUint;

/// The primes below `end` that are one more than a multiple of `step`, largest first.
pub(super) fn primes(end: u32, step: u32) -> impl Iterator<Item = Prime> {
    (1..(end - 1) / step).rev().filter_map(move |k| Prime::new(k * step + 1))
}

/// The first of `primes` whose product is above 2^`bits`.
pub(super) fn enough(primes: impl Iterator<Item = Prime>, bits: f64) -> Vec<Prime> {
    // One more bit is far more than rounding can take away.
    let mut lacking = bits + 1.0;
    let is_needed = |prime: &Prime| {
        let was_lacking = lacking > 0.0;
        lacking -= prime.bits();
        was_lacking
    };
    let found = primes.take_while(is_needed).collect();
    assert!(lacking <= 0.0, "there are more primes than any count within the limits needs");
    found
}

/// Remainders are by Barrett's reduction: a multiplication in place of a division.
#[derive(Clone, Copy)]
pub(super) struct Prime {
    p: u64,
    reciprocal: u64,
}

impl Prime {
    /// Miller and Rabin's test, which these three bases make exact below 2³².
    fn new(n: u32) -> Option<Self> {
        const SMALL: [u32; 11] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31];
        let candidate = || Self { p: n.into(), reciprocal: u64::MAX / u64::from(n) };
        if let Some(factor) = SMALL.into_iter().find(|&it| n.is_multiple_of(it)) {
            return (n == factor).then(candidate);
        }
        let (candidate, twos, n) = (candidate(), (n - 1).trailing_zeros(), u64::from(n));
        let passes = |base: u64| {
            let x = candidate.power(candidate.reduce(base), (n - 1) >> twos);
            let squares = std::iter::successors(Some(x), |&x| Some(candidate.times(x, x)));
            base == n || x == 1 || squares.take(twos as usize).any(|x| x == n - 1)
        };
        [2, 7, 61].into_iter().all(passes).then_some(candidate)
    }

    pub(super) fn get(self) -> u32 {
        self.p as u32
    }

    pub(super) fn bits(self) -> f64 {
        (self.p as f64).log2()
    }

    pub(super) fn reduce(self, x: u64) -> u64 {
        let rest = x - ((u128::from(x) * u128::from(self.reciprocal)) >> 64) as u64 * self.p;
        // The quotient may be one too small. If it was not, this subtraction wraps to a huge number.
        rest.min(rest.wrapping_sub(self.p))
    }

    /// The remainder of `number`.
    pub(super) fn of(self, number: &BigUint) -> u64 {
        let digits = number.iter_u32_digits().rev();
        digits.fold(0, |rest, digit| self.reduce(rest << 32 | u64::from(digit)))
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_prime_test_agrees_with_trial_division() {
        for n in (2..5000).chain(u32::MAX - 500..=u32::MAX) {
            let is_prime = (2..=n.isqrt()).all(|d| !n.is_multiple_of(d));
            assert_eq!(super::Prime::new(n).is_some(), is_prime, "{n}");
        }
    }
}
