//! Sets of pieces, and boards, for the tests of published puzzles.
#![allow(dead_code, reason = "each test file uses some of these")]

use std::collections::BTreeMap;
use tilewright_shapes::*;

pub(crate) const L_TETROMINO: &str = "...\n.##";
pub(crate) const T_TETROMINO: &str = "...\n#.#";
pub(crate) const Y_PENTOMINO: &str = "....\n#.##";

/// One of each polyomino of `area` cells that differs from the others under `turn`.
pub(crate) fn polyominoes(area: usize, turn: Turn) -> Vec<Kind> {
    let mut shapes = vec![Shape::rectangle(1, 1).unwrap()];
    for _ in 1..area {
        let mut larger = BTreeMap::new();
        for shape in &shapes {
            let cells: Vec<Cell> =
                shape.cells().iter().map(|at| Cell::new(at.row + 1, at.col + 1)).collect();
            for new in
                cells.iter().flat_map(|cell| cell.neighbours()).filter(|it| !cells.contains(it))
            {
                let grown = Shape::new(cells.iter().copied().chain([new])).unwrap();
                let least = grown.orientations(turn).iter().map(|it| it.cells().to_vec()).min();
                larger.insert(least, grown);
            }
        }
        shapes = larger.into_values().collect();
    }
    let kind = |shape: Shape| Kind::new(shape.to_string(), shape).with_turn(turn).with_stock(1);
    shapes.into_iter().map(kind).collect()
}

/// A piece that may be flipped, and never runs out.
pub(crate) fn piece(drawing: &str) -> Kind {
    Kind::new(drawing, drawing.parse().unwrap()).with_turn(Turn::Flip)
}

pub(crate) fn block(height: u32, width: u32) -> Kind {
    Kind::new(format!("{height}x{width}"), Shape::rectangle(height, width).unwrap())
}

pub(crate) fn set(kinds: impl IntoIterator<Item = Kind>) -> Catalogue {
    Catalogue::new(kinds).unwrap()
}

/// A rectangle without the `holes`, each a row and a column.
pub(crate) fn board(rows: u32, cols: u32, holes: &[(u32, u32)]) -> Board {
    Board::from_fn(rows, cols, |cell| !holes.contains(&(cell.row, cell.col))).unwrap()
}
