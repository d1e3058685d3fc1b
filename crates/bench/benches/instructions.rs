//! Instruction counts on one thread. Run this through `scripts/instructions.py`.
#![allow(missing_docs, unreachable_pub, reason = "the macros generate public items")]

use iai_callgrind::{library_benchmark, library_benchmark_group, main};
use std::time::Duration;
use tilewright_bench::{Job, workloads};

/// Prepares the case that the script names. Callgrind counts only the thread that it starts on.
fn prepare() -> Box<dyn Job> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let id = std::env::var("TILEWRIGHT_CASE").expect("scripts/instructions.py names the case");
    let case = workloads::for_instructions().into_iter().find(|case| case.id() == id).unwrap();
    let mut job = (case.prepare)();
    let verdict = job.trial(Duration::from_secs(600)).verdict;
    assert!(verdict.is_finished(), "{id}: {verdict:?}");
    job
}

#[library_benchmark(config = iai_callgrind::LibraryBenchmarkConfig::default().pass_through_env("TILEWRIGHT_CASE"))]
#[bench::named(setup = prepare)]
fn solve(mut job: Box<dyn Job>) -> Box<dyn Job> {
    job.time(1);
    job
}

library_benchmark_group!(name = solvers; benchmarks = solve);
main!(library_benchmark_groups = solvers);
