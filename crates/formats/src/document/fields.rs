//! The types of the document's smaller fields, and how each stands in JSON.

use crate::{Problem, Status};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error as _};
use serde_json::{Value, value::RawValue};
use tilewright_core::{Cell, Cost, Size};

pub(super) trait Field {
    /// Whether the file goes without it. `null` is read as that.
    fn is_absent(&self) -> bool {
        false
    }
}

impl<T> Field for Option<T> {
    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl Field for u64 {}
impl Field for Version {}
impl Field for Problem {}
impl Field for Ending {}

/// The one version that there is. It is written first, so a later one is named as the cause before
/// any field that has changed is met.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub(super) struct Version(u64);

impl Version {
    pub(super) const CURRENT: Self = Self(1);
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        let Self(known) = Self::CURRENT;
        (version == known).then_some(Self::CURRENT).ok_or_else(|| {
            format!("it has version {version}, but this program reads version {known}; use a newer release")
        })
    }
}

/// The `status`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Ending {
    Covered,
    Placed,
    Impossible,
    Undecided,
}

impl Ending {
    pub(super) fn new(status: Status, is_placed: bool) -> Self {
        match status {
            Status::Covered if is_placed => Self::Placed,
            Status::Covered => Self::Covered,
            Status::Impossible => Self::Impossible,
            Status::Undecided => Self::Undecided,
        }
    }

    pub(super) fn status(self) -> Status {
        match self {
            Self::Covered | Self::Placed => Status::Covered,
            Self::Impossible => Status::Impossible,
            Self::Undecided => Status::Undecided,
        }
    }
}

/// A field that only describes the answer. If it has the wrong type, it is read as `None`.
#[derive(Serialize)]
pub(super) struct Lenient<T>(Option<T>);

impl<T> Lenient<T> {
    pub(super) fn new(value: T) -> Self {
        Self(Some(value))
    }

    pub(super) fn well_formed(self) -> Option<T> {
        self.0
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(serde_json::from_value(Value::deserialize(deserializer)?).ok()))
    }
}

/// A cost, as a number with all its digits.
pub(super) struct Amount(pub(super) Cost);

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

/// A program that passed it through a float may have written it as `1e-05`.
impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        let text = raw.get().trim_matches('"');
        let through_float = |error| text.parse::<f64>().map_err(|_| error)?.to_string().parse();
        text.parse().or_else(through_float).map(Self).map_err(D::Error::custom)
    }
}

/// The name of a value, as a number if it is one.
pub(crate) struct Name<T = String>(pub(crate) T);

impl<T: AsRef<str>> Serialize for Name<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = self.0.as_ref();
        match name.parse::<i64>() {
            Ok(number) if number.to_string() == name => serializer.serialize_i64(number),
            _ => serializer.serialize_str(name),
        }
    }
}

impl<'de, T: From<String>> Deserialize<'de> for Name<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Value::deserialize(deserializer)? {
            Value::String(name) => name.into(),
            other => other.to_string().into(),
        }))
    }
}

/// A row and a column.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Pair(u32, u32);

impl From<Cell> for Pair {
    fn from(cell: Cell) -> Self {
        Self(cell.row, cell.col)
    }
}

impl From<Pair> for Cell {
    fn from(Pair(row, col): Pair) -> Self {
        Self::new(row, col)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Sides {
    height: u64,
    width: u64,
}

impl From<Size> for Sides {
    fn from(size: Size) -> Self {
        Self { height: size.rows, width: size.cols }
    }
}

impl From<Sides> for Size {
    fn from(sides: Sides) -> Self {
        Self::new(sides.height, sides.width)
    }
}

/// The `origin`.
#[derive(Serialize, Deserialize)]
pub(super) struct Place {
    pub(super) row: i64,
    pub(super) col: i64,
    pub(super) x: f64,
    pub(super) y: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) level_x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) level_y: Option<f64>,
}

/// The `values`. Each of the rows has indexes into the names.
#[derive(Serialize, Deserialize)]
pub(super) struct ValueGrid<Rows> {
    pub(super) names: Vec<Name>,
    pub(super) rows: Rows,
}

/// A proof about dominoes has the first two fields, and a colouring the rest.
#[derive(Serialize, Deserialize)]
pub(super) struct Proof<Cells> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cells: Option<Cells>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) crowd: Option<CrowdEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) weights: Option<Vec<Vec<i64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) modulus: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) kinds: Option<Vec<i64>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CrowdEntry {
    pub(super) cells: Vec<Pair>,
    pub(super) neighbours: Option<Vec<Pair>>,
}

/// A list that is written as its items are made, so it takes no memory. The function starts it.
pub(super) struct Streamed<F>(pub(super) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
