//! Arithmetic modulo eight primes at once, one in each lane of a vector.
//!
//! Every prime needs the same eliminations in the same order, so even the smallest front keeps the
//! vectors full. The remainders are `f64`s, which hold whole numbers up to 2⁵³ exactly, and which every
//! processor can multiply in vectors.

use crate::dense::{Field, LANES, Lanes, Number, PANEL};

/// The primes are below 2 to this power.
pub(super) const PRIME_BITS: u32 = 25;

// A tidy remainder is within 2²⁴ of 0, or hardly more. So a panel's products stay well below 2⁵³.
const _: () = assert!((PANEL as u64) << (2 * (PRIME_BITS - 1)) <= 1 << 52);

/// A number this large has no fraction, so adding it and taking it away rounds to a whole number.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// One number fills a vector by itself.
impl Number for Lanes {
    type Pack = Self;
    const PER_PACK: usize = 1;

    #[inline(always)]
    fn repeated(self) -> Self {
        self
    }

    #[inline(always)]
    fn pack(numbers: &[Self]) -> Self {
        numbers[0]
    }

    #[inline(always)]
    fn unpack(pack: Self, numbers: &mut [Self]) {
        numbers[0] = pack;
    }
}

pub(super) struct Primes {
    primes: Lanes,
    reciprocals: Lanes,
    /// The binary digits of p − 2, lowest first.
    digits: [Lanes; PRIME_BITS as usize],
}

impl Primes {
    pub(super) fn new(primes: [u32; LANES]) -> Self {
        let each = |of: &dyn Fn(u32) -> f64| Lanes(primes.map(of));
        Self {
            primes: each(&f64::from),
            reciprocals: each(&|p| 1.0 / f64::from(p)),
            digits: std::array::from_fn(|digit| each(&|p| f64::from(((p - 2) >> digit) & 1))),
        }
    }

    /// Each lane's remainder, from 0 up.
    pub(super) fn remainders(&self, x: Lanes) -> [u64; LANES] {
        x.each(self.primes, f64::rem_euclid).0.map(|it| it as u64)
    }
}

impl Field for Primes {
    type Number = Lanes;

    /// Takes away the nearest multiple of the prime.
    #[inline(always)]
    fn tidy(&self, x: Lanes) -> Lanes {
        let quotient = (x * self.reciprocals + ROUNDER.into()) - ROUNDER.into();
        x - quotient * self.primes
    }

    #[inline(always)]
    fn tidy_pack(&self, pack: Lanes) -> Lanes {
        self.tidy(pack)
    }

    /// By Fermat's little theorem, x^(p − 2). That makes 0 of 0.
    #[inline(always)]
    fn inverse(&self, x: Lanes) -> Lanes {
        let one = Lanes::from(1.0);
        let (mut result, mut square) = (one, x);
        for &digit in &self.digits {
            let square_or_one = digit * (square - one) + one;
            result = self.tidy(result * square_or_one);
            square = self.tidy(square * square);
        }
        result
    }
}
