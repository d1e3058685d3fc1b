use crate::{Board, Cell, Error, Rect};
use bitvec::bitvec;
use std::{fmt, str::FromStr};

/// One of the eight ways to turn or mirror a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    flip_rows: bool,
    flip_cols: bool,
    transpose: bool,
}

impl Symmetry {
    /// The identity, the other three rotations, then the four reflections.
    pub fn all() -> [Self; 8] {
        [0b000, 0b101, 0b011, 0b110, 0b001, 0b010, 0b100, 0b111].map(|bits| Self {
            flip_rows: bits & 1 != 0,
            flip_cols: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// Where `cell` goes when `frame` is turned and put back with the same top left corner.
    /// `None` if the cell is outside the frame.
    pub fn apply(self, cell: Cell, frame: Rect) -> Option<Cell> {
        let (row, col) =
            frame.contains(cell).then(|| (cell.row - frame.row, cell.col - frame.col))?;
        let row = if self.flip_rows { frame.height - 1 - row } else { row };
        let col = if self.flip_cols { frame.width - 1 - col } else { col };
        let (row, col) = if self.transpose { (col, row) } else { (row, col) };
        Some(Cell::new(frame.row.checked_add(row)?, frame.col.checked_add(col)?))
    }
}

/// How a piece may be turned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Turn {
    /// Only as drawn.
    None,
    /// By quarter turns.
    #[default]
    Rotate,
    /// By quarter turns and mirroring.
    Flip,
}

impl FromStr for Turn {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        [Self::None, Self::Rotate, Self::Flip]
            .into_iter()
            .find(|turn| turn.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| Error::syntax(text, "a way to turn: write none, rotate or flip"))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::Rotate => "rotate",
            Self::Flip => "flip",
        })
    }
}

/// A polyomino: cells joined edge to edge, moved to the top left.
/// It parses and displays as a [`Board`] does.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Shape {
    height: u32,
    width: u32,
    cells: Vec<Cell>,
}

impl Shape {
    /// The most cells a shape may have: 256 × 256.
    pub const MAX_CELLS: u32 = 1 << 16;

    /// The shape of `cells`, wherever they lie. Fails if there are none, too many, or they are
    /// not joined edge to edge.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let shape =
            Self::normalised(cells.into_iter().take(Self::MAX_CELLS as usize + 1).collect());
        let problem = if shape.cells.is_empty() {
            "is empty; draw its cells with '.'"
        } else if shape.cells.len() > Self::MAX_CELLS as usize {
            "has more than 65536 cells"
        } else if !shape.is_connected() {
            "is not connected; its cells must join edge to edge"
        } else {
            return Ok(shape);
        };
        Err(Error::Shape { problem })
    }

    /// A solid block. Fails as [`Self::new`] does.
    pub fn rectangle(height: u32, width: u32) -> Result<Self, Error> {
        if height == 0 || width == 0 {
            return Err(Error::Shape { problem: "is empty; both sides must be at least 1" });
        }
        Self::new(Rect::new(0, 0, height, width).cells())
    }

    pub(crate) fn normalised(mut cells: Vec<Cell>) -> Self {
        let Rect { row, col, height, width } = Rect::around(cells.iter().copied());
        cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.row - row, cell.col - col));
        cells.sort_unstable();
        cells.dedup();
        Self { height, width, cells }
    }

    fn is_connected(&self) -> bool {
        let mut seen = bitvec![0; self.cells.len()];
        let mut stack = vec![0];
        while let Some(i) = stack.pop() {
            if !seen.replace(i, true) {
                stack.extend(
                    self.cells[i].neighbours().filter_map(|n| self.cells.binary_search(&n).ok()),
                );
            }
        }
        seen.all()
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether the shape fills its bounds.
    pub fn is_rectangle(&self) -> bool {
        self.cells.len() as u64 == u64::from(self.height) * u64::from(self.width)
    }

    /// This shape, turned or mirrored.
    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let frame = Rect::new(0, 0, self.height, self.width);
        Self::normalised(
            self.cells.iter().filter_map(|&cell| symmetry.apply(cell, frame)).collect(),
        )
    }

    /// The different ways this shape can lie, starting with itself.
    pub fn orientations(&self, turn: Turn) -> Vec<Self> {
        let allowed = match turn {
            Turn::None => 1,
            Turn::Rotate => 4,
            Turn::Flip => 8,
        };
        let mut found = Vec::new();
        for turned in Symmetry::all()[..allowed].iter().map(|&symmetry| self.turned(symmetry)) {
            if !found.contains(&turned) {
                found.push(turned);
            }
        }
        found
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.parse::<Board>()?.cells())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Rect::new(0, 0, self.height, self.width).cells() {
            f.write_str(if cell.col == 0 && cell.row > 0 { "\n" } else { "" })?;
            f.write_str(if self.cells.binary_search(&cell).is_ok() { "." } else { "#" })?;
        }
        Ok(())
    }
}
