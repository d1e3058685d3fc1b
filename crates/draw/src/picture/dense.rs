//! A board with too many pieces to be shapes, painted straight into pixels. Memory depends on the
//! size of the picture, and never on that of the board.

use super::{Picture, Shading};
use crate::place::Place;
use crate::{Colour, scene::Mark};
use tilewright_core::{Board, Cell, Rect};

/// Each pixel has the colour of what lies under its middle. There are no outlines or labels.
pub(super) fn raster(
    picture: &Picture<'_>,
    shading: Option<&Shading<'_>>,
    bare: Option<&Board>,
    place: &Place,
) -> Mark {
    let (rows, columns) = (place.down.pixels().max(1), place.across.pixels().max(1));
    let mut pixels = Pixels { place, columns, colours: vec![Colour::GAP; rows * columns] };
    if !picture.is_cover {
        pixels.paint_ground(picture, shading);
    }
    for piece in picture.pieces().filter(|_| shading.is_none()) {
        let colour = picture.colour_of(&piece);
        match piece.offsets() {
            None => pixels.paint(piece.bounds(), 0, colour),
            Some(_) => piece.cells().for_each(|cell| pixels.paint(one(cell), 0, colour)),
        }
    }
    // A cross or a dot would be too small to see, so each is a speck with a rim.
    for cell in bare.iter().flat_map(|bare| bare.cells()).chain(picture.ringed().iter().copied()) {
        pixels.paint(one(cell), 2, Colour::INK);
        pixels.paint(one(cell), 1, Colour::PAPER);
    }
    picture.dotted().into_iter().for_each(|cell| pixels.paint(one(cell), 1, Colour::INK));
    Mark::Raster { block: place.whole(), columns, colours: pixels.colours }
}

fn one(cell: Cell) -> Rect {
    Rect::new(cell.row, cell.col, 1, 1)
}

struct Pixels<'a> {
    place: &'a Place,
    columns: usize,
    colours: Vec<Colour>,
}

impl Pixels<'_> {
    fn paint_ground(&mut self, picture: &Picture<'_>, shading: Option<&Shading<'_>>) {
        let cols = Vec::from_iter((0..self.columns).map(|x| self.place.across.cell_under(x)));
        for (y, line) in self.colours.chunks_mut(self.columns).enumerate() {
            let row = self.place.down.cell_under(y);
            for (pixel, cell) in line.iter_mut().zip(cols.iter().map(|&col| Cell::new(row, col))) {
                if picture.is_cell(cell) {
                    *pixel = shading.map_or(Colour::PAPER, |shading| shading.colour(cell));
                }
            }
        }
    }

    /// Paints `cells`, and `rim` more pixels on each side.
    #[inline]
    fn paint(&mut self, cells: Rect, rim: usize, colour: Colour) {
        let Place { down, across, .. } = self.place;
        let top = down.pixels_to(cells.row.into()).saturating_sub(rim);
        let bottom = down.pixels_to(cells.bottom()) + rim;
        // Most pieces of a huge board lie between two rows of pixels.
        if top == bottom {
            return;
        }
        let left = across.pixels_to(cells.col.into()).saturating_sub(rim);
        let right = (across.pixels_to(cells.right()) + rim).min(self.columns);
        for y in top..bottom {
            let start = y * self.columns;
            self.colours.get_mut(start + left..start + right).unwrap_or_default().fill(colour);
        }
    }
}
