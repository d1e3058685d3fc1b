//! What the sets of benchmarks share. Criterion chooses the cases, the paired rounds time them, and
//! criterion analyses those times and keeps its baselines. Then they are left for `bench-report`.

mod flags;
mod record;
mod show;

use bench_report::{Machine, Record, Section, opening};
use criterion::{BenchmarkId, Criterion};
use flags::Flags;
use std::path::Path;
use tilewright_bench::rounds::{self, Rules};
use tilewright_bench::{Case, Job, jobs};

/// A section that counts answers and times nothing.
pub(crate) struct Tally {
    /// The section's name, by which criterion's filter chooses it.
    pub(crate) id: &'static str,
    pub(crate) unit: &'static str,
    /// With `true`, does only enough to show that it works.
    pub(crate) count: fn(bool) -> Vec<Record>,
}

fn start(case: &Case) -> Box<dyn Job> {
    jobs::start(case, Path::new(env!("CARGO_BIN_EXE_probe")))
}

pub(crate) fn run(cases: &[Case], tallies: &[Tally]) {
    let mut criterion = Criterion::default()
        .output_directory(&flags::criterion_folder())
        .nresamples(5000)
        .configure_from_args();
    let flags = Flags::read();
    if flags.has("--list") {
        for id in cases.iter().map(Case::id).chain(tallies.iter().map(|tally| tally.id.into())) {
            criterion.bench_function(&id, |bencher| bencher.iter(|| ()));
        }
        return;
    }
    let ids = flags.selected_ids();
    let cases: Vec<&Case> = cases.iter().filter(|case| ids.contains(&case.id())).collect();
    if flags.has("--profile-time") || flags.has("--load-baseline") {
        return cases.iter().for_each(|case| alone(case, &flags, &mut criterion));
    }

    let machine = Machine::this();
    let mut sections = timed_sections(&cases, &flags, &machine, &mut criterion);
    for tally in tallies.iter().filter(|tally| ids.iter().any(|id| id == tally.id)) {
        let records = (tally.count)(flags.is_test());
        sections.push(Section { records, ..Section::new(tally.id, tally.unit, &machine) });
    }
    if !flags.is_test() && !flags.has("--discard-baseline") && !sections.is_empty() {
        sections.iter().for_each(|section| section.save().unwrap());
        println!("`cargo run -p bench-report` turns these measurements into charts.");
    }
}

fn timed_sections(
    cases: &[&Case],
    flags: &Flags,
    machine: &Machine,
    criterion: &mut Criterion,
) -> Vec<Section> {
    let rules = Rules {
        budget: flags.budget(),
        is_featured: &|case| opening::features(machine, case.group, &case.strategy, &case.input),
        start: &start,
        progress: &show::progress,
    };
    let mut sections: Vec<Section> = Vec::new();
    for contest in rounds::play(cases, &rules) {
        let records: Vec<Record> = contest.iter().map(record::of).collect();
        show::contest(&contest, &records, criterion);
        let group = contest[0].case.group;
        match sections.last_mut().filter(|section| section.name == group) {
            Some(section) => section.records.extend(records),
            None => sections.push(Section { records, ..Section::new(group, "s", machine) }),
        }
    }
    sections
}

/// Gives a case to criterion with no rounds: for a profiler, or to show a stored baseline.
fn alone(case: &Case, flags: &Flags, criterion: &mut Criterion) {
    let id = BenchmarkId::new(&case.strategy, &case.input);
    let mut group = criterion.benchmark_group(case.group);
    if let Some(baseline) = flags.value("--load-baseline") {
        if flags::criterion_folder().join(case.id()).join(baseline).exists() {
            group.bench_function(id, |bencher| bencher.iter(|| ()));
        }
        return;
    }
    let mut job = start(case);
    if job.trial(case.limit).verdict.is_finished() {
        group.bench_function(id, |bencher| bencher.iter_custom(|runs| job.time(runs as u32)));
    }
}
