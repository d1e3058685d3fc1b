//! The methods agree with known answers, with each other and with the checker.

use std::time::Duration;
use tilewright_squares::*;

fn checked(rows: u32, cols: u32, found: Result<Minimum, Error>) -> Minimum {
    let found = found.unwrap();
    check::full_rectangle(rows, cols, found.tiling().pieces(), check::Rule::Square).unwrap();
    assert!(found.lower_bound() <= found.count());
    found
}

#[test]
fn known_sizes() {
    for (rows, cols, counts) in
        [(0, 7, [0, 0, 0]), (4, 4, [1, 1, 1]), (6, 5, [6, 5, 5]), (11, 13, [8, 8, 6])]
    {
        let found = [greedy(rows, cols), dp(rows, cols, &Limits::none()), cover(rows, cols)];
        assert_eq!(found.map(|found| checked(rows, cols, found).count()), counts);
    }
    for (rows, cols, fewest) in [
        (19, 17, 9),
        (31, 29, 8),
        (112, 53, 11),
        (59, 53, 11),
        (173, 150, 12),
        (1_000_000, 3, 333_336),
    ] {
        let found = checked(rows, cols, cover(rows, cols));
        assert_eq!((found.count(), found.is_optimal()), (fewest, true));
    }
}

#[test]
fn straight_cuts_miss_the_minimum_on_1019_sizes_up_to_100() {
    let table = Table::new(100, 100, &Limits::none()).unwrap();
    let (minima, mut misses) = (Minima::new(100, &Limits::none()).unwrap(), 0);
    for (rows, cols) in (1..=100).flat_map(|rows| (1..=rows).map(move |cols| (rows, cols))) {
        let best = checked(rows, cols, cover(rows, cols));
        assert!(best.is_optimal());
        let listed = checked(cols, rows, minima.cover(cols, rows));
        assert_eq!((listed.count(), listed.is_optimal()), (best.count(), true), "{rows}x{cols}");
        let [cuts, euclid] =
            [table.cover(rows, cols), greedy(rows, cols)].map(|found| checked(rows, cols, found));
        assert!(
            cuts.lower_bound() <= best.count()
                && best.count() <= cuts.count()
                && cuts.count() <= euclid.count()
        );
        misses += usize::from(best.count() < cuts.count());
    }
    assert_eq!(misses, 1019);
}

#[test]
fn networks_agree_with_the_skyline_search() {
    let squat = (1..=30).flat_map(|rows| (1..=30).map(move |cols| (rows, cols)));
    let thin = (5..=13).flat_map(|rows| (31..=58).step_by(3).map(move |cols| (rows, cols)));
    for (rows, cols) in squat.chain(thin) {
        let plain = checked(rows, cols, skyline(rows, cols, &Limits::none()));
        assert!(plain.is_optimal());
        assert_eq!(checked(rows, cols, cover(rows, cols)).count(), plain.count(), "{rows}x{cols}");
    }
}

#[test]
fn a_limit_leaves_a_valid_cover_and_an_honest_bound() {
    let none = Limits::none().with_time(Duration::ZERO);
    for (rows, cols) in [(173, 150), (1_000_003, 999_983), (u32::MAX, u32::MAX - 1)] {
        let found = checked(rows, cols, exact(rows, cols, &none));
        assert!(!found.is_optimal() && found.count() < 100);
        assert_eq!(found.stop(), Some(Stop::TimeLimit));
    }
}

#[test]
fn jobs_past_the_limits_are_refused() {
    assert!(matches!(cover(u32::MAX, 2), Err(Error::TooLarge { .. })));
    assert!(matches!(greedy(u32::MAX, u32::MAX - 1), Err(Error::TooLarge { .. })));
    assert!(matches!(dp(60_000, 60_000, &Limits::none()), Err(Error::TooLarge { .. })));
    assert!(Table::new(5, 9, &Limits::none()).unwrap().cover(6, 6).is_err());
}

#[test]
fn the_table_to_388_agrees_with_single_sizes() {
    let minima = Minima::new(388, &Limits::none()).unwrap();
    // Multiples of two primes, which scatter over the table.
    for (rows, cols) in (1..60).map(|i| (1 + i * 7919 % 388, 1 + i * i * 104_729 % 388)) {
        let listed = checked(rows, cols, minima.cover(rows, cols));
        assert_eq!(
            (listed.count(), listed.is_optimal()),
            (cover(rows, cols).unwrap().count(), true)
        );
    }
    assert!(minima.cover(389, 1).is_err() && Minima::new(u32::MAX, &Limits::none()).is_err());
}

#[test]
fn a_table_that_is_cut_short_has_true_bounds() {
    let whole = Minima::new(40, &Limits::none()).unwrap();
    for reports in 0..12 {
        let (cancel, left) = (Cancel::new(), std::sync::atomic::AtomicI32::new(reports));
        let limits = Limits::none().with_cancel(cancel.clone()).with_progress(move |_, _| {
            if left.fetch_sub(1, std::sync::atomic::Ordering::Relaxed) == 0 {
                cancel.cancel();
            }
        });
        let part = Minima::new(40, &limits).unwrap();
        assert!(reports > 5 || part.stop() == Some(Stop::Cancelled));
        for Cell { row, col } in Rect::new(0, 0, 41, 41).cells() {
            let (found, fewest) =
                (checked(row, col, part.cover(row, col)), whole.cover(row, col).unwrap());
            assert!((found.lower_bound()..=found.count()).contains(&fewest.count()), "{row}x{col}");
        }
    }
}
