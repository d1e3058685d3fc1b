//! Trominoes on 2^k boards. `t2` in a strategy's name means two threads.

mod buffer;

use crate::machine::{cores, free_memory};
use crate::{Case, Place};
use buffer::{Buffer, Method, Square, in_new_grid, in_new_vec};
use std::collections::BTreeSet;
use std::time::Duration;
use tilewright_core::Cell;
use tilewright_tromino::{Grid, MAX_K};

/// The largest k of `cargo bench`, whose board takes 1 GiB. A round at k = 16 takes half a minute.
const STANDARD_K: u32 = 14;

/// Long enough for rayon's idle threads to go to sleep.
const PAUSE: Duration = Duration::from_millis(1);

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
///
/// The sign test's interval moves in whole rounds, so it is mostly wider than it need be: with 24
/// rounds it is a 97.7% interval. With 25 and with 37 it is just over 95%.
fn rounds_at(k: u32) -> usize {
    match k {
        ..=12 => 18,
        13 => 37,
        14 => 25,
        // The fewest that give a 95% interval.
        _ => 6,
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
        // Every count up to 4, and then doubling, so that a large machine does not take long.
        for threads in (1..cores()).filter(|&threads| threads <= 4 || threads.is_power_of_two()) {
            others.push(buffer.on_threads("parallel", Method::Parallel, threads));
        }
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
