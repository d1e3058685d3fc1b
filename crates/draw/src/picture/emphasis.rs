//! The marks that say what is amiss: crosses, dots and rings.

use super::Picture;
use crate::scene::{Pen, Point, Scene};
use crate::{Colour, place::Place};
use tilewright_core::{Cell, Colouring, Crowd, Piece, Rect, Shortage};

/// What a picture draws the eye to.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Emphasis<'a> {
    /// Why dominoes fail: dots on the crowd and rings on its neighbours, or else the chessboard.
    Shortage(&'a Shortage),
    /// Why shapes fail: each cell shows its weight.
    Colouring(&'a Colouring),
    /// The numbers of the pieces that are wrong, in order. Their cells get dots.
    Wrong(&'a [u64]),
}

impl Emphasis<'_> {
    pub(super) fn is_wrong(self, piece: &Piece<'_>) -> bool {
        matches!(self, Self::Wrong(numbers) if numbers.binary_search(&piece.number()).is_ok())
    }
}

impl<'a> Picture<'a> {
    fn crowd(&self) -> Option<&'a Crowd> {
        let Some(Emphasis::Shortage(proof)) = self.emphasis else { return None };
        proof.crowd.as_ref()
    }

    /// The cells of the crowd, or of the wrong pieces.
    pub(crate) fn dotted(&self) -> Vec<Cell> {
        let Some(emphasis @ Emphasis::Wrong(_)) = self.emphasis else {
            return self.crowd().map_or(Vec::new(), |crowd| crowd.cells.clone());
        };
        self.pieces().filter(|piece| emphasis.is_wrong(piece)).flat_map(|it| it.cells()).collect()
    }

    /// The crowd's neighbours.
    pub(crate) fn ringed(&self) -> &'a [Cell] {
        self.crowd().map_or(&[], |crowd| &crowd.neighbours)
    }
}

pub(super) fn draw_crosses(cells: impl Iterator<Item = Cell>, place: &Place, scene: &mut Scene) {
    let arm = (place.side() / 4.0).max(1.0);
    let cross = |centre: Point| {
        [arm, -arm].map(|rise| vec![centre.moved(-arm, rise), centre.moved(arm, -rise)])
    };
    scene.lines(place.centres(cells).into_iter().flat_map(cross).collect(), Pen::ink(arm / 3.0));
}

pub(super) fn draw_dots_and_rings(picture: &Picture<'_>, place: &Place, scene: &mut Scene) {
    let (radius, width) = (place.side() * 0.37, place.side() / 10.0);
    let mut draw = |cells: &[Cell], fill, rim| {
        let centres = place.centres(cells.iter().copied());
        scene.circles(centres, radius, Some(fill), Some(Pen { colour: rim, width }));
    };
    draw(&picture.dotted(), Colour::INK, Colour::PAPER);
    draw(picture.ringed(), Colour::PAPER, Colour::INK);
}

/// Where cells are small, a large circle helps to find the crowd.
pub(super) fn draw_finder(picture: &Picture<'_>, place: &Place, scene: &mut Scene) {
    const PLAIN_TO_SEE: f32 = 12.0;
    const CLEARANCE: f32 = 20.0;
    let Some(crowd) = picture.crowd().filter(|_| place.side() < PLAIN_TO_SEE) else { return };
    let block = place.block(Rect::around(crowd.cells.iter().chain(&crowd.neighbours).copied()));
    let radius = block.width().hypot(block.height()) / 2.0 + CLEARANCE;
    for pen in [Pen { colour: Colour::PAPER, width: 7.0 }, Pen::ink(3.0)] {
        scene.circles(vec![block.centre()], radius, None, Some(pen));
    }
}
