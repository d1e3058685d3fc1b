//! Users' text, made safe to show.

/// `text` with control characters spelled out, so that a name cannot steer a terminal or break XML.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// The [`printable`] form of `text`, to stand in an XML element or attribute.
pub fn escape_xml(text: &str) -> String {
    let entities =
        [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&apos;")];
    entities.iter().fold(printable(text), |text, (mark, entity)| text.replace(*mark, entity))
}

/// Breaks `text` into lines of up to `columns` characters: between words, but not within brackets,
/// so that a cell's `(row, col)` stays whole. A longer word gets a line to itself.
pub(crate) fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut since_bracket = None;
    let is_break = |c: char| {
        since_bracket = match c {
            '(' => Some(0),
            ')' => None,
            _ => since_bracket.map(|count| count + 1),
        };
        // A long remark in brackets is broken like any other text.
        c == ' ' && since_bracket.is_none_or(|count| count > "(4294967295,".len())
    };
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(is_break) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= columns => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
