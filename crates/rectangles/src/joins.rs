//! A board as the joins between cells that may share a rectangle. Gaps, changes of value and cuts
//! are all just missing joins, so the methods need not tell them apart.

use crate::{Options, capped};
use tilewright_core::{Board, Cell, Error, Minimum, Rect, Stop, Tiling, ensure_memory};

pub(crate) struct Joins<'a> {
    pub(crate) board: &'a Board,
    /// The cells that are joined to the cell on their right.
    pub(crate) right: Board,
    /// The cells that are joined to the cell below.
    pub(crate) down: Board,
    pub(crate) cap: Option<(u32, u32)>,
}

/// The columns of the bits set in `word`, whose lowest bit is column `start`.
pub(crate) fn columns(start: u32, mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = word.trailing_zeros();
        word &= word.wrapping_sub(1);
        (bit < 64).then_some(start + bit)
    })
}

impl<'a> Joins<'a> {
    pub(crate) fn new(board: &'a Board, options: &Options<'_>) -> Result<Self, Error> {
        if options.max_size.is_some_and(|(height, width)| height == 0 || width == 0) {
            return Err(Error::Shape {
                problem: "is empty; both sides of the largest size must be at least 1",
            });
        }
        options.values.map_or(Ok(()), |values| values.ensure_fits(board))?;
        ensure_memory(board.area() / 2 + u64::from(board.cols()) * 16)?;
        let [right, down] = [(0, 1), (1, 0)].map(|(rows, cols)| {
            let mut joined = board.cleared();
            for at in board.word_starts() {
                let mut word = board.word(at) & board.word(Cell::new(at.row + rows, at.col + cols));
                if let Some(values) = options.values {
                    let differs = |&col: &u32| {
                        values.get(Cell::new(at.row, col))
                            != values.get(Cell::new(at.row + rows, col + cols))
                    };
                    word = columns(at.col, word)
                        .filter(differs)
                        .fold(word, |word, col| word ^ 1 << (col - at.col));
                }
                joined.insert_word(at, word);
            }
            joined
        });
        // No method makes more rectangles than there are runs, unless a cap cuts them up.
        let most =
            board.cell_count() - if options.max_size.is_some() { 0 } else { right.cell_count() };
        ensure_memory(most * 48)?;
        Ok(Self { board, right, down, cap: options.max_size })
    }

    /// The cells of the word at `at` that are joined to the cell on their left.
    fn left(&self, at: Cell) -> u64 {
        self.right.word(at) << 1
            | u64::from(self.right.contains(Cell::new(at.row, at.col.wrapping_sub(1))))
    }

    /// Calls `visit` with each longest run of joined cells in a row, in reading order.
    pub(crate) fn for_each_run(&self, mut visit: impl FnMut(Rect)) {
        let mut carried = None;
        for at in self.board.word_starts() {
            let cells = self.board.word(at);
            let mut starts = columns(at.col, cells & !self.left(at));
            for end in columns(at.col, cells & !self.right.word(at)) {
                let start = carried.take().or_else(|| starts.next()).unwrap_or(end);
                visit(Rect::new(at.row, start, 1, end - start + 1));
            }
            carried = carried.or(starts.next());
        }
    }

    /// The numbers of convex corners that point each of the four ways.
    pub(crate) fn convex_corners(&self) -> [u64; 4] {
        let mut counts = [0; 4];
        for at in self.board.word_starts() {
            let (left, right) = (self.left(at), self.right.word(at));
            let (up, down) =
                (self.down.word(Cell::new(at.row.wrapping_sub(1), at.col)), self.down.word(at));
            for (count, joined) in
                counts.iter_mut().zip([up | left, up | right, down | left, down | right])
            {
                *count += u64::from((self.board.word(at) & !joined).count_ones());
            }
        }
        counts
    }

    /// Cuts `rects` down to the cap and adds the best bound. A rectangle has only one corner that
    /// points each way, so each count of convex corners is a bound too.
    pub(crate) fn finish(
        &self,
        mut rects: Vec<Rect>,
        mut bound: u64,
        stop: Option<Stop>,
    ) -> Result<Minimum, Error> {
        if bound < rects.len() as u64 {
            bound = self.convex_corners().into_iter().fold(bound, u64::max);
        }
        if let Some(cap) = self.cap {
            rects = rects.into_iter().flat_map(|rect| capped::split(rect, cap)).collect();
            bound = bound.max(capped::lower_bound(self, cap));
        }
        Ok(Minimum::new(
            Tiling::from_rects(self.board.rows(), self.board.cols(), rects)?,
            bound,
            stop,
        ))
    }
}
