//! A document that has been read, in the types of the core.

use super::packed::Packed;
use crate::{Goal, Labels, LengthUnit, Origin, Problem, Status};
use tilewright_core::{Board, Catalogue, Cell, Colouring, Cost, Piece, Rect, Rules, Size};

/// What an answer file claims. Nothing in it has been checked beyond its form.
/// The fields are those of [`crate::Answer`], so places and sizes are in cells.
#[derive(Debug, Clone)]
#[non_exhaustive]
#[allow(missing_docs, reason = "documented on `Answer`")]
pub struct Stored {
    pub problem: Problem,
    pub size: Size,
    pub board: Option<Board>,
    pub hole: Option<Cell>,
    pub window: Option<Rect>,
    pub status: Status,
    /// Whether the file says `placed`, which `status` gives as covered.
    pub is_placed: bool,
    pub bare: Option<u64>,
    /// The claimed area of all offcuts.
    pub waste: Option<u64>,
    /// The rules, except for the pieces that are [`Self::placed`].
    pub rules: Rules,
    /// The first place of a piece, as the file gives it, that does not lie on the scale's grid.
    pub off_grid: Option<Rect>,
    /// The claimed number of pieces.
    pub count: Option<u64>,
    pub optimal: bool,
    pub lower_bound: Option<Cost>,
    /// The claimed total cost.
    pub cost: Option<Cost>,
    /// The claimed parts list.
    pub parts: Option<Vec<Part>>,
    /// The cells of the full proof.
    pub proof: Option<Vec<Cell>>,
    /// The cells of the small reason.
    pub crowd: Option<Vec<Cell>>,
    /// The neighbours that the small reason lists.
    pub neighbours: Option<Vec<Cell>>,
    pub colouring: Option<Colouring>,
    pub tilings: Option<String>,
    pub modulo: Option<u64>,
    pub distinct: bool,
    pub catalogue: Option<(Catalogue, Goal)>,
    pub labels: Option<Labels>,
    pub max_size: Option<Size>,
    /// This and the next five only describe the answer, so one of the wrong type reads as `None`.
    pub method: Option<String>,
    pub seed: Option<u64>,
    pub reason: Option<String>,
    pub origin: Option<Origin>,
    pub level: Option<String>,
    pub length_unit: Option<LengthUnit>,
    /// The name of each field in the file, known to the format or not, except those that are `null`
    /// and a `distinct` that is `false`. `pieces.name`, `pieces.value` and `pieces.cut` are among them
    /// if any piece has that field.
    pub fields: Vec<String>,
    /// Those of them that the format does not define.
    pub unknown_fields: Vec<String>,
    /// The first of them that belongs only to other answers, with what this one is about in words.
    pub foreign_field: Option<(&'static str, &'static str)>,
    pub(super) pieces: Packed,
    pub(super) placed: Option<Packed>,
}

/// One line of a stored parts list.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Part {
    /// The catalogue entry.
    pub name: String,
    /// The value that these copies lie on.
    pub value: Option<String>,
    /// The number of copies.
    pub count: u64,
    /// What they cost together.
    pub cost: Option<Cost>,
}

impl Stored {
    /// The pieces. One that states no number is numbered by its place in the list, from 1.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> + Clone {
        self.pieces.pieces()
    }

    /// The value that each of [`Self::pieces`] claims to lie on.
    pub fn values(&self) -> impl Iterator<Item = Option<&str>> {
        self.pieces.iter().map(|listed| listed.form.value.as_deref())
    }

    /// Whether each of [`Self::pieces`] is marked as cut.
    pub fn cut_marks(&self) -> impl Iterator<Item = bool> {
        self.pieces.iter().map(|listed| listed.form.cut == Some(true))
    }

    /// The pieces that the question has down already.
    pub fn placed(&self) -> Option<impl Iterator<Item = Piece<'_>>> {
        self.placed.as_ref().map(Packed::pieces)
    }
}
