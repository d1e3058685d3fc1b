//! All the tromino methods, and how near the best comes to merely filling the buffer.

use super::{Part, by_area, find, per_strategy};
use crate::charts::{Axis, LineChart};
use crate::{page::Page, results};
use anyhow::Result;
use bench_report::{Record, Section};

/// The k of a record's 2^k board.
pub(super) fn k_of(record: &Record) -> u32 {
    record.cells.max(1).ilog(4)
}

/// The section `tromino`, and after it the sizes of the slower set, if that ran on such a machine.
pub(super) fn with_large_boards(sections: &[Section]) -> Option<Section> {
    let mut all = find(sections, "tromino")?.clone();
    all.records.extend(large_boards(sections).into_iter().flat_map(|large| large.records.clone()));
    Some(all)
}

pub(super) fn large_boards(sections: &[Section]) -> Option<&Section> {
    let (usual, large) = (find(sections, "tromino")?, find(sections, "large-tromino")?);
    let is_alike =
        (&usual.machine.cpu, usual.machine.cores) == (&large.machine.cpu, large.machine.cores);
    is_alike.then_some(large)
}

pub(super) fn methods(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    let chart = LineChart { title: "Time against size", x: Axis::CELLS, y: Axis::TIME, mark: None };
    page.chart(part.name, chart.draw(by_area(section))?);
    results::table(page, section, section);

    let over_fill = per_strategy(section, |record| {
        let fill = format!("fill{}", record.strategy.strip_prefix("stamped")?);
        Some((k_of(record).into(), section.ratio(&record.strategy, &fill, &record.input)?.value))
    });
    let (title, y) = ("Distance from the fill limit", Axis::from_zero("time against fill", "×"));
    let chart = LineChart { title, x: Axis::whole("k"), y, mark: Some(1.0) };
    page.chart("tromino-fill", chart.draw(over_fill)?);
    page.text(
        "The time of `stamped` over that of `slice::fill` on as many threads. It can be below 1, \
         since from k = 12 it writes past the cache.",
    );
    Ok(())
}
