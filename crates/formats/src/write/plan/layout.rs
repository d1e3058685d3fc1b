//! The board and its pieces.

use crate::Answer;
use crate::write::names::{Naming, shelf};
use crate::write::paint::{BARE, Colour, GAP, INK, blend, colour, ink_on, one, uncovered};
use crate::write::scene::{Block, LETTER_WIDTH, LINE_HEIGHT, Mark, Place, Point, Scene};
use std::ops::RangeInclusive;
use tilewright_core::{Cell, Piece};

/// The mark after the label of a piece that is cut.
pub(super) const CUT: &str = "*";

/// Cells of fewer pixels than this have no room for an outline.
const OUTLINED_SIDE: i32 = 4;

impl Place {
    /// Makes the board about `longest` pixels long, as far as `sides` allows that for its cells.
    pub(super) fn fitted(
        answer: &Answer<'_>,
        corner: Point,
        longest: u64,
        sides: RangeInclusive<i32>,
    ) -> Self {
        let side = (longest / answer.size.rows.max(answer.size.cols).max(1)) as i32;
        Self { corner, side: side.clamp(*sides.start(), *sides.end()), scale: answer.scale() }
    }

    pub(super) fn naming(&self, answers: &[&Answer<'_>]) -> Naming {
        let is_high_enough = |answer: &&Answer<'_>| {
            let height = |piece: Piece<'_>| piece.offsets().map_or(piece.bounds().height, |_| 1);
            let mut whole = answer.pieces().filter(|piece| answer.offcut(piece) == 0);
            whole.all(|piece| height(piece) as i32 * self.side >= LINE_HEIGHT - 2)
        };
        if !answers.iter().all(is_high_enough) {
            return Naming::Nothing;
        }
        Naming::of(answers, |cells| ((cells as i32 * self.side - 2).max(0) / LETTER_WIDTH) as usize)
    }

    pub(super) fn draw(&self, answer: &Answer<'_>, naming: Naming, scene: &mut Scene) {
        scene.fill(INK, [self.whole().inset(-1)]);
        scene.fill(GAP, [self.whole()]);
        let bare = Vec::from_iter(uncovered(answer).into_iter().map(|cell| self.block(one(cell))));
        scene.fill(BARE, bare.iter().copied());
        scene.fill(
            INK,
            bare.iter().map(|cell| Block::new(cell.centre(), 0, 0).inset(-self.side / 12)),
        );
        for piece in answer.pieces() {
            self.draw_piece(answer, &piece, naming, scene);
        }
    }

    /// The outline lies inside the piece, in whichever of black and white shows on it.
    fn draw_piece(
        &self,
        answer: &Answer<'_>,
        piece: &Piece<'_>,
        naming: Naming,
        scene: &mut Scene,
    ) {
        let (fill, is_cut) = (colour(answer, piece), answer.offcut(piece) > 0);
        let title = answer.kind_of(piece).map(|kind| kind.name.clone());
        scene.fill(ink_on(fill), self.blocks(piece, 0));
        let outline = i32::from(self.side >= OUTLINED_SIDE);
        scene.add(fill, Mark::Blocks { blocks: self.blocks(piece, outline), title });

        let label = naming.text(answer, piece) + if is_cut { CUT } else { "" };
        let has_studs = answer.labels.is_some() && self.scale.unit() == 1 && self.side >= 12;
        let place = match piece.offsets() {
            _ if has_studs && label.len() as i32 * LETTER_WIDTH < self.side => {
                one(shelf(piece).corner())
            }
            None if !has_studs => piece.bounds(),
            _ => shelf(piece),
        };
        if has_studs {
            let is_clear = |cell: &Cell| label.is_empty() || !place.contains(*cell);
            self.draw_studs(piece.cells().filter(is_clear), fill, scene);
        }
        scene.write_around(ink_on(fill), self.block(place).centre(), &label);
    }

    fn draw_studs(&self, cells: impl Iterator<Item = Cell>, fill: Colour, scene: &mut Scene) {
        let centres = cells.map(|cell| self.block(one(cell)).centre()).collect();
        let rings = Mark::Rings { centres, diameter: self.side * 3 / 10 * 2 };
        scene.add(blend(fill, ink_on(fill), 0.35), rings);
    }
}
