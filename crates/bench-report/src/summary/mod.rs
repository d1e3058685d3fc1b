//! The report's first page: the findings, each with a link to its detail.

mod methods;
mod rayon;

use crate::details::OWN;
use crate::page::Page;
use crate::peers;
use anyhow::Result;
use bench_report::Section;

/// `details` are the other pages.
pub(crate) fn page(sections: &[Section], details: &[Page]) -> Result<Page> {
    let mut page = Page::new("README", "Benchmark results");
    page.text(
        "`cargo run -p bench-report` works out this page from `measurements.json`. Ratios come from \
         [paired rounds](../docs/benchmarks.md#method), and bars and brackets are 95% intervals, \
         or with under six rounds, ranges.",
    );
    rayon::write(&mut page, sections)?;
    if details.iter().any(|detail| detail.name == OWN) {
        methods::on_own_boards(&mut page, sections);
    }
    methods::write(&mut page, sections)?;
    if let Some(headlines) = peers::headlines(sections) {
        page.text("## Beside other programs");
        page.measured(peers::compared(sections));
        page.text(&headlines);
        page.text(&peers::losses(sections));
    }
    let link = |detail: &Page| format!("[{}]({}.md)", detail.name.replace('-', " "), detail.name);
    let links = Vec::from_iter(details.iter().map(link));
    page.text(&format!("**Every figure:** {}.", links.join(", ")));
    Ok(page)
}
