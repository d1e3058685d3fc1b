//! A picture as a list of plain marks, which SVG and PNG both draw alike.

mod place;
mod png;
mod svg;

pub(super) use place::Place;

use super::{Format, paint::Colour};
use std::io::{self, Write};

/// Every character takes this much room, in pixels.
pub(super) const LETTER_WIDTH: i32 = 7;
pub(super) const LINE_HEIGHT: i32 = 14;

/// The white around a picture, and between its parts, in pixels.
pub(super) const MARGIN: i32 = 16;

/// A place in pixels, from the top left.
#[derive(Debug, Clone, Copy)]
pub(super) struct Point {
    pub(super) x: i32,
    pub(super) y: i32,
}

/// A block of pixels. Its right and bottom edges are just outside it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Block {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Block {
    pub(super) fn new(corner: Point, width: i32, height: i32) -> Self {
        Self { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height }
    }

    pub(super) fn centre(self) -> Point {
        Point { x: self.left.midpoint(self.right), y: self.top.midpoint(self.bottom) }
    }

    /// This block, with `by` taken off each side.
    pub(super) fn inset(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + by, top: top + by, right: right - by, bottom: bottom - by }
    }
}

pub(super) enum Mark {
    /// In SVG, the `title` shows when the pointer rests on it.
    Blocks { blocks: Vec<Block>, title: Option<String> },
    /// Thin circles of one size.
    Rings { centres: Vec<Point>, diameter: i32 },
    /// One line, which starts at the left of its middle.
    Text { start: Point, text: String },
}

/// Marks on white. Later ones lie over earlier ones.
pub(super) struct Scene {
    pub(super) title: String,
    pub(super) width: i32,
    pub(super) height: i32,
    marks: Vec<(Colour, Mark)>,
}

impl Scene {
    pub(super) fn new(title: String) -> Self {
        Self { title, width: 0, height: 0, marks: Vec::new() }
    }

    pub(super) fn add(&mut self, colour: Colour, mark: Mark) {
        self.marks.push((colour, mark));
    }

    pub(super) fn fill(&mut self, colour: Colour, blocks: impl IntoIterator<Item = Block>) {
        self.add(colour, Mark::Blocks { blocks: blocks.into_iter().collect(), title: None });
    }

    pub(super) fn write_from(&mut self, colour: Colour, start: Point, text: &str) {
        if !text.is_empty() {
            self.add(colour, Mark::Text { start, text: text.to_owned() });
        }
    }

    pub(super) fn write_around(&mut self, colour: Colour, centre: Point, text: &str) {
        self.write_from(colour, Point { x: centre.x - text_width(text) / 2, ..centre }, text);
    }

    /// `format` is PNG, or else SVG.
    pub(super) fn encode(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        if format == Format::Png { png::write(self, out) } else { svg::write(self, out) }
    }
}

pub(super) fn text_width(text: &str) -> i32 {
    text.chars().count() as i32 * LETTER_WIDTH
}
