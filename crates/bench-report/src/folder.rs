//! The report's files: a page for each problem, its charts, and all of it as one HTML page.

use crate::details;
use crate::page::{Page, charts_in};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use std::fs;
use std::io;
use std::path::Path;

const HEAD: &str = r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Tilewright benchmarks</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; color: #1b1d21; background: #fff }
section + section { margin-top: 5rem; border-top: 1px solid #ccc }
svg { max-width: 100%; height: auto }
table { border-collapse: collapse; font-size: .85rem; display: block; overflow-x: auto; margin: 1rem 0 }
td, th { border: 1px solid #ccc; padding: .2rem .5rem; text-align: left }
</style>
"#;

pub(crate) fn write(pages: &[Page], folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("charts"))?;
    remove_last_report(folder)?;
    for page in pages {
        fs::write(folder.join(format!("{}.md", page.name)), &page.markdown)?;
        for (file, svg) in &page.charts {
            fs::write(folder.join(file), svg)?;
        }
    }
    let sections = String::from_iter(pages.iter().map(as_html));
    fs::write(folder.join("report.html"), format!("{HEAD}{sections}</html>\n"))
}

/// It may have had other pages and charts. Files that it did not show stay.
fn remove_last_report(folder: &Path) -> io::Result<()> {
    let read = |file: &str| fs::read_to_string(folder.join(file)).unwrap_or_default();
    let summary = read("README.md");
    let mut files = Vec::from_iter(charts_in(&summary).map(String::from));
    for page in details::page_names().map(|name| format!("{name}.md")) {
        if summary.contains(&format!("]({page})")) {
            files.extend(charts_in(&read(&page)).map(String::from));
            files.push(page);
        }
    }
    let paths = files.iter().map(|file| folder.join(file));
    paths.filter(|path| path.exists()).try_for_each(fs::remove_file)
}

/// The page with its charts inside it, and with its links to other pages as links within the file.
fn as_html(page: &Page) -> String {
    let mut events = Parser::new_ext(&page.markdown, Options::ENABLE_TABLES);
    let mut changed = Vec::new();
    while let Some(mut event) = events.next() {
        match &mut event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                let chart = page.charts.iter().find(|(file, _)| **file == **dest_url);
                event = Event::Html(chart.map_or("", |(_, svg)| svg).into());
                // What follows is the picture's title, which it shows itself.
                events.find(|event| *event == Event::End(TagEnd::Image));
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains('/') => {
                *dest_url = format!("#{}", dest_url.trim_end_matches(".md")).into();
            }
            _ => {}
        }
        changed.push(event);
    }
    let mut body = String::new();
    html::push_html(&mut body, changed.into_iter());
    format!("<section id=\"{}\">\n{body}</section>\n", page.name)
}
