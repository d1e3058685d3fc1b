//! From text to rows of fields.

use super::{Key, Row, Table, printed};
use crate::read::Error;
use rustc_hash::FxHashMap;

/// The separator is chosen by so many lines at the top.
const LINES_SAMPLED: usize = 200;

const MARKS: [char; 3] = [',', '\t', ';'];

/// What stands between two fields.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::read) enum Separator {
    /// A comma, a semicolon or a tab, with quotes as in CSV.
    Mark(u8),
    /// Any number of blanks, as programs print columns.
    Blanks,
    /// In a drawing, one space between two characters.
    OneSpace,
    /// In a drawing, nothing.
    Nothing,
    /// An array says where each value stands, and has no titles, labels or padding.
    Array,
}

impl Table {
    /// Splits `text`, and passes each different field through `clean`. A line with blanks in it is
    /// several fields, unless the table has other separators or `is_one_field` says so.
    pub(in crate::read) fn split(
        text: &str,
        clean: impl Fn(&str) -> String,
        is_one_field: impl Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        let table = Self::empty(Separator::Blanks);
        let mut filler = Filler { table, clean, key_of_spelling: FxHashMap::default() };
        if printed::is_printed_array(text) {
            filler.table.separator = Separator::Array;
            for (line, list) in printed::lists(text)? {
                filler.add_row(line, printed::items(list));
            }
        } else if let Some(mark) = declared_mark(text) {
            filler.add_records(text, mark)?;
            filler.table.rows.retain(|row| row.line > 1);
        } else if let Some(mark) = commonest_mark(text, is_one_field) {
            filler.add_records(text, mark)?;
        } else {
            for (number, line) in (1..).zip(text.lines()).filter(|(_, it)| !it.trim().is_empty()) {
                filler.add_row(number, line.split_whitespace());
            }
        }
        Ok(filler.table)
    }
}

struct Filler<C> {
    table: Table,
    clean: C,
    key_of_spelling: FxHashMap<String, Key>,
}

impl<C: Fn(&str) -> String> Filler<C> {
    fn add_row<'a>(&mut self, line: usize, fields: impl Iterator<Item = &'a str>) {
        let fields = fields.map(|spelling| self.key(spelling)).collect();
        self.table.rows.push(Row { line, fields });
    }

    fn key(&mut self, spelling: &str) -> Key {
        if let Some(&known) = self.key_of_spelling.get(spelling) {
            return known;
        }
        let key = self.table.key(&(self.clean)(spelling));
        self.key_of_spelling.insert(spelling.to_owned(), key);
        key
    }

    fn add_records(&mut self, text: &str, mark: u8) -> Result<(), Error> {
        self.table.separator = Separator::Mark(mark);
        let bytes = text.as_bytes();
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(mark)
            .from_reader(bytes);
        let (mut record, mut line, mut counted) = (csv::StringRecord::new(), 1, 0);
        while reader.read_record(&mut record).map_err(Error::invalid)? {
            // The reader's position is before any blank lines that it skipped.
            let from = record.position().map_or(counted, |position| position.byte() as usize);
            let start = from + bytes[from..].iter().take_while(|it| b"\r\n".contains(it)).count();
            line += bytes[counted..start].iter().filter(|&&byte| byte == b'\n').count();
            counted = start;
            self.add_row(line, record.iter());
        }
        Ok(())
    }
}

/// Excel takes a first line such as `sep=;`.
fn declared_mark(text: &str) -> Option<u8> {
    text.lines().next()?.trim_matches('"').strip_prefix("sep=")?.bytes().next()
}

/// The mark that is in the most lines, or `None` if blanks separate the fields. Commas lose ties,
/// since they are also decimal marks.
fn commonest_mark(text: &str, is_one_field: impl Fn(&str) -> bool) -> Option<u8> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("# "));
    let lines_with = |mark| lines().take(LINES_SAMPLED).filter(|line| has_mark(line, mark)).count();
    let commonest = MARKS.into_iter().max_by_key(|&mark| lines_with(mark));
    let mark = commonest.filter(|&mark| lines_with(mark) > 0).unwrap_or(',');

    // A title may have a comma, so one mark does not settle it. The last line is a row, though.
    let last = text.trim_end().lines().next_back().unwrap_or_default().trim();
    let is_rare = 2 * lines_with(mark) <= lines().take(LINES_SAMPLED).count();
    let has_blanks = last.contains(char::is_whitespace) && !last.contains(MARKS);
    let is_by_blanks = has_blanks && !is_one_field(last) && (is_rare || mark == '\t');
    (!is_by_blanks).then_some(mark as u8)
}

/// Marks between quotes do not count, nor do tabs that only indent a line of commas.
fn has_mark(line: &str, mark: char) -> bool {
    let line = if line.contains([',', ';']) { line.trim_matches('\t') } else { line };
    line.split('"').step_by(2).any(|unquoted| unquoted.contains(mark))
}
