//! Small jobs in a process of their own, for the benchmarks and the scripts.

use rand::{Rng, SeedableRng};
use std::time::{Duration, Instant};
use tilewright_bench::{boards::board, jobs, workloads};
use tilewright_core::{Limits, check};

const USAGE: &str =
    "usage: probe board FAMILY SIDE | reach LONGEST SIZES | serve ID | instruction-cases";

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let number = |text: &str| text.parse::<u32>().expect(USAGE);
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["board", family, side] => println!("{}", board(family, number(side), 1)),
        ["reach", longest, sizes] => reach(number(longest), number(sizes)),
        ["serve", id] => {
            let case = workloads::find(id).expect("no case has this id");
            jobs::serve(&mut *jobs::start_here(&case));
        }
        ["instruction-cases"] => {
            for case in workloads::for_instructions() {
                println!("{}", case.id());
            }
        }
        _ => panic!("{USAGE}"),
    }
}

/// Prints how many random sizes with sides up to `longest` are proven within the default limit.
fn reach(longest: u32, sizes: u32) {
    let limits = Limits::none().with_time(Duration::from_secs(10));
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (mut proven, mut slowest) = (0, (Duration::ZERO, 0, 0));
    for _ in 0..sizes {
        let (rows, cols) = (rng.random_range(1..=longest), rng.random_range(1..=longest));
        let start = Instant::now();
        let found = tilewright_squares::exact(rows, cols, &limits).unwrap();
        slowest = slowest.max((start.elapsed(), rows, cols));
        check::full_rectangle(rows, cols, found.tiling().pieces(), check::Rule::Square).unwrap();
        proven += u32::from(found.is_optimal());
    }
    let (time, rows, cols) = slowest;
    println!("{proven} of {sizes} proven; the slowest was {rows}x{cols}, in {time:.2?}");
}
