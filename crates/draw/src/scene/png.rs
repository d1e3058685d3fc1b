//! A scene as PNG.

#[cfg(feature = "png")]
pub(super) use with_pixels::{data_url, write};
#[cfg(not(feature = "png"))]
pub(super) use without_pixels::{data_url, write};

#[cfg(feature = "png")]
mod with_pixels {
    use crate::scene::{DENSITY, Scene, canvas::Canvas};
    use crate::{Colour, Error};
    use base64::prelude::{BASE64_STANDARD, Engine};
    use std::io::{self, Write};

    /// A scene of a larger area gets one pixel for each unit.
    const MOST_AT_FULL_DENSITY: f32 = 2048.0 * 2048.0;

    pub(crate) fn write(scene: &Scene, out: &mut dyn Write) -> Result<(), Error> {
        let is_small = scene.width * scene.height <= MOST_AT_FULL_DENSITY;
        let mut canvas = Canvas::new(scene.size(), if is_small { DENSITY } else { 1.0 })?;
        scene.marks().iter().for_each(|mark| canvas.draw(mark));
        let columns = canvas.columns();
        Ok(encode(&canvas.into_rgb(), columns, out)?)
    }

    /// A PNG file of `colours`, in the form that can stand inside an SVG.
    pub(crate) fn data_url(colours: &[Colour], columns: usize) -> Result<String, Error> {
        let (pixels, mut file) = (Vec::from_iter(colours.iter().map(|it| it.rgb())), Vec::new());
        encode(pixels.as_flattened(), columns, &mut file)?;
        Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file)))
    }

    /// Each pixel has three bytes.
    fn encode(pixels: &[u8], columns: usize, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder =
            png::Encoder::new(out, columns as u32, (pixels.len() / 3 / columns) as u32);
        encoder.set_color(png::ColorType::Rgb);
        // Most rows are much like the one above.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels)?;
        Ok(writer.finish()?)
    }
}

#[cfg(not(feature = "png"))]
mod without_pixels {
    use crate::{Colour, Error, Scene};

    pub(crate) fn write(_: &Scene, _: &mut dyn std::io::Write) -> Result<(), Error> {
        Err(Error::NeedsPng)
    }

    pub(crate) fn data_url(_: &[Colour], _: usize) -> Result<String, Error> {
        Err(Error::NeedsPng)
    }
}
