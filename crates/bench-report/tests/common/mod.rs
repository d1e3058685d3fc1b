//! Made-up measurements.

use bench_report::{Machine, Record, Section};

pub(crate) fn section(name: &str, records: Vec<Record>) -> Section {
    Section { records, ..Section::new(name, "s", &Machine { cores: 2, ..Machine::default() }) }
}

pub(crate) fn timed(strategy: &str, input: &str, rounds: &[f64]) -> Record {
    Record::new(strategy, input, 1).with_rounds(rounds, &[])
}
