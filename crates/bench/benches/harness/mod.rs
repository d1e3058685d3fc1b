//! What the sets of benchmarks share. The paired rounds time the cases, and leave the results for
//! `bench-report`. Then criterion analyses those times, and keeps its baselines.

mod analysis;
mod flags;
mod machine;
mod record;
mod show;

use anyhow::Result;
use bench_report::{Record, Section, store};
use clap::Parser;
use criterion::Criterion;
use flags::Flags;
use std::path::Path;
use std::process::ExitCode;
use tilewright_bench::rounds::{self, Rules};
use tilewright_bench::{Case, Job, jobs};

/// A section that counts answers and times nothing.
pub(crate) struct Tally {
    /// The section's name, by which the filter chooses it.
    pub(crate) id: &'static str,
    pub(crate) unit: &'static str,
    /// With `true`, does only enough to show that it works.
    pub(crate) count: fn(bool) -> Vec<Record>,
}

fn start(case: &Case) -> Box<dyn Job> {
    jobs::start(case, Path::new(env!("CARGO_BIN_EXE_probe")))
}

/// Does what the command line says with a set of benchmarks.
pub(crate) fn main(cases: fn() -> Vec<Case>, tallies: &[Tally]) -> ExitCode {
    let flags = Flags::parse();
    match run(&flags, &cases(), tallies) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(flags: &Flags, all: &[Case], tallies: &[Tally]) -> Result<()> {
    let is_selected = flags.selection()?;
    let cases = Vec::from_iter(all.iter().filter(|case| is_selected(&case.id())));
    let tallies = Vec::from_iter(tallies.iter().filter(|tally| is_selected(tally.id)));
    let mut criterion = analysis::criterion();
    if cases.is_empty() && tallies.is_empty() {
        eprintln!("No case of this set matches. Those under own/ need TILEWRIGHT_BOARDS.");
    } else if flags.list {
        for id in cases.iter().map(|case| case.id()).chain(tallies.iter().map(|it| it.id.into())) {
            println!("{id}: benchmark");
        }
    } else if flags.profile_time.is_some() {
        cases.iter().for_each(|case| analysis::profile(case, &mut *start(case), &mut criterion));
    } else if let Some(baseline) = &flags.load_baseline {
        for case in analysis::with_baseline(&cases, baseline)? {
            analysis::show_stored(case, &mut criterion);
        }
    } else {
        // Criterion would find a mistyped name only after all the rounds.
        if let Some(baseline) = flags.baseline.as_ref().filter(|_| !flags.is_test()) {
            analysis::with_baseline(&cases, baseline)?;
        }
        measure(flags, all, &cases, &tallies, &mut criterion)?;
    }
    Ok(())
}

fn measure(
    flags: &Flags,
    all: &[Case],
    cases: &[&Case],
    tallies: &[&Tally],
    criterion: &mut Criterion,
) -> Result<()> {
    let machine = machine::this_machine();
    let progress = if flags.quiet { |_, _| () } else { show::progress };
    let rules = Rules { budget: &|case| flags.budget(case), start: &start, progress: &progress };
    let contests = rounds::play(cases, &rules);

    let mut sections = Vec::new();
    for of_group in contests.chunk_by(|a, b| a[0].case.group == b[0].case.group) {
        let group = of_group[0][0].case.group;
        let records = Vec::from_iter(of_group.iter().flatten().map(record::of));
        let partial = records.len() < all.iter().filter(|case| case.group == group).count();
        sections.push(Section { records, partial, ..Section::new(group, "s", &machine) });
    }
    for tally in tallies {
        let records = (tally.count)(flags.is_test());
        sections.push(Section { records, ..Section::new(tally.id, tally.unit, &machine) });
    }
    // This comes first, since criterion may yet fail for want of a baseline.
    if flags.stores_results() {
        sections.iter().try_for_each(store::leave)?;
    }

    // The sections hold the records in the order of the contests.
    let mut records = sections.iter().flat_map(|section| &section.records);
    for contest in &contests {
        let own = Vec::from_iter(records.by_ref().take(contest.len()));
        show::contest(contest, &own, flags, criterion)?;
    }
    criterion.final_summary();
    if flags.stores_results() {
        show::next_step(&sections);
    }
    Ok(())
}
