//! An image's pixels as keys, so that pixels which differ in the file also differ here.

use crate::read::colour;
use image::DynamicImage;
use rustc_hash::{FxHashMap, FxHashSet};

/// The key of every pixel that is more than half see-through.
pub(super) const TRANSPARENT: u32 = 0;

/// How the numbers in a file stand for shades.
#[derive(Clone, Copy)]
pub(super) enum Levels {
    /// The picture has colours.
    None,
    /// 1 is black, and 0 white.
    Ink,
    /// 0 is black, and this is white.
    UpTo(u32),
    /// They are places in a palette, of which this is the last.
    Indexes(u32),
}

pub(super) struct Pixels {
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// For each opaque pixel, one more than its colour, or than its place in `palette`.
    pub(super) keys: Vec<u32>,
    /// The colours of a picture that has a palette, or 16 bits to a channel.
    palette: Vec<[u16; 3]>,
    /// Whether some of those are the same in 8 bits, and so need longer names.
    needs_depth: bool,
    levels: Levels,
}

impl Pixels {
    pub(super) fn new(image: DynamicImage, levels: Levels) -> Self {
        let (rows, cols) = (image.height(), image.width());
        let mut pixels =
            Self { rows, cols, keys: vec![], palette: vec![], needs_depth: false, levels };
        if image.color().bytes_per_pixel() > image.color().channel_count() {
            pixels.take_deep(image);
        } else {
            let key = |&[r, g, b, opacity]: &[u8; 4]| match opacity {
                ..128 => TRANSPARENT,
                _ => 1 + u32::from_be_bytes([0, r, g, b]),
            };
            pixels.keys = image.into_rgba8().as_chunks().0.iter().map(key).collect();
        }
        pixels
    }

    /// An index past the `colours` is black, and one past the `opacities` is opaque.
    pub(super) fn indexed(
        (rows, cols): (u32, u32),
        indexes: impl Iterator<Item = u8>,
        colours: &[[u8; 3]],
        opacities: &[u8],
    ) -> Self {
        let key = |index: u8| match opacities.get(usize::from(index)) {
            Some(..128) => TRANSPARENT,
            _ => 1 + u32::from(index),
        };
        let mut palette = Vec::from_iter(colours.iter().map(|it| it.map(|it| 257 * u16::from(it))));
        palette.resize(256, [0; 3]);
        let levels = Levels::Indexes(colours.len().saturating_sub(1) as u32);
        Self { rows, cols, keys: indexes.map(key).collect(), palette, needs_depth: false, levels }
    }

    fn take_deep(&mut self, image: DynamicImage) {
        let mut key_of = FxHashMap::default();
        for &[r, g, b, opacity] in image.into_rgba16().as_chunks().0 {
            let add = || {
                self.palette.push([r, g, b]);
                self.palette.len() as u32
            };
            let is_clear = opacity < 0x8000;
            let key =
                if is_clear { TRANSPARENT } else { *key_of.entry([r, g, b]).or_insert_with(add) };
            self.keys.push(key);
        }
        let shallow: FxHashSet<u32> = key_of.values().map(|&key| self.colour(key)).collect();
        self.needs_depth = shallow.len() < self.palette.len();
    }

    fn deep_colour(&self, key: u32) -> Option<[u16; 3]> {
        self.palette.get(key.checked_sub(1)? as usize).copied()
    }

    /// As `0xRRGGBB`.
    #[inline]
    pub(super) fn colour(&self, key: u32) -> u32 {
        let Some(deep) = self.deep_colour(key) else { return key.saturating_sub(1) };
        let [r, g, b] = deep.map(|channel| ((u32::from(channel) + 128) / 257) as u8);
        u32::from_be_bytes([0, r, g, b])
    }

    pub(super) fn highest_level(&self) -> Option<u32> {
        match self.levels {
            Levels::None => None,
            Levels::Ink => Some(1),
            Levels::UpTo(highest) | Levels::Indexes(highest) => Some(highest),
        }
    }

    pub(super) fn level_name(&self) -> &'static str {
        if matches!(self.levels, Levels::Indexes(_)) { "a palette index" } else { "a grey level" }
    }

    /// The number that the file stores. The decoder has stretched a grey level to 8 or 16 bits.
    pub(super) fn level(&self, key: u32) -> Option<u32> {
        let brightness = match self.deep_colour(key) {
            Some([grey, ..]) => f64::from(grey) / 65535.0,
            None => f64::from(self.colour(key) as u8) / 255.0,
        };
        match self.levels {
            Levels::None => None,
            Levels::Ink => Some((brightness < 0.5).into()),
            Levels::UpTo(white) => Some((brightness * f64::from(white)).round() as u32),
            Levels::Indexes(_) => key.checked_sub(1),
        }
    }

    pub(super) fn name(&self, key: u32) -> String {
        match (self.deep_colour(key).filter(|_| self.needs_depth), self.level(key)) {
            _ if key == TRANSPARENT => "transparent".into(),
            (None, _) => colour::name(self.colour(key)),
            (Some(_), Some(level)) => level.to_string(),
            (Some([r, g, b]), None) => format!("#{r:04x}{g:04x}{b:04x}"),
        }
    }
}
