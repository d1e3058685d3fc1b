//! From bytes to text, however it was saved.

use super::Error;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// The text that the readers see: UTF-8 or UTF-16 with or without a byte order mark, or else Windows-1252.
/// Lines end in `\n` or `\r\n`; lone carriage returns are converted. Fails if it is empty or no text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (mut text, ..) = unmarked_encoding(bytes).decode(bytes);
    if let Some(at) = text.find('\0') {
        let message =
            "a NUL stands here, so this is no text, nor an image in PNG, JPEG, PBM or PGM";
        return Err(Error::at_byte(&text, at, message));
    }
    // An end-of-file mark from DOS, or a second byte order mark from a file saved twice.
    let is_mark = |c| c == '\u{1a}' || c == '\u{feff}';
    if text.starts_with(is_mark) || text.ends_with(is_mark) {
        text = text.trim_matches(is_mark).to_owned().into();
    }
    if text.split('\r').skip(1).any(|rest| !rest.starts_with('\n')) {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if let Some(inner) = without_fence(&text) {
        text = inner.into();
    }
    if text.trim_start().is_empty() && !text.contains(' ') {
        return Err(Error::invalid("the file is empty"));
    }
    Ok(text)
}

/// That of a file which starts with `bytes`, unless a byte order mark says otherwise.
///
/// Detectors that go by statistics are of no use here: a board has too few letters for them, and they
/// take `£1` for `Ł1`.
pub(crate) fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Text that was copied with its Markdown fence, without that. Its lines keep their numbers.
fn without_fence(text: &str) -> Option<String> {
    let inner = text.trim().strip_prefix("```")?.strip_suffix("\n```")?;
    let above = &text[..text.len() - text.trim_start().len()];
    Some(format!("{above}{}\n", &inner[inner.find('\n')?..]))
}
