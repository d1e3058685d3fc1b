//! Time and memory per cell, as boards grow.

use super::per_strategy;
use crate::charts::{Axis, Chart, lines};
use crate::page::{Page, plain};
use crate::tables::value_or_failure;
use anyhow::Result;
use bench_report::numbers::number;
use bench_report::{Record, Section};

pub(super) fn times(title: &str, section: &Section) -> Result<Chart> {
    let times = per_strategy(section, |record| {
        let cells = record.cells as f64;
        Some((cells, record.value?.map(|time| time / cells)))
    });
    lines(
        title,
        (Axis::logarithmic("cells", ""), Axis::logarithmic("time per cell", "s")),
        None,
        times,
    )
}

pub(super) fn memory(page: &mut Page, section: &Section) {
    let row = |record: &Record| {
        let bytes_per_cell = record.peak_bytes.map(|bytes| bytes as f64 / record.cells as f64);
        vec![
            plain(&record.strategy),
            plain(&record.input),
            value_or_failure(record.value, record, &section.unit),
            bytes_per_cell.map(number).unwrap_or_default(),
        ]
    };
    let records = section.strategies().into_iter().flat_map(|strategy| section.of(strategy));
    page.table(&["work", "input", "time", "bytes per cell"], &Vec::from_iter(records.map(row)));
}
