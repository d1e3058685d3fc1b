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
use crate::kasteleyn::{Block, Entry};
use rand::Rng;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use tilewright_core::{Meter, Stop};

/// One draw, along a dissection with thick cuts.
pub(super) struct Draw {
    /// For each row, a number from 0 to 1 for each neighbour of its cell. They are tossed beforehand, so
    /// that the order in which threads come to them makes no difference.
    coins: Vec<[f64; 4]>,
}

impl Draw {
    pub(super) fn new(block: &Block, rng: &mut impl Rng) -> Self {
        Self { coins: block.cells.iter().map(|_| rng.random()).collect() }
    }

    fn coin(&self, block: &Block, entry: Entry) -> f64 {
        let [black, white] = block.ends(entry);
        self.coins[entry.row][2 * usize::from(black.row == white.row) + usize::from(black < white)]
    }
}

impl Work for Draw {
    /// Its entries are the dominoes that were taken, and its chances those of all that was decided.
    fn run<T: Real>(
        &self,
        block: &Block,
        root: &Part,
        factors: &Factors<T>,
        meter: &mut Meter,
    ) -> Result<Run, Stop> {
        // The two sides of a thick cut have no cell in common, so neither sees the other's changes.
        let none_taken = || Vec::from_iter(block.cells.iter().map(|_| AtomicBool::new(false)));
        let (row_taken, col_taken) = (none_taken(), none_taken());
        let run = factors.descend(root, meter, |part, inverse, meter| {
            let (mut run, mut changing) = (Run::default(), Changing::new(inverse));
            for placed in &part.entries {
                let entry = placed.entry;
                let ends = [&row_taken[entry.row], &col_taken[entry.col]];
                if ends.iter().any(|is_taken| is_taken.load(Relaxed)) {
                    continue;
                }
                meter.spend(panel_work(part.rows.len(), part.cols.len()) / PANEL)?;
                let (weight, line) = (factors.weight(entry), changing.line(placed.col));
                let chance = weight * line[0][placed.row];
                let is_taken = self.coin(block, entry) < chance.into();
                run.note(if is_taken { chance.into() } else { 1.0 - chance.into() })?;
                if is_taken {
                    ends.iter().for_each(|is_taken| is_taken.store(true, Relaxed));
                    run.entries.push(entry);
                }
                // Taking the domino removes its row and column from K; refusing it zeroes its entry.
                let scale = weight / if is_taken { chance } else { chance - T::from(1.0) };
                changing.change(placed.row, scale, &line);
            }
            if !part.sides.is_empty() {
                changing.settle();
            }
            Ok(run)
        })?;
        if run.entries.len() == block.cells.len() { Ok(run) } else { Err(Stop::Accuracy) }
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
