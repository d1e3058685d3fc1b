//! The lists that go with a plan: what to buy, and what to cut.

use serde::Serialize;
use tilewright_engine::question::Shapes;
use tilewright_engine::{Answer, Cost, CutPiece, Kind, Part, Question};

#[derive(Serialize)]
pub(crate) struct Table {
    title: String,
    /// Each is its heading, and then its field in each row.
    columns: Vec<Vec<String>>,
}

impl Table {
    /// A column with nothing in it is left out.
    fn new<const N: usize>(title: String, headings: [&str; N], rows: &[[String; N]]) -> Self {
        let is_filled = |&at: &usize| rows.iter().any(|row| !row[at].is_empty());
        let column = |at: usize| {
            let fields = rows.iter().map(|row| row[at].clone());
            [headings[at].to_owned()].into_iter().chain(fields).collect()
        };
        Self { title, columns: (0..N).filter(is_filled).map(column).collect() }
    }
}

pub(crate) fn of(answer: &Answer) -> Vec<Table> {
    let Question::Shapes(asked) = answer.question() else { return Vec::new() };
    let mut tables = vec![parts(answer, asked), cuts(answer, asked)];
    tables.retain(|table| !table.columns.is_empty());
    tables
}

fn parts(answer: &Answer, asked: &Shapes) -> Table {
    // Pieces that are given no cost have that of 1.
    let has_costs = asked.catalogue.kinds().iter().any(|kind| kind.cost != Cost::from(1u64));
    let cost = |cost: Cost| if has_costs { cost.to_string() } else { String::new() };
    let row = |part: &Part<'_>| {
        [
            (part.index + 1).to_string(),
            part.kind.name.clone(),
            size_of(part.kind, asked),
            part.value.unwrap_or_default().to_owned(),
            part.copies.to_string(),
            cost(part.kind.cost.times(part.copies)),
        ]
    };
    let rows = Vec::from_iter(answer.parts().iter().map(row));
    let total = answer.cost().filter(|_| has_costs).map(|total| format!(", which cost {total}"));
    let title = format!("Parts: {} in all{}", answer.count(), total.unwrap_or_default());
    Table::new(title, ["No.", "Piece", "Size", "Lies on", "Count", "Cost"], &rows)
}

fn cuts(answer: &Answer, asked: &Shapes) -> Table {
    let row = |cut: &CutPiece<'_>| {
        [
            cut.kind.name.clone(),
            size_of(cut.kind, asked),
            cut.rest.size().to_string(),
            cut.rest.row.to_string(),
            cut.rest.col.to_string(),
            if cut.is_notched { "to the outline" } else { "" }.to_owned(),
        ]
    };
    let rows = Vec::from_iter(answer.cuts().iter().map(row));
    let unit = asked.length_unit.map(|unit| format!(", in {unit}")).unwrap_or_default();
    let headings = ["Piece", "Size", "Cut to", "From top", "From left", "And then"];
    Table::new(format!("Cut list{unit}"), headings, &rows)
}

/// The size of a whole piece in the job's lengths, if it is a rectangle.
fn size_of(kind: &Kind, asked: &Shapes) -> String {
    let size = asked.rules.scale_of(&asked.board).whole_size(&kind.shape);
    if kind.shape.is_rectangle() { size.to_string() } else { String::new() }
}
