//! From what was measured to what is stored.

use bench_report::Record;
use std::process::Command;
use tilewright_bench::rounds::Timings;
use tilewright_bench::{Case, Verdict};

/// Longer answers, such as large counts, would swamp the report's tables.
const LONGEST_ANSWER: usize = 12;

pub(super) fn of(timings: &Timings<'_>) -> Record {
    let Timings { case, verdict, .. } = timings;
    let record = Record {
        task: case.task.map(String::from),
        answer: match verdict {
            Verdict::Answer(answer) if answer.len() <= LONGEST_ANSWER => Some(answer.clone()),
            _ => None,
        },
        cost: verdict.cost().and_then(|(best, _)| best),
        bound: verdict.cost().map(|(_, bound)| bound),
        method: timings.method.clone().filter(|_| verdict.is_finished()),
        peak_bytes: (case.counts_memory && verdict.is_finished()).then(|| peak_bytes(case)),
        ..Record::new(&case.strategy, &case.input, case.cells)
    };
    match verdict {
        Verdict::Failed(why) => record.with_failure(why),
        _ if verdict.is_finished() => record.with_rounds(&timings.rounds, &timings.again),
        _ => record.with_failure(&format!("timed out at {:?}", timings.limit)),
    }
}

fn peak_bytes(case: &Case) -> u64 {
    let output = Command::new(env!("CARGO_BIN_EXE_heap")).arg(case.id()).output().unwrap();
    assert!(output.status.success(), "{}: {}", case.id(), String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}
