//! Reading documents as their bytes come, so that no file is held in memory.

use super::{Stored, read};
use crate::read::decode::{decode, unmarked_encoding};
use crate::read::json::{WholeNumbers, fault};
use crate::read::{Error, npy};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use tilewright_core::{Limits, Meter, Stop};

/// So much of a file is read at a time. The first part says what it holds, and how it is encoded.
const PART: u64 = 1 << 18;

/// What a file of someone's answer holds.
pub enum Contents<'a> {
    /// One answer in JSON, or several.
    Answers(Answers<'a>),
    /// Anything else, such as a grid of piece numbers. This reads all of it, from the start.
    Other(Box<dyn Read + 'a>),
}

/// Looks at the start of `file`. If that is JSON, its answers are read within `limits`.
/// Fails if it is empty, or is neither text nor an array.
pub fn contents<'a>(mut file: impl Read + 'a, limits: &Limits) -> Result<Contents<'a>, Error> {
    let mut start = Vec::new();
    file.by_ref().take(PART).read_to_end(&mut start).map_err(Error::invalid)?;
    let is_whole = (start.len() as u64) < PART;
    // The part may end within a letter, which would pass for a fault in the encoding.
    let letters = start.iter().rposition(u8::is_ascii).filter(|_| !is_whole);
    let sample = &start[..letters.map_or(start.len(), |last| last + 1)];
    let (is_json, encoding) = (is_stored(sample)?, unmarked_encoding(sample));
    let file = Cursor::new(start).chain(file);
    if !is_json {
        return Ok(Contents::Other(Box::new(file)));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    let source: Box<dyn Read> =
        Box::new(decoder.encoding(Some(encoding)).bom_override(true).build(file));
    Ok(Contents::Answers(Answers(Box::new(Text {
        source: BufReader::new(source),
        whole_numbers: WholeNumbers::default(),
        meter: limits.meter(),
        part: Vec::new(),
        taken: 0,
        line: 1,
        counted: 0,
    }))))
}

/// Whether `bytes` look like an answer in JSON, and not like a grid of piece numbers.
/// Fails if they are empty, or are neither text nor an array.
pub fn is_stored(bytes: &[u8]) -> Result<bool, Error> {
    if bytes.starts_with(npy::SIGNATURE) {
        return Ok(false);
    }
    // The first test spares a large file in plain UTF-8 from being decoded.
    Ok(bytes.starts_with(b"{") || past_padding(&decode(bytes)?).starts_with('{'))
}

/// Reads an answer that [`crate::write`] wrote as JSON, in this or any earlier version.
pub fn stored(bytes: &[u8]) -> Result<Stored, Error> {
    let Contents::Answers(mut answers) = contents(bytes, &Limits::none())? else {
        return Err(Error::invalid("this is not an answer in JSON"));
    };
    let first = answers.read()?;
    match answers.next_line()? {
        Some(line) => Err(Error::invalid(format!("the answer ends, but line {line} goes on"))),
        None => Ok(first),
    }
}

/// The answers of a file in JSON or JSON Lines.
pub struct Answers<'a>(Box<Text<'a>>);

impl Answers<'_> {
    /// The line on which the next answer starts, or `None` at the end of the file.
    pub fn next_line(&mut self) -> Result<Option<usize>, Error> {
        let text = &mut self.0;
        while text.has_more().map_err(unreadable)? {
            let rest = &text.part[text.taken..];
            let before_brace = rest.split(|&byte| byte == b'{').next().unwrap_or_default();
            let before_brace = str::from_utf8(before_brace).unwrap_or_default();
            text.taken += before_brace.len() - past_padding(before_brace).len();
            if text.taken < text.part.len() {
                return Ok(Some(text.line()));
            }
        }
        Ok(None)
    }

    /// Reads the next answer. If a limit ends that, it fails with [`tilewright_core::Error::Stopped`].
    pub fn read(&mut self) -> Result<Stored, Error> {
        let line = self.next_line()?.unwrap_or(self.0.line);
        match read::File::deserialize(&mut serde_json::Deserializer::from_reader(&mut *self.0)) {
            Ok(file) => read::claims(file),
            Err(error) if error.is_io() => Err(unreadable(error.into())),
            Err(error) => Err(fault(&error, "a Tilewright answer", line)),
        }
    }
}

/// `text` without what may stand around an answer: spaces, byte order marks, an end-of-file mark from
/// DOS, and a Markdown fence that was copied with it.
fn past_padding(text: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
    let text = text.trim_start_matches(is_blank);
    let after_fence =
        text.strip_prefix("```").map(|it| it.trim_start_matches(char::is_alphanumeric));
    after_fence.unwrap_or(text).trim_start_matches(is_blank)
}

fn unreadable(error: io::Error) -> Error {
    match error.downcast::<Stop>() {
        Ok(stop) => tilewright_core::Error::Stopped(stop).into(),
        Err(error) => Error::invalid(error),
    }
}

/// A file in UTF-8, a part at a time.
struct Text<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    whole_numbers: WholeNumbers,
    meter: Meter,
    part: Vec<u8>,
    /// How much of the part has been handed out.
    taken: usize,
    /// The number of the line, as far into the part as it has been counted.
    line: usize,
    counted: usize,
}

impl Text<'_> {
    fn line(&mut self) -> usize {
        let passed = &self.part[self.counted..self.taken];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted = self.taken;
        self.line
    }

    #[inline]
    fn has_more(&mut self) -> io::Result<bool> {
        if self.taken == self.part.len() {
            self.read_part()?;
        }
        Ok(self.taken < self.part.len())
    }

    /// The limits are looked at only between parts, so a small file is always read.
    #[cold]
    fn read_part(&mut self) -> io::Result<()> {
        if self.part.len() as u64 >= PART {
            self.meter.look().map_err(io::Error::other)?;
        }
        self.line();
        self.part.clear();
        (self.taken, self.counted) = (0, 0);
        self.source.by_ref().take(PART).read_to_end(&mut self.part)?;
        // No number or padding has a comma in it, so none is cut in two.
        self.source.by_ref().take(PART).read_until(b',', &mut self.part)?;
        self.whole_numbers.blank_fractions(&mut self.part);
        Ok(())
    }
}

/// `serde_json` asks for one byte at a time.
impl Read for Text<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() || !self.has_more()? {
            return Ok(0);
        }
        buffer[0] = self.part[self.taken];
        self.taken += 1;
        Ok(1)
    }
}
