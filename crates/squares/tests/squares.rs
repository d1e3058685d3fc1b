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
    let mut misses = 0;
    for (rows, cols) in (1..=100).flat_map(|rows| (1..=rows).map(move |cols| (rows, cols))) {
        let best = checked(rows, cols, cover(rows, cols));
        assert!(best.is_optimal());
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
