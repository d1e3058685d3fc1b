//! An answer file as `serde` reads it. `docs/formats.md` describes each field.

use crate::{Goal, Orientation, Problem};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use tilewright_core::Rect;

#[derive(Deserialize)]
pub(super) struct Header {
    pub(super) version: u64,
}

#[derive(Deserialize)]
pub(super) struct File<'a> {
    pub(super) version: u64,
    pub(super) problem: Problem,
    pub(super) method: Option<Value>,
    pub(super) seed: Option<Value>,
    pub(super) reason: Option<Value>,
    pub(super) origin: Option<Value>,
    pub(super) tile_size: Option<Value>,
    pub(super) orientation: Option<Orientation>,
    pub(super) level: Option<Value>,
    pub(super) rows: u64,
    pub(super) cols: u64,
    pub(super) board: Option<Vec<String>>,
    pub(super) hole: Option<(u32, u32)>,
    pub(super) window: Option<Rect>,
    pub(super) unit: Option<u32>,
    pub(super) offset: Option<(u32, u32)>,
    pub(super) gaps: Option<bool>,
    pub(super) no_crosses: Option<bool>,
    pub(super) max_joint: Option<u64>,
    pub(super) cut: Option<bool>,
    pub(super) slivers: Option<bool>,
    pub(super) placed: Option<Vec<FilePiece>>,
    pub(super) status: FileStatus,
    pub(super) bare: Option<u64>,
    pub(super) waste: Option<u64>,
    pub(super) count: Option<u64>,
    #[serde(default)]
    pub(super) optimal: bool,
    #[serde(borrow)]
    pub(super) lower_bound: Option<&'a RawValue>,
    pub(super) cost: Option<&'a RawValue>,
    pub(super) parts: Option<Vec<FilePart<'a>>>,
    pub(super) proof: Option<Proof>,
    pub(super) tilings: Option<String>,
    #[serde(default)]
    pub(super) distinct: bool,
    pub(super) goal: Option<Goal>,
    pub(super) catalogue: Option<Vec<FileKind<'a>>>,
    pub(super) values: Option<FileValues>,
    pub(super) max_size: Option<Sides>,
    #[serde(default)]
    pub(super) pieces: Vec<FilePiece>,
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum FileStatus {
    Covered,
    Placed,
    Impossible,
    Undecided,
}

#[derive(Deserialize)]
pub(super) struct FilePiece {
    pub(super) row: u32,
    pub(super) col: u32,
    pub(super) height: u32,
    pub(super) width: u32,
    pub(super) number: Option<u64>,
    pub(super) cells: Option<Box<[(u32, u32)]>>,
    pub(super) name: Option<Box<str>>,
    pub(super) value: Option<Box<Value>>,
    pub(super) cut: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct FilePart<'a> {
    pub(super) name: String,
    pub(super) value: Option<Value>,
    pub(super) count: u64,
    #[serde(borrow)]
    pub(super) cost: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct FileKind<'a> {
    pub(super) name: String,
    pub(super) shape: Option<Vec<String>>,
    pub(super) size: Option<Sides>,
    #[serde(borrow)]
    pub(super) cost: &'a RawValue,
    pub(super) stock: Option<u64>,
    pub(super) turn: String,
    pub(super) value: Option<Value>,
    pub(super) least: Option<u64>,
    pub(super) share: Option<u32>,
}

#[derive(Deserialize)]
pub(super) struct FileValues {
    pub(super) names: Vec<Value>,
    pub(super) rows: Vec<Vec<u32>>,
}

#[derive(Deserialize)]
pub(super) struct Sides {
    pub(super) height: u64,
    pub(super) width: u64,
}

#[derive(Deserialize)]
pub(super) struct Crowd {
    pub(super) cells: Vec<(u32, u32)>,
    pub(super) neighbours: Option<Vec<(u32, u32)>>,
}

/// A proof about dominoes has the first two fields, and a colouring the rest.
#[derive(Deserialize)]
pub(super) struct Proof {
    pub(super) cells: Option<Vec<(u32, u32)>>,
    pub(super) crowd: Option<Crowd>,
    pub(super) weights: Option<Vec<Vec<i64>>>,
    pub(super) modulus: Option<u64>,
    pub(super) kinds: Option<Vec<i64>>,
}

#[derive(Deserialize)]
pub(super) struct FileOrigin {
    pub(super) row: i64,
    pub(super) col: i64,
    pub(super) x: f64,
    pub(super) y: f64,
    #[serde(default)]
    pub(super) level_x: f64,
    #[serde(default)]
    pub(super) level_y: f64,
}
