//! What the readers of JSON share.

use super::Error;
use serde::Deserialize;

/// Parses JSON that should be `what`, with the place of any fault.
pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str, what: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| fault(&error, what, 1))
}

/// The place and the cause of `error`, in JSON that starts on `first_line`.
pub(crate) fn fault(error: &serde_json::Error, what: &str, first_line: usize) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let line = first_line + error.line().saturating_sub(1);
    Error::at(line, error.column().max(1), format!("this is not {what}: {cause}"))
}

/// `text`, after [`WholeNumbers::blank_fractions`].
pub(crate) fn with_whole_numbers(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    WholeNumbers::default().blank_fractions(&mut bytes);
    String::from_utf8(bytes).expect("only ASCII was replaced, and by ASCII")
}

/// JSON has one kind of number, and many programs write 16 as `16.0`.
#[derive(Default)]
pub(crate) struct WholeNumbers {
    is_in_string: bool,
    is_escaped: bool,
}

impl WholeNumbers {
    /// Blanks out such fractions, so that whole numbers parse as integers and all else keeps its
    /// place. `part` goes on from the last one, and must not end within a number.
    pub(crate) fn blank_fractions(&mut self, part: &mut [u8]) {
        for at in 0..part.len() {
            match part[at] {
                _ if std::mem::take(&mut self.is_escaped) => {}
                b'\\' => self.is_escaped = self.is_in_string,
                b'"' => self.is_in_string = !self.is_in_string,
                b'.' if !self.is_in_string => {
                    let zeros = part[at + 1..].iter().take_while(|&&byte| byte == b'0').count();
                    let end = at + 1 + zeros;
                    if zeros > 0 && !part.get(end).is_some_and(u8::is_ascii_alphanumeric) {
                        part[at..end].fill(b' ');
                    }
                }
                _ => {}
            }
        }
    }
}
