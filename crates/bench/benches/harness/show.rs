//! What `cargo bench` prints.

use bench_report::Record;
use bench_report::paired::{Ratio, noise, noise_text};
use criterion::{BenchmarkId, Criterion, SamplingMode};
use std::time::{Duration, Instant};
use tilewright_bench::rounds::Timings;

/// Criterion refuses fewer.
const FEWEST_SAMPLES: usize = 10;

/// Results come only at the end, since every contest has rounds throughout the run.
pub(super) fn progress(done: usize, total: usize) {
    let step = |done| done * 20 / total;
    if step(done) > step(done - 1) {
        eprintln!("Paired rounds: {}% of the visits are done", done * 100 / total);
    }
}

/// Each case's time, and then its ratio to the first.
pub(super) fn contest(contest: &[Timings<'_>], records: &[Record], criterion: &mut Criterion) {
    for (timings, record) in contest.iter().zip(records) {
        let id = timings.case.id();
        if timings.rounds.len() >= FEWEST_SAMPLES {
            analyse(timings, criterion);
        } else if let Some([median, low, high]) = record.value {
            let [median, low, high] = [median, low, high].map(Duration::from_secs_f64);
            let rounds = timings.rounds.len();
            println!("{id:55} time: [{low:.3?} {median:.3?} {high:.3?}], {rounds} rounds");
        } else {
            println!("{id:55} {}", record.failure.as_deref().unwrap_or("ok"));
        }
    }
    let Some(first) = records.iter().find(|record| !record.again.is_empty()) else { return };
    let noise = noise(records);
    println!("{}/{}, time over that of {}:", contest[0].case.group, first.input, first.strategy);
    for other in records.iter().filter(|other| other.strategy != first.strategy) {
        if let Some(ratio) = Ratio::of(other, first, noise) {
            println!("  {:28} {}", other.strategy, ratio.with_interval());
        }
    }
    println!("  {:28} {}\n", "noise", noise_text(noise));
}

/// Hands the rounds to criterion as its samples.
///
/// Criterion can only time one benchmark after another, so it cannot take turns itself. But
/// `iter_custom` lets a routine say how long it took, and this one says what the next round took.
/// Any run of as many calls as there are rounds gives each round once, whatever came before.
fn analyse(timings: &Timings<'_>, criterion: &mut Criterion) {
    /// Criterion plans its iterations by the real time that they take, so they must take some.
    const ITERATION: Duration = Duration::from_micros(10);
    const SAMPLE: Duration = Duration::from_millis(2);

    let Timings { case, rounds, .. } = timings;
    let mut samples = rounds.iter().cycle();
    criterion
        .benchmark_group(case.group)
        .sampling_mode(SamplingMode::Flat)
        .sample_size(rounds.len())
        .warm_up_time(SAMPLE)
        .measurement_time(SAMPLE * rounds.len() as u32)
        .bench_function(BenchmarkId::new(&case.strategy, &case.input), |bencher| {
            bencher.iter_custom(|iterations| {
                let end = Instant::now() + ITERATION * iterations as u32;
                while Instant::now() < end {}
                Duration::from_secs_f64(samples.next().unwrap() * iterations as f64)
            });
        });
}
