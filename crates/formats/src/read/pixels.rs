//! Decoding an image, so that pixels which differ in the file also differ here.

use super::{Error, Format, colour, grid::checked_size};
use image::codecs::pnm::{PnmDecoder, PnmSubtype};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{borrow::Cow, io::Cursor};
use tilewright_core::ensure_memory;

/// The key of every pixel that is more than half see-through.
pub(super) const TRANSPARENT: u32 = 0;

/// How the numbers in a file stand for shades of grey.
#[derive(Clone, Copy)]
enum Levels {
    /// The picture has colours.
    None,
    /// 1 is black, and 0 white.
    Ink,
    /// 0 is black, and this is white.
    UpTo(u32),
}

pub(super) struct Pixels {
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// For each opaque pixel, one more than its colour, or than its place in `deep`.
    pub(super) keys: Vec<u32>,
    /// The colours of a picture with 16 bits to a channel.
    deep: Vec<[u16; 3]>,
    /// Whether some of those are the same in 8 bits, and so need longer names.
    needs_depth: bool,
    levels: Levels,
}

impl Pixels {
    pub(super) fn decode(bytes: &[u8], format: Format) -> Result<Self, Error> {
        let damaged = |error| Error::invalid(format!("the image cannot be decoded: {error}"));
        let (bytes, is_png) = (without_comments(bytes), format == Format::Png);
        let format = if is_png { ImageFormat::Png } else { ImageFormat::Pnm };
        let decoder = ImageReader::with_format(Cursor::new(&bytes), format)
            .into_decoder()
            .map_err(damaged)?;
        let (rows, cols) =
            checked_size(decoder.dimensions().1.into(), decoder.dimensions().0.into())?;
        let area = u64::from(rows) * u64::from(cols);
        // Deflate shrinks data about 1,000 times at best, and a pixel takes at least a bit.
        if area > bytes.len() as u64 * if is_png { 8 * 1040 } else { 8 } {
            return Err(Error::invalid(format!(
                "the image is cut short: the file is too small for {rows}x{cols} pixels"
            )));
        }
        let colours = decoder.color_type();
        let is_deep = colours.bytes_per_pixel() > colours.channel_count();
        let levels = match PnmDecoder::new(Cursor::new(&bytes)) {
            _ if colours.has_color() => Levels::None,
            Ok(pnm) if matches!(pnm.subtype(), PnmSubtype::Bitmap(_)) => Levels::Ink,
            Ok(pnm) => Levels::UpTo(pnm.header().maximal_sample()),
            Err(_) => Levels::UpTo(if is_deep { 0xffff } else { 0xff }),
        };
        ensure_memory(decoder.total_bytes() + area * if is_deep { 12 } else { 8 })?;
        let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let mut pixels =
            Self { rows, cols, keys: vec![], deep: vec![], needs_depth: false, levels };
        if is_deep {
            pixels.take_deep(image);
        } else {
            let key = |&[r, g, b, opacity]: &[u8; 4]| match opacity {
                ..128 => TRANSPARENT,
                _ => 1 + u32::from_be_bytes([0, r, g, b]),
            };
            pixels.keys = image.into_rgba8().as_chunks().0.iter().map(key).collect();
        }
        Ok(pixels)
    }

    fn take_deep(&mut self, image: DynamicImage) {
        let mut key_of = FxHashMap::default();
        for &[r, g, b, opacity] in image.into_rgba16().as_chunks().0 {
            let add = || {
                self.deep.push([r, g, b]);
                self.deep.len() as u32
            };
            let is_clear = opacity < 0x8000;
            let key =
                if is_clear { TRANSPARENT } else { *key_of.entry([r, g, b]).or_insert_with(add) };
            self.keys.push(key);
        }
        let shallow: FxHashSet<u32> = key_of.values().map(|&key| self.colour(key)).collect();
        self.needs_depth = shallow.len() < self.deep.len();
    }

    fn deep_colour(&self, key: u32) -> Option<[u16; 3]> {
        self.deep.get(key.checked_sub(1)? as usize).copied()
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
            Levels::UpTo(white) => Some(white),
        }
    }

    /// The number that a grey picture stores. The decoder has stretched it to 8 or 16 bits.
    pub(super) fn level(&self, key: u32) -> Option<u32> {
        let brightness = match self.deep_colour(key) {
            Some([grey, ..]) => f64::from(grey) / 65535.0,
            None => f64::from(self.colour(key) as u8) / 255.0,
        };
        match self.levels {
            Levels::None => None,
            Levels::Ink => Some((brightness < 0.5).into()),
            Levels::UpTo(white) => Some((brightness * f64::from(white)).round() as u32),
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

/// The text forms of PBM, PGM and PPM may have comments anywhere, but the decoder takes only some.
fn without_comments(bytes: &[u8]) -> Cow<'_, [u8]> {
    if !matches!(bytes, [b'P', b'1'..=b'3', ..]) || !bytes.contains(&b'#') {
        return bytes.into();
    }
    let lines = bytes.split(|byte| b"\r\n".contains(byte));
    let kept = lines.flat_map(|line| line.iter().take_while(|&&byte| byte != b'#').chain(b"\n"));
    kept.copied().collect()
}
