//! Handing cases to criterion.

use super::flags::FEWEST_SAMPLES;
use anyhow::{Result, ensure};
use bench_report::paired::median;
use criterion::{BenchmarkId, Criterion, SamplingMode};
use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use tilewright_bench::rounds::Timings;
use tilewright_bench::{Case, Job};

/// Where criterion keeps its results.
fn folder() -> PathBuf {
    std::env::var_os("CRITERION_HOME").map_or(bench_report::target().join("criterion"), Into::into)
}

/// Criterion's plots and its 100,000 resamples would take longer than the rounds do.
pub(super) fn criterion() -> Criterion {
    let criterion = Criterion::default().output_directory(&folder());
    criterion.without_plots().nresamples(2000).configure_from_args()
}

fn id_of(case: &Case) -> BenchmarkId {
    BenchmarkId::new(&case.strategy, &case.input)
}

/// The times that criterion is to take as its samples, if there are enough.
pub(super) fn samples(timings: &Timings<'_>, is_quick: bool) -> Option<Vec<f64>> {
    if is_quick {
        // It then takes only two.
        return median(&timings.rounds).map(|[_, low, high]| vec![low, high]);
    }
    (timings.rounds.len() >= FEWEST_SAMPLES).then(|| timings.rounds.clone())
}

/// Has criterion analyse, show and store `samples`.
///
/// Criterion can only time one benchmark after another, so it cannot take turns itself. But
/// `iter_custom` lets a routine say how long it took, and this one says what the next sample took.
/// Any run of as many calls as there are samples gives each once, whatever came before.
pub(super) fn analyse(case: &Case, samples: &[f64], criterion: &mut Criterion) {
    /// Criterion plans its iterations by the real time that they take, so they must take some.
    const ITERATION: Duration = Duration::from_micros(5);
    const SAMPLE: Duration = Duration::from_micros(500);

    let size = samples.len().max(FEWEST_SAMPLES);
    let mut samples = samples.iter().cycle();
    criterion
        .benchmark_group(case.group)
        .sampling_mode(SamplingMode::Flat)
        .sample_size(size)
        .warm_up_time(SAMPLE)
        .measurement_time(SAMPLE * size as u32)
        .bench_function(id_of(case), |bencher| {
            bencher.iter_custom(|iterations| {
                let end = Instant::now() + ITERATION * iterations as u32;
                while Instant::now() < end {}
                Duration::from_secs_f64(samples.next().unwrap() * iterations as f64)
            });
        });
}

/// Lets criterion run a case with no rounds, for a profiler.
pub(super) fn profile(case: &Case, job: &mut dyn Job, criterion: &mut Criterion) {
    if job.trial(case.limit).verdict.is_finished() {
        criterion.benchmark_group(case.group).bench_function(id_of(case), |bencher| {
            bencher.iter_custom(|runs| job.time(runs as u32));
        });
    }
}

/// Those of `cases` for which criterion has stored `baseline`. One that did not finish has nothing
/// there, but it is an error if none has.
pub(super) fn with_baseline<'a>(cases: &[&'a Case], baseline: &str) -> Result<Vec<&'a Case>> {
    let mut ids = HashSet::new();
    for entry in walkdir::WalkDir::new(folder()).into_iter().flatten() {
        if entry.path().ends_with(format!("{baseline}/benchmark.json")) {
            let about: serde_json::Value = serde_json::from_slice(&std::fs::read(entry.path())?)?;
            ids.extend(about["full_id"].as_str().map(String::from));
        }
    }
    let found = Vec::from_iter(cases.iter().copied().filter(|case| ids.contains(&case.id())));
    ensure!(!found.is_empty(), "none of these cases has a baseline called {baseline:?}");
    Ok(found)
}

/// Under `--load-baseline`, criterion shows what it has stored, and runs nothing.
pub(super) fn show_stored(case: &Case, criterion: &mut Criterion) {
    criterion.benchmark_group(case.group).bench_function(id_of(case), |it| it.iter(|| ()));
}
