//! The table of all results in a section.

use crate::page::{Page, plain};
use bench_report::numbers::quantity;
use bench_report::paired::{noise, noise_text};
use bench_report::{Record, Section};

/// A record's value, or why it has none.
pub(crate) fn value_or_failure(record: &Record, unit: &str) -> String {
    match record.value {
        Some([value, ..]) => quantity(value, unit),
        None => plain(record.failure.as_deref().unwrap_or("")),
    }
}

/// Inputs go down and strategies across. `shown` is the part of `whole` to list.
pub(crate) fn table(page: &mut Page, shown: &Section, whole: &Section) {
    let strategies = shown.strategies();
    let mut rows = Vec::new();
    for input in shown.inputs() {
        let mut row = vec![plain(input)];
        for strategy in &strategies {
            let record = shown.record(strategy, input);
            row.push(record.map(|record| cell(record, shown, whole)).unwrap_or_default());
        }
        row.push(noise_text(noise(whole.on(input))));
        rows.push(row);
    }
    let names: Vec<String> = strategies.iter().map(|name| plain(name)).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    page.table(&[&["input"], &names[..], &["noise"]].concat(), &rows);
}

/// The time, with its ratio to the first in its row. An answer is given only if it is unlike the rest.
fn cell(record: &Record, shown: &Section, whole: &Section) -> String {
    let mut notes = Vec::new();
    let first = shown.on(&record.input).next().filter(|first| first.strategy != record.strategy);
    if let Some(ratio) =
        first.and_then(|first| whole.ratio(&record.strategy, &first.strategy, &record.input))
    {
        notes.push(ratio.to_string());
    }
    let mut answers = shown.on(&record.input).filter_map(|other| other.answer.as_ref());
    if let Some(answer) = record.answer.as_ref().filter(|&own| answers.any(|other| other != own)) {
        notes.push(plain(answer));
    }
    let value = value_or_failure(record, &shown.unit);
    if notes.is_empty() { value } else { format!("{value} ({})", notes.join("; ")) }
}
