//! Boards in images, one pixel per position.

use super::grid::{Grid, checked_size};
use super::{Error, Format, Loaded, Options};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use tilewright_core::{Cell, ensure_memory};

pub(super) fn read(bytes: &[u8], format: Format, options: &Options) -> Result<Loaded, Error> {
    let damaged = |error| Error::invalid(format!("the image cannot be decoded: {error}"));
    let format = if format == Format::Png { ImageFormat::Png } else { ImageFormat::Pnm };
    let decoder = ImageReader::with_format(std::io::Cursor::new(bytes), format)
        .into_decoder()
        .map_err(damaged)?;
    let (rows, cols) = checked_size(decoder.dimensions().1.into(), decoder.dimensions().0.into())?;
    // Deflate shrinks data about 1,000 times at best, and a pixel takes at least a bit.
    if u64::from(rows) * u64::from(cols)
        > bytes.len() as u64 * if format == ImageFormat::Png { 8 * 1040 } else { 8 }
    {
        return Err(Error::invalid(format!(
            "the image is cut short: the file is too small for {rows}x{cols} pixels"
        )));
    }
    ensure_memory(decoder.total_bytes() + u64::from(rows) * u64::from(cols) * 4)?;
    let pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();

    // All see-through pixels are one value, 0. The others are their colour with full opacity.
    let key = |cell: Cell| match pixels.get_pixel(cell.col, cell.row).0 {
        [r, g, b, 128..=255] => u32::from_be_bytes([r, g, b, 255]),
        _ => 0,
    };
    let name =
        |key: u32| if key == 0 { "transparent".into() } else { format!("#{:06x}", key >> 8) };
    let grid = Grid { rows, cols, key, name };
    if let Some(loaded) = grid.load_listed("image", Some(0), options) {
        return loaded;
    }
    let transparent = pixels.pixels().any(|pixel| pixel.0[3] < 128);
    let takes_all = transparent || options.every_value;
    let Some(threshold) = options.threshold.or((!takes_all).then_some(128)) else {
        let format = if transparent { "image with transparency" } else { "image" };
        return grid.load(|key| key != 0, format!("{format}, opaque pixels are cells"), options);
    };
    let is_dark = |key: u32| {
        let [r, g, b, _] = key.to_be_bytes().map(u32::from);
        key != 0 && 299 * r + 587 * g + 114 * b < 1000 * u32::from(threshold)
    };
    let way_out = format!("{} 256 takes all", options.spell("threshold"));
    let hint = if threshold < 256 { format!("; {way_out}") } else { String::new() };
    let rule = format!("image, pixels darker than {threshold} are cells{hint}");
    let mut loaded = grid.load(is_dark, rule, options)?;
    if options.labels {
        let opaque = pixels.pixels().filter(|pixel| pixel.0[3] >= 128).count() as u64;
        let dropped = opaque - loaded.board.cell_count();
        loaded.warning = (dropped > 0).then(|| {
            format!(
                "the threshold drops {dropped} of {opaque} opaque pixels as too light; {way_out}"
            )
        });
    }
    Ok(loaded)
}
