use crate::{Cell, Error, Piece, Rect, Shape, Size};

/// How the cells of a board stand for lengths, such as millimetres.
///
/// A cell is a square of `unit` a side. The job need not be a whole number of those, so the cells
/// along its edges may be *thin*: only a piece that is cut can lie on one.
///
/// ```
/// use tilewright_core::{Cell, Rect, Scale, Size};
///
/// let scale = Scale::new(150, Size::new(300, 500), Cell::new(0, 0))?;
/// assert_eq!(scale.grid(), Size::new(2, 4));
/// assert_eq!(scale.measure(Rect::new(1, 2, 1, 2)), Rect::new(150, 300, 150, 200));
/// assert!(scale.is_thin(Cell::new(0, 3)));
/// # Ok::<(), tilewright_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    unit: u32,
    size: Size,
    offset: Cell,
}

impl Scale {
    /// The longest side that a cell may have.
    pub const MAX_UNIT: u32 = 1_000_000;

    /// A job of `size`, whose top left corner lies at `offset` within the first cell.
    /// Fails if `unit` is 0 or too large, the offset is not below it, or a side passes `u32::MAX`.
    pub fn new(unit: u32, size: Size, offset: Cell) -> Result<Self, Error> {
        size.sides()?;
        Error::at_most("the side of a cell", unit, Self::MAX_UNIT, "measure in a larger unit")?;
        Size::from((unit, unit)).ensure_contains(offset)?;
        Ok(Self { unit, size, offset })
    }

    /// The scale on which a board of `size` is measured in its own cells.
    pub const fn of_cells(size: Size) -> Self {
        Self { unit: 1, size, offset: Cell::new(0, 0) }
    }

    /// The side of a cell.
    pub const fn unit(&self) -> u32 {
        self.unit
    }

    /// The height and width of the job.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// How much of the first row and of the first column lies outside the job.
    pub const fn offset(&self) -> Cell {
        self.offset
    }

    /// The rows and columns of the board.
    pub fn grid(&self) -> Size {
        let cells = |length: u64, offset: u32| match length {
            0 => 0,
            _ => (length + u64::from(offset)).div_ceil(self.unit.into()),
        };
        Size::new(cells(self.size.rows, self.offset.row), cells(self.size.cols, self.offset.col))
    }

    /// Where the cells of `block` lie in the job.
    pub fn measure(&self, block: Rect) -> Rect {
        let edge = |line: u64, offset: u32, length: u64| {
            line.saturating_mul(self.unit.into()).saturating_sub(offset.into()).min(length) as u32
        };
        let [top, bottom] = [block.row.into(), block.bottom()]
            .map(|row| edge(row, self.offset.row, self.size.rows));
        let [left, right] =
            [block.col.into(), block.right()].map(|col| edge(col, self.offset.col, self.size.cols));
        Rect::new(top, left, bottom - top, right - left)
    }

    /// Where `cell` lies in the job.
    pub fn measure_cell(&self, cell: Cell) -> Rect {
        self.measure(Rect::new(cell.row, cell.col, 1, 1))
    }

    /// The cells that make up `part` of the job. `None` unless its edges are edges of cells.
    pub fn cells_of(&self, part: Rect) -> Option<Rect> {
        let unit = u64::from(self.unit);
        let span = |start: u32, end: u64, offset: u32| {
            let first = (u64::from(start) + u64::from(offset)) / unit;
            let past = (end + u64::from(offset)).div_ceil(unit);
            Some((u32::try_from(first).ok()?, u32::try_from(past - first).ok()?))
        };
        let (row, height) = span(part.row, part.bottom(), self.offset.row)?;
        let (col, width) = span(part.col, part.right(), self.offset.col)?;
        Some(Rect::new(row, col, height, width)).filter(|&block| self.measure(block) == part)
    }

    /// Whether some of `cell` lies outside the job.
    pub fn is_thin(&self, cell: Cell) -> bool {
        self.measure_cell(cell).area() < u64::from(self.unit).pow(2)
    }

    /// Whether any cell is thin.
    pub fn has_thin_cells(&self) -> bool {
        self.grid().area() * u128::from(self.unit).pow(2) > self.size.area()
    }

    /// The area of `cells` within the job.
    pub fn area(&self, cells: impl IntoIterator<Item = Cell>) -> u64 {
        cells.into_iter().map(|cell| self.measure_cell(cell).area()).sum()
    }

    /// The area of `piece` within the job.
    pub fn area_under(&self, piece: &Piece<'_>) -> u64 {
        match piece.offsets() {
            None => self.measure(piece.bounds()).area(),
            Some(_) => self.area(piece.cells()),
        }
    }

    /// The area that was cut off a `whole` shape to leave `piece`.
    pub fn offcut(&self, whole: &Shape, piece: &Piece<'_>) -> u64 {
        self.whole_area(whole).saturating_sub(self.area_under(piece))
    }

    /// The height and the width of a piece of this `shape` that is not cut.
    pub fn whole_size(&self, shape: &Shape) -> Size {
        let length = |cells: u32| u64::from(cells) * u64::from(self.unit);
        Size::new(length(shape.height()), length(shape.width()))
    }

    /// The area of a piece of this `shape` that is not cut.
    pub fn whole_area(&self, shape: &Shape) -> u64 {
        shape.cells().len() as u64 * u64::from(self.unit).pow(2)
    }
}
