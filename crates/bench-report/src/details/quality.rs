//! How good the quick methods' answers are.

use super::per_strategy;
use crate::charts::{Axis, Chart, lines};
use crate::page::{Page, code};
use anyhow::Result;
use bench_report::Section;

pub(super) fn success(title: &str, section: &Section) -> Result<Chart> {
    let shares =
        per_strategy(section, |record| Some(((record.cells as f64).sqrt(), record.value?)));
    let axes = (Axis::from_zero("side of the board", ""), Axis::from_zero("boards covered", "%"));
    lines(title, axes, None, shares)
}

fn missed(excess: &[u64]) -> usize {
    excess.iter().filter(|&&extra| extra > 0).count()
}

/// Each record is for one longer side, and its series has the excess at each shorter one.
pub(super) fn excess(title: &str, section: &Section) -> Result<Chart> {
    let shares = per_strategy(section, |record| {
        let share = 100.0 * missed(&record.series) as f64 / record.series.len().max(1) as f64;
        Some((record.cells as f64, [share; 3]))
    });
    lines(
        title,
        (Axis::from_zero("longer side", ""), Axis::from_zero("sizes missed", "%")),
        None,
        shares,
    )
}

pub(super) fn misses(page: &mut Page, section: &Section) {
    for strategy in section.strategies() {
        let excess = Vec::from_iter(section.of(strategy).flat_map(|record| record.series.clone()));
        page.text(&format!(
            "{} misses the minimum on {} of these {} sizes, by up to {} squares.",
            code(strategy),
            missed(&excess),
            excess.len(),
            excess.iter().max().unwrap_or(&0)
        ));
    }
}
