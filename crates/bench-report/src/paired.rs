//! Ratios from paired rounds.
//!
//! Two strategies that take their turns in the same round meet the same machine, so the ratio of
//! their times holds still even when the times do not. The result is the median of those ratios.

use crate::Record;
use crate::numbers::number;
use std::fmt;

/// With fewer values than this, even their whole range is not a 95% interval for the median.
pub const FEWEST_FOR_INTERVAL: usize = 6;

/// The median of `values`, and the low and high ends of its 95% interval.
///
/// The interval assumes nothing about their distribution. Each value falls below the true median
/// with a chance of one half, like a tossed coin. So the interval leaves out as many values at
/// each end as it can, while the chance that no more than so many fall below is within 2.5%.
pub fn median(values: &[f64]) -> Option<[f64; 3]> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let last = sorted.len().checked_sub(1)?;
    let middle = (sorted[last / 2] + sorted[last.div_ceil(2)]) / 2.0;
    let outside = left_out(sorted.len());
    Some([middle, sorted[outside], sorted[last - outside]])
}

/// The most heads h such that `tosses` coins show at most h with a chance within 2.5%; or 0.
fn left_out(tosses: usize) -> usize {
    // The chance of exactly `heads` is kept as a logarithm, since 2⁻ⁿ soon rounds to zero.
    let mut log_chance = tosses as f64 * 0.5f64.ln();
    let mut chance_of_at_most = 0.0;
    for heads in 0..tosses {
        chance_of_at_most += log_chance.exp();
        if chance_of_at_most > 0.025 {
            return heads.saturating_sub(1);
        }
        log_chance += ((tosses - heads) as f64 / (heads + 1) as f64).ln();
    }
    0
}

/// The median, with its interval, of the ratios in the rounds that both played.
fn median_ratio(slow: &[f64], fast: &[f64]) -> Option<[f64; 3]> {
    median(&slow.iter().zip(fast).map(|(slow, fast)| slow / fast).collect::<Vec<_>>())
}

/// How far from 1 a ratio can seem when there is no difference, as a fraction. It is the farther end
/// of the interval for the strategy, among these records of one input, that was run against itself.
pub fn noise<'a>(records: impl IntoIterator<Item = &'a Record>) -> Option<f64> {
    let twin = records.into_iter().find(|record| !record.again.is_empty())?;
    let [_, low, high] = median_ratio(&twin.again, &twin.rounds)?;
    Some(high.max(1.0 / low) - 1.0)
}

/// The [`noise`] as a percentage, such as `±1.2%`, if it was measured.
pub fn noise_text(noise: Option<f64>) -> String {
    noise.map(|noise| format!("±{:.1}%", 100.0 * noise)).unwrap_or_default()
}

/// How many times as long one strategy takes as another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ratio {
    /// The estimate, with the low and high ends of its interval.
    pub value: [f64; 3],
    /// The [`noise`] on its input.
    pub noise: Option<f64>,
}

impl Ratio {
    /// Records that were stored without rounds give the quotient of their values, with the widest
    /// interval that theirs allow.
    pub fn of(slow: &Record, fast: &Record, noise: Option<f64>) -> Option<Self> {
        let ([time, least, most], [other, other_least, other_most]) = (slow.value?, fast.value?);
        let unpaired = [time / other, least / other_most, most / other_least];
        Some(Self { value: median_ratio(&slow.rounds, &fast.rounds).unwrap_or(unpaired), noise })
    }

    /// The estimate alone.
    pub fn median(self) -> f64 {
        self.value[0]
    }

    /// Whether it lies within the noise.
    pub fn is_tie(self) -> bool {
        let distance = self.median().max(1.0 / self.median()) - 1.0;
        distance <= self.noise.unwrap_or(0.0)
    }

    /// Whether it shows a difference: it is no tie, and its interval does not hold 1.
    pub fn is_clear(self) -> bool {
        let [_, low, high] = self.value;
        !self.is_tie() && !(low..=high).contains(&1.0)
    }

    /// Whether it is clearly above 1.
    pub fn is_above_one(self) -> bool {
        self.median() > 1.0 && self.is_clear()
    }

    /// Whether it is clearly below 1.
    pub fn is_below_one(self) -> bool {
        self.median() < 1.0 && self.is_clear()
    }

    /// The ends of the interval, such as `1.93–2.01`.
    pub fn interval(self) -> String {
        format!("{}–{}", number(self.value[1]), number(self.value[2]))
    }

    /// Such as `1.97× (1.93–2.01)`.
    pub fn with_interval(self) -> String {
        format!("{self} ({})", self.interval())
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×", number(self.median()))?;
        if self.is_tie() {
            write!(f, ", a tie")?;
        } else if !self.is_clear() {
            write!(f, ", unclear")?;
        }
        Ok(())
    }
}
