//! Telling a table from a drawing, where only the look of the lines can.

use super::number::{is_number, normalised};
use super::table::is_printed_array;
use super::{Error, Format, Options};

/// Fails if `text` is as good a table as a drawing, and the two would be different boards.
pub(super) fn table_or_drawing(text: &str, options: &Options) -> Result<Format, Error> {
    let list = options.chosen().map_or("", |(list, _)| list);
    if looks_separated(text, options) || (is_printed_array(text) && !list.contains(['[', ']'])) {
        return Ok(Format::Csv);
    }
    if !is_columns_of_numbers(text) {
        return Ok(Format::Text);
    }

    // A drawing may use digits too, with blanks between them or for its gaps.
    let is_drawn_by = |digit: &str| {
        digit.len() == 1 && text.chars().all(|c| c.is_whitespace() || digit.contains(c))
    };
    if options.cells.as_deref().is_some_and(is_drawn_by) {
        let format = options.spell("input-format");
        return Err(Error::invalid(format!(
            "the blanks may be the gaps of a drawing, or stand between the numbers of a table; \
             choose {format} text or {format} csv"
        )));
    }
    // Single digits give one board either way, but a list such as `12` names characters.
    let is_digits = text.split_whitespace().all(|word| word.len() == 1);
    let names_characters = list.chars().count() > 1 && !list.contains([',', '-']);
    Ok(if is_digits && names_characters { Format::Text } else { Format::Csv })
}

/// Whether the last line has separators that cannot be meant as characters of a drawing.
fn looks_separated(text: &str, options: &Options) -> bool {
    let last = text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    let is_field = |field: &str| field.is_empty() || is_number(&normalised(field));
    let fields = last.split([',', ';', '\t']).map(|field| field.trim().trim_matches('"'));
    // A word may stand before numbers, as their label.
    let label = usize::from(fields.clone().skip(1).any(is_number));
    let numeric = fields.skip(label).all(is_field);
    (last.contains([',', ';']) && (numeric || options.chosen().is_none()))
        || (numeric
            && last.trim_start_matches(' ').contains('\t')
            && text.lines().any(|line| line.trim().contains('\t')))
}

/// Whether `text` is rows of numbers with blanks between them, apart from comments and titles.
fn is_columns_of_numbers(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let words = |line: &str| line.split_whitespace().count();
    let is_numbers = |line: &str| line.split_whitespace().all(is_number);
    let has_words = |line: &str| line.starts_with("# ") && line.contains(char::is_alphabetic);
    let Some(last) = lines.clone().rfind(|line| !has_words(line)) else { return false };
    // One column of `0110` is a drawing, and one of `1.0e+00` is not.
    let (width, has_exponent) = (words(last), last.contains("e+") || last.contains("e-"));
    if !is_numbers(last) || (width == 1 && !has_exponent && last.trim() != "nan") {
        return false;
    }

    // `# 1 1` is a row of a drawing, if it is as wide as the others.
    let is_drawn = |line: &str| {
        words(line) == width && line.split_whitespace().all(|word| word.chars().count() == 1)
    };
    let is_comment = |line: &str| has_words(line) || (line.starts_with("# ") && !is_drawn(line));
    let is_title = |line: &&str| {
        let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        !is_numbers(line) && line.split_whitespace().any(is_word)
    };
    let mut rows = lines.filter(|line| !is_comment(line)).skip_while(is_title);
    let first = rows.next().unwrap_or_default();
    let size = [rows.clone().count(), width].map(|side| side.to_string());
    let is_size_line = first.split_whitespace().eq(&size);
    let is_heading = words(first) + 1 == width && first.starts_with(char::is_whitespace);
    let is_row = |line: &str| words(line) == width && is_numbers(line);
    !is_size_line && (is_heading || is_row(first)) && rows.all(is_row)
}
