use crate::{Cell, Error, Size};
use std::fmt;

/// A sentence spells out a block of up to this many weights.
const MOST_SPELLED: usize = 36;

/// A proof by colouring that a catalogue's pieces cannot cover a board.
///
/// Each cell gets a weight, from a block that repeats across the board from its top left. A piece
/// weighs the sum of its cells, and so does the board. The pieces of a cover would weigh exactly
/// what the board does, and the proof shows that they cannot. It has two forms:
///
/// - **With a modulus**, every placement of kind k weighs `kinds[k]`, modulo it. The board does not
///   weigh what all the copies do.
/// - **With a modulus of 0**, every placement of kind k weighs at most `kinds[k]`. The board weighs
///   more than the whole stock can.
///
/// [`crate::check::colouring`] tests a proof, and says what else `kinds` must keep to.
///
/// ```
/// use tilewright_core::{check, Board, Catalogue, Colouring, Kind, Turn};
///
/// // An L has three cells in rows of one kind, and one in the other: 1 + 1 + 1 + 5, or 5 + 5 + 5 + 1.
/// let stripes = Colouring::new(vec![vec![1], vec![5]], 8, vec![0])?;
/// let l = Catalogue::new([Kind::new("L", "...\n.##".parse()?).with_turn(Turn::Flip)])?;
/// assert!(check::colouring(&Board::full(10, 10)?, &l, None, &stripes).is_ok());
/// assert!(check::colouring(&Board::full(8, 10)?, &l, None, &stripes).is_err());
/// # Ok::<(), tilewright_core::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Colouring {
    /// The block, row by row.
    weights: Vec<i64>,
    cols: usize,
    modulus: u64,
    kinds: Vec<i64>,
}

impl Colouring {
    /// Gathers the parts of a proof. Fails if `weights` is empty, or its rows differ in length.
    pub fn new(weights: Vec<Vec<i64>>, modulus: u64, kinds: Vec<i64>) -> Result<Self, Error> {
        let cols = weights.first().map_or(0, Vec::len);
        if cols == 0 {
            return Err(Error::Length { expected: 1, found: 0 });
        }
        if let Some(row) = weights.iter().find(|row| row.len() != cols) {
            return Err(Error::Length { expected: cols as u64, found: row.len() as u64 });
        }
        Ok(Self { weights: weights.concat(), cols, modulus, kinds })
    }

    /// The size of the block.
    pub fn period(&self) -> Size {
        Size::new((self.weights.len() / self.cols) as u64, self.cols as u64)
    }

    /// The block, row by row.
    pub fn rows(&self) -> impl Iterator<Item = &[i64]> {
        self.weights.chunks(self.cols)
    }

    /// The weight of a position of the board.
    pub fn weight(&self, cell: Cell) -> i64 {
        let rows = self.weights.len() / self.cols;
        self.weights[cell.row as usize % rows * self.cols + cell.col as usize % self.cols]
    }

    /// The modulus, or 0 if weights are compared as they are.
    pub fn modulus(&self) -> u64 {
        self.modulus
    }

    /// For each entry of the catalogue, what its placements weigh: see [`Colouring`].
    pub fn kinds(&self) -> &[i64] {
        &self.kinds
    }

    /// The whole argument, given the weight of the board and that of the pieces.
    pub(crate) fn argue(
        &self,
        board: i128,
        pieces: i128,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        write!(f, "{self}: ")?;
        let pieces_differ = self.kinds.iter().any(|&weight| weight != 0);
        match (i128::from(self.modulus), pieces_differ) {
            (0, false) => write!(f, "no piece weighs more than 0, but the board weighs {board}"),
            (0, true) => {
                write!(f, "the pieces weigh at most {pieces} in all, but the board weighs {board}")
            }
            (modulus, false) => write!(
                f,
                "every piece weighs a multiple of {modulus}, but the board weighs {board}"
            ),
            (modulus, true) => write!(
                f,
                "wherever the pieces lie, their total weight divided by {modulus} leaves {}, but the \
                 board's {board} leaves {}",
                pieces.rem_euclid(modulus),
                board.rem_euclid(modulus)
            ),
        }
    }
}

/// How to colour the board, such as `give the rows the weights 1, 5 in turn`.
impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |weights: &[i64], separator: &str| {
            weights.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
        };
        let period = self.period();
        match (period.rows, period.cols, &self.weights[..]) {
            (_, _, weights) if weights.len() > MOST_SPELLED => {
                write!(f, "give the cells the weights of the proof's {period} block")
            }
            (_, _, [weight]) => write!(f, "give every cell the weight {weight}"),
            (2, 2, [a, b, c, d]) if (a, b) == (d, c) => {
                write!(f, "colour the cells like a chessboard, with the weights {a} and {b}")
            }
            (_, 1, weights) => {
                write!(f, "give the rows the weights {} in turn", listed(weights, ", "))
            }
            (1, _, weights) => {
                write!(f, "give the columns the weights {} in turn", listed(weights, ", "))
            }
            _ => {
                let rows: Vec<String> = self.rows().map(|row| listed(row, " ")).collect();
                write!(f, "repeat the block of weights [{}] across the board", rows.join(" / "))
            }
        }
    }
}
