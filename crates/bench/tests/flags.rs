//! What criterion's flags do to the rounds.

#[allow(dead_code, reason = "the rest of the harness uses the other items")]
#[path = "../benches/harness/flags.rs"]
mod flags;

use clap::Parser;
use flags::Flags;
use std::time::Duration;
use tilewright_bench::rounds::Budget;
use tilewright_bench::workloads;

fn flags(words: &str) -> Result<Flags, clap::Error> {
    Flags::try_parse_from(format!("strategies --bench {words}").split_whitespace())
}

fn budget(words: &str, rounds: Option<usize>) -> Budget {
    let mut case = workloads::find("count/dp/full 6").unwrap();
    case.rounds = rounds;
    flags(words).unwrap().budget(&case)
}

#[test]
fn the_flags_set_the_fewest_and_the_most_rounds() {
    for (words, usual, fixed_at_six) in [
        ("", (3, 18), (6, 6)),
        ("--sample-size 40", (40, 40), (40, 40)),
        ("--quick", (3, 18), (3, 6)),
        ("--test", (0, 0), (0, 0)),
        ("-s before", (10, 18), (10, 10)),
        ("--baseline=before", (10, 18), (10, 10)),
        ("--output-format bencher", (10, 18), (10, 10)),
    ] {
        let rounds = [None, Some(6)].map(|rounds| budget(words, rounds));
        assert_eq!(
            rounds.map(|it| (it.fewest_rounds, it.rounds)),
            [usual, fixed_at_six],
            "{words}"
        );
    }
}

#[test]
fn the_turns_fill_the_measurement_time_and_a_quick_run_goes_by_the_significance_level() {
    let long = budget("--measurement-time 9 --warm-up-time 2", None);
    let seconds = Duration::from_secs;
    assert_eq!((long.turn * long.rounds as u32, long.warm_up), (seconds(9), seconds(2)));
    let precision = |words| budget(words, None).precision;
    assert_eq!(precision("--significance-level 0.01"), None);
    assert_eq!(precision("--quick --significance-level 0.01"), Some(0.01));
}

#[test]
fn a_filter_is_a_pattern_or_a_whole_id() {
    let selected = |words| {
        let flags = flags(words).unwrap();
        ["own/a.b", "own/a-b/c"].map(flags.selection().unwrap())
    };
    assert_eq!(selected("own/a.b"), [true, true]);
    assert_eq!(selected("--exact own/a.b"), [true, false]);
    assert_eq!(selected("c$ --nocapture --include-ignored"), [false, true]);
    assert_eq!(selected("--ignored"), [false, false]);
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    for words in ["--plotting-backend plotters", "--sample-size 5", "--warm-up-time 0", "--fast"] {
        assert!(flags(words).is_err(), "{words}");
    }
}
