//! The `parts` format.

use super::printable;
use crate::Answer;
use std::io::{self, Write};

pub(super) fn write(answer: &Answer<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(["name", "value", "count", "cost"])?;
    for part in answer.parts() {
        table.write_record([
            as_text(&part.kind.name),
            as_text(part.value.unwrap_or_default()),
            part.copies.to_string(),
            part.kind.cost.times(part.copies).to_string(),
        ])?;
    }
    table.flush()
}

/// A spreadsheet runs a field that starts like a formula, unless an apostrophe comes first.
pub(super) fn as_text(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if is_formula && field.parse::<i64>().is_err() { "'" } else { "" };
    format!("{guard}{}", printable(field))
}
