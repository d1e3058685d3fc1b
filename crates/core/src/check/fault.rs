use crate::{Cell, Size};
use std::fmt;

/// What is wrong with a cover or a proof. Pieces are named by their numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum Fault {
    /// Two pieces cover one cell.
    Overlap { piece: u64, cell: Cell },
    /// A cell has no piece.
    Gap { cell: Cell },
    /// A piece lies on a gap or past the edge.
    Stray { piece: u64, cell: Cell },
    /// A piece is not one that the problem allows.
    WrongShape { piece: u64, cell: Cell, expected: String },
    /// A piece lies on cells of different values.
    MixedValues { piece: u64, cell: Cell },
    /// A catalogue entry is used too often.
    OverStock { piece: u64, name: String, stock: u64 },
    /// A catalogue entry is used too seldom.
    TooFew { name: String, used: u64, least: u64 },
    /// A catalogue entry's area is more than a quarter off its share.
    Share { name: String, area: u64, due: u64 },
    /// A piece lies on another value than its own.
    WrongValue { piece: u64, cell: Cell, value: String },
    /// A piece that was already down is not in the layout.
    Moved { cell: Cell },
    /// Four pieces meet at one point.
    Cross { cell: Cell },
    /// A straight joint is too long.
    LongJoint { cell: Cell, length: u64, limit: u64 },
    /// Too little is left of a cut piece.
    Sliver { piece: u64, cell: Cell },
    /// A scale's grid is not the board's.
    Scale { expected: Size, found: Size },
    /// The chances of the dominoes over a cell do not add up to 1.
    Chances { cell: Cell },
    /// A proof about covers is offered where cells may stay bare, or pieces be cut.
    ProofOfOtherRules,
    /// A proof lists a position that does not belong in it.
    ProofCell { cell: Cell, problem: &'static str },
    /// A proof's cells have enough neighbours.
    NoShortage { cells: u64, neighbours: u64 },
    /// A proof leaves room for a larger partial cover.
    NotLargest { placed: u64, most: u64 },
    /// A proof miscounts the colours.
    Colours { black: u64, white: u64 },
    /// A colouring does not have one weight for each entry of the catalogue.
    KindWeights { expected: usize, found: usize },
    /// A colouring counts on a number of copies that a cover need not use.
    NotForced { name: String, weight: i64 },
    /// A placement, whose bounds start at `cell`, does not weigh what a colouring says.
    PieceWeight { name: String, cell: Cell, weight: i128, claimed: i64 },
    /// A colouring lets the pieces weigh what the board does.
    NoContradiction { board: i128, pieces: i128 },
}

impl fmt::Display for Fault {
    #[allow(clippy::too_many_lines, reason = "a table of messages")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overlap { piece, cell } => {
                write!(f, "piece {piece} overlaps another piece at {cell}")
            }
            Self::Gap { cell } => {
                write!(f, "there is a gap in the cover: no piece covers the cell at {cell}")
            }
            Self::Stray { piece, cell } => {
                write!(f, "piece {piece} strays off the board: {cell} is not a cell")
            }
            Self::WrongShape { piece, cell, expected } => {
                write!(f, "piece {piece} at {cell} has the wrong shape: it is not {expected}")
            }
            Self::MixedValues { piece, cell } => write!(
                f,
                "piece {piece} covers more than one value: {cell} differs from its first cell"
            ),
            Self::OverStock { piece, name, stock } => {
                write!(f, "piece {piece} is one {name:?} too many: the stock is {stock}")
            }
            Self::TooFew { name, used, least } => {
                write!(f, "{used} of {name:?} are used, but there must be at least {least}")
            }
            Self::Share { name, area, due } => write!(
                f,
                "{name:?} covers an area of {area}, which is over a quarter off its share of {due}"
            ),
            Self::WrongValue { piece, cell, value } => {
                write!(f, "piece {piece} lies only on {value:?}, but {cell} has another value")
            }
            Self::Moved { cell } => {
                write!(f, "the piece that was already down at {cell} is missing")
            }
            Self::Cross { cell } => write!(f, "four pieces meet at the top left corner of {cell}"),
            Self::LongJoint { cell, length, limit } => write!(
                f,
                "the joint from the top left corner of {cell} is {length} long; the limit is {limit}"
            ),
            Self::Sliver { piece, cell } => write!(
                f,
                "piece {piece} at {cell} is a sliver: under a third of a side or a quarter of its area"
            ),
            Self::Scale { expected, found } => {
                write!(f, "the board is {expected}, but its measurements make a grid of {found}")
            }
            Self::Chances { cell } => write!(f, "the chances at {cell} do not add up to 1"),
            Self::ProofOfOtherRules => {
                f.write_str("the proof is wrong: it does not allow for bare cells or cut pieces")
            }
            Self::ProofCell { cell, problem } => write!(f, "the proof is wrong: {cell} {problem}"),
            Self::NoShortage { cells, neighbours } => write!(
                f,
                "the proof is wrong: its {cells} cells have {neighbours} neighbours, which is enough"
            ),
            Self::NotLargest { placed, most } => write!(
                f,
                "the proof allows {most} dominoes, so it does not show that {placed} is the most"
            ),
            Self::Colours { black, white } => write!(
                f,
                "the proof is wrong: the board has {black} black cells and {white} white ones"
            ),
            Self::KindWeights { expected, found } => write!(
                f,
                "the proof is wrong: it weighs {found} kinds of piece, but there are {expected}"
            ),
            Self::NotForced { name, weight } => write!(
                f,
                "the proof is wrong: {name:?} cannot count as {weight}, since its number of copies \
                 is not forced"
            ),
            Self::PieceWeight { name, cell, weight, claimed } => write!(
                f,
                "the proof is wrong: it counts {name:?} as {claimed}, but one at {cell} weighs {weight}"
            ),
            Self::NoContradiction { board, pieces } => write!(
                f,
                "the proof is wrong: the board weighs {board} and the pieces count as {pieces}, which is \
                 no contradiction"
            ),
        }
    }
}

impl std::error::Error for Fault {}
