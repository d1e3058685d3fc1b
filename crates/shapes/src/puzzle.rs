use tilewright_core::{Board, Catalogue, Cell, Error, Shape, Tiling, Values, ensure_memory};

/// A board and the pieces to cover it with.
#[derive(Debug, Clone, Copy)]
pub struct Puzzle<'a> {
    board: &'a Board,
    catalogue: &'a Catalogue,
    values: Option<&'a Values>,
}

impl<'a> Puzzle<'a> {
    /// Covering `board` from `catalogue`.
    pub fn new(board: &'a Board, catalogue: &'a Catalogue) -> Self {
        Self { board, catalogue, values: None }
    }

    /// Keeps each piece on cells of one value. All values draw on the same stock.
    /// The solvers fail unless `values` has the board's size.
    #[must_use]
    pub fn with_values(self, values: &'a Values) -> Self {
        Self { values: Some(values), ..self }
    }
}

/// The top left of a piece's bounds, and its index in [`Setup::forms`].
pub(crate) type Placed = (Cell, u32);

/// For each kind, the copies left, or `None` if it cannot run out.
pub(crate) type Stock = Vec<Option<u64>>;

/// A puzzle, worked out as far as all the solvers need it.
#[derive(Debug)]
pub(crate) struct Setup<'a> {
    pub(crate) board: &'a Board,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) values: Option<&'a Values>,
    /// Each way to turn each kind that is in stock, largest first.
    pub(crate) forms: Vec<(usize, Shape)>,
    pub(crate) stock: Stock,
}

impl<'a> Setup<'a> {
    pub(crate) fn new(&Puzzle { board, catalogue, values }: &Puzzle<'a>) -> Result<Self, Error> {
        values.map_or(Ok(()), |values| values.ensure_fits(board))?;
        let (kinds, cells) = (catalogue.kinds(), board.cell_count());
        ensure_memory(cells * 64)?;
        let stocked = kinds.iter().enumerate().filter(|(_, kind)| kind.stock != Some(0));
        let mut forms: Vec<_> = stocked
            .flat_map(|(i, kind)| {
                kind.shape.orientations(kind.turn).into_iter().map(move |shape| (i, shape))
            })
            .collect();
        forms.sort_by_key(|(_, shape)| std::cmp::Reverse(shape.cells().len()));
        let stock = kinds.iter().map(|kind| {
            kind.stock
                .filter(|&stock| (1..cells / kind.shape.cells().len() as u64).contains(&stock))
        });
        Ok(Self { board, catalogue, values, forms, stock: stock.collect() })
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<u32> {
        self.values.and_then(|values| values.get(cell))
    }

    pub(crate) fn kind(&self, form: u32) -> usize {
        self.forms[form as usize].0
    }

    pub(crate) fn shape(&self, form: u32) -> &Shape {
        &self.forms[form as usize].1
    }

    pub(crate) fn cells_of(&self, (corner, form): Placed) -> impl Iterator<Item = Cell> + '_ {
        self.shape(form)
            .cells()
            .iter()
            .map(move |at| Cell::new(corner.row + at.row, corner.col + at.col))
    }

    /// `form` with its cell `offset` on `cell`, if all of it then lies on `free` cells of one value.
    pub(crate) fn fit(
        &self,
        form: u32,
        offset: Cell,
        cell: Cell,
        free: impl Fn(Cell) -> bool,
    ) -> Option<Placed> {
        let placed =
            (Cell::new(cell.row.checked_sub(offset.row)?, cell.col.checked_sub(offset.col)?), form);
        self.cells_of(placed)
            .all(|other| free(other) && self.value(other) == self.value(cell))
            .then_some(placed)
    }

    /// The connected sets of cells of one value.
    pub(crate) fn regions(&self) -> Vec<Vec<Cell>> {
        let mut seen = self.board.cleared();
        let mut regions = Vec::new();
        for start in self.board.cells() {
            let (mut region, mut waiting) = (Vec::new(), vec![start]);
            while let Some(cell) = waiting.pop() {
                if self.board.contains(cell)
                    && !seen.contains(cell)
                    && self.value(cell) == self.value(start)
                {
                    seen.insert_word(cell, 1);
                    region.push(cell);
                    waiting.extend(cell.neighbours());
                }
            }
            regions.extend((!region.is_empty()).then_some(region));
        }
        regions
    }

    /// The sets of cells that can be solved apart: the regions, unless they compete for stock.
    pub(crate) fn groups(&self) -> Vec<Vec<Cell>> {
        if self.stock.iter().any(Option::is_some) {
            vec![self.board.cells().collect()]
        } else {
            self.regions()
        }
    }

    /// The stock after `returned` go back and `taken` come out, if there is enough.
    pub(crate) fn exchange(
        &self,
        stock: &Stock,
        returned: &[Placed],
        taken: &[Placed],
    ) -> Option<Stock> {
        let mut stock = stock.clone();
        for (pieces, change) in [(returned, 1), (taken, -1)] {
            for &(_, form) in pieces {
                if let Some(left) = &mut stock[self.kind(form)] {
                    *left = left.checked_add_signed(change)?;
                }
            }
        }
        Some(stock)
    }

    pub(crate) fn tiling(&self, placed: Vec<Placed>) -> Result<Tiling, Error> {
        Tiling::from_shapes(self.board.rows(), self.board.cols(), self.forms.clone(), placed)
    }
}
