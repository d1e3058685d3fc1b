//! Delimited text as spreadsheets save it.

use super::Error;
use rustc_hash::FxHashMap;

/// Rows of fields. Equal fields share one entry of `names`, and entry 0 is the empty field.
pub(super) struct Table {
    pub(super) separator: u8,
    /// Each row's line number and fields.
    pub(super) rows: Vec<(usize, Vec<u32>)>,
    pub(super) names: Vec<String>,
}

/// A field without its padding, with whole numbers in their plainest spelling: `1.0` and `+1` are `1`.
/// `1,000` may be a thousand, so it stays.
pub(super) fn normalised(field: &str) -> String {
    let field = without_exponent(field.trim().replace('−', "-"));
    let whole = field
        .split_once(['.', ','])
        .filter(|(_, zeros)| {
            !zeros.is_empty()
                && zeros.bytes().all(|digit| digit == b'0')
                && !field.ends_with(",000")
        })
        .map_or(&*field, |(whole, _)| whole);
    whole.parse::<i64>().map_or(field.clone(), |number| number.to_string())
}

/// `2.5E-01` as `0.25`. Spreadsheets always write the exponent's sign; other text is left alone.
pub(super) fn without_exponent(field: String) -> String {
    let scientific = ["E+", "E-", "e+", "e-"].iter().any(|mark| field.contains(mark));
    let number = field
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|number| scientific && number.is_finite());
    number.map_or(field, |number| number.to_string())
}

impl Table {
    /// Reads `text`, passing each different field through `clean` once.
    pub(super) fn new(text: &str, clean: impl Fn(&str) -> String) -> Result<Self, Error> {
        let declared = text
            .lines()
            .next()
            .and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.bytes().next());
        let separator = declared.unwrap_or_else(|| separator(text));
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let mut table = Self { separator, rows: vec![], names: vec![String::new()] };
        let (mut by_spelling, mut by_name) =
            (FxHashMap::<String, u32>::default(), FxHashMap::from_iter([(String::new(), 0)]));
        let (mut record, mut line, mut counted) = (csv::StringRecord::new(), 1, 0);
        while reader.read_record(&mut record).map_err(Error::invalid)? {
            // The reader's position is before any blank lines that it skipped.
            let from = record.position().map_or(counted, |position| position.byte() as usize);
            let start = from
                + text.as_bytes()[from..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
            line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
            counted = start;
            let fields = record.iter().map(|field| {
                by_spelling.get(field).copied().unwrap_or_else(|| {
                    let id = *by_name.entry(clean(field)).or_insert_with_key(|name| {
                        table.names.push(name.clone());
                        table.names.len() as u32 - 1
                    });
                    by_spelling.insert(field.to_owned(), id);
                    id
                })
            });
            let fields = fields.collect();
            table.rows.push((line, fields));
        }
        table.rows.drain(..usize::from(declared.is_some()).min(table.rows.len()));
        Ok(table)
    }

    pub(super) fn name(&self, field: u32) -> &str {
        &self.names[field as usize]
    }
}

/// The separator that is in the most lines, outside quotes. Commas lose ties, since they are also
/// decimal marks.
fn separator(text: &str) -> u8 {
    let lines_with = |separator: &u8| {
        let has = |line: &&str| {
            line.split('"').step_by(2).any(|part| {
                part.trim_matches(|c| c == '\t' && line.contains([',', ';']))
                    .contains(char::from(*separator))
            })
        };
        text.lines().filter(|line| !line.trim().is_empty()).take(200).filter(has).count()
    };
    Some(b",\t;".iter().copied().max_by_key(lines_with).unwrap_or(b','))
        .filter(|best| lines_with(best) > 0)
        .unwrap_or(b',')
}
