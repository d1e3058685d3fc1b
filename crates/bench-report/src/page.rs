//! The report as Markdown and as one HTML page.

use bench_report::{Machine, Section};
use std::fmt::Write;

const STYLE: &str = "body{font:16px/1.5 system-ui,sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem;color:#1b1d21;background:#fff}\
svg{max-width:100%;height:auto}table{border-collapse:collapse;font-size:.85rem;display:block;overflow-x:auto;margin:1rem 0}\
td,th{border:1px solid #ccc;padding:.2rem .5rem;text-align:left}h2{margin-top:3rem}";

#[derive(Default)]
pub(crate) struct Page {
    pub(crate) markdown: String,
    /// Each chart's name and SVG.
    pub(crate) charts: Vec<(String, String)>,
}

/// Names come from users' map files, so they must not be read as markup.
pub(crate) fn plain(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            ["\\`*_[]<>|&".contains(c).then_some('\\'), Some(if c.is_control() { ' ' } else { c })]
        })
        .flatten()
        .collect()
}

pub(crate) fn describe(machine: &Machine) -> String {
    plain(&format!(
        "{}, {} cores, {}, commit {}, {}",
        machine.cpu, machine.cores, machine.compiler, machine.commit, machine.date
    ))
}

/// A table in Markdown.
pub(crate) fn table(header: &[&str], rows: &[Vec<String>]) -> String {
    let body: String = rows.iter().map(|row| format!("\n| {} |", row.join(" | "))).collect();
    format!("| {} |\n|{}{body}", header.join(" | "), "---|".repeat(header.len()))
}

impl Page {
    pub(crate) fn text(&mut self, paragraph: &str) {
        let _ = writeln!(self.markdown, "{paragraph}\n");
    }

    pub(crate) fn heading(&mut self, title: &str, section: &Section) {
        self.text(&format!("## {title}\n\n*Measured on {}.*", describe(&section.machine)));
    }

    pub(crate) fn chart(&mut self, name: &str, svg: String) {
        self.text(&format!("![{name}](charts/{name}.svg)"));
        self.charts.push((name.into(), svg));
    }

    pub(crate) fn table(&mut self, header: &[&str], rows: &[Vec<String>]) {
        self.text(&table(header, rows));
    }

    /// The same page with the charts inside it.
    pub(crate) fn html(&self) -> String {
        let mut body = String::new();
        pulldown_cmark::html::push_html(
            &mut body,
            pulldown_cmark::Parser::new_ext(&self.markdown, pulldown_cmark::Options::ENABLE_TABLES),
        );
        for (name, svg) in &self.charts {
            body = body.replace(&format!("<img src=\"charts/{name}.svg\" alt=\"{name}\" />"), svg);
        }
        format!(
            "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
             <title>Tilewright benchmarks</title><style>{STYLE}</style>\n{body}</html>\n"
        )
    }
}

/// The names of the charts that [`Page::chart`] put into `markdown`.
pub(crate) fn charts_in(markdown: &str) -> impl Iterator<Item = &str> {
    markdown.lines().filter_map(|line| {
        let (name, link) = line.strip_prefix("![")?.split_once(']')?;
        let is_plain = name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        (is_plain && link == format!("(charts/{name}.svg)")).then_some(name)
    })
}
