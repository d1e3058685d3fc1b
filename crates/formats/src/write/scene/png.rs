//! A scene as PNG. Its font has Latin-1, and shows other letters as `?`.

use super::{Mark, Scene};
use crate::write::{paint::BARE, png::compress};
use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_7X13};
use embedded_graphics::pixelcolor::{Rgb888, raw::RawU24};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle};
use embedded_graphics::text::{Baseline, Text};
use image::{Rgb, RgbImage};
use std::convert::Infallible;
use std::io::{self, Write};
use tilewright_core::ensure_memory;

pub(super) fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (scene.width as u32, scene.height as u32);
    ensure_memory(u64::from(width) * u64::from(height) * 4).map_err(io::Error::other)?;
    let mut canvas = Canvas(RgbImage::new(width, height));
    let Ok(()) = canvas.clear(RawU24::new(BARE).into());
    for (colour, mark) in &scene.marks {
        let Ok(()) = draw(mark, RawU24::new(*colour).into(), &mut canvas);
    }
    out.write_all(&compress(canvas.0.as_raw(), width, height)?)
}

fn draw(mark: &Mark, colour: Rgb888, canvas: &mut Canvas) -> Result<(), Infallible> {
    match mark {
        Mark::Blocks { blocks, .. } => blocks.iter().try_for_each(|block| {
            let [width, height] =
                [block.right - block.left, block.bottom - block.top].map(|side| side.max(0) as u32);
            let corner = Point::new(block.left, block.top);
            canvas.fill_solid(&Rectangle::new(corner, Size::new(width, height)), colour)
        }),
        Mark::Rings { centres, diameter } => centres.iter().try_for_each(|centre| {
            let corner = Point::new(centre.x - diameter / 2, centre.y - diameter / 2);
            let style = PrimitiveStyle::with_stroke(colour, 1);
            Circle::new(corner, *diameter as u32).into_styled(style).draw(canvas)
        }),
        Mark::Text { start, text } => {
            let (start, style) =
                (Point::new(start.x, start.y), MonoTextStyle::new(&FONT_7X13, colour));
            Text::with_baseline(text, start, style, Baseline::Middle).draw(canvas).map(drop)
        }
    }
}

struct Canvas(RgbImage);

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.0.width(), self.0.height())
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            // A place left of the picture or above it wraps to one far outside.
            if let Some(pixel) = self.0.get_pixel_mut_checked(at.x as u32, at.y as u32) {
                *pixel = Rgb([colour.r(), colour.g(), colour.b()]);
            }
        }
        Ok(())
    }
}
