//! A picture as a list of plain marks, which SVG and PNG both show alike.
//!
//! Lengths are in the units of the SVG. The PNG has two pixels for each, unless the scene is larger
//! than 2048 × 2048. Edges lie on half units, so they are sharp.

#[cfg(feature = "png")]
mod canvas;
#[cfg(feature = "png")]
mod font;
mod geometry;
mod mark;
mod png;
mod svg;

pub use geometry::{Block, Point};
pub use mark::{Anchor, Mark, Pen, Style};

use crate::{Colour, Error, printable, text::wrapped};
use std::{fs, io::Write, path::Path};

/// The paper around a picture that has text, and between its parts.
pub(crate) const MARGIN: f32 = 16.0;

/// The pixels of a PNG for each unit.
pub(crate) const DENSITY: f32 = 2.0;

/// More shapes than this make a file that is slow to open, and are too small to tell apart.
pub(crate) const MOST_SHAPES: u64 = 1 << 16;

/// Marks on white paper. Later ones lie over earlier ones.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    title: String,
    pub(crate) width: f32,
    pub(crate) height: f32,
    marks: Vec<Mark>,
}

impl Scene {
    /// What it shows, in words.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its width and its height.
    pub fn size(&self) -> (u32, u32) {
        (self.width.ceil() as u32, self.height.ceil() as u32)
    }

    /// All that it shows.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Writes it as SVG to `out`, which should be buffered.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<(), Error> {
        svg::write(self, out)
    }

    /// The text of its SVG file.
    pub fn to_svg(&self) -> Result<String, Error> {
        let mut file = Vec::new();
        self.write_svg(&mut file)?;
        Ok(String::from_utf8_lossy(&file).into_owned())
    }

    /// Writes it as PNG. Fails for lack of memory, and without the `png` feature.
    pub fn write_png(&self, out: &mut dyn Write) -> Result<(), Error> {
        png::write(self, out)
    }

    /// Writes the file at `path`, in the format of its extension.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let (path, mut file) = (path.as_ref(), Vec::new());
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => self.write_svg(&mut file)?,
            Some("png") => self.write_png(&mut file)?,
            _ => return Err(Error::Extension(path.to_owned())),
        }
        Ok(fs::write(path, file)?)
    }
}

/// Building a scene.
impl Scene {
    pub(crate) fn new(title: &str) -> Self {
        Self { title: printable(title), width: 0.0, height: 0.0, marks: Vec::new() }
    }

    /// Makes the paper reach at least as far as `corner`.
    pub(crate) fn extend_to(&mut self, corner: Point) {
        (self.width, self.height) = (self.width.max(corner.x), self.height.max(corner.y));
    }

    pub(crate) fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub(crate) fn area(
        &mut self,
        borders: Vec<Vec<Point>>,
        fill: Option<Colour>,
        pen: Option<Pen>,
    ) {
        if !borders.is_empty() {
            self.add(Mark::Area { borders, fill, pen, title: None });
        }
    }

    pub(crate) fn fill(&mut self, colour: Colour, blocks: impl IntoIterator<Item = Block>) {
        self.area(blocks.into_iter().map(Block::corners).collect(), Some(colour), None);
    }

    pub(crate) fn lines(&mut self, lines: Vec<Vec<Point>>, pen: Pen) {
        if !lines.is_empty() {
            self.add(Mark::Lines { lines, pen });
        }
    }

    pub(crate) fn circles(
        &mut self,
        centres: Vec<Point>,
        radius: f32,
        fill: Option<Colour>,
        pen: Option<Pen>,
    ) {
        if !centres.is_empty() {
            self.add(Mark::Circles { centres, radius, fill, pen });
        }
    }

    /// Text that is too small to read is left out.
    pub(crate) fn text(&mut self, text: &str, at: Point, style: Style) {
        if !text.is_empty() && style.size >= Style::SMALLEST {
            self.add(Mark::Text { at, style, text: printable(text) });
        }
    }

    /// Writes `text` in lines of up to `width`, downwards from `corner`. Returns the corner that is
    /// opposite.
    pub(crate) fn paragraph(
        &mut self,
        text: &str,
        corner: Point,
        width: f32,
        style: Style,
    ) -> Point {
        let mut end = corner;
        for line in wrapped(&printable(text), (width / style.character_width()) as usize) {
            self.text(&line, Point::new(corner.x, end.y + style.line_height() / 2.0), style);
            end.x = end.x.max(corner.x + style.width_of(&line));
            end.y += style.line_height();
        }
        end
    }

    /// Writes the title at the top, over something that is `width` wide. Returns where that can start.
    pub(crate) fn heading(&mut self, width: f32) -> f32 {
        const NARROWEST: f32 = 480.0;
        let (title, corner) = (self.title.clone(), Point::new(MARGIN, MARGIN));
        let end = self.paragraph(&title, corner, width.max(NARROWEST), Style::PLAIN);
        self.extend_to(end.moved(MARGIN, MARGIN));
        end.y + MARGIN
    }
}
