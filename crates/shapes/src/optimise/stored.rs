//! Reading the optimisers' results with `serde`. A bound cannot be above the layout that it is for.

use super::results::{Cheapest, Packing};
use serde::{Deserialize, Deserializer, de::Error};
use tilewright_core::{Cost, Stop, Tiling};

const ABOVE: &str = "the lower bound is above what the layout itself comes to";

impl<'de> Deserialize<'de> for Cheapest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Stored {
            tiling: Tiling,
            cost: Cost,
            lower_bound: Cost,
            stop: Option<Stop>,
        }
        let Stored { tiling, cost, lower_bound, stop } = Stored::deserialize(deserializer)?;
        let found = Self { tiling, cost, lower_bound, stop };
        if lower_bound <= cost { Ok(found) } else { Err(D::Error::custom(ABOVE)) }
    }
}

impl<'de> Deserialize<'de> for Packing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Stored {
            tiling: Tiling,
            bare: u64,
            lower_bound: u64,
            stop: Option<Stop>,
        }
        let Stored { tiling, bare, lower_bound, stop } = Stored::deserialize(deserializer)?;
        let found = Self { tiling, bare, lower_bound, stop };
        if lower_bound <= bare { Ok(found) } else { Err(D::Error::custom(ABOVE)) }
    }
}
