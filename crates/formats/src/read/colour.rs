//! The ways that people write a colour, and how near two colours look.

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

/// Some colours to choose from.
pub(super) struct Palette(Vec<(u32, [f32; 3])>);

impl Palette {
    pub(super) fn new(colours: &[u32]) -> Self {
        Self(colours.iter().map(|&colour| (colour, oklab(colour))).collect())
    }

    /// `None` if there are none. Of two that are as near, the first.
    pub(super) fn nearest(&self, colour: u32) -> Option<u32> {
        let wanted = oklab(colour);
        let distance = |own: &[f32; 3]| own.iter().zip(wanted).map(|(a, b)| (a - b).powi(2)).sum();
        let nearest = self.0.iter().min_by(|a, b| f32::total_cmp(&distance(&a.1), &distance(&b.1)));
        nearest.map(|&(colour, _)| colour)
    }
}

/// In Ottosson's Oklab, unlike in RGB, equal distances look about equally large.
fn oklab(colour: u32) -> [f32; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    let [lab @ .., _] = csscolorparser::Color::from_rgba8(red, green, blue, u8::MAX).to_oklaba();
    lab
}
