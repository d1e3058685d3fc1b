//! What the report says about each group of measurements. Every figure is worked out from them.

mod domino;
mod growth;
mod peers;
mod plan;
mod quality;
mod rayon;
mod threads;
mod tromino;

use crate::charts::{Axis, Line, dots};
use crate::opening::COMPARISONS;
use crate::page::{Page, plain};
use crate::{headlines, results};
use anyhow::Result;
use bench_report::paired::noise_text;
use bench_report::{Record, Section};
use plan::{PLAN, Part};

const HOW_TO_READ: &str = "\
    `cargo run -p bench-report` writes this page from `measurements.json`, and `docs/benchmarks.md` \
    gives the method. Strategies take turns in rounds. A time is the median of its rounds, and a \
    ratio the median of the rounds' ratios. Bars and brackets are 95% intervals, or for slow cases \
    with under six rounds, the range. The noise is how far one strategy strayed from itself, and a \
    ratio within it is a tie; one whose interval holds 1 is unclear. In the tables, a time is \
    followed by its ratio to the first in its row. A cross at the right of a chart means no answer, and the table says why.";

/// The whole report.
pub(crate) fn report(sections: &[Section]) -> Result<Page> {
    let mut page = Page::default();
    page.text("# Benchmark results");
    opening_table(&mut page, sections);
    page.text(HOW_TO_READ);
    if let Some(headlines) = headlines::markdown(sections) {
        page.text("## Beside other programs");
        page.text(&headlines);
    }
    let with_large = tromino::with_large_boards(sections);
    if let Some(tromino) = &with_large {
        rayon::speed_up(&mut page, tromino, tromino::large_boards(sections))?;
    }
    for part in &PLAN {
        let section =
            if part.name == "tromino" { with_large.as_ref() } else { find(sections, part.name) };
        if let Some(section) = section {
            page.heading(part.title, section);
            page.text(part.introduction);
            (part.write)(&mut page, part, section)?;
        }
    }
    Ok(page)
}

fn find<'a>(sections: &'a [Section], name: &str) -> Option<&'a Section> {
    sections.iter().find(|section| section.name == name)
}

/// A row whose measurements are missing is left out.
fn opening_table(page: &mut Page, sections: &[Section]) {
    let mut rows = Vec::new();
    for comparison in COMPARISONS {
        let Some(ratio) = comparison.ratio(sections) else { continue };
        rows.push(vec![
            comparison.problem.into(),
            comparison.claim.replace("{}", &format!("**{ratio}**")),
            comparison.input.into(),
            ratio.interval(),
            noise_text(ratio.noise),
        ]);
    }
    page.table(&["problem", "finding", "on", "interval", "noise"], &rows);
    page.text("In every row but the first, both sides have one thread. These inputs are small, so that the \
         ratios hold still; the sections below show how they change with the board.");
}

/// The usual part: a chart of the times, and their table.
fn times(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    page.chart(part.name, dots(part.title, Axis::TIME, section)?);
    results::table(page, section, section);
    Ok(())
}

/// A line for each strategy, through the points that `point` gives.
fn per_strategy(
    section: &Section,
    point: impl Fn(&Record) -> Option<(f64, [f64; 3])>,
) -> Vec<Line> {
    let line = |name: &str| {
        let records = section.records.iter().filter(|record| record.strategy == name);
        Line { name: name.into(), points: records.filter_map(&point).collect() }
    };
    section.strategies().into_iter().map(line).collect()
}

/// A line for each strategy, of its values against the area.
fn by_area(section: &Section) -> Vec<Line> {
    per_strategy(section, |record| Some((record.cells as f64, record.value?)))
}

fn instructions(page: &mut Page, part: &Part, section: &Section) -> Result<()> {
    let mut rows = section.clone();
    for record in &mut rows.records {
        record.input = format!("{}, {}", record.strategy, record.input);
        record.strategy = "instructions".into();
    }
    page.chart(part.name, dots(part.title, Axis::logarithmic("instructions", ""), &rows)?);
    Ok(())
}

/// `names` in a sentence.
fn listed(names: &[&str]) -> String {
    names.iter().map(|name| plain(name)).collect::<Vec<_>>().join(", ")
}
