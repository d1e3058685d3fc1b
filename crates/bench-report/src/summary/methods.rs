//! Which method when: a chart and two sentences for each problem.

use crate::charts::{Axis, Row, rows};
use crate::details::{OWN, own_parts};
use crate::find;
use crate::page::{Page, code};
use crate::standings::{Standings, typical};
use anyhow::Result;
use bench_report::{Record, Section};

struct Problem {
    /// In lower case it is also its page of detail, and its heading in the manual.
    name: &'static str,
    /// The sections whose inputs are taken together.
    sections: &'static [&'static str],
    /// What the methods are asked for.
    task: &'static str,
    write: fn(&mut Page, &Problem, &Section) -> Result<()>,
}

const PROBLEMS: [Problem; 4] = [
    Problem {
        name: "Dominoes",
        sections: &["domino", "domino-small", "domino-maps"],
        task: "A cover by dominoes, or else the largest partial one",
        write: fastest,
    },
    Problem { name: "Squares", sections: &["squares"], task: "The fewest squares", write: fewest },
    Problem {
        name: "Rectangles",
        sections: &["rectangles"],
        task: "The fewest rectangles",
        write: fewest,
    },
    Problem {
        name: "Shapes",
        sections: &["shapes-strategies"],
        task: "A cover by a set of shapes, or a proof that there is none",
        write: strategies,
    },
];

pub(super) fn write(page: &mut Page, sections: &[Section]) -> Result<()> {
    let found = |problem: &Problem| {
        Vec::from_iter(problem.sections.iter().filter_map(|name| find(sections, name)))
    };
    if PROBLEMS.iter().all(|problem| found(problem).is_empty()) {
        return Ok(());
    }
    page.text("## Which method when");
    page.measured(PROBLEMS.iter().flat_map(found));
    page.text(
        "Each has one thread and a time limit, on [boards of several \
         families](../docs/benchmarks.md#boards). \"Typically\" is the median. A domino method that \
         finds no largest partial cover is compared only on the boards that have a cover.",
    );
    for problem in &PROBLEMS {
        let parts = found(problem);
        let Some(&first) = parts.first() else { continue };
        let records = parts.iter().flat_map(|section| section.records.clone()).collect();
        (problem.write)(page, problem, &Section { records, ..first.clone() })?;
    }
    Ok(())
}

impl Problem {
    fn file(&self) -> String {
        self.name.to_lowercase()
    }

    fn paragraph(&self, advice: &str) -> String {
        let (name, file) = (self.name, self.file());
        format!("[{name}]({file}.md), by [these methods](../docs/methods.md#{file}). {advice}")
    }
}

fn fastest(page: &mut Page, problem: &Problem, section: &Section) -> Result<()> {
    let Some(standings) = Standings::of(section) else { return Ok(()) };
    page.text(&problem.paragraph(&standings.advice()));
    page.chart(&problem.file(), standings.chart(problem.task)?);
    Ok(())
}

/// Measurements that hold no numbers of pieces would make the worst method look the best.
fn fewest(page: &mut Page, problem: &Problem, section: &Section) -> Result<()> {
    if section.has_costs() { fastest(page, problem, section) } else { Ok(()) }
}

/// The solver chooses for itself, so this shows what it chose.
fn strategies(page: &mut Page, problem: &Problem, section: &Section) -> Result<()> {
    let settled = section.of("auto").filter(|record| record.value.is_some()).count();
    let methods = Vec::from_iter(section.methods().into_iter().map(code));
    let inputs = section.inputs();
    let slower = inputs.iter().filter_map(|input| section.ratio("plain", "auto", input));
    let slower = Vec::from_iter(slower.map(|ratio| ratio.median()));
    let plain = match slower.len() {
        0 => "none of them".into(),
        count => format!("{count} of them, and takes {} as long", typical(slower)),
    };
    page.text(&problem.paragraph(&format!(
        "**There is no method to choose:** strategies take turns, and between them {} settle {settled} of \
         these {} jobs. Within its limit the textbook search settles {plain}.",
        methods.join(", "),
        inputs.len(),
    )));

    let row = |record: &Record| Row {
        label: record.input.clone(),
        values: record.value.iter().map(|&[time, ..]| time).collect(),
        note: record.method.clone().or(record.failure.clone()).unwrap_or_default(),
    };
    let jobs = Vec::from_iter(section.of("auto").map(row));
    let axis = Axis::logarithmic("time, and the strategy that settled it", "s");
    page.chart(&problem.file(), rows(problem.task, axis, None, &jobs)?);
    Ok(())
}

pub(super) fn on_own_boards(page: &mut Page, sections: &[Section]) {
    page.text("## Your boards");
    page.measured(own_parts(sections).map(|(_, section)| section));
    let item = |(title, section): (&str, &Section)| {
        let advice = Standings::of(section).map(|standings| standings.advice());
        let advice = advice.unwrap_or("No method gives the best answer within its limit.".into());
        format!("- [{title}]({OWN}.md). {advice}")
    };
    page.text(&Vec::from_iter(own_parts(sections).map(item)).join("\n"));
}
