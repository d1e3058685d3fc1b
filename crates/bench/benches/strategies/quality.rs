//! How good the quick methods' answers are. These are counts, not timings.

use bench_report::Record;
use tilewright_bench::boards::board;
use tilewright_core::{Limits, Rect};
use tilewright_domino_greedy::{bricks, greedy};

/// The share of boards, all of which have a cover, that each quick method covers.
pub(crate) fn domino_success(boards: u64) -> Vec<Record> {
    let mut records = Vec::new();
    for (name, method) in [("greedy", greedy as fn(&_) -> _), ("bricks", bricks)] {
        for side in [4, 6, 8, 12, 16, 24, 32, 48, 64] {
            let covered = (0..boards)
                .filter(|&seed| method(&board("planted", side, seed)).unwrap().is_covered())
                .count();
            // Wilson's 95% interval.
            let (n, share, z) = (boards as f64, covered as f64 / boards as f64, 1.96f64);
            let spread = z * (share * (1.0 - share) / n + (z / n / 2.0).powi(2)).sqrt();
            let [low, high] = [-spread, spread]
                .map(|spread| (share + z * z / n / 2.0 + spread) / (1.0 + z * z / n));
            let record = Record::new(name, &format!("planted {side}"), u64::from(side * side));
            records.push(record.with_value(100.0 * share, 100.0 * low, 100.0 * high));
        }
    }
    records
}

/// For each longer side up to `longest`, how many squares too many each method uses at each
/// shorter side.
pub(crate) fn squares_excess(longest: u32) -> Vec<Record> {
    let table = tilewright_squares::Table::new(longest, longest, &Limits::none()).unwrap();
    let mut records = Vec::new();
    for rows in 1..=longest {
        let mut pair =
            ["greedy", "dp"].map(|name| Record::new(name, &rows.to_string(), rows.into()));
        for cols in Rect::new(0, 1, 1, rows).cells().map(|cell| cell.col) {
            let fewest = tilewright_squares::cover(rows, cols).unwrap();
            assert!(fewest.is_optimal());
            pair[0]
                .series
                .push(tilewright_squares::greedy(rows, cols).unwrap().count() - fewest.count());
            pair[1].series.push(table.count(rows, cols).unwrap() - fewest.count());
        }
        records.extend(pair);
    }
    records
}
