use super::{Block, Point};
use crate::Colour;

/// One thing that a scene shows.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Mark {
    /// Shapes with upright sides and sharp corners, such as pieces.
    #[non_exhaustive]
    Area {
        /// The corners of each border: clockwise, or the other way around a hole.
        borders: Vec<Vec<Point>>,
        /// What is inside.
        fill: Option<Colour>,
        /// What runs along the borders.
        pen: Option<Pen>,
        /// What an SVG shows when the pointer rests on it.
        title: Option<String>,
    },
    /// Lines with round ends.
    #[non_exhaustive]
    Lines {
        /// The points that each line goes through.
        lines: Vec<Vec<Point>>,
        /// What they are drawn with.
        pen: Pen,
    },
    /// Circles of one size.
    #[non_exhaustive]
    Circles {
        /// Where they lie.
        centres: Vec<Point>,
        /// The distance from there to the middle of the pen.
        radius: f32,
        /// What is inside.
        fill: Option<Colour>,
        /// What runs around them.
        pen: Option<Pen>,
    },
    /// One line of text.
    #[non_exhaustive]
    Text {
        /// The place of its anchor, at half the height of its digits.
        at: Point,
        /// How it is written.
        style: Style,
        /// What it says.
        text: String,
    },
    /// Colours that are too many to be areas, stretched over a block.
    #[non_exhaustive]
    Raster {
        /// Where they lie.
        block: Block,
        /// The number of colours in a row.
        columns: usize,
        /// The colours, in reading order.
        colours: Vec<Colour>,
    },
}

/// How a line is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pen {
    /// Its colour.
    pub colour: Colour,
    /// Its width, half of which lies on each side.
    pub width: f32,
}

impl Pen {
    pub(crate) const fn ink(width: f32) -> Self {
        Self { colour: Colour::INK, width }
    }
}

/// How text is written. The font is monospaced, so a scene is laid out without reading it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    /// Its colour.
    pub colour: Colour,
    /// The size of the font.
    pub size: f32,
    /// Which part of the text lies at its point.
    pub anchor: Anchor,
}

/// A part of a line of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

impl Style {
    /// For captions and legends.
    pub(crate) const PLAIN: Self = Self { colour: Colour::INK, size: 11.5, anchor: Anchor::Start };

    /// No smaller text can be read.
    pub(crate) const SMALLEST: f32 = 5.0;

    /// The width of a character in DejaVu Sans Mono, as a part of the font's size.
    const ADVANCE: f32 = 1233.0 / 2048.0;

    /// Half the height of its digits, likewise.
    pub(super) const HALF_HEIGHT: f32 = 0.36;

    /// For a label in the middle of something that has the colour `ground`.
    pub(crate) fn on(ground: Colour) -> Self {
        Self { colour: ground.for_text(), anchor: Anchor::Middle, ..Self::PLAIN }
    }

    /// This style, as large as leaves a rim around so many `characters` in `block`, up to `largest`.
    pub(crate) fn fitted(self, characters: usize, block: Block, largest: f32) -> Self {
        let by_width = 0.8 * block.width() / (Self::ADVANCE * characters as f32);
        Self { size: by_width.min(0.6 * block.height()).min(largest), ..self }
    }

    pub(crate) fn character_width(self) -> f32 {
        self.size * Self::ADVANCE
    }

    pub(crate) fn line_height(self) -> f32 {
        (self.size * 1.25).round()
    }

    /// How long `text` is in this style.
    pub fn width_of(self, text: &str) -> f32 {
        text.chars().count() as f32 * self.character_width()
    }

    /// Where `text` begins, if its anchor is `at`.
    pub fn start_of(self, text: &str, at: Point) -> Point {
        let before_anchor = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        at.moved(-before_anchor * self.width_of(text), 0.0)
    }
}
