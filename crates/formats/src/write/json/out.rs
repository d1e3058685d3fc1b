//! Writing JSON piece by piece.

use serde_json::Value;
use std::fmt::Display;
use std::io::{self, Write};
use tilewright_core::Cell;

/// Collects output, and passes it on in large blocks.
pub(super) struct Out<'a> {
    pub(super) buffer: Vec<u8>,
    pub(super) sink: &'a mut dyn Write,
}

impl Out<'_> {
    #[inline]
    pub(super) fn text(&mut self, text: &str) -> &mut Self {
        self.buffer.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    pub(super) fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    #[inline]
    pub(super) fn spill(&mut self) -> io::Result<()> {
        if self.buffer.len() >= 1 << 16 {
            self.sink.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub(super) fn key(&mut self, key: &str) -> &mut Self {
        self.text(",\n  \"").text(key).text("\": ")
    }

    /// Writes `"key": value` if there is a value, which must display as JSON.
    pub(super) fn field(&mut self, key: &str, value: Option<impl Display>) {
        value.map(|value| self.key(key).text(&value.to_string()));
    }

    /// As [`Self::field`], within an object that stays on its line.
    pub(super) fn member(&mut self, key: &str, value: Option<impl Display>) {
        value.map(|value| self.text(", \"").text(key).text("\": ").text(&value.to_string()));
    }

    /// A list with each item on its own line, or all on one.
    pub(super) fn list<T>(
        &mut self,
        lines: bool,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut empty = true;
        self.text("[");
        for item in items {
            self.text(match (lines, std::mem::take(&mut empty)) {
                (true, true) => "\n    ",
                (true, false) => ",\n    ",
                (false, true) => "",
                (false, false) => ", ",
            });
            write(self, item)?;
        }
        self.text(if lines && !empty { "\n  ]" } else { "]" }).spill()
    }

    pub(super) fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) -> io::Result<()> {
        self.list(false, cells, |out, cell| {
            out.text("[").number(cell.row).text(", ").number(cell.col).text("]").spill()
        })
    }
}

/// A value's name, as a number if it is one.
pub(in crate::write) fn value(name: &str) -> Value {
    name.parse::<i64>()
        .ok()
        .filter(|number| number.to_string() == name)
        .map_or_else(|| name.into(), Value::from)
}

/// Passes JSON on without its line breaks and indents. No string holds a raw line break.
pub(super) struct OneLine<'a> {
    pub(super) sink: &'a mut dyn Write,
    pub(super) is_in_indent: bool,
}

impl Write for OneLine<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            self.is_in_indent = byte == b'\n' || (self.is_in_indent && byte == b' ');
            if !self.is_in_indent {
                kept.push(byte);
            }
        }
        self.sink.write_all(&kept).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
