//! The outlines of letters, from DejaVu Sans Mono. It has Latin, Greek and Cyrillic among others,
//! and shows a box for a letter that it lacks.

use super::{Point, Style};
use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, OutlineBuilder};

pub(super) struct Font(Face<'static>);

impl Font {
    pub(super) fn new() -> Self {
        Self(Face::parse(dejavu::sans_mono::regular(), 0).expect("the built-in font is whole"))
    }

    /// `None` if the text is blank.
    pub(super) fn outline(&self, text: &str, at: Point, style: Style) -> Option<Path> {
        let mut tracer = Tracer {
            path: PathBuilder::new(),
            origin: style.start_of(text, at).moved(0.0, style.size * Style::HALF_HEIGHT),
            scale: style.size / f32::from(self.0.units_per_em()),
        };
        for letter in text.chars() {
            self.0.outline_glyph(self.0.glyph_index(letter).unwrap_or_default(), &mut tracer);
            tracer.origin.x += style.character_width();
        }
        tracer.path.finish()
    }
}

/// Adds one letter after another to a path.
struct Tracer {
    path: PathBuilder,
    /// The left end of the letter's baseline.
    origin: Point,
    scale: f32,
}

impl Tracer {
    /// In a font, y grows upwards.
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin.moved(x * self.scale, -y * self.scale)
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.point(x1, y1), self.point(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.point(x1, y1), self.point(x2, y2), self.point(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
