//! How good the quick methods' answers are.

use super::{Part, by_area};
use crate::charts::{Axis, LineChart, excess};
use crate::page::{Page, plain};
use anyhow::Result;
use bench_report::Section;

pub(super) fn domino_success(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    let y = Axis::from_zero("boards covered", "%");
    let chart = LineChart { title: part.title, x: Axis::CELLS, y, mark: None };
    page.chart(part.name, chart.draw(by_area(section))?);
    Ok(())
}

pub(super) fn squares_excess(page: &mut Page, _: &Part, section: &Section) -> Result<()> {
    for strategy in ["greedy", "dp"] {
        let section = section.only(|record| record.strategy == strategy);
        let title = format!("Where {strategy} misses the minimum");
        page.chart(&format!("squares-{strategy}"), excess(&title, &section)?);
        let extras = || section.records.iter().flat_map(|record| &record.series);
        page.text(&format!(
            "`{strategy}` misses the minimum on {} of these {} sizes, by up to {} squares.",
            extras().filter(|&&extra| extra > 0).count(),
            extras().count(),
            extras().max().unwrap_or(&0)
        ));
    }
    Ok(())
}

/// The best cost and the bound of each case.
pub(super) fn reached(page: &mut Page, _: &Part, section: &Section) -> Result<()> {
    let row = |record: &bench_report::Record| {
        let time = record.value.map(|_| crate::results::value_or_failure(record, &section.unit));
        let answer = record.answer.as_deref().unwrap_or_default();
        vec![plain(&record.input), plain(&record.strategy), plain(answer), time.unwrap_or_default()]
    };
    let rows: Vec<_> = section.records.iter().map(row).collect();
    page.table(&["input", "method", "result", "time"], &rows);
    Ok(())
}
