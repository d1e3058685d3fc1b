//! Times every workload, and leaves the measurements for `bench-report`.
//!
//! Each case first runs once under its limit and has its answer checked. If it fails to finish, that
//! is what gets recorded. Quick cases then go to criterion. Slow and isolated ones, for which
//! criterion's ten samples would take too long, are run a few times and reported by their range.

mod quality;

use bench_report::{Machine, Record, Section};
use criterion::{BenchmarkId, Criterion, SamplingMode};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use tilewright_bench::{Case, Run, all};
use tilewright_core::Limits;

/// A case that takes longer than this is slow.
const QUICK: Duration = Duration::from_millis(150);

/// The tromino ratios are close to 1, so a busy spell on a shared machine can swamp them. The methods
/// therefore take turns this many times at each size, and each keeps its best pass.
const TROMINO_PASSES: usize = 3;

/// Ids that stand for counts of answers, so that criterion's filter can choose them.
const QUALITY: [&str; 2] = ["domino-success", "squares-excess"];

fn has_flag(flag: &str) -> bool {
    std::env::args()
        .any(|arg| arg == flag || arg.strip_prefix(flag).is_some_and(|rest| rest.starts_with('=')))
}

/// The ids that the command line selects. Criterion knows its own flags best, so it is asked.
fn selected() -> Vec<String> {
    let mut args = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--test" && !arg.starts_with("--profile-time="))
        .collect::<Vec<_>>();
    if let Some(at) = args.iter().position(|arg| arg == "--profile-time") {
        args.drain(at..args.len().min(at + 2));
    }
    let listing =
        Command::new(std::env::current_exe().unwrap()).args(args).arg("--list").output().unwrap();
    String::from_utf8(listing.stdout)
        .unwrap()
        .lines()
        .filter_map(|line| Some(line.strip_suffix(": benchmark")?.to_owned()))
        .collect()
}

fn main() {
    let data = bench_report::target().join("criterion");
    let mut criterion = Criterion::default()
        .output_directory(&data)
        .sample_size(10)
        .nresamples(5000)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let cases = all();
    if has_flag("--list") {
        for id in cases.iter().map(Case::id).chain(QUALITY.map(String::from)) {
            criterion.bench_function(&id, |bencher| bencher.iter(|| ()));
        }
        return;
    }
    let smoke = has_flag("--test") || !has_flag("--bench");
    let keep = !smoke
        && !has_flag("--profile-time")
        && !has_flag("--load-baseline")
        && !has_flag("--discard-baseline");
    let (selected, machine) = (selected(), Machine::this());
    let mut sections: Vec<Section> = Vec::new();
    let mut add = |name: &str, unit: &str, records: Vec<Record>| {
        if !sections.iter().any(|section| section.name == name) {
            sections.push(Section {
                name: name.into(),
                unit: unit.into(),
                machine: machine.clone(),
                records: vec![],
            });
        }
        sections.iter_mut().find(|section| section.name == name).unwrap().records.extend(records);
    };
    let mut measure = |case: &Case| match case.isolated {
        true => summarise(case, isolated(case, smoke), smoke),
        false => in_process(case, &mut criterion, smoke),
    };
    let chosen: Vec<&Case> = cases.iter().filter(|case| selected.contains(&case.id())).collect();
    for neighbours in chosen.chunk_by(|a, b| (a.group, &a.input) == (b.group, &b.input)) {
        let mut records: Vec<Record> = neighbours.iter().map(|case| measure(case)).collect();
        let passes = if keep && neighbours[0].group == "tromino" { TROMINO_PASSES } else { 1 };
        for (i, case) in (1..passes).flat_map(|_| neighbours.iter().enumerate()) {
            let again = measure(case);
            if again.value.is_some() && again.value < records[i].value {
                records[i] = again;
            }
        }
        add(neighbours[0].group, "s", records);
    }
    if selected.iter().any(|id| id == QUALITY[0]) {
        add(QUALITY[0], "%", quality::domino_success(if smoke { 5 } else { 1000 }));
    }
    if selected.iter().any(|id| id == QUALITY[1]) {
        add(QUALITY[1], "squares", quality::squares_excess(if smoke { 13 } else { 100 }));
    }
    if keep && !sections.is_empty() {
        sections.iter().for_each(|section| section.save().unwrap());
        println!("\n`cargo run -p bench-report` turns these measurements into charts.");
    }
}

fn limit(case: &Case, smoke: bool) -> Duration {
    if smoke { Duration::from_millis(200) } else { case.limit }
}

fn in_process(case: &Case, criterion: &mut Criterion, smoke: bool) -> Record {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(case.threads).build().unwrap();
    let mut job = (case.prepare)();
    let first = pool.install(|| job(&Limits::none().with_time(limit(case, smoke)), true));
    if smoke || first.failure.is_some() || first.time > QUICK {
        let repeats = if smoke || first.failure.is_some() {
            0
        } else if first.time.as_secs() >= 1 {
            2
        } else {
            4
        };
        let runs = [first]
            .into_iter()
            .chain((0..repeats).map(|_| pool.install(|| job(&Limits::none(), false))));
        return summarise(case, runs.collect(), smoke);
    }
    let started = SystemTime::now() - Duration::from_millis(50);
    let mut group = criterion.benchmark_group(case.group);
    group.sampling_mode(SamplingMode::Flat).bench_function(
        BenchmarkId::new(&case.strategy, &case.input),
        |bencher| {
            bencher.iter_custom(|count| {
                pool.install(|| (0..count).map(|_| job(&Limits::none(), false).time).sum())
            });
        },
    );
    group.finish();
    let folder = bench_report::target().join("criterion").join(case.id());
    let file = folder.join("new/estimates.json");
    let record = Record::new(&case.strategy, &case.input, case.cells);
    if !file.metadata().and_then(|file| file.modified()).is_ok_and(|written| written >= started) {
        return record.with_failure("not saved by criterion");
    }
    let estimates: serde_json::Value =
        serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let seconds = |field: &str| {
        estimates.pointer(&format!("/median/{field}")).and_then(|value| value.as_f64()).unwrap()
            / 1e9
    };
    record.with_value(
        seconds("point_estimate"),
        seconds("confidence_interval/lower_bound"),
        seconds("confidence_interval/upper_bound"),
    )
}

/// Runs the case in a child process, which is killed if a run passes the limit.
fn isolated(case: &Case, smoke: bool) -> Vec<Run> {
    let runs = if case.group == "growth" && !smoke { 5 } else { 1 };
    let mut command = Command::new(env!("CARGO_BIN_EXE_probe"));
    let mut child = command
        .args(["case", &case.id(), &runs.to_string()])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (send, lines) = std::sync::mpsc::channel();
    let output = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || output.lines().try_for_each(|line| send.send(line.unwrap())));
    assert_eq!(lines.recv().as_deref(), Ok("ready"), "{} failed to start", case.id());
    let mut done: Vec<Run> = Vec::new();
    while done.len() < runs {
        // Once one run has finished in time, a slower one or its check is waited for.
        match lines.recv_timeout(limit(case, smoke) * if done.is_empty() { 1 } else { 10 }) {
            Ok(line) => done.push(serde_json::from_str(&line).unwrap()),
            Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => panic!("{} failed", case.id()),
            Err(_) => {
                child.kill().unwrap();
                done = vec![Run {
                    time: limit(case, smoke),
                    failure: Some("timed out".into()),
                    peak_bytes: 0,
                }];
                break;
            }
        }
    }
    child.wait().unwrap();
    done
}

fn summarise(case: &Case, mut runs: Vec<Run>, smoke: bool) -> Record {
    let mut record = Record::new(&case.strategy, &case.input, case.cells);
    record.peak_bytes = case.isolated.then_some(runs[0].peak_bytes);
    if let Some(failure) = runs.iter().find_map(|run| run.failure.clone()) {
        let failure = if failure == "timed out" {
            format!("timed out at {:?}", limit(case, smoke))
        } else {
            failure
        };
        println!("{:55} {failure}", case.id());
        return record.with_failure(&failure);
    }
    runs.sort_by_key(|run| run.time);
    let [low, median, high] = [0, (runs.len() - 1) / 2, runs.len() - 1].map(|i| runs[i].time);
    println!(
        "{:55} time: [{low:.3?} {median:.3?} {high:.3?}], range of {} run(s)",
        case.id(),
        runs.len()
    );
    record.runs = Some(runs.len() as u32);
    record.with_value(median.as_secs_f64(), low.as_secs_f64(), high.as_secs_f64())
}
