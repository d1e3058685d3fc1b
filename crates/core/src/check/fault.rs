use crate::{Cell, Size};

/// What is wrong with a cover or a proof. Pieces are named by their numbers.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum Fault {
    /// Two pieces cover one cell.
    #[error("piece {piece} overlaps another piece at {cell}")]
    Overlap { piece: u64, cell: Cell },
    /// A cell has no piece.
    #[error("there is a gap in the cover: no piece covers the cell at {cell}")]
    Gap { cell: Cell },
    /// A piece lies on a gap or past the edge.
    #[error("piece {piece} strays off the board: {cell} is not a cell")]
    Stray { piece: u64, cell: Cell },
    /// A piece is not one that the problem allows.
    #[error("piece {piece} at {cell} has the wrong shape: it is not {expected}")]
    WrongShape { piece: u64, cell: Cell, expected: String },
    /// A piece lies on cells of different values.
    #[error("piece {piece} covers more than one value: {cell} differs from its first cell")]
    MixedValues { piece: u64, cell: Cell },
    /// A catalogue entry is used too often.
    #[error("piece {piece} is one {name:?} too many: the stock is {stock}")]
    OverStock { piece: u64, name: String, stock: u64 },
    /// A catalogue entry is used too seldom.
    #[error("{used} of {name:?} are used, but there must be at least {least}")]
    TooFew { name: String, used: u64, least: u64 },
    /// A catalogue entry's area is more than a quarter off its share.
    #[error("{name:?} covers an area of {area}, which is over a quarter off its share of {due}")]
    Share { name: String, area: u64, due: u64 },
    /// A piece lies on another value than its own.
    #[error("piece {piece} lies only on {value:?}, but {cell} has another value")]
    WrongValue { piece: u64, cell: Cell, value: String },
    /// A piece that was already down is not in the layout.
    #[error("the piece that was already down at {cell} is missing")]
    Moved { cell: Cell },
    /// Four pieces meet at one point.
    #[error("four pieces meet at the top left corner of {cell}")]
    Cross { cell: Cell },
    /// A straight joint is too long.
    #[error("the joint from the top left corner of {cell} is {length} long; the limit is {limit}")]
    LongJoint { cell: Cell, length: u64, limit: u64 },
    /// Too little is left of a cut piece.
    #[error(
        "piece {piece} at {cell} is a sliver: under a third of a side or a quarter of its area"
    )]
    Sliver { piece: u64, cell: Cell },
    /// A scale's grid is not the board's.
    #[error("the board is {expected}, but its measurements make a grid of {found}")]
    Scale { expected: Size, found: Size },
    /// The chances of the dominoes over a cell do not add up to 1.
    #[error("the chances at {cell} do not add up to 1")]
    Chances { cell: Cell },
    /// A proof about covers is offered where cells may stay bare, or pieces be cut.
    #[error("the proof is wrong: it does not allow for bare cells or cut pieces")]
    ProofOfOtherRules,
    /// A proof lists a position that does not belong in it.
    #[error("the proof is wrong: {cell} {problem}")]
    ProofCell { cell: Cell, problem: &'static str },
    /// A proof's cells have enough neighbours.
    #[error("the proof is wrong: its {cells} cells have {neighbours} neighbours, which is enough")]
    NoShortage { cells: u64, neighbours: u64 },
    /// A proof leaves room for a larger partial cover.
    #[error("the proof allows {most} dominoes, so it does not show that {placed} is the most")]
    NotLargest { placed: u64, most: u64 },
    /// A proof miscounts the colours.
    #[error("the proof is wrong: the board has {black} black cells and {white} white ones")]
    Colours { black: u64, white: u64 },
    /// A colouring does not have one weight for each entry of the catalogue.
    #[error("the proof is wrong: it weighs {found} kinds of piece, but there are {expected}")]
    KindWeights { expected: usize, found: usize },
    /// A colouring counts on a number of copies that a cover need not use.
    #[error(
        "the proof is wrong: {name:?} cannot count as {weight}, since its number of copies \
         is not forced"
    )]
    NotForced { name: String, weight: i64 },
    /// A placement, whose bounds start at `cell`, does not weigh what a colouring says.
    #[error(
        "the proof is wrong: it counts {name:?} as {claimed}, but one at {cell} weighs {weight}"
    )]
    PieceWeight { name: String, cell: Cell, weight: i128, claimed: i64 },
    /// A colouring lets the pieces weigh what the board does.
    #[error(
        "the proof is wrong: the board weighs {board} and the pieces count as {pieces}, which is \
         no contradiction"
    )]
    NoContradiction { board: i128, pieces: i128 },
}
