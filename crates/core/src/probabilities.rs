use crate::{Board, Cell, Direction, Error, Places, Size, ensure_memory};

/// A chance for each place where a domino fits on a board.
#[derive(Debug, Clone, PartialEq)]
pub struct Probabilities {
    places: Places,
    /// The cells in reading order, so that gaps take no room. Each has the chances of the two dominoes
    /// that start on it, across and then down.
    cells: Vec<(Cell, [f64; 2])>,
}

impl Probabilities {
    /// Every chance is 0. Fails for lack of memory.
    pub fn new(board: &Board) -> Result<Self, Error> {
        ensure_memory(
            board.cell_count() * 2 * size_of::<(Cell, [f64; 2])>() as u64 + board.area() / 8,
        )?;
        let cells = board.cells().map(|cell| (cell, [0.0; 2])).collect();
        Ok(Self { places: Places::new(board.clone())?, cells })
    }

    /// That of the board.
    pub fn size(&self) -> Size {
        self.places.size()
    }

    /// Whether `cell` is a cell of the board.
    pub fn contains(&self, cell: Cell) -> bool {
        self.places.of(cell).is_some()
    }

    /// Sets the chance of the domino on two cells, in either order. Fails unless they are neighbours
    /// on the board.
    pub fn set(&mut self, a: Cell, b: Cell, chance: f64) -> Result<(), Error> {
        let first = self.places.of(a.min(b)).filter(|_| self.contains(a.max(b)));
        match (first, a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (Some(first), 0, 1) => self.cells[first].1[0] = chance,
            (Some(first), 1, 0) => self.cells[first].1[1] = chance,
            _ => {
                return Err(Error::Shape {
                    problem: "of a domino must be two cells that share an edge",
                });
            }
        }
        Ok(())
    }

    /// The chance of the domino whose top or left cell is `first`. It is 0 if none fits there.
    pub fn get(&self, first: Cell, direction: Direction) -> f64 {
        let [across, down] = self.places.of(first).map_or([0.0; 2], |place| self.cells[place].1);
        if direction == Direction::Across { across } else { down }
    }

    /// Each cell in reading order, with the chances that it is paired to the right, and downwards.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Cell, f64, f64)> + '_ {
        self.cells.iter().map(|&(cell, [right, down])| (cell, right, down))
    }
}
