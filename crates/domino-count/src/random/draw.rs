//! Drawing a tiling of one block, one possible domino at a time.
//!
//! Each is taken or refused with its chance, given all that was decided before. A decision changes K⁻¹
//! by a matrix of rank one. The dominoes that cross a cut are decided first. After that the two sides
//! are independent, so a change matters only within the front at hand (as in Wilson, 1997).

use super::inverse::Factors;
use super::prepared::{Run, Work};
use super::real::{Real, Reals};
use crate::dense::{Matrix, PANEL, subtract_product};
use crate::dissection::Part;
use crate::eliminate::panel_work;
use bitvec::bitvec;
use rand::Rng;
use rand_chacha::ChaCha8Rng;
use std::ops::Range;
use tilewright_core::{Meter, Stop};

/// One draw, along a dissection with thick cuts.
pub(super) struct Draw {
    pub(super) coins: ChaCha8Rng,
    pub(super) dominoes: usize,
}

impl Work for Draw {
    /// Its entries are the dominoes that were taken, and its chances those behind every decision.
    fn run<T: Real>(
        &self,
        root: &Part,
        factors: &Factors<T>,
        meter: &mut Meter,
    ) -> Result<Run, Stop> {
        let (mut run, mut coins) = (Run::default(), self.coins.clone());
        let (mut row_taken, mut col_taken) = (bitvec![0; self.dominoes], bitvec![0; self.dominoes]);
        factors.descend(root, meter, |part, inverse, meter| {
            let mut changing = Changing::new(inverse);
            for placed in &part.entries {
                let entry = placed.entry;
                if row_taken[entry.row] || col_taken[entry.col] {
                    continue;
                }
                meter.spend(panel_work(part.rows.len(), part.cols.len()) / PANEL)?;
                let (weight, line) = (factors.weight(entry), changing.line(placed.col));
                let chance = weight * line[0][placed.row];
                run.note(chance.into())?;
                let is_taken = coins.random::<f64>() < chance.into();
                if is_taken {
                    row_taken.set(entry.row, true);
                    col_taken.set(entry.col, true);
                    run.entries.push(entry);
                }
                // Taking the domino removes its row and column from K; refusing it zeroes its entry.
                let scale = weight / if is_taken { chance } else { chance - T::from(1.0) };
                changing.change(placed.row, scale, &line);
            }
            if !part.sides.is_empty() {
                changing.settle();
            }
            Ok(())
        })?;
        if run.entries.len() == self.dominoes { Ok(run) } else { Err(Stop::Accuracy) }
    }
}

/// K⁻¹ on a front, as `settled` − `columns` · `lines`. Changes wait there until they make a panel,
/// since one product of matrices is much quicker than as many of rank one.
struct Changing<'a, T> {
    settled: &'a mut Matrix<T>,
    columns: Matrix<T>,
    lines: Matrix<T>,
    waiting: usize,
}

impl<'a, T: Real> Changing<'a, T> {
    fn new(settled: &'a mut Matrix<T>) -> Self {
        let columns = Matrix::zeros(settled.rows(), PANEL);
        let lines = Matrix::zeros(PANEL, settled.cols());
        Self { settled, columns, lines, waiting: 0 }
    }

    /// A block of it, as it is now.
    fn block(&self, rows: Range<usize>, cols: Range<usize>) -> Matrix<T> {
        let mut block = self.settled.copy(rows.clone(), cols.clone());
        let (left, right) =
            (self.columns.view(rows, 0..self.waiting), self.lines.view(0..self.waiting, cols));
        subtract_product(&Reals::default(), &mut block, (0, 0), left, right);
        block
    }

    fn line(&self, row: usize) -> Matrix<T> {
        self.block(row..row + 1, 0..self.settled.cols())
    }

    /// Subtracts `scale` · the column `col` · `line` (Sherman and Morrison).
    fn change(&mut self, col: usize, scale: T, line: &Matrix<T>) {
        let column = self.block(0..self.settled.rows(), col..col + 1);
        for row in 0..column.rows() {
            self.columns[row][self.waiting] = column[row][0] * scale;
        }
        self.lines.paste((self.waiting, 0), line);
        self.waiting += 1;
        if self.waiting == PANEL {
            self.settle();
        }
    }

    fn settle(&mut self) {
        let waiting = 0..std::mem::take(&mut self.waiting);
        let left = self.columns.view(0..self.settled.rows(), waiting.clone());
        let right = self.lines.view(waiting, 0..self.settled.cols());
        subtract_product(&Reals::default(), self.settled, (0, 0), left, right);
    }
}
