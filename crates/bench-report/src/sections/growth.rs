//! Time and memory per cell, as boards grow.

use super::{Part, per_strategy};
use crate::charts::{Axis, LineChart};
use crate::page::{Page, plain};
use crate::results::value_or_failure;
use anyhow::Result;
use bench_report::numbers::number;
use bench_report::{Record, Section};

fn bytes_per_cell(record: &Record) -> Option<f64> {
    record.value.and(record.peak_bytes).map(|bytes| bytes as f64 / record.cells as f64)
}

pub(super) fn time_and_memory(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    let chart = |title, y| LineChart { title, x: Axis::CELLS, y, mark: None };
    let times = per_strategy(section, |record| {
        let cells = record.cells as f64;
        Some((cells, record.value?.map(|time| time / cells)))
    });
    let y = Axis::logarithmic("time per cell", "s");
    page.chart(&format!("{}-time", part.name), chart("Time per cell", y).draw(times)?);

    page.text("Peak heap memory per cell on one thread, with the answer and without the input.");
    let memory =
        per_strategy(section, |record| Some((record.cells as f64, [bytes_per_cell(record)?; 3])));
    let y = Axis::logarithmic("bytes per cell", "");
    page.chart(&format!("{}-memory", part.name), chart("Peak memory per cell", y).draw(memory)?);

    let row = |record: &Record| {
        vec![
            plain(&record.strategy),
            plain(&record.input),
            value_or_failure(record, &section.unit),
            bytes_per_cell(record).map(number).unwrap_or_default(),
        ]
    };
    let mut rows: Vec<_> = section.records.iter().map(row).collect();
    rows.sort_by(|a, b| a[0].cmp(&b[0]));
    page.table(&["work", "input", "time", "bytes per cell"], &rows);
    Ok(())
}
