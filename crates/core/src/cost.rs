use crate::Error;
use std::{fmt, str::FromStr};

const UNIT: u128 = 1_000_000;

/// An exact price that is not negative, with up to six decimal places.
///
/// ```
/// use tilewright_core::Cost;
///
/// assert_eq!("0.10".parse::<Cost>()?.times(3).to_string(), "0.3");
/// # Ok::<(), tilewright_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u128);

impl Cost {
    /// The cost of `millionths` / 1,000,000.
    pub const fn from_millionths(millionths: u128) -> Self {
        Self(millionths)
    }

    /// This cost × 1,000,000.
    pub const fn millionths(self) -> u128 {
        self.0
    }

    /// The cost of `count` pieces at this price.
    #[must_use]
    pub const fn times(self, count: u64) -> Self {
        Self(self.0.saturating_mul(count as u128))
    }
}

impl From<u64> for Cost {
    fn from(whole: u64) -> Self {
        Self(UNIT).times(whole)
    }
}

impl std::iter::Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        Self(costs.fold(0, |sum, cost| sum.saturating_add(cost.0)))
    }
}

impl FromStr for Cost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        if text.starts_with('-') {
            return Err(Error::syntax(text, "a cost: a cost cannot be negative"));
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let places = fraction.trim_end_matches('0');
        let digits = format!("{whole}{places:0<6}");
        let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        match digits.parse() {
            Ok(millionths) if plain && places.len() <= 6 && whole.len() + fraction.len() > 0 => {
                Ok(Self(millionths))
            }
            _ => Err(Error::syntax(
                text,
                "a cost: write a number with up to six decimal places, such as 0.16",
            )),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:06}", self.0 / UNIT, self.0 % UNIT);
        f.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
