//! Trominoes on 2^k boards. `t2` in a strategy's name means two threads.

use super::cores;
use crate::shared::Shared;
use crate::{Case, Place, Verdict, jobs::Call};
use rayon::prelude::*;
use std::ops::DerefMut;
use std::sync::Mutex;
use std::time::Duration;
use tilewright_core::{Cell, Error};
use tilewright_tromino::{Grid, MAX_K, cover, parallel, parallel_with_cut_off, recursive, stamped};

/// The largest k of `cargo bench`, whose board takes 1 GiB.
const STANDARD_K: u32 = 14;

/// The checks look at one row in this many, so that they do not outlast the benchmark.
const ROW_STEP: usize = 37;

/// Long enough for rayon's idle threads to go to sleep.
const PAUSE: Duration = Duration::from_millis(1);

/// What `fill` writes.
const FILLER: u32 = 7;

#[derive(Clone, Copy)]
pub(super) enum Method {
    Recursive,
    Parallel,
    CutOff(u32),
    Stamped,
    /// The limit for all the others: as many bytes written, with no thought.
    Fill,
}

fn hole(k: u32) -> Cell {
    Cell::new(37 % (1 << k), 11 % (1 << k))
}

impl Method {
    fn run(self, k: u32, board: &mut [u32]) -> Result<(), Error> {
        match self {
            Self::Recursive => recursive(k, hole(k), board),
            Self::Parallel => parallel(k, hole(k), board),
            Self::CutOff(cut_off) => parallel_with_cut_off(k, hole(k), board, cut_off),
            Self::Stamped => stamped(k, hole(k), board),
            Self::Fill => {
                let filler = std::hint::black_box(FILLER);
                board.par_chunks_mut(1 << 19).for_each(|part| part.fill(filler));
                Ok(())
            }
        }
    }

    fn check(self, k: u32, board: &[u32]) -> Verdict {
        let expected = cover(1 << k, 1 << k, Some(hole(k))).unwrap().covered().unwrap();
        for (row, expected) in board.chunks(1 << k).zip(expected.rows()).step_by(ROW_STEP) {
            match self {
                Self::Fill => assert!(row.iter().all(|&number| number == FILLER)),
                _ => assert!(expected.eq(row.iter().map(|&number| u64::from(number)))),
            }
        }
        Verdict::Right
    }
}

/// The memory for one board, whose pages are already there. All its cases write to the same one.
struct Buffer {
    k: u32,
    numbers: Shared<Mutex<Vec<u32>>>,
}

impl Buffer {
    fn new(k: u32) -> Self {
        Self { k, numbers: Shared::new(move || Mutex::new(vec![u32::MAX; 1 << (2 * k)])) }
    }

    fn case(&self, strategy: &str, method: Method, pause: Duration) -> Case {
        let (k, numbers) = (self.k, self.numbers.clone());
        Case::new(strategy, &format!("k{k}"), 1 << (2 * k), move || {
            let numbers = numbers.get();
            // The trial comes next, and must not pass on what another method wrote.
            for row in numbers.lock().unwrap().chunks_mut(1 << k).step_by(ROW_STEP) {
                row.fill(u32::MAX);
            }
            Call::new(
                numbers,
                move |numbers, _| method.run(k, &mut numbers.lock().unwrap()).unwrap(),
                move |numbers, ()| method.check(k, &numbers.lock().unwrap()),
            )
            .after(pause)
        })
    }

    fn on_threads(&self, name: &str, method: Method, threads: usize) -> Case {
        self.case(&format!("{name} t{threads}"), method, Duration::ZERO).on_threads(threads)
    }
}

pub(super) fn on_one_thread(k: u32) -> Vec<Case> {
    all_methods(k).into_iter().take(3).collect()
}

fn all_methods(k: u32) -> Vec<Case> {
    let buffer = Buffer::new(k);
    let mut cases = vec![buffer.on_threads("recursive", Method::Recursive, 1)];
    // Every count up to 4, then doubling, so that a large machine does not take hours.
    let is_tried =
        |&threads: &usize| threads <= 4 || threads.is_power_of_two() || threads == cores();
    for threads in (1..=cores()).filter(is_tried) {
        cases.push(buffer.on_threads("parallel", Method::Parallel, threads));
        cases.push(buffer.on_threads("stamped", Method::Stamped, threads));
        cases.push(buffer.on_threads("fill", Method::Fill, threads));
    }
    cases
}

pub(super) fn by_size() -> Vec<Case> {
    (8..=STANDARD_K).flat_map(all_methods).map(|case| case.at(Place::EachCore)).collect()
}

/// The sizes past [`STANDARD_K`] whose boards take at most four fifths of the free memory.
pub(super) fn as_memory_allows() -> Vec<Case> {
    let free = free_memory().unwrap_or(6 << 30);
    (STANDARD_K + 1..=MAX_K)
        .filter(|k| 4 << (2 * k) <= free / 5 * 4)
        .flat_map(all_methods)
        .collect()
}

/// In bytes, where Linux says.
fn free_memory() -> Option<u64> {
    let report = std::fs::read_to_string("/proc/meminfo").ok()?;
    let kilobytes = report.split_once("MemAvailable:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

/// Small boards, split into sixteen tasks even where `parallel` would not split them. A program's
/// first call has to wake the threads, and one in a loop finds them awake.
pub(super) fn break_even() -> Vec<Case> {
    let of_size = |k| {
        let (buffer, split) = (Buffer::new(k), Method::CutOff(k - 2));
        [
            buffer.case("recursive", Method::Recursive, Duration::ZERO),
            buffer.case("split", split, Duration::ZERO).on_threads(cores()),
            buffer.case("recursive after a pause", Method::Recursive, PAUSE),
            buffer.case("split after a pause", split, PAUSE).on_all_threads(),
        ]
    };
    (3..=10).flat_map(of_size).collect()
}

pub(super) fn cut_offs() -> Vec<Case> {
    let mut cases = Vec::new();
    for k in [8, 9, 11] {
        let buffer = Buffer::new(k);
        cases.push(buffer.case("recursive", Method::Recursive, Duration::ZERO));
        for cut_off in 2..=k {
            let name = format!("cut-off {cut_off}");
            let case = buffer.case(&name, Method::CutOff(cut_off), Duration::ZERO);
            cases.push(case.on_threads(cores()));
        }
    }
    cases
}

/// `method` with the allocation and its page faults included.
pub(super) fn fresh<B: DerefMut<Target = [u32]> + 'static>(
    strategy: &str,
    method: Method,
    k: u32,
    allocate: fn(u32) -> B,
) -> Case {
    let solve = move |(): &(), _: &_| {
        let mut board = allocate(k);
        method.run(k, &mut board).unwrap();
        board
    };
    let check = move |(): &(), board: B| method.check(k, &board);
    Case::new(strategy, &format!("k{k}"), 1 << (2 * k), move || Call::new((), solve, check))
}

pub(super) fn zeroed_vec(k: u32) -> Vec<u32> {
    vec![0; 1 << (2 * k)]
}

pub(super) fn fresh_buffers() -> Vec<Case> {
    let mut cases = Vec::new();
    for k in [13, 14] {
        for (name, method) in [("stamped", Method::Stamped), ("fill", Method::Fill)] {
            cases.push(fresh(&format!("{name} Grid"), method, k, |k| Grid::new(k).unwrap()));
            cases.push(fresh(&format!("{name} Vec"), method, k, zeroed_vec));
        }
    }
    cases.into_iter().map(Case::on_all_threads).collect()
}
