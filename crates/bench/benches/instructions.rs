//! Instruction counts on one thread. Run this through `scripts/instructions.py`.
#![allow(missing_docs, unreachable_pub, reason = "the macros generate public items")]

use iai_callgrind::{library_benchmark, library_benchmark_group, main};
use tilewright_bench::{Job, instruction_cases};
use tilewright_core::Limits;

/// Prepares the case that the script names. Callgrind counts only the thread that it starts on.
fn prepare() -> Job {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let id = std::env::var("TILEWRIGHT_CASE").expect("scripts/instructions.py names the case");
    let mut job = (instruction_cases().into_iter().find(|case| case.id() == id).unwrap().prepare)();
    assert_eq!(job(&Limits::none(), true).failure, None);
    job
}

#[library_benchmark(config = iai_callgrind::LibraryBenchmarkConfig::default().pass_through_env("TILEWRIGHT_CASE"))]
#[bench::named(setup = prepare)]
fn solve(mut job: Job) -> Job {
    job(&Limits::none(), false);
    job
}

library_benchmark_group!(name = solvers; benchmarks = solve);
main!(library_benchmark_groups = solvers);
