//! The answer in JSON: one type, which `serde` both writes and reads. `docs/formats.md` says what
//! each field means.
//!
//! The long lists are type parameters. To be written, they are iterators that run as the file grows.
//! When they are read, they are collections.

mod fields;
mod kinds;
mod packed;
mod pieces;
mod read;
mod snippet;
mod spacing;
mod stored;
mod stream;
mod subject;
mod templates;
mod write;

pub(crate) use fields::Name;
pub use stored::{Part, Stored};
pub use stream::{Answers, Contents, contents, is_stored, stored};
pub(crate) use write::write;

use crate::{Goal, LengthUnit, Orientation, Problem};
use fields::{Amount, Ending, Field, Lenient, Pair, Place, Proof, Sides, ValueGrid, Version};
use kinds::{KindEntry, PartEntry};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::collections::BTreeMap;
use subject::*;
use tilewright_core::Rect;

/// Declares the fields in the order that they are written, each with the answers that may have it.
macro_rules! document {
    ($($name:ident: $type:ty => $subjects:expr,)+) => {
        #[derive(Serialize, Deserialize)]
        struct Document<Rows, ValueRows, Cells, Pieces> {
            $(#[serde(skip_serializing_if = "Field::is_absent")] $name: $type,)+
            /// What a file has that the format does not define.
            #[serde(flatten, skip_serializing)]
            unknown: BTreeMap<String, Option<IgnoredAny>>,
        }

        impl<Rows, ValueRows, Cells, Pieces> Document<Rows, ValueRows, Cells, Pieces> {
            /// The fields that are there, each with the answers that may have it.
            fn present(&self) -> Vec<(&'static str, &'static [Subject])> {
                let all = [$((stringify!($name), self.$name.is_absent(), $subjects),)+];
                let present = all.into_iter().filter(|&(_, is_absent, _)| !is_absent);
                present.map(|(name, _, subjects)| (name, subjects)).collect()
            }
        }
    };
}

document! {
    version: Version => ALL,
    problem: Problem => ALL,
    method: Option<Lenient<String>> => ALL,
    seed: Option<Lenient<u64>> => SEEDED,

    // The question.
    rows: u64 => ALL,
    cols: u64 => ALL,
    unit: Option<u32> => SHAPES,
    offset: Option<Pair> => SHAPES,
    length_unit: Option<Lenient<LengthUnit>> => SHAPES,
    hole: Option<Pair> => TROMINOES,
    window: Option<Rect> => TROMINOES,
    board: Option<Rows> => ON_A_BOARD,
    level: Option<Lenient<String>> => RECTANGLES,
    origin: Option<Lenient<Place>> => ON_A_BOARD,
    tile_size: Option<Lenient<Sides>> => ON_A_BOARD,
    orientation: Option<Orientation> => ON_A_BOARD,
    values: Option<ValueGrid<ValueRows>> => RECTANGLES_OR_SHAPES,
    max_size: Option<Sides> => RECTANGLES,
    modulo: Option<u64> => COUNTS_OF_DOMINOES,
    goal: Option<Goal> => SHAPES,
    distinct: Option<bool> => COUNTS_OF_SHAPES,
    catalogue: Option<Vec<KindEntry>> => SHAPES,

    // Its rules.
    gaps: Option<bool> => SHAPES,
    no_crosses: Option<bool> => RECTANGLES_OR_SHAPES,
    max_joint: Option<u64> => SHAPES,
    cut: Option<bool> => SHAPES,
    slivers: Option<bool> => SHAPES,
    placed: Option<Pieces> => SHAPES,

    // What it came to.
    status: Ending => ALL,
    reason: Option<Lenient<String>> => ALL,
    tilings: Option<String> => COUNTS,
    count: Option<u64> => ALL,
    bare: Option<u64> => LAYOUTS_OF_SHAPES,
    optimal: Option<bool> => ALL,
    lower_bound: Option<Amount> => MINIMA,
    waste: Option<u64> => LAYOUTS_OF_SHAPES,
    cost: Option<Amount> => LAYOUTS_OF_SHAPES,
    parts: Option<Vec<PartEntry>> => LAYOUTS_OF_SHAPES,
    pieces: Option<Pieces> => ALL,
    proof: Option<Proof<Cells>> => PROVABLE,
}
