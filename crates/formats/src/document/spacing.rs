//! Where the document has spaces and line breaks, so that a person can read it.

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use std::io::{Result, Write};

/// Puts a space after each comma and colon. If it `breaks_lines`, each field of the document starts
/// a line, and so does each piece, kind, part and row.
pub(super) struct Spacing {
    breaks_lines: bool,
    /// The number of objects and lists that are open. The document's fields lie at 1.
    depth: u32,
    /// Whether an item of one of the document's lists comes next. Its type says if it starts a line.
    is_before_item: bool,
    /// The depth of the items of the list that is being broken into lines, or else 0.
    broken_at: u32,
}

/// The depth of the items of a list that is a field, and of one that is in a field.
const IN_FIELD: u32 = 2;
const IN_FIELD_OF_FIELD: u32 = 3;

/// Text that [`Spacing`] writes as it is. In a list, it may be several items.
#[derive(Clone, Copy)]
pub(super) struct Verbatim<'a>(pub(super) &'a [u8]);

impl Serialize for Verbatim<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

impl Spacing {
    /// What stands between two items of one of the document's lists.
    pub(super) fn between_items(breaks_lines: bool) -> &'static [u8] {
        if breaks_lines { b",\n    " } else { b", " }
    }

    pub(super) fn new(breaks_lines: bool) -> Self {
        Self { breaks_lines, depth: 0, is_before_item: false, broken_at: 0 }
    }

    fn break_line_at<W: ?Sized + Write>(&mut self, depth: u32, out: &mut W) -> Result<()> {
        if self.is_before_item && self.depth == depth {
            (self.is_before_item, self.broken_at) = (false, depth);
            return out.write_all(b"\n    ");
        }
        Ok(())
    }
}

impl Formatter for Spacing {
    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, text: &[u8]) -> Result<()> {
        self.break_line_at(IN_FIELD, out)?;
        out.write_all(text)
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.break_line_at(IN_FIELD, out)?;
        self.depth += 1;
        out.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.depth -= 1;
        if self.depth == 0 && self.breaks_lines {
            out.write_all(b"\n}")
        } else {
            out.write_all(b"}")
        }
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        match (self.depth == 1 && self.breaks_lines, is_first) {
            (true, true) => out.write_all(b"\n  "),
            (true, false) => out.write_all(b",\n  "),
            (false, true) => Ok(()),
            (false, false) => out.write_all(b", "),
        }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b": ")
    }

    fn begin_string<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.break_line_at(IN_FIELD, out)?;
        out.write_all(b"\"")
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.break_line_at(IN_FIELD_OF_FIELD, out)?;
        self.depth += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        if self.broken_at == self.depth {
            self.broken_at = 0;
            out.write_all(b"\n  ")?;
        }
        self.depth -= 1;
        out.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        self.is_before_item = self.breaks_lines;
        match (is_first, self.broken_at == self.depth) {
            (true, _) => Ok(()),
            (false, true) => out.write_all(b","),
            (false, false) => out.write_all(b", "),
        }
    }

    fn end_array_value<W: ?Sized + Write>(&mut self, _: &mut W) -> Result<()> {
        self.is_before_item = false;
        Ok(())
    }
}
