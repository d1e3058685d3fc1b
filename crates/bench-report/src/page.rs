//! One page of the report, in Markdown.

use crate::charts::Chart;
use bench_report::{Machine, Section};

pub(crate) struct Page {
    /// Its file's name, without `.md`.
    pub(crate) name: &'static str,
    pub(crate) markdown: String,
    /// Each chart's file and SVG.
    pub(crate) charts: Vec<(String, String)>,
    /// The last thing said about where its figures come from.
    source: String,
}

/// Names come from users' files, so they must not be read as markup.
pub(crate) fn plain(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        escaped.extend("\\`*_[]<>|&~$".contains(c).then_some('\\'));
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

/// A method's name. These are our own, but they come from a file.
pub(crate) fn code(name: &str) -> String {
    format!("`{}`", name.replace(|c: char| c == '`' || c.is_control(), " "))
}

pub(crate) fn describe(machine: &Machine) -> String {
    let Machine { cpu, cores, compiler, commit, date } = machine;
    let (compiler, day) = (compiler.split(" (").next(), date.split(' ').next());
    let (compiler, day) = (compiler.unwrap_or_default(), day.unwrap_or_default());
    plain(&format!("{cpu}, {}, {compiler}, commit {commit}, {day}", counted(*cores, "core")))
}

/// Such as `1 core` and `2 cores`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A table in Markdown.
pub(crate) fn table(header: &[impl AsRef<str>], rows: &[Vec<String>]) -> String {
    let header = Vec::from_iter(header.iter().map(AsRef::as_ref));
    let body: String = rows.iter().map(|row| format!("\n| {} |", row.join(" | "))).collect();
    format!("| {} |\n|{}{body}", header.join(" | "), "---|".repeat(header.len()))
}

impl Page {
    pub(crate) fn new(name: &'static str, title: &str) -> Self {
        Self { name, markdown: format!("# {title}\n"), charts: vec![], source: String::new() }
    }

    pub(crate) fn text(&mut self, paragraph: &str) {
        self.markdown += &format!("\n{paragraph}\n");
    }

    /// Says which runs the next figures come from, unless those before came from the same.
    pub(crate) fn measured<'a>(&mut self, sections: impl IntoIterator<Item = &'a Section>) {
        let runs = sections.into_iter().map(|section| describe(&section.machine));
        let source = Vec::from_iter(std::collections::BTreeSet::from_iter(runs)).join("; and on ");
        if source != self.source {
            self.text(&format!("*Measured on {source}.*"));
            self.source = source;
        }
    }

    pub(crate) fn chart(&mut self, name: &str, Chart { title, svg }: Chart) {
        let file = format!("charts/{}.svg", name.replace('/', "-"));
        self.text(&format!("![{title}]({file})"));
        self.charts.push((file, svg));
    }

    pub(crate) fn table(&mut self, header: &[impl AsRef<str>], rows: &[Vec<String>]) {
        self.text(&table(header, rows));
    }
}

/// The files of the charts that [`Page::chart`] put into `markdown`.
pub(crate) fn charts_in(markdown: &str) -> impl Iterator<Item = &str> {
    markdown.lines().filter_map(|line| {
        let file = line.strip_prefix("![")?.rsplit_once("](")?.1.strip_suffix(')')?;
        let name = file.strip_prefix("charts/")?.strip_suffix(".svg")?;
        name.chars().all(|c| c.is_ascii_lowercase() || c == '-').then_some(file)
    })
}
