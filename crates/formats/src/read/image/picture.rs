//! Decoding an image, turning it upright and scaling it.

use super::pixels::{Levels, Pixels};
use crate::read::{Error, Format, grid::checked_size};
use image::codecs::pnm::{PnmDecoder, PnmSubtype};
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};
use std::{borrow::Cow, fmt::Display, io::Cursor};
use tilewright_core::{Size, ensure_memory};

/// The pixels of an image, scaled to `size` if that is given, and its own size when upright.
pub(super) fn decode(
    bytes: &[u8],
    format: Format,
    size: Option<Size>,
) -> Result<(Pixels, Size), Error> {
    let sides = size.map(|size| checked_size(size.rows, size.cols)).transpose()?;
    let bytes = without_comments(bytes);
    // Deflate shrinks data about 1,000 times at best, JPEG less, and a pixel takes at least a bit.
    let (format, most_per_byte) = match format {
        Format::Png => (ImageFormat::Png, 8 * 1040),
        Format::Jpeg => (ImageFormat::Jpeg, 8 * 1040),
        _ => (ImageFormat::Pnm, 8),
    };
    let reader = ImageReader::with_format(Cursor::new(&bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;

    // So far only the header has been read.
    let own = Size::from((decoder.dimensions().1, decoder.dimensions().0));
    let what = "the number of pixels in the image";
    tilewright_core::Error::at_most(what, own.area(), crate::read::MAX_AREA, "scale it down")?;
    let (rows, cols) = checked_size(own.rows, own.cols)?;
    let area = u64::from(rows) * u64::from(cols);
    if area > bytes.len() as u64 * most_per_byte || (format == ImageFormat::Jpeg && !ends(&bytes)) {
        let message = format!("the image is cut short: the file is too small for {own} pixels");
        return Err(Error::invalid(message));
    }
    let colours = decoder.color_type();
    let is_deep = colours.bytes_per_pixel() > colours.channel_count();
    ensure_memory(decoder.total_bytes() + area * if is_deep { 12 } else { 8 })?;

    let (mut levels, mut orientation) = (Levels::UpTo(0xff), Orientation::NoTransforms);
    match format {
        ImageFormat::Jpeg => orientation = decoder.orientation().map_err(damaged)?,
        ImageFormat::Png => {
            let png = png::Decoder::new(Cursor::new(&bytes[..])).read_info().map_err(damaged)?;
            if png.info().color_type == png::ColorType::Indexed && size.is_none() {
                return Ok((indexed(png)?, own));
            }
            levels = Levels::UpTo((1 << png.info().bit_depth as u32) - 1);
        }
        _ => {
            let pnm = PnmDecoder::new(Cursor::new(&bytes)).map_err(damaged)?;
            let is_bitmap = matches!(pnm.subtype(), PnmSubtype::Bitmap(_));
            levels =
                if is_bitmap { Levels::Ink } else { Levels::UpTo(pnm.header().maximal_sample()) };
        }
    }
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let own = Size::from((image.height(), image.width()));
    if let Some((rows, cols)) = sides {
        ensure_memory(u64::from(rows) * u64::from(cols.max(image.width())) * 24)?;
        image = scaled(image.into_rgba8(), rows, cols).into();
    }
    Ok((Pixels::new(image, if colours.has_color() { Levels::None } else { levels }), own))
}

/// Whether a JPEG's pixels are followed by its end marker. The decoder would make up the rest in grey.
fn ends(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // The segments before them are stepped over, since one may hold a thumbnail with its own end.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xff, marker, high, low, ..] = *rest
        && !matches!(marker, START_OF_SCAN | 0xff)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}

fn damaged(error: impl Display) -> Error {
    Error::invalid(format!("the image cannot be decoded: {error}"))
}

/// A palette's indexes are often labels, and two may have one colour. So they are read as stored.
fn indexed(mut png: png::Reader<Cursor<&[u8]>>) -> Result<Pixels, Error> {
    let mut packed = vec![0; png.output_buffer_size().unwrap_or(0)];
    let frame = png.next_frame(&mut packed).map_err(damaged)?;
    let bits = frame.bit_depth as usize;
    let indexes = packed.chunks(frame.line_size).take(frame.height as usize).flat_map(|line| {
        // The first pixel of a byte has its highest bits.
        let index = move |at: usize| line[at / 8] << (at % 8) >> (8 - bits);
        (0..frame.width as usize).map(move |col| index(col * bits))
    });
    let (palette, opacities) = (png.info().palette.as_deref(), png.info().trns.as_deref());
    let (palette, opacities) = (palette.unwrap_or_default(), opacities.unwrap_or_default());
    Ok(Pixels::indexed((frame.height, frame.width), indexes, palette.as_chunks().0, opacities))
}

/// Each cell gets the mean of its pixels. In an image that grows, it takes the pixel that it lies in.
fn scaled(mut image: RgbaImage, rows: u32, cols: u32) -> RgbaImage {
    if rows >= image.height() && cols >= image.width() {
        return imageops::resize(&image, cols, rows, FilterType::Nearest);
    }
    // Colours are weighed by their opacity, or those that cannot be seen would tint the edges.
    let times = |channel: u8, above: u8, below: u8| {
        (f32::from(channel) * f32::from(above) / f32::from(below)).round() as u8
    };
    for Rgba([colour @ .., opacity]) in image.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        *colour = colour.map(|channel| times(channel, *opacity, u8::MAX));
    }
    let mut image = imageops::thumbnail(&image, cols, rows);
    for Rgba([colour @ .., opacity]) in image.pixels_mut() {
        *colour = colour.map(|channel| times(channel, u8::MAX, *opacity));
    }
    image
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
