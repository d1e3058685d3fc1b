//! What `cargo bench` prints.

use super::{analysis, flags::Flags};
use bench_report::paired::{Ratio, noise, noise_text};
use bench_report::{Record, Section};
use criterion::Criterion;
use std::io::{self, Write};
use std::time::Duration;
use tilewright_bench::rounds::Timings;

/// Results come only at the end, since every contest has rounds throughout the run.
pub(super) fn progress(done: usize, total: usize) {
    let step = |done| done * 20 / total;
    if step(done) > step(done - 1) {
        eprintln!("Paired rounds: {}% of the visits are done", done * 100 / total);
    }
}

/// Each case's time, and then its ratio to the first.
pub(super) fn contest(
    contest: &[Timings<'_>],
    records: &[&Record],
    flags: &Flags,
    criterion: &mut Criterion,
) -> io::Result<()> {
    let out: &mut dyn Write =
        if flags.is_bencher() { &mut io::stderr() } else { &mut io::stdout() };
    for (timings, record) in contest.iter().zip(records) {
        match analysis::samples(timings, flags.quick) {
            Some(samples) => analysis::analyse(timings.case, &samples, criterion),
            None => writeln!(out, "{:55} {}", timings.case.id(), without_analysis(record))?,
        }
    }
    let Some(first) = records.iter().find(|record| record.value.is_some()) else { return Ok(()) };
    let noise = noise(records.iter().copied());
    let others = records.iter().filter(|other| other.strategy != first.strategy);
    let ratio_of = |other: &Record| Ratio::of(other, first, noise).map(Ratio::with_interval);
    let mut lines = Vec::from_iter(others.filter_map(|it| Some((&*it.strategy, ratio_of(it)?))));
    if lines.is_empty() {
        return Ok(());
    }
    lines.extend(noise.map(|_| ("noise", noise_text(noise))));
    let group = contest[0].case.group;
    writeln!(out, "{group}/{}, time over that of {}:", first.input, first.strategy)?;
    lines.iter().try_for_each(|(name, figure)| writeln!(out, "  {name:28} {figure}"))?;
    writeln!(out)
}

fn without_analysis(record: &Record) -> String {
    let Some(times) = record.value else {
        return record.failure.clone().unwrap_or("ok".into());
    };
    let [median, low, high] = times.map(Duration::from_secs_f64);
    format!("time: [{low:.3?} {median:.3?} {high:.3?}], rounds: {}", record.rounds.len())
}

pub(super) fn next_step(sections: &[Section]) {
    for Section { name, .. } in sections.iter().filter(|section| section.partial) {
        eprintln!("The filter left out part of {name}, so this is kept beside its last whole run.");
    }
    eprintln!("`cargo run -p bench-report` turns these measurements into charts.");
}
