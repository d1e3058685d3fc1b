//! The rectangles of a cover, filed by where they lie.

use tilewright_core::{Board, Cell, Error, Rect, Size, ensure_memory};

/// A bucket is a square of the board with this side.
const SIDE: u32 = 16;

/// A rectangle in a bucket's list, which has room to grow.
const BYTES_PER_ENTRY: u64 = 64;

#[derive(Debug, Clone)]
pub(super) struct Index {
    /// Row after row, the rectangles that have a cell in each bucket.
    buckets: Vec<Vec<Rect>>,
    /// In buckets.
    rows: u32,
    cols: u32,
    count: u64,
}

impl Index {
    /// Fails if no board has this size, or for lack of memory.
    pub(super) fn new(size: Size, rects: &[Rect]) -> Result<Self, Error> {
        let (rows, cols) = Board::ensure_size(size)?;
        let (rows, cols) = (rows.div_ceil(SIDE), cols.div_ceil(SIDE));
        let mut index = Self { buckets: Vec::new(), rows, cols, count: 0 };
        let buckets = u64::from(rows) * u64::from(cols);
        let entries: u64 = rects.iter().map(|&rect| index.span(rect).area()).sum();
        ensure_memory(buckets * size_of::<Vec<Rect>>() as u64 + entries * BYTES_PER_ENTRY)?;
        index.buckets.resize(buckets as usize, Vec::new());
        rects.iter().filter(|rect| rect.area() > 0).for_each(|&rect| index.insert(rect));
        Ok(index)
    }

    pub(super) fn count(&self) -> u64 {
        self.count
    }

    pub(super) fn insert(&mut self, rect: Rect) {
        for bucket in self.span(rect).cells() {
            let place = self.place(bucket);
            self.buckets[place].push(rect);
        }
        self.count += 1;
    }

    /// `rect` is one of them.
    pub(super) fn remove(&mut self, rect: Rect) {
        for bucket in self.span(rect).cells() {
            let place = self.place(bucket);
            self.buckets[place].retain(|&other| other != rect);
        }
        self.count -= 1;
    }

    /// The rectangles that have a cell in `area`.
    pub(super) fn overlapping(&self, area: Rect) -> Vec<Rect> {
        let mut found = Vec::new();
        self.add_overlapping(area, &mut found);
        found
    }

    /// Adds those to `found`. Each comes once, from the bucket of its first cell in `area`.
    pub(super) fn add_overlapping(&self, area: Rect, found: &mut Vec<Rect>) {
        for bucket in self.span(area).cells() {
            for rect in &self.buckets[self.place(bucket)] {
                let (row, col) = (rect.row.max(area.row), rect.col.max(area.col));
                // With no branch between the tests, since their outcomes cannot be foreseen.
                let overlaps = (u64::from(row) < rect.bottom().min(area.bottom()))
                    & (u64::from(col) < rect.right().min(area.right()));
                if overlaps && bucket == Cell::new(row / SIDE, col / SIDE) {
                    found.push(*rect);
                }
            }
        }
    }

    /// The buckets in which `area` has a position of the board.
    fn span(&self, area: Rect) -> Rect {
        let (row, col) = (area.row / SIDE, area.col / SIDE);
        let end = |edge: u64, buckets: u32| edge.div_ceil(SIDE.into()).min(buckets.into()) as u32;
        let (bottom, right) = (end(area.bottom(), self.rows), end(area.right(), self.cols));
        Rect::new(row, col, bottom.saturating_sub(row), right.saturating_sub(col))
    }

    fn place(&self, bucket: Cell) -> usize {
        bucket.row as usize * self.cols as usize + bucket.col as usize
    }
}
