//! The domino methods, with a chart for each job.
//!
//! On a board that has a cover, all methods do the same job. On one that has none, the matchers go
//! on to the largest partial cover, and the others stop at the first sign that there is no cover.

use super::{Part, times};
use crate::charts::{Axis, dots};
use crate::{page::Page, results};
use anyhow::Result;
use bench_report::{Record, Section};

pub(super) fn by_job(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    if section.records.iter().all(|record| record.task.is_none()) {
        return times(page, part, section);
    }
    let has_cover =
        |record: &Record| section.on(&record.input).any(|it| it.answer.as_deref() == Some("cover"));
    let is_matcher = |record: &Record| record.task.as_deref() == Some("largest partial cover");
    let jobs = [
        ("", "Finding a cover, on boards that have one", section.only(has_cover)),
        (
            "-partial",
            "The largest partial cover, on boards that have no cover",
            section.only(|record| !has_cover(record) && is_matcher(record)),
        ),
        (
            "-none",
            "Only showing that there is no cover",
            section.only(|record| !has_cover(record) && !is_matcher(record)),
        ),
    ];
    for (suffix, title, shown) in jobs.iter().filter(|(_, _, shown)| !shown.records.is_empty()) {
        page.chart(&format!("{}{suffix}", part.name), dots(title, Axis::TIME, shown)?);
        results::table(page, shown, section);
    }
    Ok(())
}
