//! Storing with `serde`. Whatever has rules is read through the function that enforces them.

mod covers;

use crate::{Board, Catalogue, Colouring, Cost, Kind, Minimum, Shape, Stop, Tiling, Turn};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// These are stored as the text that they display as and parse from.
macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}
as_text!(Board, Shape, Cost, Turn);

impl<'de> Deserialize<'de> for Catalogue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::<Kind>::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Serialize for Catalogue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.kinds().serialize(serializer)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredColouring {
    weights: Vec<Vec<i64>>,
    modulus: u64,
    kinds: Vec<i64>,
}

impl Serialize for Colouring {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (weights, kinds) = (self.rows().map(<[i64]>::to_vec).collect(), self.kinds().to_vec());
        StoredColouring { weights, modulus: self.modulus(), kinds }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Colouring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredColouring { weights, modulus, kinds } = Deserialize::deserialize(deserializer)?;
        Self::new(weights, modulus, kinds).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Minimum {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Stored {
            tiling: Tiling,
            lower_bound: u64,
            stop: Option<Stop>,
        }
        let Stored { tiling, lower_bound, stop } = Stored::deserialize(deserializer)?;
        if lower_bound > tiling.count() {
            return Err(D::Error::custom("the lower bound is above the cover's own number"));
        }
        Ok(Self::new(tiling, lower_bound, stop))
    }
}

/// Reads the statement of a theorem. That must live for ever, so each different one is kept once.
pub(crate) fn statement<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<&'static str, D::Error> {
    static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let text = String::deserialize(deserializer)?;
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let statement = kept.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    kept.insert(statement);
    Ok(statement)
}
