//! A cover is stored as the board that it covers, and is worked out again as it is read.

use crate::{Cover, cover};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use tilewright_core::{Cell, Layout, Size};

#[derive(Serialize, Deserialize)]
struct Stored {
    size: Size,
    hole: Option<Cell>,
}

impl Serialize for Cover {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { size: self.size(), hole: self.hole() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cover {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { size, hole } = Stored::deserialize(deserializer)?;
        let outcome = cover(size.rows, size.cols, hole).map_err(D::Error::custom)?;
        outcome.covered().ok_or_else(|| D::Error::custom("this board has no cover by trominoes"))
    }
}
