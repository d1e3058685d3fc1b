//! A board is stored as its text, and a cover as its list of pieces.

use crate::{Board, Cell, Dominoes, Piece, Rect, Tiling};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Piece<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Piece<'a> {
            number: u64,
            bounds: Rect,
            offsets: Option<&'a [Cell]>,
            kind: Option<usize>,
        }
        Piece {
            number: self.number(),
            bounds: self.bounds(),
            offsets: self.offsets(),
            kind: self.kind(),
        }
        .serialize(serializer)
    }
}

impl Serialize for Tiling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.pieces())
    }
}

impl Serialize for Dominoes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.count() as usize))?;
        self.pieces().try_for_each(|piece| list.serialize_element(&piece))?;
        list.end()
    }
}
