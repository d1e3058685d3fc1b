//! Two runs side by side.

use crate::opening::COMPARISONS;
use crate::page::{Page, describe, plain};
use crate::results::value_or_failure;
use bench_report::numbers::number;
use bench_report::{Record, Section};

/// Two runs agree on a ratio if the larger figure is within this of the smaller.
const AGREEMENT: f64 = 0.1;

/// The opening table's ratios, and then each result of `new` beside the same one in `old`.
pub(crate) fn markdown(old: &[Section], new: &[Section]) -> String {
    let mut page = Page::default();
    opening(&mut page, old, new);
    for section in new {
        page.text(&format!("## {}", plain(&section.name)));
        let Some(before) = old.iter().find(|before| before.name == section.name) else {
            page.text("Not in the baseline.");
            continue;
        };
        page.text(&format!("Baseline: {}.", describe(&before.machine)));
        page.text(&format!("Now: {}.", describe(&section.machine)));
        let values = section.records.iter().filter(|record| record.series.is_empty());
        let rows: Vec<_> = values.map(|now| row(before, now)).collect();
        page.table(&["strategy", "input", "baseline", "now", "now / baseline"], &rows);
    }
    page.markdown
}

fn opening(page: &mut Page, old: &[Section], new: &[Section]) {
    let mut rows = Vec::new();
    for comparison in COMPARISONS {
        let Some((then, now)) = comparison.ratio(old).zip(comparison.ratio(new)) else { continue };
        let apart = (now.median() / then.median()).max(then.median() / now.median()) - 1.0;
        let verdict = if apart <= AGREEMENT { "" } else { ", **more than a tenth**" };
        let apart = format!("{:.1}%{verdict}", 100.0 * apart);
        rows.push(vec![
            comparison.problem.into(),
            then.with_interval(),
            now.with_interval(),
            apart,
        ]);
    }
    page.text("## The opening table");
    page.table(&["problem", "baseline", "now", "apart"], &rows);
    page.text("The times below are not paired, so they also show how the machine has changed.");
}

fn row(before: &Section, now: &Record) -> Vec<String> {
    let then = before.record(&now.strategy, &now.input);
    let change = match (then.and_then(|then| then.value), now.value) {
        (Some([old, old_low, old_high]), Some([new, low, high])) if old > 0.0 => {
            let overlap = low <= old_high && old_low <= high;
            format!("{}×{}", number(new / old), if overlap { " (intervals overlap)" } else { "" })
        }
        _ => String::new(),
    };
    vec![
        plain(&now.strategy),
        plain(&now.input),
        then.map_or("absent".into(), |then| value_or_failure(then, &before.unit)),
        value_or_failure(now, &before.unit),
        change,
    ]
}
