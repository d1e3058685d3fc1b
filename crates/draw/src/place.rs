//! From cells to the coordinates of a scene.

use crate::scene::{Block, DENSITY, Point};
use std::collections::BTreeSet;
use tilewright_core::{Cell, Piece, Rect, Scale};

/// Where a board lies in a scene.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    corner: Point,
    pub(crate) down: Axis,
    pub(crate) across: Axis,
}

/// One direction of a [`Place`].
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    /// The first line that is shown, in cells. A job in lengths may start within a cell.
    first: f64,
    /// How many cells are shown from there on.
    cells: f64,
    /// The length of a whole cell in the scene.
    pub(crate) side: f64,
}

impl Axis {
    /// The pixels from the board's edge to a line between cells. A line that is not shown counts as
    /// the nearer edge, which cuts off whatever reaches out of the picture.
    #[inline]
    pub(crate) fn pixels_to(self, line: u64) -> usize {
        let cells = (line as f64 - self.first).clamp(0.0, self.cells);
        (cells * self.side * f64::from(DENSITY) + 0.5) as usize
    }

    /// The whole length in pixels.
    pub(crate) fn pixels(self) -> usize {
        self.pixels_to(u64::MAX)
    }

    /// The row or column under the middle of `pixel`.
    pub(crate) fn cell_under(self, pixel: usize) -> u32 {
        (self.first + (pixel as f64 + 0.5) / f64::from(DENSITY) / self.side) as u32
    }

    fn distance_to(self, line: u64) -> f32 {
        self.pixels_to(line) as f32 / DENSITY
    }
}

impl Place {
    /// Shows the job of `scale`, whose first cell is `origin`, with cells of this `side`. That is
    /// rounded down to whole pixels. A very thin board is stretched, so that it can be seen.
    pub(crate) fn new(origin: Cell, scale: Scale, side: f64) -> Self {
        const THINNEST_BOARD: f64 = 6.0;
        const LONGEST_STRETCHED_CELL: f64 = 2.0;
        let (unit, pixels) = (f64::from(scale.unit()), side * f64::from(DENSITY));
        let side = if pixels >= 1.0 { pixels.floor() / f64::from(DENSITY) } else { side };
        let axis = |origin: u32, offset: u32, length: u64| {
            let cells = length as f64 / unit;
            let side = side.max((THINNEST_BOARD / cells).min(LONGEST_STRETCHED_CELL));
            Axis { first: f64::from(origin) + f64::from(offset) / unit, cells, side }
        };
        Self {
            corner: Point::default(),
            down: axis(origin.row, scale.offset().row, scale.size().rows),
            across: axis(origin.col, scale.offset().col, scale.size().cols),
        }
    }

    /// This place, with the board's top left at `corner`.
    pub(crate) fn at(self, corner: Point) -> Self {
        Self { corner: Point::new(corner.x.ceil(), corner.y.ceil()), ..self }
    }

    /// The shorter side of a whole cell.
    pub(crate) fn side(&self) -> f32 {
        self.down.side.min(self.across.side) as f32
    }

    /// Where two lines between cells cross.
    fn point(&self, row: u64, col: u64) -> Point {
        self.corner.moved(self.across.distance_to(col), self.down.distance_to(row))
    }

    pub(crate) fn whole(&self) -> Block {
        Block { start: self.corner, end: self.point(u64::MAX, u64::MAX) }
    }

    pub(crate) fn block(&self, cells: Rect) -> Block {
        let start = self.point(cells.row.into(), cells.col.into());
        Block { start, end: self.point(cells.bottom(), cells.right()) }
    }

    pub(crate) fn cell(&self, cell: Cell) -> Block {
        self.block(Rect::new(cell.row, cell.col, 1, 1))
    }

    pub(crate) fn centres(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Point> {
        cells.into_iter().map(|cell| self.cell(cell).centre()).collect()
    }

    /// The corners of each border of `piece`.
    pub(crate) fn outline(&self, piece: &Piece<'_>) -> Vec<Vec<Point>> {
        if piece.offsets().is_none() {
            return vec![self.block(piece.bounds()).corners()];
        }
        let mut edges = outer_edges(piece.cells());
        let mut borders = Vec::new();
        while let Some(corners) = take_border(&mut edges) {
            borders.push(corners.into_iter().map(|(row, col)| self.point(row, col)).collect());
        }
        borders
    }
}

/// The row and the column of the two lines that cross there.
type Corner = (u64, u64);

/// The sides of `cells` that face outwards, each going clockwise around its cell.
fn outer_edges(cells: impl Iterator<Item = Cell>) -> BTreeSet<(Corner, Corner)> {
    let mut edges = BTreeSet::new();
    for cell in cells {
        let (row, col) = (u64::from(cell.row), u64::from(cell.col));
        let around = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col), (row, col)];
        for side in around.windows(2) {
            // A side between two of the cells comes once in each direction, and cancels.
            if !edges.remove(&(side[1], side[0])) {
                edges.insert((side[0], side[1]));
            }
        }
    }
    edges
}

/// Follows `edges` from the first one until that is reached again, and returns where the way turns.
/// As many edges leave a corner as reach it, so the way cannot end anywhere else.
fn take_border(edges: &mut BTreeSet<(Corner, Corner)>) -> Option<Vec<Corner>> {
    let (start, mut at) = edges.pop_first()?;
    let (mut corners, mut before) = (vec![start], start);
    while at != start {
        let &(_, next) = edges.range((at, (0, 0))..).next()?;
        edges.remove(&(at, next));
        if before.0 != next.0 && before.1 != next.1 {
            corners.push(at);
        }
        (before, at) = (at, next);
    }
    Some(corners)
}
