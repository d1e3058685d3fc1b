//! The tromino methods, and what threads bring to them.

use super::per_strategy;
use crate::charts::{Axis, Chart, Line, lines};
use crate::page::Page;
use crate::speed_up::{SpeedUps, k_of, on_all_cores};
use anyhow::Result;
use bench_report::paired::{Ratio, noise_text};
use bench_report::{Record, Section};

pub(super) fn speed_ups(page: &mut Page, section: &Section) {
    let row = |&(k, speed_up): &(u32, Ratio)| {
        let efficiency =
            format!("{:.0}%", 100.0 * speed_up.median() / section.machine.cores as f64);
        vec![k.to_string(), speed_up.with_interval(), efficiency, noise_text(speed_up.noise)]
    };
    let rows = Vec::from_iter(SpeedUps::of_rayon(section).0.iter().map(row));
    page.table(&["k", "speed-up on all cores", "efficiency", "noise"], &rows);
}

/// Of `parallel`, only the line on all cores is drawn, since a large machine has many.
pub(super) fn times(section: &Section) -> Result<Chart> {
    let parallel = on_all_cores(section, "parallel");
    let times = per_strategy(section, |record| {
        let per_cell = section.paced(record)?.map(|time| time / record.cells as f64);
        let is_shown = record.strategy == parallel || !record.strategy.starts_with("parallel");
        is_shown.then_some((k_of(record).into(), per_cell))
    });
    let axes = (Axis::whole_numbers("k"), Axis::logarithmic("time per cell", "s"));
    lines("All the methods", axes, None, times)
}

pub(super) fn break_even(title: &str, section: &Section) -> Result<Chart> {
    let [awake, asleep] = SpeedUps::of_splitting(section);
    let axes = (Axis::whole_numbers("k"), Axis::from_zero("speed-up", "×"));
    lines(title, axes, Some(1.0), [awake.line("threads awake"), asleep.line("threads asleep")])
}

pub(super) fn cut_off(title: &str, section: &Section) -> Result<Chart> {
    let point = |record: &Record| {
        let Ratio { value, .. } = section.ratio("recursive", &record.strategy, &record.input)?;
        Some((record.strategy.strip_prefix("cut-off ")?.parse().ok()?, value))
    };
    let line = |sequential: &Record| Line {
        name: format!("k = {}", k_of(sequential)),
        points: section.on(&sequential.input).filter_map(point).collect(),
    };
    let axes = (Axis::whole_numbers("cut-off"), Axis::from_zero("speed-up", "×"));
    lines(title, axes, Some(1.0), section.of("recursive").map(line))
}
