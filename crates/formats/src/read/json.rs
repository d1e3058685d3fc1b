//! What the readers of JSON share.

use super::Error;
use serde::Deserialize;
use std::borrow::Cow;

/// Parses JSON that should be `what`, with the place of any fault.
pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str, what: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::at(error.line(), error.column().max(1), format!("this is not {what}: {cause}"))
    })
}

/// JSON has one kind of number, and many programs write 16 as `16.0`. This blanks out such
/// fractions, so that whole numbers parse as integers and all else keeps its place.
pub(crate) fn with_whole_numbers(text: &str) -> Cow<'_, str> {
    let mut plain = Cow::from(text);
    if !text.contains(".0") {
        return plain;
    }
    let (mut is_in_string, mut is_escaped) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = is_in_string,
            b'"' => is_in_string = !is_in_string,
            b'.' if !is_in_string => {
                let rest = text[at + 1..].trim_start_matches('0');
                let end = text.len() - rest.len();
                if end > at + 1 && !rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
                    plain.to_mut().replace_range(at..end, &" ".repeat(end - at));
                }
            }
            _ => {}
        }
    }
    plain
}
