//! Units of length. They only say what a job's numbers mean; nothing is converted before solving.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What the lengths of a job are measured in. It displays as its symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum LengthUnit {
    /// `mm`.
    #[serde(rename = "mm")]
    Millimetres,
    /// `cm`.
    #[serde(rename = "cm")]
    Centimetres,
    /// `m`.
    #[serde(rename = "m")]
    Metres,
    /// `in`.
    #[serde(rename = "in")]
    Inches,
    /// `ft`.
    #[serde(rename = "ft")]
    Feet,
}

impl LengthUnit {
    /// Every unit.
    pub const ALL: &'static [Self] =
        &[Self::Millimetres, Self::Centimetres, Self::Metres, Self::Inches, Self::Feet];

    /// Its symbol, its name, and other ways to write it.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Millimetres => &["mm", "millimetres", "millimeters"],
            Self::Centimetres => &["cm", "centimetres", "centimeters"],
            Self::Metres => &["m", "metres", "meters"],
            Self::Inches => &["in", "inches", "inch", "\"", "″"],
            Self::Feet => &["ft", "feet", "foot"],
        }
    }

    /// Such as `mm`.
    pub fn symbol(self) -> &'static str {
        self.words()[0]
    }

    /// Such as `millimetres`.
    pub fn name(self) -> &'static str {
        self.words()[1]
    }

    /// The unit that `word` is a symbol or a name of, in any case.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.trim().trim_end_matches('.').to_lowercase();
        Self::ALL.iter().copied().find(|unit| unit.words().contains(&&*word))
    }

    /// The unit whose square a shop sells by, and how many of this one make that.
    fn in_the_trade(self) -> (Self, u64) {
        match self {
            Self::Millimetres => (Self::Metres, 1000),
            Self::Centimetres => (Self::Metres, 100),
            Self::Inches => (Self::Feet, 12),
            Self::Metres | Self::Feet => (self, 1),
        }
    }

    /// So many squares of this unit: in square metres or feet, unless that is under a tenth of one.
    ///
    /// ```
    /// use tilewright_formats::LengthUnit;
    ///
    /// assert_eq!(LengthUnit::Millimetres.area(1_476_500), "1.48 m²");
    /// assert_eq!(LengthUnit::Millimetres.area(900), "900 mm²");
    /// assert_eq!(LengthUnit::Inches.area(216), "1.5 ft²");
    /// ```
    pub fn area(self, squares: u64) -> String {
        let (large, side) = self.in_the_trade();
        match squares as f64 / (side * side) as f64 {
            ..0.1 => format!("{squares} {self}²"),
            area => format!("{} {large}²", (area * 100.0).round() / 100.0),
        }
    }
}

impl fmt::Display for LengthUnit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.symbol())
    }
}
