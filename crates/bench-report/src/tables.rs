//! All the results of a section, as a table.

use crate::page::{Page, code, plain};
use bench_report::numbers::{quantity, whole};
use bench_report::paired::{noise, noise_text};
use bench_report::{Record, Section};

/// A value, or why `record` has none.
pub(crate) fn value_or_failure(value: Option<[f64; 3]>, record: &Record, unit: &str) -> String {
    match value {
        Some([value, ..]) => quantity(value, unit),
        None => plain(record.failure.as_deref().unwrap_or("")),
    }
}

/// Inputs go down and strategies across.
pub(crate) fn grid(page: &mut Page, section: &Section) {
    grid_with_bold(page, section, |_| false);
}

/// A [`grid`] of the rivals for each job. The quickest way to the best answer is in bold.
pub(crate) fn rivals(page: &mut Page, section: &Section) {
    for stops_early in [false, true] {
        let job = section.only(|record| section.stops_early(record) == stops_early);
        if job.records.is_empty() {
            continue;
        }
        if stops_early {
            page.text("Where there is no cover, these only show that, and find no partial one:");
        }
        let wins =
            |it: &Record| job.winner(&it.input).is_some_and(|best| best.strategy == it.strategy);
        grid_with_bold(page, &job, wins);
    }
}

fn grid_with_bold(page: &mut Page, section: &Section, is_bold: impl Fn(&Record) -> bool) {
    let strategies = section.strategies();
    let has_noise = section.records.iter().any(|record| !record.again.is_empty());
    let mut rows = Vec::new();
    for input in section.inputs() {
        let cell = |strategy: &&str| {
            let record = section.record(strategy, input);
            record.map(|record| cell(section, record, is_bold(record))).unwrap_or_default()
        };
        let noise = has_noise.then(|| noise_text(noise(section.on(input))));
        let cells = strategies.iter().map(cell);
        rows.push([plain(input)].into_iter().chain(cells).chain(noise).collect());
    }
    let mut header = vec!["input".to_owned()];
    header.extend(strategies.iter().map(|name| plain(name)));
    header.extend(has_noise.then(|| "noise".into()));
    page.table(&header, &rows);
}

/// A row for each record, where the inputs have few strategies in common.
pub(crate) fn list(page: &mut Page, section: &Section) {
    let row = |record: &Record| {
        vec![plain(&record.input), plain(&record.strategy), cell(section, record, false)]
    };
    page.table(&["input", "method", "result"], &Vec::from_iter(section.records.iter().map(row)));
}

/// The time, then its ratio to the first on its input, and then whatever else sets it apart.
fn cell(section: &Section, record: &Record, is_bold: bool) -> String {
    let Record { strategy, input, .. } = record;
    let reference = section.reference(input).filter(|first| first.strategy != *strategy);
    let ratio = reference.and_then(|first| section.ratio(strategy, &first.strategy, input));
    let is_unlike = |answer: &&String| {
        section.on(input).filter_map(|other| other.answer.as_ref()).any(|other| other != *answer)
    };
    let notes = [
        ratio.map(|ratio| ratio.to_string()),
        record.answer.as_ref().filter(is_unlike).map(|answer| plain(answer)),
        cost(section, record),
        record.method.as_deref().map(|method| format!("by {}", code(method))),
    ];
    let notes = Vec::from_iter(notes.into_iter().flatten());
    let value = value_or_failure(section.paced(record), record, &section.unit);
    let value = if is_bold { format!("**{value}**") } else { value };
    if notes.is_empty() { value } else { format!("{value} ({})", notes.join("; ")) }
}

/// A lower bound matters only where nobody has proven the minimum.
fn cost(section: &Section, record: &Record) -> Option<String> {
    let (cost, bound) = (whole(record.cost?), whole(record.bound?));
    let is_proven = section.on(&record.input).any(|it| it.cost.is_some() && it.cost == it.bound);
    Some(if is_proven { format!("best {cost}") } else { format!("best {cost}, bound {bound}") })
}
