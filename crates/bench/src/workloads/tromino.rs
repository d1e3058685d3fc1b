//! Trominoes on 2^k boards. `t2` in a strategy's name means two threads.

use crate::machine::{cores, free_memory};
use crate::shared::Shared;
use crate::{Case, Place, Verdict, jobs::Call};
use bench_report::paired::FEWEST_FOR_INTERVAL;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::ops::DerefMut;
use std::sync::Mutex;
use std::time::Duration;
use tilewright_core::{Cell, Error};
use tilewright_tromino::{Grid, MAX_K, cover, parallel, parallel_with_cut_off, recursive, stamped};

/// The largest k of `cargo bench`, whose board takes 1 GiB. A round at k = 16 takes half a minute.
const STANDARD_K: u32 = 14;

/// The checks look at one row in this many, so that they do not outlast the benchmark.
const ROW_STEP: usize = 101;

/// Long enough for rayon's idle threads to go to sleep.
const PAUSE: Duration = Duration::from_millis(1);

/// What `fill` writes.
const FILLER: u32 = u32::MAX - 1;

/// The cells in one task of `fill`: as many as in one of `parallel`.
const FILL_TASK: usize = 1 << 14;

#[derive(Clone, Copy)]
enum Method {
    Recursive,
    Parallel,
    CutOff(u32),
    Stamped,
    /// The limit for all the others: as many bytes written, with no thought.
    Fill,
}

/// A board of side 2^k with one hole.
#[derive(Clone, Copy)]
struct Square {
    k: u32,
    hole: Cell,
}

impl Square {
    fn new(k: u32) -> Self {
        Self { k, hole: Cell::new(37 % (1 << k), 11 % (1 << k)) }
    }

    fn area(self) -> u64 {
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
struct Buffer {
    square: Square,
    numbers: Shared<Mutex<Grid>>,
}

impl Buffer {
    fn new(square: Square) -> Self {
        let touched = move || {
            let mut grid = Grid::new(square.k).unwrap();
            fill(&mut grid);
            Mutex::new(grid)
        };
        Self { square, numbers: Shared::new(touched) }
    }

    fn case(&self, strategy: &str, method: Method, pause: Duration) -> Case {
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

    fn on_threads(&self, name: &str, method: Method, threads: usize) -> Case {
        self.case(&format!("{name} t{threads}"), method, Duration::ZERO).on_threads(threads)
    }
}

/// The three methods of the library on one thread.
pub(super) fn on_one_thread(k: u32) -> Vec<Case> {
    let buffer = Buffer::new(Square::new(k));
    let methods = [
        ("recursive", Method::Recursive),
        ("parallel", Method::Parallel),
        ("stamped", Method::Stamped),
    ];
    methods.map(|(name, method)| buffer.on_threads(name, method, 1)).into()
}

/// The same as a program calls them, on a user's board.
pub(super) fn with_hole(k: u32, hole: Cell) -> Vec<Case> {
    let buffer = Buffer::new(Square { k, hole });
    let methods = [
        ("stamped", Method::Stamped),
        ("parallel", Method::Parallel),
        ("recursive", Method::Recursive),
    ];
    methods.map(|(name, method)| buffer.case(name, method, Duration::ZERO).on_all_threads()).into()
}

/// Sequential against rayon, on the boards that a short run can afford.
pub(super) fn by_size() -> Vec<Case> {
    up_to(STANDARD_K)
}

/// The same, and on from there.
pub(super) fn as_memory_allows() -> Vec<Case> {
    up_to(MAX_K)
}

fn up_to(largest: u32) -> Vec<Case> {
    let free = free_memory();
    // A quarter stays free. Asking for a `Grid` touches no page, and finds any limit on the process.
    let fits = |&k: &u32| 4 * Square::new(k).area() <= free / 4 * 3 && Grid::new(k).is_ok();
    (8..=largest).take_while(fits).flat_map(of_size).collect()
}

/// The most rounds of the methods that stand beside the two recursions.
const ROUNDS_OF_OTHERS: usize = 12;

/// The rounds of the two recursions. From k = 13 their turns are so long that the machine may
/// change within a round, and it takes more to bring the noise under a tenth.
fn rounds_at(k: u32) -> usize {
    match k {
        ..=12 => 18,
        13 => 24,
        14 => 21,
        _ => FEWEST_FOR_INTERVAL,
    }
}

fn of_size(k: u32) -> Vec<Case> {
    let buffer = Buffer::new(Square::new(k));
    // `parallel` comes first, and so shows the noise: whatever disturbs any core disturbs it.
    let recursions = [
        buffer.on_threads("parallel", Method::Parallel, cores()),
        buffer.on_threads("recursive", Method::Recursive, 1),
    ];
    let mut others = Vec::new();
    for threads in BTreeSet::from([1, cores()]) {
        others.push(buffer.on_threads("stamped", Method::Stamped, threads));
        others.push(buffer.on_threads("fill", Method::Fill, threads));
    }
    if k <= 12 {
        let fewer = (1..cores()).filter(|&threads| threads <= 4 || threads.is_power_of_two());
        others
            .extend(fewer.map(|threads| buffer.on_threads("parallel", Method::Parallel, threads)));
    }
    let recursions = recursions.into_iter().map(|case| case.for_rounds(rounds_at(k)));
    let others = others.into_iter().map(|case| case.for_rounds(rounds_at(k).min(ROUNDS_OF_OTHERS)));
    let placed = |case: Case| match k {
        ..=STANDARD_K => case.at(Place::EachCore),
        _ => Case { is_huge: true, ..case },
    };
    recursions.chain(others).map(placed).collect()
}

/// Small boards, split into sixteen tasks even where `parallel` would not split them. A program's
/// first call has to wake the threads, and one in a loop finds them awake.
pub(super) fn break_even() -> Vec<Case> {
    let of_size = |k| {
        let (buffer, split) = (Buffer::new(Square::new(k)), Method::CutOff(k - 2));
        [
            buffer.case("recursive", Method::Recursive, Duration::ZERO),
            buffer.case("split", split, Duration::ZERO).on_threads(cores()),
            buffer.case("recursive after a pause", Method::Recursive, PAUSE),
            buffer.case("split after a pause", split, PAUSE).on_all_threads(),
        ]
    };
    (5..=9).flat_map(of_size).collect()
}

pub(super) fn cut_offs() -> Vec<Case> {
    let mut cases = Vec::new();
    for k in [8, 10] {
        let buffer = Buffer::new(Square::new(k));
        cases.push(buffer.case("recursive", Method::Recursive, Duration::ZERO));
        for cut_off in 3..=k {
            let name = format!("cut-off {cut_off}");
            let case = buffer.case(&name, Method::CutOff(cut_off), Duration::ZERO);
            cases.push(case.on_threads(cores()));
        }
    }
    cases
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

fn in_new_vec(strategy: &str, method: Method, k: u32) -> Case {
    fresh(strategy, method, k, |square| vec![0; square.area() as usize])
}

fn in_new_grid(strategy: &str, method: Method, k: u32) -> Case {
    fresh(strategy, method, k, |square| Grid::new(square.k).unwrap())
}

/// What page faults add. The board is large enough that no allocator keeps its pages for the next run.
pub(super) fn fresh_buffers() -> Vec<Case> {
    const K: u32 = 12;
    let cases = [
        Buffer::new(Square::new(K)).case("parallel, reused", Method::Parallel, Duration::ZERO),
        in_new_vec("parallel Vec", Method::Parallel, K),
        in_new_vec("recursive Vec", Method::Recursive, K),
        in_new_vec("stamped Vec", Method::Stamped, K),
        in_new_vec("fill Vec", Method::Fill, K),
        in_new_grid("stamped Grid", Method::Stamped, K),
        in_new_grid("fill Grid", Method::Fill, K),
    ];
    cases.map(Case::on_all_threads).into()
}
