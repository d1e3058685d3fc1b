use crate::kasteleyn::Block;

/// The rows of a banded matrix that are being worked on. Rows share slots in a ring, so the memory
/// depends on the band's width and not on the matrix's size.
pub(crate) struct Band<T> {
    width: usize,
    /// One less than the number of slots, which is a power of two.
    mask: usize,
    values: Vec<T>,
}

/// Vector loops work on this many entries at a time.
pub(crate) const LANES: usize = 8;

impl<T: Copy + Default> Band<T> {
    pub(crate) fn new(block: &Block) -> Self {
        let width = block.widths().max().unwrap_or(0);
        let slots = (width + 1).next_power_of_two();
        Self { width, mask: slots - 1, values: vec![T::default(); slots * (2 * width + 1 + LANES)] }
    }

    /// Row `row` from column `col` to the end of the band, and [`LANES`] spare entries.
    #[inline]
    pub(crate) fn row(&mut self, row: usize, col: usize) -> &mut [T] {
        let length = 2 * self.width + 1 + LANES;
        &mut self.values[(row & self.mask) * length..][col + self.width - row..length]
    }

    /// Zeroes the slot of `row`, which is then ready for the next row that uses it.
    #[inline]
    pub(crate) fn release(&mut self, row: usize) {
        let length = 2 * self.width + 1 + LANES;
        self.values[(row & self.mask) * length..][..length].fill(T::default());
    }
}
