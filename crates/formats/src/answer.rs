//! What the writers are given, and the words that readers and writers share.

use crate::LengthUnit;
use serde::{Deserialize, Serialize};
use tilewright_core::{
    Board, Catalogue, Cell, Colouring, Cost, Kind, Labels, Layout, Outcome, Reason, Rect, Rules,
    Shortage, Size,
};

/// The question that was asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Problem {
    /// A cover by L-trominoes.
    Tromino,
    /// A cover by dominoes.
    Domino,
    /// The number of covers by dominoes.
    Count,
    /// The fewest squares.
    Squares,
    /// The fewest rectangles.
    Rectangles,
    /// Pieces from a catalogue.
    Shapes,
}

/// What was wanted of a catalogue's pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// Any cover.
    Any,
    /// The fewest pieces.
    Fewest,
    /// The lowest cost.
    Cheapest,
    /// The number of covers.
    Count,
    /// The least bare area.
    Most,
}

/// The three states of [`Outcome`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Every cell lies under exactly one piece, except any that the question lets stay
    /// [bare](Answer::bare).
    Covered,
    /// It is proven that no cover exists.
    Impossible,
    /// A method or a limit gave up.
    Undecided,
}

/// Where a board's top left position lies in the map that it came from.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Origin {
    /// The map's row and column, in tiles.
    pub tile: (i64, i64),
    /// The map's x and y, in pixels, with the offsets of layers and levels.
    pub pixel: (f64, f64),
    /// The height and width of a tile, in pixels.
    pub tile_size: Size,
    /// The part of `pixel` that is the level's own place in its world.
    pub level: (f64, f64),
    /// Unless the map is orthogonal, pixels are those of Tiled's objects, not those on the screen.
    pub orientation: Orientation,
}

/// How a Tiled map is drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Orientation {
    /// In upright rectangles.
    #[default]
    Orthogonal,
    /// In diamonds.
    Isometric,
    /// In parallelograms.
    Oblique,
}

/// What was found wrong with someone else's cover.
#[derive(Debug, Clone, Copy)]
pub struct Marks<'a> {
    /// The line that stands in place of the summary.
    pub verdict: &'a str,
    /// The numbers of the wrong pieces, in order.
    pub wrong: &'a [u64],
}

impl Origin {
    /// A board that starts at `tile` (row, column) and `pixel` (x, y) of its map.
    pub fn new(tile: (i64, i64), pixel: (f64, f64), tile_size: Size) -> Self {
        Self { tile, pixel, tile_size, level: (0.0, 0.0), orientation: Orientation::Orthogonal }
    }
}

/// One line of a cut list.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct CutPiece<'a> {
    /// What it is cut from.
    pub kind: &'a Kind,
    /// The box around what is left of it, in the job's lengths.
    pub rest: Rect,
    /// Whether it must also follow the board's outline within that box.
    pub is_notched: bool,
}

/// Everything that an output can say. Start from [`Answer::new`] and set what applies.
///
/// This is the writers' view, and nothing ties its fields together. `tilewright-engine` has the
/// answer that owns its parts and is checked, and builds this view from it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// The question.
    pub problem: Problem,
    /// The method that answered it.
    pub method: &'a str,
    /// The size of the whole board, in cells.
    pub size: Size,
    /// The cells. `None` stands for all of `size` except `hole`.
    pub board: Option<&'a Board>,
    /// The one gap of a board that is not held in memory.
    pub hole: Option<Cell>,
    /// The part of the board that `layout` shows, if it is not all.
    pub window: Option<Rect>,
    /// How it ended.
    pub status: Status,
    /// Why there is no cover, or why the search stopped.
    pub reason: Option<String>,
    /// The cover or partial cover.
    pub layout: Option<&'a dyn Layout>,
    /// Whether it is proven that no answer is better.
    pub optimal: bool,
    /// The proven least number of pieces; or cost, for [`Goal::Cheapest`]; or bare area, for
    /// [`Goal::Most`].
    pub lower_bound: Option<Cost>,
    /// The proof that dominoes cannot cover the board.
    pub proof: Option<&'a Shortage>,
    /// The proof that the catalogue's pieces cannot cover the board.
    pub colouring: Option<&'a Colouring>,
    /// The number of covers, in decimal.
    pub tilings: Option<String>,
    /// What the number of covers was divided by, if `tilings` is only its remainder.
    pub modulo: Option<u64>,
    /// Whether `tilings` counts symmetric covers as one.
    pub distinct: bool,
    /// The pieces on offer, and what was wanted of them.
    pub catalogue: Option<(&'a Catalogue, Goal)>,
    /// The values that pieces had to keep to.
    pub labels: Option<&'a Labels>,
    /// The cap on a rectangle's size.
    pub max_size: Option<Size>,
    /// The board's place in its map.
    pub origin: Option<Origin>,
    /// The name of its level.
    pub level: Option<&'a str>,
    /// Faults to show in a drawing or a picture.
    pub marks: Option<Marks<'a>>,
    /// The seed of a random cover.
    pub seed: Option<u64>,
    /// The further rules. If they have a scale, all outputs give places and sizes on that.
    pub rules: Option<&'a Rules>,
    /// What those places and sizes are measured in.
    pub length_unit: Option<LengthUnit>,
    /// The area that the layout leaves bare, where the question allows that. If there is any, the
    /// status is written as `placed`.
    pub bare: Option<u64>,
}

impl<'a> Answer<'a> {
    /// An undecided answer about a full board.
    pub fn new(problem: Problem, method: &'a str, size: Size) -> Self {
        Self {
            problem,
            method,
            size,
            board: None,
            hole: None,
            window: None,
            status: Status::Undecided,
            reason: None,
            layout: None,
            optimal: false,
            lower_bound: None,
            proof: None,
            colouring: None,
            tilings: None,
            modulo: None,
            distinct: false,
            catalogue: None,
            labels: None,
            max_size: None,
            origin: None,
            level: None,
            marks: None,
            seed: None,
            rules: None,
            length_unit: None,
            bare: None,
        }
    }

    /// Takes the status, reason, proof and pieces from `outcome`.
    #[must_use]
    pub fn with_outcome<T: Layout>(mut self, outcome: &'a Outcome<T>) -> Self {
        self.layout = outcome.placed().map(|placed| placed as &dyn Layout);
        (self.status, self.reason) = match outcome {
            Outcome::Covered(_) => (Status::Covered, None),
            Outcome::Impossible(why) => (Status::Impossible, Some(why.to_string())),
            Outcome::Undecided(why) => (Status::Undecided, Some(why.to_string())),
        };
        if let Outcome::Impossible(why) = outcome {
            match &why.reason {
                Reason::Shortage(proof) => self.proof = Some(proof),
                Reason::Colouring { proof, .. } => self.colouring = Some(proof),
                _ => {}
            }
        }
        self
    }
}
