//! Running and checking a tromino method, in memory that is ready or that it has to allocate.

use crate::shared::Shared;
use crate::{Case, Verdict, jobs::Call};
use rayon::prelude::*;
use std::ops::DerefMut;
use std::sync::Mutex;
use std::time::Duration;
use tilewright_core::{Cell, Error};
use tilewright_tromino::{Grid, cover, parallel, parallel_with_cut_off, recursive, stamped};

/// The checks look at one row in this many, so that they do not outlast the benchmark.
const ROW_STEP: usize = 37;

/// What `fill` writes.
const FILLER: u32 = u32::MAX - 1;

/// The cells in one task of `fill`: as many as in one of `parallel`.
const FILL_TASK: usize = 1 << 14;

#[derive(Clone, Copy)]
pub(super) enum Method {
    Recursive,
    Parallel,
    CutOff(u32),
    Stamped,
    /// The limit for all the others: as many bytes written, with no thought.
    Fill,
}

/// A board of side 2^k with one hole.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) k: u32,
    pub(super) hole: Cell,
}

impl Square {
    pub(super) fn new(k: u32) -> Self {
        Self { k, hole: Cell::new(37 % (1 << k), 11 % (1 << k)) }
    }

    pub(super) fn area(self) -> u64 {
        1 << (2 * self.k)
    }

    fn name(self) -> String {
        format!("k{}", self.k)
    }

    fn run(self, method: Method, numbers: &mut [u32]) -> Result<(), Error> {
        let Self { k, hole } = self;
        match method {
            Method::Recursive => recursive(k, hole, numbers),
            Method::Parallel => parallel(k, hole, numbers),
            Method::CutOff(cut_off) => parallel_with_cut_off(k, hole, numbers, cut_off),
            Method::Stamped => stamped(k, hole, numbers),
            Method::Fill => {
                fill(numbers);
                Ok(())
            }
        }
    }

    fn check(self, method: Method, numbers: &[u32]) -> Verdict {
        let side = 1 << self.k;
        let expected = cover(side, side, Some(self.hole)).unwrap().covered().unwrap();
        for (row, expected) in numbers.chunks(1 << self.k).zip(expected.rows()).step_by(ROW_STEP) {
            match method {
                Method::Fill => assert!(row.iter().all(|&number| number == FILLER)),
                _ => assert!(expected.eq(row.iter().map(|&number| u64::from(number)))),
            }
        }
        Verdict::Right
    }
}

fn fill(numbers: &mut [u32]) {
    let filler = std::hint::black_box(FILLER);
    numbers.par_chunks_mut(FILL_TASK).for_each(|part| part.fill(filler));
}

/// The memory for one board, whose pages are already there. All its cases write to the same one.
pub(super) struct Buffer {
    square: Square,
    numbers: Shared<Mutex<Grid>>,
}

impl Buffer {
    pub(super) fn new(square: Square) -> Self {
        let touched = move || {
            let mut grid = Grid::new(square.k).unwrap();
            fill(&mut grid);
            Mutex::new(grid)
        };
        Self { square, numbers: Shared::new(touched) }
    }

    pub(super) fn case(&self, strategy: &str, method: Method, pause: Duration) -> Case {
        let (square, numbers) = (self.square, self.numbers.clone());
        Case::new(strategy, &square.name(), square.area(), move || {
            let numbers = numbers.get();
            // The trial comes next, and must not pass on what another method wrote.
            for row in numbers.lock().unwrap().chunks_mut(1 << square.k).step_by(ROW_STEP) {
                row.fill(u32::MAX);
            }
            Call::new(
                numbers,
                move |numbers, _| square.run(method, &mut numbers.lock().unwrap()).unwrap(),
                move |numbers, ()| square.check(method, &numbers.lock().unwrap()),
            )
            .after(pause)
        })
    }

    pub(super) fn on_threads(&self, name: &str, method: Method, threads: usize) -> Case {
        self.case(&format!("{name} t{threads}"), method, Duration::ZERO).on_threads(threads)
    }
}

/// `method` with the allocation and its page faults included.
fn fresh<B: DerefMut<Target = [u32]> + 'static>(
    strategy: &str,
    method: Method,
    k: u32,
    allocate: fn(Square) -> B,
) -> Case {
    let square = Square::new(k);
    let solve = move |(): &(), _: &_| {
        let mut numbers = allocate(square);
        square.run(method, &mut numbers).unwrap();
        numbers
    };
    let check = move |(): &(), numbers: B| square.check(method, &numbers);
    Case::new(strategy, &square.name(), square.area(), move || Call::new((), solve, check))
}

pub(super) fn in_new_vec(strategy: &str, method: Method, k: u32) -> Case {
    fresh(strategy, method, k, |square| vec![0; square.area() as usize])
}

pub(super) fn in_new_grid(strategy: &str, method: Method, k: u32) -> Case {
    fresh(strategy, method, k, |square| Grid::new(square.k).unwrap())
}
