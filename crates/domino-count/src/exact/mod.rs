//! Counts, in full or as remainders. Each board goes to the quickest method that is right for it.

mod determinant;
mod lanes;
mod modulus;
#[cfg(test)]
mod plain;
mod primes;
mod rectangle;
mod remainders;

pub use determinant::{MAX_COUNT_STEPS, determinant};
pub use modulus::Modulus;
pub use rectangle::{MAX_MODULO_WIDTH, MAX_RECTANGLE_CELLS, count_rectangle_modulo};

use crate::family::Family;
use num_bigint::BigUint;
use tilewright_core::{Board, Error, Limits};

/// The highest order of an Aztec diamond whose count is given in full. That has 631,614 digits.
pub const MAX_DIAMOND_ORDER: u32 = 2048;

const MODULO_ADVICE: &str = "use a smaller board, or count modulo some number";

/// Counts the tilings of `board` exactly: by a formula if its cells fill a rectangle or an Aztec
/// diamond, and otherwise by Kasteleyn's [`determinant`]. Progress goes to `limits`.
///
/// Fails as that does, or past [`MAX_RECTANGLE_CELLS`] or [`MAX_DIAMOND_ORDER`].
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
    match Family::of(board, bounds) {
        Family::Rectangle => rectangle::count(bounds.height, bounds.width, &mut limits.meter()),
        Family::Diamond { order } => {
            limits.meter().look()?;
            Error::at_most("the diamond's order", order, MAX_DIAMOND_ORDER, MODULO_ADVICE)?;
            Ok(BigUint::from(1u8) << diamond_exponent(order))
        }
        Family::Notched { .. } | Family::Other => determinant(board, limits),
    }
}

/// The remainder of [`count`], or `None` if there is no tiling at all.
///
/// A diamond may have any order, and a rectangle is counted by [`count_rectangle_modulo`]. Any other
/// board is counted in full first. Fails as those two do.
///
/// ```
/// use tilewright_domino_count::{count_modulo, Board, Limits, Modulus};
///
/// let thousand = Modulus::new(1000)?;
/// // It has 12,988,816 tilings.
/// assert_eq!(count_modulo(&Board::full(8, 8)?, thousand, &Limits::none())?, Some(816));
/// assert_eq!(count_modulo(&Board::full(7, 7)?, thousand, &Limits::none())?, None);
/// # Ok::<(), tilewright_domino_count::Error>(())
/// ```
pub fn count_modulo(
    board: &Board,
    modulus: Modulus,
    limits: &Limits,
) -> Result<Option<u64>, Error> {
    let bounds = board.bounds();
    match Family::of(board, bounds) {
        Family::Rectangle => count_rectangle_modulo(bounds.size(), modulus, limits),
        Family::Diamond { order } => {
            limits.meter().look()?;
            let exponent = diamond_exponent(order).into();
            Ok(Some(modulus.of(&BigUint::from(2u8).modpow(&exponent, &modulus.get().into()))))
        }
        Family::Notched { .. } | Family::Other => {
            let tilings = determinant(board, limits)?;
            Ok((tilings != BigUint::ZERO).then(|| modulus.of(&tilings)))
        }
    }
}

/// An Aztec diamond has 2 to this power tilings (Elkies, Kuperberg, Larsen and Propp, 1992). In
/// domino shuffling, it is the number of coins that are tossed, less those that are forgotten.
fn diamond_exponent(order: u32) -> u64 {
    u64::from(order) * (u64::from(order) + 1) / 2
}
