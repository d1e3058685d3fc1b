use crate::{Board, Cell, Colouring, Size};
use std::fmt;

/// `serde` would take a plain `&str` as one to borrow from its input.
type Statement = &'static str;

/// Why no cover exists. It displays as a sentence for a person.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// Dominoes cover one cell of each colour, and the counts differ.
    Colours {
        /// The number of black cells.
        black: u64,
        /// The number of white cells.
        white: u64,
    },
    /// Some cells of one colour have too few neighbours for each to get a domino.
    Shortage(Box<Shortage>),
    /// No choice of pieces has the area of the board, or of one of its separate regions.
    Area {
        /// The area.
        cells: u128,
        /// A cell of the region, if it is not the whole board.
        region: Option<Cell>,
        /// A number that divides every piece's area but not `cells`, if there is one.
        divisor: Option<u64>,
    },
    /// All the pieces in stock together are smaller than the board.
    Stock {
        /// The board's cells.
        cells: u64,
        /// The area of the whole stock, whether or not its pieces fit on the board.
        available: u64,
    },
    /// No piece can be placed over this cell.
    Unreachable(Cell),
    /// A known fact about boards of this kind, in words.
    Theorem(
        #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::serde_impls::statement"))]
        Statement,
    ),
    /// A complete search found no cover.
    Exhausted,
    /// Under a colouring, the pieces cannot weigh what the board does.
    Colouring {
        /// The weights, which [`crate::check::colouring`] tests.
        proof: Box<Colouring>,
        /// What the board weighs.
        board: i128,
        /// What the proof says of all the pieces together.
        pieces: i128,
    },
    /// The pieces that must be used are together larger than the board.
    Overfull {
        /// The board's cells.
        cells: u64,
        /// The area of those pieces.
        needed: u128,
    },
    /// Every side of every piece is a multiple of `unit`, but a side of the job is not.
    Uneven {
        /// The job's height and width.
        size: Size,
        /// What the pieces' sides have in common.
        unit: u32,
    },
    /// No whole number of copies brings this kind within a quarter of its share.
    Share {
        /// The kind's name.
        name: String,
    },
    /// A complete search found no way to cover one square of cells, whatever becomes of the others.
    Pocket {
        /// The middle of that square.
        centre: Cell,
        /// How many cells it reaches from there.
        radius: u32,
    },
    /// A simpler puzzle has no cover, and any layout of this one would give it one.
    Simpler {
        /// How that puzzle differs, as the start of a sentence.
        change: String,
        /// Why it has no cover.
        reason: Box<Reason>,
    },
}

/// Hall's obstacle to a domino cover: cells of one colour with fewer neighbours than members.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Shortage {
    /// The full proof. It is short of neighbours by exactly the number of cells of its colour that
    /// the partial cover leaves bare, so no partial cover is larger.
    pub cells: Board,
    /// A small connected set that is also short, unless counting colours is the plainer reason.
    pub crowd: Option<Crowd>,
    /// The board's numbers of black and white cells.
    pub colours: (u64, u64),
}

impl Shortage {
    /// Gathers the parts of a proof. [`crate::check::proof`] tests them.
    pub fn new(cells: Board, crowd: Option<Crowd>, colours: (u64, u64)) -> Self {
        Self { cells, crowd, colours }
    }

    /// Unequal colours are the plainest reason, so they come first. A crowd of every cell of its
    /// colour says the same already.
    fn argue(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (black, white) = self.colours;
        let count = Reason::Colours { black, white };
        match &self.crowd {
            None => write!(f, "{count}"),
            Some(crowd) if black == white || crowd.cells.len() as u64 == black.max(white) => {
                write!(f, "{crowd}")
            }
            Some(crowd) => write!(f, "{count}; besides, {crowd}"),
        }
    }
}

/// Cells of one colour and all their neighbours, which are fewer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Crowd {
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// Their neighbours, in reading order.
    pub neighbours: Vec<Cell>,
}

impl fmt::Display for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.cells[..], self.neighbours.len()) {
            ([cell], 0) => write!(f, "the cell at {cell} has no neighbour"),
            (cells, 1) => write!(f, "{} cells of one colour share 1 neighbour", cells.len()),
            (cells, n) => write!(f, "{} cells of one colour share {n} neighbours", cells.len()),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            &Self::Colours { black, white } => {
                let (more, fewer) = (black.max(white), black.min(white));
                write!(f, "the board has {more} of one colour, {fewer} of the other, ")?;
                f.write_str("and a domino covers one cell of each")
            }
            Self::Shortage(shortage) => shortage.argue(f),
            Self::Area { cells, region, divisor } => {
                match region {
                    Some(cell) => write!(f, "the region at {cell} has an area of {cells}")?,
                    None => write!(f, "the board has an area of {cells}")?,
                }
                match divisor {
                    Some(divisor) => write!(f, ", which is not a multiple of {divisor}"),
                    None => f.write_str(", which no choice of the pieces adds up to"),
                }
            }
            Self::Stock { cells, available } => {
                write!(
                    f,
                    "the stock is too small: it covers at most {available} of the {cells} cells"
                )
            }
            Self::Unreachable(cell) => write!(f, "no piece fits over the cell at {cell}"),
            Self::Theorem(statement) => f.write_str(statement),
            Self::Exhausted => f.write_str("a complete search found no cover"),
            Self::Colouring { proof, board, pieces } => proof.argue(*board, *pieces, f),
            Self::Overfull { cells, needed } => write!(
                f,
                "the pieces that must be used have {needed} cells, but the board has only {cells}"
            ),
            Self::Uneven { size, unit } => write!(
                f,
                "whole pieces make only lengths that are multiples of {unit}, so they cannot cover {size}"
            ),
            Self::Share { name } => {
                write!(f, "no number of {name:?} that can be used is within a quarter of its share")
            }
            Self::Pocket { centre, radius } => write!(
                f,
                "a complete search found no way to cover all the cells within {radius} of {centre}"
            ),
            Self::Simpler { change, reason } => write!(f, "{change}, {reason}"),
        }
    }
}
