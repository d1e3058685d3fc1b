//! Marks as pixels, by `tiny-skia`.

use super::{Block, Mark, Pen, Point, font::Font};
use crate::{Colour, Error, error::require};
use tilewright_core::ensure_memory;
use tiny_skia::{
    BYTES_PER_PIXEL, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke,
    Transform,
};

pub(super) struct Canvas {
    /// Red, green, blue and alpha, in reading order.
    bytes: Vec<u8>,
    columns: u32,
    rows: u32,
    /// The pixels for each unit of the scene.
    density: f32,
    font: Font,
}

#[derive(Clone, Copy, PartialEq)]
enum Edges {
    /// A pixel is inside or outside, which is exact for areas, and leaves no seams between them.
    Sharp,
    /// Smoothed, and with round ends.
    Soft,
}

impl Canvas {
    /// White paper for a scene of this width and height.
    pub(super) fn new((width, height): (u32, u32), density: f32) -> Result<Self, Error> {
        let [columns, rows] = [width, height].map(|side| (side as f32 * density) as u32);
        let length = u64::from(columns) * u64::from(rows) * BYTES_PER_PIXEL as u64;
        require(length > 0, "the scene is empty")?;
        ensure_memory(length)?;
        Ok(Self {
            bytes: vec![u8::MAX; length as usize],
            columns,
            rows,
            density,
            font: Font::new(),
        })
    }

    pub(super) fn columns(&self) -> usize {
        self.columns as usize
    }

    /// The pixels without their alpha, which is always full.
    pub(super) fn into_rgb(mut self) -> Vec<u8> {
        let pixels = self.bytes.len() / BYTES_PER_PIXEL;
        for pixel in 0..pixels {
            self.bytes.copy_within(pixel * BYTES_PER_PIXEL..pixel * BYTES_PER_PIXEL + 3, pixel * 3);
        }
        self.bytes.truncate(pixels * 3);
        self.bytes
    }

    pub(super) fn draw(&mut self, mark: &Mark) {
        match mark {
            Mark::Area { borders, fill, pen, .. } => {
                self.paint(path_through(borders, true), *fill, *pen, Edges::Sharp);
            }
            Mark::Lines { lines, pen } => {
                for line in lines.chunks(1) {
                    self.paint(path_through(line, false), None, Some(*pen), Edges::Soft);
                }
            }
            Mark::Circles { centres, radius, fill, pen } => {
                for Point { x, y } in centres {
                    self.paint(PathBuilder::from_circle(*x, *y, *radius), *fill, *pen, Edges::Soft);
                }
            }
            Mark::Text { at, style, text } => {
                let letters = self.font.outline(text, *at, *style);
                self.paint(letters, Some(style.colour), None, Edges::Soft);
            }
            Mark::Raster { block, columns, colours } => self.stretch(colours, *columns, *block),
        }
    }

    fn paint(&mut self, path: Option<Path>, fill: Option<Colour>, pen: Option<Pen>, edges: Edges) {
        let pixmap = PixmapMut::from_bytes(&mut self.bytes, self.columns, self.rows);
        let (Some(path), Some(mut pixmap)) = (path, pixmap) else { return };
        let to_pixels = Transform::from_scale(self.density, self.density);
        let paint = |colour: Colour| {
            let [red, green, blue] = colour.rgb();
            let mut paint = Paint { anti_alias: edges == Edges::Soft, ..Paint::default() };
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            paint
        };
        if let Some(fill) = fill {
            pixmap.fill_path(&path, &paint(fill), FillRule::Winding, to_pixels, None);
        }
        if let Some(Pen { colour, width }) = pen {
            let (line_cap, line_join) = match edges {
                Edges::Sharp => (LineCap::Butt, LineJoin::Miter),
                Edges::Soft => (LineCap::Round, LineJoin::Round),
            };
            // A thinner line could fall between two rows of pixels.
            let width = width.max(1.0 / self.density);
            let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint(colour), &stroke, to_pixels, None);
        }
    }

    /// Gives each pixel of `block` the colour that lies under it.
    fn stretch(&mut self, colours: &[Colour], columns: usize, block: Block) {
        let pixel = |at: f32| (at * self.density).round() as usize;
        let (left, top) = (pixel(block.start.x), pixel(block.start.y));
        let (width, height) = (pixel(block.end.x) - left, pixel(block.end.y) - top);
        let source_columns = Vec::from_iter((0..width).map(|x| x * columns / width));
        let lines = self.bytes.chunks_exact_mut(self.columns as usize * BYTES_PER_PIXEL);
        for (y, line) in lines.skip(top).take(height).enumerate() {
            let source = &colours[y * (colours.len() / columns) / height * columns..];
            let pixels = line.chunks_exact_mut(BYTES_PER_PIXEL).skip(left);
            for (pixel, &column) in pixels.zip(&source_columns) {
                pixel[..3].copy_from_slice(&source[column].rgb());
            }
        }
    }
}

/// `None` if there is nothing to draw.
fn path_through(runs: &[Vec<Point>], is_closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (first, rest) in runs.iter().filter_map(|run| run.split_first()) {
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
        if is_closed {
            path.close();
        }
    }
    path.finish()
}
