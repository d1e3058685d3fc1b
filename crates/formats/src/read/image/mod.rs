//! Boards in images, one pixel per position.

mod picture;
mod pixels;

use super::colour::{self, Palette};
use super::grid::Grid;
use super::listed::{Item, Listed, Value};
use super::{Error, Format, Loaded, Options};
use pixels::{Pixels, TRANSPARENT};
use tilewright_core::{Cell, Size};

/// A picture that is stretched by more than this looks wrong.
const MOST_STRETCH: f64 = 1.1;

pub(super) fn read(bytes: &[u8], format: Format, options: &Options) -> Result<Loaded, Error> {
    let (pixels, own) = picture::decode(bytes, format, options.resize)?;
    let Some(size) = options.resize else { return load(&pixels, options) };
    let mut loaded = load(&pixels, options)?;
    loaded.rule = format!("{own} {}", loaded.rule);
    let cols = own.cols as f64 * size.rows as f64 / own.rows as f64;
    let stretch = cols.max(size.cols as f64) / cols.min(size.cols as f64);
    let unstretched = Size::new(size.rows, (cols.round() as u64).max(1));
    if stretch > MOST_STRETCH && unstretched != size {
        let resize = options.spell("resize");
        let warning = format!("the image is stretched; {resize} {unstretched} keeps its shape");
        loaded.warnings.push(warning);
    }
    Ok(loaded)
}

/// A pixel's own colour makes it a cell or a gap. The nearest one is only its value.
fn load(pixels: &Pixels, options: &Options) -> Result<Loaded, Error> {
    let key =
        |cell: Cell| pixels.keys[cell.row as usize * pixels.cols as usize + cell.col as usize];
    let palette = Palette::new(&options.nearest_of);
    let name = |key| match palette.nearest(pixels.colour(key)) {
        Some(nearest) if key != TRANSPARENT => colour::name(nearest),
        _ => pixels.name(key),
    };
    let grid = Grid { rows: pixels.rows, cols: pixels.cols, key, name };
    if let Some(mut listed) = Listed::new(options)? {
        ensure_can_occur(&mut listed, pixels)?;
        return grid.load_listed(
            "image",
            listed,
            |listed, key| takes(listed, pixels, key),
            options,
        );
    }

    let transparent = pixels.keys.contains(&TRANSPARENT);
    let takes_all = transparent || options.every_value;
    let Some(threshold) = options.threshold.or((!takes_all).then_some(128)) else {
        let format = if transparent { "image with transparency" } else { "image" };
        let rule = format!("{format}, opaque pixels are cells");
        return grid.load(|key| key != TRANSPARENT, rule, options);
    };
    let is_dark = |key: u32| {
        let [_, r, g, b] = pixels.colour(key).to_be_bytes().map(u32::from);
        key != TRANSPARENT && 299 * r + 587 * g + 114 * b < 1000 * u32::from(threshold)
    };
    let way_out = format!("{} 256 takes all", options.spell("threshold"));
    let hint = if threshold < 256 { format!("; {way_out}") } else { String::new() };
    let rule = format!("image, pixels darker than {threshold} are cells{hint}");
    let mut loaded = grid.load(is_dark, rule, options)?;
    if options.labels {
        let opaque = pixels.keys.iter().filter(|&&key| key != TRANSPARENT).count() as u64;
        let dropped = opaque - loaded.board.cell_count();
        loaded.warnings.extend((dropped > 0).then(|| {
            format!(
                "the threshold drops {dropped} of {opaque} opaque pixels as too light; {way_out}"
            )
        }));
    }
    Ok(loaded)
}

fn ensure_can_occur(listed: &mut Listed, pixels: &Pixels) -> Result<(), Error> {
    // `000010` is a colour, and so not the grey level 10 as well.
    for item in listed.items.iter_mut().filter(|item| item.colour.is_some()) {
        item.numbers = None;
    }
    let highest = pixels.highest_level();
    let can_occur = |item: &Item| {
        let is_level = highest.is_some_and(|highest| item.is_number_up_to(highest));
        is_level
            || item.colour.is_some()
            || item.typed == "transparent"
            || is_deep_colour(&item.typed)
    };
    let levels = highest
        .map(|it| format!(", or {} from 0 to {it}", pixels.level_name()))
        .unwrap_or_default();
    listed.ensure_each(
        can_occur,
        &format!("is not a colour, such as white, '#fff' or ffffff{levels}"),
    )
}

/// Whether it is `#rrrrggggbbbb`, which names a colour of 16 bits a channel.
fn is_deep_colour(typed: &str) -> bool {
    let is_hex =
        |digits: &str| digits.len() == 12 && digits.bytes().all(|it| it.is_ascii_hexdigit());
    typed.strip_prefix('#').is_some_and(is_hex)
}

/// A see-through pixel is never a cell.
fn takes(listed: &mut Listed, pixels: &Pixels, key: u32) -> bool {
    let name = pixels.name(key);
    if key == TRANSPARENT {
        listed.takes(&Value { words: &[&name], ..Value::default() }, &name);
        return false;
    }
    let (colour, level) = (pixels.colour(key), pixels.level(key));
    let shown = level.map_or(name.clone(), |level| format!("{level} (#{colour:06x})"));
    listed.takes(
        &Value { number: level.map(f64::from), colour: Some(colour), words: &[&name] },
        &shown,
    )
}
