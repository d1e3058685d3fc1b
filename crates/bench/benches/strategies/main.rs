//! `cargo bench`: every strategy, on generated boards and on the user's own.

#[path = "../harness/mod.rs"]
mod harness;
mod quality;

use harness::Tally;
use tilewright_bench::workloads::{own, standard};

fn main() -> std::process::ExitCode {
    let tallies = [
        Tally {
            id: "domino-success",
            unit: "%",
            count: |is_test| quality::domino_success(if is_test { 5 } else { 1000 }),
        },
        Tally {
            id: "squares-excess",
            unit: "squares",
            count: |is_test| quality::squares_excess(if is_test { 13 } else { 100 }),
        },
    ];
    harness::main(|| standard().into_iter().chain(own()).collect(), &tallies)
}
