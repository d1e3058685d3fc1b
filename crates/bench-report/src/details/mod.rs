//! The pages of detail. Every section of the measurements is on one of them.

mod growth;
mod plan;
mod quality;
mod threads;
mod tromino;

pub(crate) use plan::OWN;

use crate::charts::Line;
use crate::page::{Page, plain};
use crate::{find, tables};
use anyhow::Result;
use bench_report::{Record, Section};
use plan::{PAGES, Part, parts_of, title_of};

/// The page of the sections that no other page has.
const OTHER: &str = "other";

const HOW_TO_READ: &str = "\
    [The findings](README.md) · [how things are measured](../docs/benchmarks.md#method) · \
    [the boards](../docs/benchmarks.md#boards) · [the methods](../docs/methods.md)\n\n\
    A time is followed by its ratio to the first in its row, and among rivals the quickest way to the \
    best answer is in bold. The noise is how far the first strayed from itself: a ratio within that is a tie, and \
    one whose interval holds 1 is unclear. \"Best\" is the number or the cost of the pieces.";

pub(crate) fn page_names() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|&(name, _)| name).chain([OTHER])
}

/// The page that has the section of this name.
pub(crate) fn page_of(section: &str) -> &'static str {
    let found = PAGES.iter().find(|(_, text)| parts_of(text).any(|part| part.name == section));
    found.map_or(OTHER, |&(name, _)| name)
}

/// The sections on the user's boards, with their titles.
pub(crate) fn own_parts(sections: &[Section]) -> impl Iterator<Item = (&str, &Section)> {
    let own = PAGES.iter().filter(|&&(name, _)| name == OWN);
    own.flat_map(|(_, text)| measured(text, sections)).map(|(part, section)| (part.title, section))
}

fn measured<'a>(text: &'static str, sections: &'a [Section]) -> Vec<(Part, &'a Section)> {
    parts_of(text).filter_map(|part| find(sections, part.name).map(|it| (part, it))).collect()
}

/// The pages for which there are measurements.
pub(crate) fn pages(sections: &[Section]) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for (name, text) in PAGES {
        let parts = measured(text, sections);
        if parts.is_empty() {
            continue;
        }
        let mut page = Page::new(name, title_of(text));
        page.text(HOW_TO_READ);
        for (part, section) in parts {
            page.text(&format!("## {}", part.title));
            page.measured([section]);
            page.text(&Vec::from_iter(part.text.lines()).join(" "));
            part.show(&mut page, section)?;
        }
        pages.push(page);
    }
    pages.extend(other(sections));
    Ok(pages)
}

fn other(sections: &[Section]) -> Option<Page> {
    let is_shown = |section: &Section| {
        let chosen = find(sections, &section.name);
        page_of(&section.name) != OTHER && chosen.is_some_and(|it| it.partial == section.partial)
    };
    let mut rest = sections.iter().filter(|section| !is_shown(section)).peekable();
    rest.peek()?;
    let mut page = Page::new(OTHER, "Other measurements");
    page.text(HOW_TO_READ);
    for section in rest {
        let which = if section.partial { ", as far as a filter chose" } else { "" };
        page.text(&format!("## {}{which}", plain(&section.name)));
        page.measured([section]);
        tables::list(&mut page, section);
    }
    Some(page)
}

/// A line for each strategy, through the points that `point` gives.
fn per_strategy(
    section: &Section,
    point: impl Fn(&Record) -> Option<(f64, [f64; 3])>,
) -> Vec<Line> {
    let line = |name: &str| Line {
        name: name.into(),
        points: section.of(name).filter_map(&point).collect(),
    };
    section.strategies().into_iter().map(line).collect()
}
