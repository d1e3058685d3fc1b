//! The paired rounds, played by jobs that only say how long they took.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tilewright_bench::rounds::{Budget, Rules, Timings, play};
use tilewright_bench::{Case, Job, Place, Trial, Verdict, jobs, workloads};

/// The strategy of each turn so far.
type Log = Arc<Mutex<Vec<&'static str>>>;

/// Its first turn takes `seconds`, and every turn that anybody has makes the machine 1% slower.
#[derive(Clone)]
struct Pretend {
    name: &'static str,
    seconds: f64,
    verdict: Verdict,
    log: Log,
}

impl Job for Pretend {
    fn trial(&mut self, _: Duration) -> Trial {
        Trial::new(Duration::from_secs_f64(self.seconds), self.verdict.clone())
    }

    fn time(&mut self, runs: u32) -> Duration {
        let mut log = self.log.lock().unwrap();
        let slowdown = 1.01f64.powi(log.len() as i32);
        log.push(self.name);
        Duration::from_secs_f64(self.seconds * slowdown) * runs
    }
}

fn case(log: &Log, name: &'static str, input: &str, seconds: f64, verdict: Verdict) -> Case {
    let job = Pretend { name, seconds, verdict, log: log.clone() };
    Case::new(name, input, 1, move || job.clone())
}

/// Twelve rounds, in six seconds for each case. These jobs are too long to get a warm-up.
const BUDGET: Budget = Budget {
    rounds: 12,
    fewest_rounds: 3,
    time: Duration::from_secs(6),
    turn: Duration::ZERO,
    warm_up: Duration::ZERO,
    precision: None,
    limit: None,
};

fn played_within<'a>(budget: &dyn Fn(&Case) -> Budget, cases: &'a [Case]) -> Vec<Vec<Timings<'a>>> {
    let rules = Rules { budget, start: &|case| (case.prepare)(), progress: &|_, _| () };
    play(&cases.iter().collect::<Vec<_>>(), &rules)
}

fn played(cases: &[Case]) -> Vec<Vec<Timings<'_>>> {
    played_within(&|_| BUDGET, cases)
}

#[test]
fn ratios_hold_while_the_machine_slows_down() {
    let log = Log::default();
    let cases = [("a", "x", 0.25), ("b", "x", 0.5), ("c", "y", 0.25), ("d", "y", 0.25)]
        .map(|(name, input, seconds)| case(&log, name, input, seconds, Verdict::Right));
    let [a, b] = &played(&cases)[0][..] else { panic!("two cases share the input") };
    assert!(a.rounds[11] > 1.5 * a.rounds[0]);
    for round in 0..12 {
        assert!((b.rounds[round] / a.rounds[round] - 2.0).abs() < 0.05);
        assert!((a.again[round] / a.rounds[round] - 1.0).abs() < 0.025);
    }
    assert!(b.again.is_empty());

    let log = log.lock().unwrap();
    let is_on_x = |name: &str| name < "c";
    assert_eq!(log.chunk_by(|a, b| is_on_x(a) == is_on_x(b)).count(), 8, "the visits alternate");
    let on_x: Vec<_> = log.iter().filter(|name| is_on_x(name)).collect();
    assert_eq!(on_x.chunks(3).collect::<HashSet<_>>().len(), 3, "every order occurs");
}

#[test]
fn each_case_plays_the_rounds_that_it_can_afford() {
    let log = Log::default();
    let cases = [
        case(&log, "stuck", "x", 1.0, Verdict::TimedOut),
        case(&log, "quick", "x", 0.25, Verdict::Right),
        case(&log, "slow", "x", 0.875, Verdict::Right),
        case(&log, "slowest", "x", 60.0, Verdict::Right),
        case(&log, "fixed", "x", 1.5, Verdict::Right).for_rounds(48),
        case(&log, "stopped", "x", 1.0, Verdict::Cost { best: Some(9), bound: 8 }),
        case(&log, "unproven", "x", 0.25, Verdict::Unproven { best: 9, bound: 8 }),
    ];
    let budget = |case: &Case| {
        case.rounds.map_or(BUDGET, |rounds| Budget { rounds, fewest_rounds: rounds, ..BUDGET })
    };
    let rounds: Vec<_> =
        played_within(&budget, &cases)[0].iter().map(|it| it.rounds.len()).collect();
    assert_eq!(rounds, [0, 12, 6, 3, 48, 0, 12]);
    let turns = |name| log.lock().unwrap().iter().filter(|&&turn| turn == name).count();
    // The first to finish also plays against itself, and a very long trial counts as a turn.
    assert_eq!(["stuck", "quick", "slow", "slowest", "fixed"].map(turns), [0, 24, 6, 2, 47]);
}

#[test]
fn a_huge_input_is_played_in_one_go_after_the_others() {
    let log = Log::default();
    let huge = Case { is_huge: true, ..case(&log, "huge", "x", 0.25, Verdict::Right) };
    played(&[huge, case(&log, "small", "y", 0.25, Verdict::Right)]);
    assert_eq!(*log.lock().unwrap(), [["small"; 12], ["huge"; 12]].concat());
}

#[test]
fn a_quick_run_stops_a_case_once_its_time_is_steady() {
    let rounds = |precision| {
        let log = Log::default();
        let cases = ["a", "b"].map(|name| case(&log, name, "x", 0.25, Verdict::Right));
        let budget = Budget { precision: Some(precision), ..BUDGET };
        let [a, b] = &played_within(&|_| budget, &cases)[0][..] else { panic!("one contest") };
        assert!(a.rounds.is_sorted() && b.rounds.is_sorted(), "the rounds are played in order");
        [a.rounds.len(), a.again.len(), b.rounds.len()]
    };
    // Each round is about 3% slower than the last.
    assert_eq!(rounds(0.1), [3; 3]);
    assert_eq!(rounds(0.005), [12; 3]);
}

#[test]
fn answers_that_cannot_both_be_right_stop_the_run() {
    let stops = |first: Verdict, second: Verdict| {
        std::panic::catch_unwind(|| {
            let log = Log::default();
            played(&[case(&log, "a", "x", 1.0, first), case(&log, "b", "x", 1.0, second)]);
        })
        .is_err()
    };
    let answer = |text: &str| Verdict::Answer(text.into());
    let cost = |best, bound| Verdict::Cost { best, bound };
    assert!(stops(answer("8"), answer("9")));
    assert!(stops(cost(Some(8), 8), cost(None, 9)));
    assert!(stops(cost(Some(8), 8), Verdict::Unproven { best: 7, bound: 1 }));
    assert!(!stops(answer("8"), answer("8")));
    assert!(!stops(cost(Some(8), 8), cost(Some(12), 3)));
}

#[test]
fn child_processes_answer_and_can_be_killed() {
    let start = |id, place| {
        let case = workloads::find(id).unwrap().at(place);
        jobs::start(&case, Path::new(env!("CARGO_BIN_EXE_probe")))
    };
    for place in [Place::Here, Place::Killable, Place::Fresh] {
        let mut job = start("count/dp/full 6", place);
        assert_eq!(job.trial(Duration::from_secs(60)).verdict, Verdict::Answer("6728".into()));
        assert!(job.time(2) > Duration::ZERO);
    }
    let mut endless = start("shapes/dlx-rs/count pentominoes 6x10", Place::Killable);
    assert_eq!(endless.trial(Duration::from_millis(1)).verdict, Verdict::TimedOut);
}

/// A released id is one that has a stored measurement.
#[test]
fn the_released_ids_still_name_cases() {
    /// The starts of those that were dropped or renamed, and of no others.
    const GONE: [&str; 9] = [
        "growth/check/",
        "growth/read text/",
        "growth/shapes any/tetrominoes ",
        "growth/tromino stamped/",
        "growth/write json/",
        "tromino/parallel t1/k13",
        "tromino/parallel t1/k14",
        "tromino-fresh/fill ",
        "tromino-fresh/stamped ",
    ];
    let ids: Vec<String> = workloads::standard().iter().map(Case::id).collect();
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len());
    let released = include_str!("../../bench-report/tests/version-1.json");
    let released: bench_report::Measurements = serde_json::from_str(released).unwrap();
    let maps = released.sections.iter().find(|it| it.name == "domino-maps").unwrap().inputs();
    let timed = released.sections.iter().filter(|section| section.unit == "s");
    for section in timed.filter(|section| !section.name.starts_with("peers")) {
        for record in &section.records {
            let id = format!("{}/{}/{}", section.name, record.strategy, record.input);
            // Some cases need a second core, or the folder of maps.
            let is_optional = record.strategy.ends_with("t2") || maps.contains(&&*record.input);
            let is_gone = GONE.iter().any(|start| id.starts_with(start));
            assert!(is_optional || ids.contains(&id) != is_gone, "{id}");
        }
    }
}

/// Or the shortest way to the opening chart would leave parts of other groups in the report.
#[test]
fn the_filter_tromino_selects_only_the_tromino_groups() {
    for case in workloads::standard().iter().filter(|case| case.id().contains("tromino")) {
        assert!(case.group.starts_with("tromino"), "{}", case.id());
    }
}

#[test]
fn a_trial_notes_the_method_that_settled_it() {
    let case = workloads::find("shapes-strategies/auto/planted 30, dominoes").unwrap();
    let trial = jobs::start_here(&case).trial(Duration::from_secs(60));
    assert_eq!(trial.method.as_deref(), Some("matching"));
}
