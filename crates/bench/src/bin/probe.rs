//! Single measurements in a process of their own, for the benchmarks and the scripts.

use rand::{Rng, SeedableRng};
use std::time::{Duration, Instant};
use tilewright_bench::{boards::board, find, instruction_cases, plates};
use tilewright_core::{Board, Limits, check};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const USAGE: &str = "usage: probe case ID RUNS | board FAMILY SIDE | plates | reach LONGEST SIZES | instruction-cases | domino FILE | count FILE | squares ROWS COLS | cheapest FILE";

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let number = |text: &str| text.parse::<u32>().expect(USAGE);
    let read = |path: &str| std::fs::read_to_string(path).unwrap().parse::<Board>().unwrap();
    let limits = Limits::none().with_time(Duration::from_secs(10));
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["case", id, runs] => case(id, number(runs)),
        ["board", family, side] => println!("{}", board(family, number(side), 1)),
        ["reach", longest, sizes] => reach(number(longest), number(sizes), &limits),
        ["instruction-cases"] => {
            instruction_cases().iter().for_each(|case| println!("{}", case.id()))
        }
        ["plates"] => plates().kinds().iter().for_each(|kind| {
            println!("{} {} {}", kind.shape.height(), kind.shape.width(), kind.cost)
        }),
        ["domino", path] => {
            let board = read(path);
            best_of(
                || tilewright_domino_matching::cover(&board).unwrap(),
                |outcome| {
                    check::partial(&board, outcome.placed().unwrap().pieces(), check::Rule::Domino)
                        .unwrap();
                    outcome.placed().unwrap().count().to_string()
                },
            );
        }
        ["count", path] => {
            let board = read(path);
            best_of(
                || tilewright_domino_count::count(&board, &Limits::none()).unwrap(),
                |count| count.to_string(),
            );
        }
        ["squares", rows, cols] => best_of(
            || tilewright_squares::exact(number(rows), number(cols), &limits).unwrap(),
            |found| format!("{} {}", found.count(), found.lower_bound()),
        ),
        ["cheapest", path] => {
            let (board, plates) = (read(path), plates());
            let solve = || {
                tilewright_shapes::cheapest(
                    &tilewright_shapes::Puzzle::new(&board, &plates),
                    &limits,
                )
                .unwrap()
                .covered()
                .unwrap()
            };
            best_of(solve, |found| format!("{} {}", found.cost(), found.lower_bound()));
        }
        _ => panic!("{USAGE}"),
    }
}

/// Prints the least time of five runs, or of as many as fit in two seconds, and the answer.
fn best_of<T>(solve: impl Fn() -> T, describe: impl Fn(T) -> String) {
    let (begun, mut best) = (Instant::now(), Duration::MAX);
    for run in 1.. {
        let start = Instant::now();
        let answer = solve();
        best = best.min(start.elapsed());
        if run == 5 || begun.elapsed().as_secs() >= 2 {
            return println!("{} {}", best.as_secs_f64(), describe(answer));
        }
    }
}

/// Prints how many random sizes with sides up to `longest` are proven within the limit.
fn reach(longest: u32, sizes: u32, limits: &Limits) {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (mut proven, mut slowest) = (0, (Duration::ZERO, 0, 0));
    for _ in 0..sizes {
        let (rows, cols, start) =
            (rng.random_range(1..=longest), rng.random_range(1..=longest), Instant::now());
        let found = tilewright_squares::exact(rows, cols, limits).unwrap();
        slowest = slowest.max((start.elapsed(), rows, cols));
        check::full_rectangle(rows, cols, found.tiling().pieces(), check::Rule::Square).unwrap();
        proven += u32::from(found.is_optimal());
    }
    println!(
        "{proven} of {sizes} proven; the slowest was {}x{}, in {:.2?}",
        slowest.1, slowest.2, slowest.0
    );
}

/// Prints one line of JSON per run. Only the last is checked, so its memory includes the check's.
fn case(id: &str, runs: u32) {
    let case = find(id).expect("no case has this id");
    let mut job = (case.prepare)();
    println!("ready");
    for left in (1..=runs).rev() {
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        let mut run = job(&Limits::none().with_time(case.limit), left == 1);
        run.peak_bytes = (HEAP.peak_usage() - before) as u64;
        println!("{}", serde_json::to_string(&run).unwrap());
    }
}
