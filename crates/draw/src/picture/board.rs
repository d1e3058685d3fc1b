//! The board itself, from the ground up: gaps, cells, pieces, labels, and what is amiss.

use super::emphasis::{draw_crosses, draw_dots_and_rings, draw_finder};
use super::{Family, Naming, Picture, Shading, dense, legend::CUT, shelf};
use crate::scene::{MOST_SHAPES, Mark, Pen, Scene, Style};
use crate::{Colour, place::Place};
use std::collections::BTreeMap;
use tilewright_core::{Board, Cell, Piece, Rect};

impl Picture<'_> {
    pub(crate) fn draw(&self, place: &Place, naming: Naming, scene: &mut Scene) {
        let (shading, bare) = (Shading::of(self), self.bare());
        let pen = Pen::ink(self.line_width(place));
        scene.fill(Colour::INK, [place.whole().grown(pen.width.max(1.0))]);
        if let Some(cells) = self.open_cells(shading.as_ref(), bare.as_ref()) {
            scene.fill(Colour::GAP, [place.whole()]);
            draw_cells(&cells, shading.as_ref(), place, scene);
            match shading {
                Some(_) => self.draw_links(place, scene),
                None => self.draw_pieces(pen, naming, place, scene),
            }
            draw_crosses(bare.iter().flat_map(Board::cells), place, scene);
            draw_dots_and_rings(self, place, scene);
        } else {
            scene.add(dense::raster(self, shading.as_ref(), bare.as_ref(), place));
        }
        draw_finder(self, place, scene);
    }

    /// The cells that show the ground. `None` if those and the pieces are too many to be shapes.
    fn open_cells(&self, shading: Option<&Shading<'_>>, bare: Option<&Board>) -> Option<Vec<Cell>> {
        let room = u128::from(MOST_SHAPES).checked_sub(self.rough_count())?;
        let cells_of = |board: &Board| {
            (u128::from(board.cell_count()) <= room).then(|| board.cells().collect())
        };
        match (bare.filter(|_| shading.is_none()).or(self.board), self.is_cover) {
            (_, true) => Some(Vec::new()),
            (Some(open), false) => cells_of(open),
            (None, false) => (self.size.area() <= room)
                .then(|| self.shown().cells().filter(|&cell| self.is_cell(cell)).collect()),
        }
    }

    /// Outlines are thinner where the pieces are small, so as not to swamp them.
    fn line_width(&self, place: &Place) -> f32 {
        let area = place.whole().width() * place.whole().height();
        match (area / self.rough_count().max(1) as f32).sqrt() {
            ..15.0 => 0.5,
            ..60.0 => 1.0,
            _ if place.side() < 4.0 => 1.0,
            _ => 2.0,
        }
    }

    fn draw_pieces(&self, pen: Pen, naming: Naming, place: &Place, scene: &mut Scene) {
        // The darkest go first, so that their white outline is left only where two of them meet.
        let mut pieces = Vec::from_iter(self.pieces().map(|it| (it, self.colour_of(&it))));
        pieces.sort_by_key(|(_, fill)| fill.for_outline() == Colour::INK);
        for (piece, fill) in &pieces {
            scene.add(Mark::Area {
                borders: place.outline(piece),
                fill: Some(*fill),
                pen: Some(Pen { colour: fill.for_outline(), ..pen }),
                title: self.kind_of(piece).map(|kind| kind.name.clone()),
            });
        }
        for (piece, fill) in &pieces {
            if self.family == Family::Squares {
                draw_side(piece.bounds(), *fill, place, scene);
            } else if self.is_plan() {
                self.draw_label(piece, *fill, naming, place, scene);
            }
        }
    }

    /// The piece's label, and in a mosaic a stud on each cell that the label leaves clear.
    fn draw_label(
        &self,
        piece: &Piece<'_>,
        fill: Colour,
        naming: Naming,
        place: &Place,
        scene: &mut Scene,
    ) {
        const SMALLEST_STUDDED_CELL: f32 = 12.0;
        let (style, shelf, mut label) = (Style::on(fill), shelf(piece), naming.text(self, piece));
        if self.is_cut(piece) {
            // What is left of it may have room only for the mark.
            let has_room = style.width_of(&label) + style.width_of(CUT)
                <= place.block(shelf).width()
                && style.size <= place.block(piece.bounds()).height();
            label = if has_room { label + CUT } else { CUT.into() };
        }
        let has_studs = self.labels.is_some()
            && self.scale().unit() == 1
            && place.side() >= SMALLEST_STUDDED_CELL;
        let under_label = match (has_studs, piece.offsets()) {
            (true, _) if style.width_of(&label) < place.side() => Rect { width: 1, ..shelf },
            (false, None) => piece.bounds(),
            _ => shelf,
        };
        if has_studs {
            let clear = piece.cells().filter(|&it| label.is_empty() || !under_label.contains(it));
            let pen = Pen { colour: fill.towards(style.colour, 0.35), width: 1.0 };
            scene.circles(place.centres(clear), place.side() * 0.3, None, Some(pen));
        }
        scene.text(&label, place.block(under_label).centre(), style);
    }

    /// On a shading, a piece is a line between its cells, which hides none of their colours.
    fn draw_links(&self, place: &Place, scene: &mut Scene) {
        let links = self.pieces().map(|piece| place.centres(piece.cells())).collect();
        scene.lines(links, Pen::ink(place.side() / 8.0));
    }
}

/// The cells of each colour as one area, and then their weights.
fn draw_cells(cells: &[Cell], shading: Option<&Shading<'_>>, place: &Place, scene: &mut Scene) {
    let colour_of = |cell: Cell| shading.map_or(Colour::PAPER, |shading| shading.colour(cell));
    let is_one_run = |left: &Cell, right: &Cell| {
        (left.row, left.col.wrapping_add(1), colour_of(*left))
            == (right.row, right.col, colour_of(*right))
    };
    let mut by_colour = BTreeMap::<Colour, Vec<_>>::new();
    for run in cells.chunk_by(is_one_run) {
        let block = place.block(Rect::new(run[0].row, run[0].col, 1, run.len() as u32));
        by_colour.entry(colour_of(run[0])).or_default().push(block);
    }
    by_colour.into_iter().for_each(|(colour, blocks)| scene.fill(colour, blocks));

    let Some(shading) = shading else { return };
    let characters = shading.longest_weight();
    for (cell, weight) in cells.iter().filter_map(|&cell| Some((cell, shading.weight(cell)?))) {
        let block = place.cell(cell);
        let style = Style::on(Colour::PAPER).fitted(characters, block, f32::MAX);
        scene.text(&weight.to_string(), block.centre(), style);
    }
}

/// Writes a square's side in its middle, as large as fits.
fn draw_side(square: Rect, fill: Colour, place: &Place, scene: &mut Scene) {
    const LARGEST: f32 = 48.0;
    let (side, block) = (square.width.to_string(), place.block(square));
    scene.text(&side, block.centre(), Style::on(fill).fitted(side.len(), block, LARGEST));
}
