//! The boards that have methods of their own. They are known by their cells, so it makes no difference
//! whether they were named or drawn, or what margins they have.

use tilewright_core::{Board, Cell, Rect};

/// What the cells within a board's bounds make up.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Family {
    Rectangle,
    /// A rectangle with odd sides, less one cell on its edge that has the colour of its corners.
    /// The gap's place is counted from the corner of the bounds.
    Notched {
        gap: Cell,
    },
    /// An Aztec diamond.
    Diamond {
        order: u32,
    },
    Other,
}

impl Family {
    /// `bounds` are those of `board`.
    pub(crate) fn of(board: &Board, bounds: Rect) -> Self {
        match bounds.area() - board.cell_count() {
            0 => Self::Rectangle,
            1 => notch(board, bounds).map_or(Self::Other, |gap| Self::Notched { gap }),
            _ if is_diamond(board, bounds) => Self::Diamond { order: bounds.height / 2 },
            _ => Self::Other,
        }
    }
}

/// The first gap on the edge of `bounds` that would make a [`Family::Notched`].
fn notch(board: &Board, bounds: Rect) -> Option<Cell> {
    let Rect { row, col, height, width } = bounds;
    if height % 2 == 0 || width % 2 == 0 {
        return None;
    }
    let level = (0..width).step_by(2).flat_map(|c| [Cell::new(0, c), Cell::new(height - 1, c)]);
    let upright = (0..height).step_by(2).flat_map(|r| [Cell::new(r, 0), Cell::new(r, width - 1)]);
    level.chain(upright).find(|at| !board.contains(Cell::new(row + at.row, col + at.col)))
}

/// Whether the board has as many cells as the diamond that fits `bounds`, and has all of those.
fn is_diamond(board: &Board, bounds: Rect) -> bool {
    let order = bounds.height / 2;
    let has_row = |row: u32| {
        let half = (row + 1).min(2 * order - row);
        let (start, end) = (bounds.col + order - half, bounds.col + order + half);
        (start..end).step_by(64).all(|col| {
            board.word(Cell::new(bounds.row + row, col)).trailing_ones() >= (end - col).min(64)
        })
    };
    (bounds.height, bounds.width) == (2 * order, 2 * order)
        && board.cell_count() == 2 * u64::from(order) * u64::from(order + 1)
        && (0..bounds.height).all(has_row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_known_by_its_cells_alone() {
        for (text, family) in [
            ("####/#..#/#..#", Family::Rectangle),
            ("####/#.../#.../#..#", Family::Notched { gap: Cell::new(2, 2) }),
            ("##..#/#..../#..../##..#/#####", Family::Diamond { order: 2 }),
            // The gap has the other colour, is not on the edge, or is in an even rectangle.
            (".#./.../...", Family::Other),
            ("...../...../..#../...../.....", Family::Other),
            ("#.../..../....", Family::Other),
            // The bounds and the area of a diamond.
            ("##../..../..../#..#", Family::Other),
        ] {
            let board: Board = text.replace('/', "\n").parse().unwrap();
            assert_eq!(Family::of(&board, board.bounds()), family, "{text}");
        }
    }
}
