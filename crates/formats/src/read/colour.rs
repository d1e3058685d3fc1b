//! The ways that people write a colour.

/// A name from CSS, or what [`hex`] takes, as `0xRRGGBB`.
pub(super) fn parse(text: &str) -> Option<u32> {
    let named = csscolorparser::NAMED_COLORS.get(text.into());
    named.map(|&[r, g, b]| u32::from_be_bytes([0, r, g, b])).or_else(|| hex(text))
}

/// `#FFF`, `#ffffff` or `ffffff`. Three digits with no `#` are more likely a number or a word.
pub(super) fn hex(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let repeats = match digits.len() {
        3 if text.starts_with('#') => 2,
        6 => 1,
        _ => return None,
    };
    let mut all = digits.chars().flat_map(|digit| std::iter::repeat_n(digit, repeats));
    all.try_fold(0, |colour, digit| Some(16 * colour + digit.to_digit(16)?))
}

/// As a picture's value is named.
pub(super) fn name(colour: u32) -> String {
    format!("#{colour:06x}")
}
