/// A place in a scene, from its top left.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f32,
    /// The distance down.
    pub y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// An upright rectangle in a scene.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    /// Its top left corner.
    pub start: Point,
    /// Its bottom right corner.
    pub end: Point,
}

impl Block {
    pub(crate) fn new(start: Point, width: f32, height: f32) -> Self {
        Self { start, end: start.moved(width, height) }
    }

    /// The distance from left to right.
    pub fn width(self) -> f32 {
        self.end.x - self.start.x
    }

    /// The distance from top to bottom.
    pub fn height(self) -> f32 {
        self.end.y - self.start.y
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        self.start.moved(self.width() / 2.0, self.height() / 2.0)
    }

    /// This block, with `by` added on each side.
    pub(crate) fn grown(self, by: f32) -> Self {
        Self { start: self.start.moved(-by, -by), end: self.end.moved(by, by) }
    }

    /// Clockwise, from the top left.
    pub(crate) fn corners(self) -> Vec<Point> {
        let Self { start, end } = self;
        vec![start, Point::new(end.x, start.y), end, Point::new(start.x, end.y)]
    }
}
