//! Two runs side by side.

use crate::page::{Page, describe, plain};
use crate::speed_up::SpeedUps;
use crate::tables::value_or_failure;
use bench_report::numbers::number;
use bench_report::{Record, Section};

/// Two runs agree on a ratio if the larger figure is within this of the smaller.
const AGREEMENT: f64 = 0.1;

/// The speed-ups that open the report, and then each result of `new` beside the same one in `old`.
pub(crate) fn markdown(old: &[Section], new: &[Section]) -> String {
    let earlier =
        |now: &Section| old.iter().find(|it| (&it.name, it.partial) == (&now.name, now.partial));
    let mut page = Page::new("comparison", "Beside the baseline");
    for now in new.iter().filter(|section| section.name == "tromino") {
        if let Some(before) = earlier(now) {
            speed_ups(&mut page, before, now);
        }
    }
    page.text("The times below are not paired, so they also show how the machine has changed.");
    for section in new {
        page.text(&format!("## {}", plain(&section.name)));
        let Some(before) = earlier(section) else {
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

fn speed_ups(page: &mut Page, before: &Section, now: &Section) {
    let [SpeedUps(before), SpeedUps(now)] = [before, now].map(SpeedUps::of_rayon);
    let mut rows = Vec::new();
    for (k, now) in now {
        let Some(&(_, then)) = before.iter().find(|&&(other, _)| other == k) else { continue };
        let apart = (now.median() / then.median()).max(then.median() / now.median()) - 1.0;
        let verdict = if apart <= AGREEMENT { "" } else { ", **more than a tenth**" };
        let apart = format!("{:.1}%{verdict}", 100.0 * apart);
        rows.push(vec![k.to_string(), then.with_interval(), now.with_interval(), apart]);
    }
    page.text("## Sequential against rayon");
    page.table(&["k", "baseline", "now", "apart"], &rows);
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
        then.map_or("absent".into(), |then| value_or_failure(then.value, then, &before.unit)),
        value_or_failure(now.value, now, &before.unit),
        change,
    ]
}
