//! From what was measured to what is stored.

use bench_report::Record;
use std::process::Command;
use tilewright_bench::rounds::Timings;
use tilewright_bench::{Case, Verdict};

/// Longer answers, such as large counts, would swamp the report's tables.
const LONGEST_ANSWER: usize = 12;

pub(super) fn of(timings: &Timings<'_>) -> Record {
    let case = timings.case;
    let is_finished = timings.verdict.is_finished();
    let record = Record {
        task: case.task.map(String::from),
        answer: answer(&timings.verdict),
        peak_bytes: (case.counts_memory && is_finished).then(|| peak_bytes(case)),
        ..Record::new(&case.strategy, &case.input, case.cells)
    };
    match &timings.verdict {
        Verdict::Failed(why) => record.with_failure(why),
        _ if !is_finished => record.with_failure(&format!("timed out at {:?}", timings.limit)),
        _ => record.with_rounds(&timings.rounds, &timings.again),
    }
}

fn answer(verdict: &Verdict) -> Option<String> {
    match *verdict {
        Verdict::Answer(ref answer) => (answer.len() <= LONGEST_ANSWER).then(|| answer.clone()),
        Verdict::Cost { best: Some(best), bound } if best == bound => Some(best.to_string()),
        Verdict::Cost { best: Some(best), bound } => Some(format!("best {best}, bound {bound}")),
        Verdict::Cost { best: None, bound } => Some(format!("no cover, bound {bound}")),
        Verdict::Right | Verdict::TimedOut | Verdict::Failed(_) => None,
    }
}

fn peak_bytes(case: &Case) -> u64 {
    let output = Command::new(env!("CARGO_BIN_EXE_heap")).arg(case.id()).output().unwrap();
    assert!(output.status.success(), "{}: {}", case.id(), String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}
