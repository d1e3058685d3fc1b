use super::Number;
use std::ops::{Index, IndexMut, Range};

/// Row after row. `matrix[i]` is a row.
pub(crate) struct Matrix<T> {
    rows: usize,
    cols: usize,
    /// With spare ones at the end, so that a whole pack can be loaded from anywhere.
    values: Vec<T>,
}

/// A block of a [`Matrix`].
#[derive(Clone, Copy)]
pub(crate) struct View<'a, T> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// From one row to the next, in `values`.
    pub(super) stride: usize,
    pub(super) values: &'a [T],
}

impl<T: Number> Matrix<T> {
    pub(crate) fn zeros(rows: usize, cols: usize) -> Self {
        Self { rows, cols, values: vec![T::default(); rows * cols + T::PER_PACK - 1] }
    }

    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub(crate) fn cols(&self) -> usize {
        self.cols
    }

    pub(crate) fn view(&self, rows: Range<usize>, cols: Range<usize>) -> View<'_, T> {
        let values = self.values.get(rows.start * self.cols + cols.start..).unwrap_or_default();
        View { rows: rows.len(), cols: cols.len(), stride: self.cols, values }
    }

    pub(crate) fn whole(&self) -> View<'_, T> {
        self.view(0..self.rows, 0..self.cols)
    }

    pub(crate) fn copy(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let length = rows.len() * cols.len() + T::PER_PACK - 1;
        let mut values = Vec::with_capacity(length);
        rows.clone().for_each(|row| values.extend_from_slice(&self[row][cols.clone()]));
        values.resize(length, T::default());
        Self { rows: rows.len(), cols: cols.len(), values }
    }

    #[inline(always)]
    pub(super) fn pack_at(&self, row: usize, col: usize) -> T::Pack {
        T::pack(&self.values[row * self.cols + col..])
    }

    pub(crate) fn negated(mut self) -> Self {
        self.values.iter_mut().for_each(|x| *x = T::default() - *x);
        self
    }

    /// Overwrites the block whose top left is at `row` and `col`.
    pub(crate) fn paste(&mut self, (row, col): (usize, usize), block: &Self) {
        (0..block.rows).for_each(|i| self[row + i][col..][..block.cols].copy_from_slice(&block[i]));
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];

    #[inline(always)]
    fn index(&self, row: usize) -> &[T] {
        &self.values[row * self.cols..][..self.cols]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[row * self.cols..][..self.cols]
    }
}
