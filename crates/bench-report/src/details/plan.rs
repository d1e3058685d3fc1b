//! What the pages of detail hold. Their text is in the crate's folder `pages`.
//!
//! There, each part is a heading, some text, and a line such as `{{count: chart rivals}}`. That names
//! a section of the measurements, and the ways in which it is shown.

use super::{growth, quality, threads, tromino};
use crate::page::Page;
use crate::standings::Standings;
use crate::{peers, tables};
use anyhow::{Result, bail};
use bench_report::Section;

/// The page on the user's boards.
pub(crate) const OWN: &str = "your-boards";

/// Each page's name and text.
pub(super) const PAGES: [(&str, &str); 8] = [
    ("trominoes", include_str!("../../pages/trominoes.md")),
    ("dominoes", include_str!("../../pages/dominoes.md")),
    ("counting", include_str!("../../pages/counting.md")),
    ("squares", include_str!("../../pages/squares.md")),
    ("rectangles", include_str!("../../pages/rectangles.md")),
    ("shapes", include_str!("../../pages/shapes.md")),
    ("large-jobs", include_str!("../../pages/large-jobs.md")),
    (OWN, include_str!("../../pages/your-boards.md")),
];

pub(super) struct Part {
    pub(super) title: &'static str,
    pub(super) text: &'static str,
    /// The name of its section, and of its chart.
    pub(super) name: &'static str,
    ways: &'static str,
}

pub(super) fn title_of(page: &str) -> &str {
    page.lines().next().unwrap_or_default().trim_start_matches("# ")
}

pub(super) fn parts_of(page: &'static str) -> impl Iterator<Item = Part> {
    let parse = |part: &'static str| {
        let (title, rest) = part.split_once('\n')?;
        let (text, last_line) = rest.split_once("{{")?;
        let (name, ways) = last_line.trim_end().strip_suffix("}}")?.split_once(':')?;
        Some(Part { title: title.trim(), text: text.trim(), name, ways })
    };
    page.split("\n## ")
        .skip(1)
        .map(move |part| parse(part).expect("a part ends in {{SECTION: WAYS}}"))
}

impl Part {
    pub(super) fn show(&self, page: &mut Page, section: &Section) -> Result<()> {
        for way in self.ways.split_whitespace() {
            let mut chart = None;
            match way {
                "grid" => tables::grid(page, section),
                "rivals" => tables::rivals(page, section),
                "list" => tables::list(page, section),
                "losses" => page.text(&peers::all_losses(section)),
                "speed-ups" => tromino::speed_ups(page, section),
                "serial-shares" => threads::serial_shares(page, section),
                "memory" => growth::memory(page, section),
                "misses" => quality::misses(page, section),
                "chart" => chart = Standings::of(section).map(|it| it.chart(self.title)),
                "times-by-k" => chart = Some(tromino::times(section)),
                "break-even" => chart = Some(tromino::break_even(self.title, section)),
                "cut-off" => chart = Some(tromino::cut_off(self.title, section)),
                "growth" => chart = Some(growth::times(self.title, section)),
                "success" => chart = Some(quality::success(self.title, section)),
                "excess" => chart = Some(quality::excess(self.title, section)),
                _ => bail!("there is no way called {way:?} to show {}", self.name),
            }
            if let Some(chart) = chart {
                page.chart(self.name, chart?);
            }
        }
        Ok(())
    }
}
