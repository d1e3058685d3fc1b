//! Medians, ratios and how they are written.

mod common;

use bench_report::Record;
use bench_report::numbers::{number, quantity};
use bench_report::paired::median;
use common::{section, timed};

/// The ranks are those in tables of the sign test.
#[test]
fn the_interval_of_a_median_has_the_known_ranks() {
    for (count, low) in [(3, 1), (6, 1), (8, 1), (9, 2), (12, 3), (20, 6), (48, 17), (100, 40)] {
        let values: Vec<f64> = (1..=count).rev().map(f64::from).collect();
        let expected = [f64::from(count + 1) / 2.0, low.into(), (count + 1 - low).into()];
        assert_eq!(median(&values), Some(expected), "{count} values");
    }
    assert_eq!(median(&[]), None);
    assert_eq!(median(&(1..=5000).map(f64::from).collect::<Vec<_>>()).unwrap()[1], 2431.0);
}

#[test]
fn a_ratio_comes_from_the_rounds_that_both_played() {
    // The machine is ten times as slow in the later rounds, which only the quick one plays.
    let quick = timed("quick", "a", &[1.0, 2.0, 1.0, 10.0, 10.0, 10.0, 10.0]);
    let both = section("s", vec![quick, timed("slow", "a", &[3.0, 6.0, 3.0])]);
    assert_eq!(both.ratio("slow", "quick", "a").unwrap().value, [3.0; 3]);
}

#[test]
fn a_difference_within_the_noise_is_a_tie() {
    let twin = Record::new("first", "a", 1).with_rounds(&[1.0; 3], &[0.95, 1.0, 1.1]);
    let others = [("near", [1.08; 3]), ("far", [1.2; 3]), ("unsteady", [0.9, 1.5, 1.6])];
    let others = others.map(|(name, rounds)| timed(name, "a", &rounds));
    let all = section("s", [&[twin], &others[..]].concat());
    let text = |slow, fast| all.ratio(slow, fast, "a").unwrap().to_string();
    assert_eq!(text("near", "first"), "1.08×, a tie");
    assert_eq!(text("first", "near"), "0.926×, a tie");
    assert_eq!(text("far", "first"), "1.20×");
    assert_eq!(text("unsteady", "first"), "1.50×, unclear");
}

#[test]
fn numbers_have_three_digits_and_fitting_units() {
    assert_eq!(
        [0.01234, 1.0, 12.34, 999.0, 322079.0].map(number),
        ["0.0123", "1.00", "12.3", "999", "322,079"]
    );
    assert_eq!(
        [0.9999, 0.0012, 3e-10].map(|time| quantity(time, "s")),
        ["1 s", "1.2 ms", "300 ps"]
    );
}
