//! A teacher's sheet of marks.

use super::parts::as_text;
use std::io::{self, Write};

/// What became of one file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The file's name.
    pub file: String,
    /// `valid`, `invalid`, `undecided` or `error`.
    pub verdict: &'static str,
    /// How many faults were found; `None` if the file could not be read.
    pub faults: Option<usize>,
    /// What was established, or what is wrong.
    pub details: String,
}

impl Mark {
    /// The mark of `file`.
    pub fn new(
        file: String,
        verdict: &'static str,
        faults: Option<usize>,
        details: String,
    ) -> Self {
        Self { file, verdict, faults, details }
    }
}

/// Writes CSV with the columns `file`, `verdict`, `faults` and `details`.
pub fn mark_sheet(marks: &[Mark], out: &mut dyn Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(["file", "verdict", "faults", "details"])?;
    for Mark { file, verdict, faults, details } in marks {
        let faults = faults.map(|count| count.to_string()).unwrap_or_default();
        table.write_record([&as_text(file), *verdict, &faults, &as_text(details)])?;
    }
    table.flush()
}
