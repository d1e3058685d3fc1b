use std::fmt;

/// A colour in sRGB. It displays as `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(crate) u32);

/// Paul Tol's light scheme and three colours of his others, which people with colour blindness can
/// tell apart. Outlines and marks carry the meaning; colour only helps.
pub(crate) const PALETTE: [Colour; 12] = colours([
    0x77aadd, 0xee8866, 0xeedd88, 0x44bb99, 0xffaabb, 0x99ddff, 0xaaaa00, 0xbbcc33, 0xcc6677,
    0x88ccee, 0xaa4499, 0xdddddd,
]);

/// Okabe and Ito's colours, strong enough to read at one pixel for each cell.
pub(crate) const STRONG: [Colour; 7] =
    colours([0x0072b2, 0xd55e00, 0xf0e442, 0x009e73, 0xcc79a7, 0x56b4e9, 0xe69f00]);

/// Each of `numbers` is `0xRRGGBB`.
pub(crate) const fn colours<const N: usize>(numbers: [u32; N]) -> [Colour; N] {
    let (mut colours, mut at) = ([Colour::PAPER; N], 0);
    while at < N {
        colours[at] = Colour(numbers[at]);
        at += 1;
    }
    colours
}

impl Colour {
    /// The background, and cells that no piece covers.
    pub const PAPER: Self = Self(0xffffff);
    /// Lines and text.
    pub const INK: Self = Self(0x1b1d21);
    /// Positions that are no part of the board.
    pub const GAP: Self = Self(0x4a4f57);

    /// The colour that a value such as `#ff8800` stands for.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let digits = name.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        u32::from_str_radix(digits, 16).ok().map(Self)
    }

    /// Red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }

    /// How bright it looks, from 0 to 255, by the weights of ITU-R BT.601.
    fn luma(self) -> u32 {
        let [r, g, b] = self.rgb().map(u32::from);
        (299 * r + 587 * g + 114 * b) / 1000
    }

    /// Whichever of ink and paper is easier to read on this colour.
    pub(crate) fn for_text(self) -> Self {
        if self.luma() < 115 { Self::PAPER } else { Self::INK }
    }

    /// Ink, unless a line of it would be lost on this colour.
    pub(crate) fn for_outline(self) -> Self {
        if self.luma() < 64 { Self::PAPER } else { Self::INK }
    }

    /// The colour that is `part` of the way, from 0 to 1, from this one to `other`.
    pub(crate) fn towards(self, other: Self, part: f64) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let mixed = |i: usize| f64::from(from[i]) + (f64::from(to[i]) - f64::from(from[i])) * part;
        Self(u32::from_be_bytes(std::array::from_fn(|i| mixed(i).round() as u8)))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
