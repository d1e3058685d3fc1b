//! The board of one frame, with the numbers of its rows and columns.

use super::frame::{Change, Frame};
use crate::scene::{Anchor, Pen, Point, Scene, Style};
use crate::{Colour, Naming, Picture, picture::shelf, place::Place};
use tilewright_core::{Board, Cell, Piece, Rect, Scale};

/// A bare cell that is black on a chessboard.
const SHADED: Colour = Colour(0xe4e4e4);
const OLD: Colour = Colour(0x9fc2e6);
const NEW: Colour = Colour(0xf2b447);
const TROUBLE: Colour = Colour(0xf4b6b0);

/// The size of the largest text on a board, and beside it.
const LARGEST_TEXT: f32 = 20.0;

/// How large a board is drawn.
pub(super) struct Stage<'a> {
    board: &'a Board,
    place: Place,
    coordinates: Style,
}

impl<'a> Stage<'a> {
    /// Makes the board at most `longest`, and a cell at most a quarter of that.
    pub(super) fn new(board: &'a Board, longest: f32) -> Self {
        let side = longest / board.rows().max(board.cols()).max(4) as f32;
        let place = Place::new(Cell::default(), Scale::of_cells(board.size()), side.floor().into());
        let fitted = Style::PLAIN.fitted(2, place.cell(Cell::default()), longest / 24.0);
        let coordinates = Style { size: fitted.size.max(Style::SMALLEST), ..fitted };
        Self { board, place, coordinates }
    }

    /// The room that the coordinates take, above and on the left.
    fn rim(&self) -> f32 {
        (self.coordinates.size * 1.6).ceil()
    }

    /// The width and the height, with the coordinates.
    pub(super) fn size(&self) -> (f32, f32) {
        let whole = self.place.whole();
        (self.rim() + whole.width(), self.rim() + whole.height())
    }

    fn place_at(&self, corner: Point) -> Place {
        self.place.at(corner.moved(self.rim(), self.rim()))
    }

    pub(super) fn draw_result(&self, result: &Picture<'_>, corner: Point, scene: &mut Scene) {
        let place = &self.place_at(corner);
        result.draw(place, Naming::Nothing, scene);
        self.draw_coordinates(place, scene);
    }

    pub(super) fn draw(&self, frame: &Frame, corner: Point, scene: &mut Scene) {
        let place = &self.place_at(corner);
        self.draw_ground(place, scene);
        self.draw_coordinates(place, scene);

        let is_new = |piece: &Piece<'_>| match &frame.change {
            Change::Laid { piece: laid, .. } => piece == laid,
            Change::Flipped(path) => path.contains(&piece.bounds().corner()),
            Change::Stuck(_) | Change::TakenBack(_) | Change::Found(_) => false,
        };
        let (new, old): (Vec<_>, Vec<_>) = frame.pieces.iter().copied().partition(is_new);
        for (pieces, colour) in [(old, OLD), (new, NEW)] {
            let borders = pieces.iter().flat_map(|piece| place.outline(piece)).collect();
            scene.area(borders, Some(colour), Some(Pen::ink(1.0)));
        }
        if frame.is_numbered {
            draw_numbers(&frame.pieces, place, scene);
        }
        draw_change(&frame.change, place, scene);
    }

    fn draw_ground(&self, place: &Place, scene: &mut Scene) {
        let positions = || Rect::new(0, 0, self.board.rows(), self.board.cols()).cells();
        let gaps = positions().filter(|&cell| !self.board.contains(cell));
        scene.fill(SHADED, self.board.cells().filter(|it| it.is_black()).map(|it| place.cell(it)));
        scene.fill(Colour::GAP, gaps.map(|cell| place.cell(cell)));
        scene.area(vec![place.whole().corners()], None, Some(Pen::ink(1.0)));
    }

    fn draw_coordinates(&self, place: &Place, scene: &mut Scene) {
        let (edge, style) = (place.whole().start, self.coordinates);
        for col in 0..self.board.cols() {
            let at =
                Point::new(place.cell(Cell::new(0, col)).centre().x, edge.y - 0.8 * style.size);
            scene.text(&col.to_string(), at, Style { anchor: Anchor::Middle, ..style });
        }
        for row in 0..self.board.rows() {
            let at =
                Point::new(edge.x - 0.3 * style.size, place.cell(Cell::new(row, 0)).centre().y);
            scene.text(&row.to_string(), at, Style { anchor: Anchor::End, ..style });
        }
    }
}

/// A number stands within one cell if it can be read there, since a step's frame may cross its piece.
fn draw_numbers(pieces: &[Piece<'_>], place: &Place, scene: &mut Scene) {
    for piece in pieces {
        let (number, shelf) = (piece.number().to_string(), shelf(piece));
        let style_in = |block| Style::on(OLD).fitted(number.len(), block, LARGEST_TEXT);
        let cell = place.cell(shelf.corner());
        let block = if style_in(cell).size >= Style::SMALLEST { cell } else { place.block(shelf) };
        scene.text(&number, block.centre(), style_in(block));
    }
}

fn draw_change(change: &Change, place: &Place, scene: &mut Scene) {
    let thick = Pen::ink((place.side() / 10.0).round().max(2.0));
    let mut draw_trouble = |sign: &str| {
        for block in change.cells().into_iter().map(|cell| place.cell(cell)) {
            scene.fill(TROUBLE, [block.grown(-0.5)]);
            scene.text(sign, block.centre(), Style::on(TROUBLE).fitted(1, block, LARGEST_TEXT));
        }
    };
    match change {
        Change::Stuck(_) => draw_trouble("!"),
        Change::TakenBack(_) => draw_trouble("×"),
        Change::Laid { within, .. } => {
            let borders = within.iter().map(|&part| place.block(part).corners()).collect();
            scene.area(borders, None, Some(thick));
        }
        Change::Found(path) | Change::Flipped(path) => {
            let ends = path.first().into_iter().chain(path.last()).copied();
            scene.lines(vec![place.centres(path.iter().copied())], thick);
            scene.circles(place.centres(ends), place.side() / 5.0, Some(Colour::INK), None);
        }
    }
}
