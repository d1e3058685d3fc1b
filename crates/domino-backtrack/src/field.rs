use tilewright_core::{Board, Cell, Dominoes, Error, Meter, Stop, ensure_memory};

/// The state of a search: which cells are free, and the dominoes laid so far in order.
///
/// Cells are indexes into a grid with a border of gaps, so neighbours need no bounds test.
/// The stride is odd, which makes an index's parity its colour.
#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) free: Vec<bool>,
    pub(crate) stride: usize,
    pub(crate) laid: Vec<[u32; 2]>,
}

impl Field {
    pub(crate) fn new(board: &Board) -> Result<Self, Error> {
        let stride = (board.cols() as usize + 1) | 1;
        let length = (board.rows() as u64 + 2) * stride as u64 + 2;
        Error::at_most("the board's area with a border", length, u32::MAX, "use the grid method")?;
        // The pruned search copies `free`, and keeps a region and its choices in growing lists.
        ensure_memory(length * 2 + board.cell_count() * 24 + board.area() / 4)?;
        let mut free = vec![false; length as usize];
        board
            .cells()
            .for_each(|cell| free[(cell.row as usize + 1) * stride + cell.col as usize + 1] = true);
        Ok(Self { free, stride, laid: Vec::with_capacity(board.cell_count() as usize / 2) })
    }

    /// The first free cell at or after `from`. Crossing a wide gap is work, so it is metered.
    #[inline]
    pub(crate) fn first_free(&self, from: usize, meter: &mut Meter) -> Result<Option<usize>, Stop> {
        let rest = &self.free[from..];
        let skipped = rest.iter().position(|&free| free);
        meter.spend(skipped.unwrap_or(rest.len()))?;
        Ok(skipped.map(|skipped| from + skipped))
    }

    pub(crate) fn neighbours(&self, at: usize) -> [usize; 4] {
        [at - self.stride, at - 1, at + 1, at + self.stride]
    }

    pub(crate) fn lay(&mut self, a: usize, b: usize) {
        (self.free[a], self.free[b]) = (false, false);
        self.laid.push([a as u32, b as u32]);
    }

    /// Takes back the last domino and returns its cells.
    pub(crate) fn lift(&mut self) -> Option<[usize; 2]> {
        let [a, b] = self.laid.pop()?.map(|at| at as usize);
        (self.free[a], self.free[b]) = (true, true);
        Some([a, b])
    }

    pub(crate) fn dominoes(&self, board: &Board) -> Dominoes {
        let stride = self.stride as u32;
        let mut dominoes = Dominoes::new(board);
        for pair in &self.laid {
            let [a, b] = pair.map(|at| cell_at(at, stride));
            dominoes.join(a, b).expect("the search lays dominoes on neighbouring cells");
        }
        dominoes
    }
}

/// The board's cell at an index of a field.
#[inline]
pub(crate) fn cell_at(index: u32, stride: u32) -> Cell {
    Cell::new((index - 1) / stride - 1, (index - 1) % stride)
}
