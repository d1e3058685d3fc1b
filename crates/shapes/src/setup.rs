//! A puzzle, worked out as far as all the solvers need it.

use crate::{Puzzle, homes::Homes};
use num_integer::gcd;
use std::{cmp::Reverse, collections::BTreeMap};
use tilewright_core::{
    Board, Catalogue, Cell, Error, Kind, Meter, Shape, Size, Stop, Tiling, Values, ensure_memory,
    ensure_room,
};

/// One way to turn one kind of piece.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    /// Its index in the catalogue.
    pub(crate) kind: usize,
    pub(crate) shape: Shape,
}

/// A piece on the board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Placed {
    /// The top left of its bounds.
    pub(crate) corner: Cell,
    /// Its index in [`Setup::forms`].
    pub(crate) form: u32,
}

/// For each kind, the copies left, or `None` if it cannot run out.
pub(crate) type Stock = Vec<Option<u64>>;

#[derive(Debug)]
pub(crate) struct Setup<'a> {
    pub(crate) board: &'a Board,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) values: Option<&'a Values>,
    pub(crate) names: &'a [String],
    pub(crate) homes: Homes,
    /// Each way to turn each kind that is in stock, largest first.
    pub(crate) forms: Vec<Form>,
    pub(crate) stock: Stock,
}

impl<'a> Setup<'a> {
    pub(crate) fn new(puzzle: &Puzzle<'a>, meter: &mut Meter) -> Result<Self, Error> {
        let &Puzzle { board, catalogue, values, names, .. } = puzzle;
        values.map_or(Ok(()), |values| values.ensure_fits(board))?;
        let (kinds, homes) = (catalogue.kinds(), Homes::new(puzzle)?);
        if puzzle.is_plain() {
            homes.ensure_offered(puzzle)?;
        }
        ensure_memory(kinds.iter().map(bytes_of_forms).sum())?;
        let mut forms = Vec::new();
        for (index, kind) in kinds.iter().enumerate().filter(|(_, kind)| kind.stock != Some(0)) {
            meter.spend(8 * kind.shape.cells().len())?;
            let shapes = kind.shape.orientations(kind.turn);
            forms.extend(shapes.into_iter().map(|shape| Form { kind: index, shape }));
        }
        forms.sort_by_key(|form| Reverse(form.shape.cells().len()));

        // A stock that could fill the board is as good as none, and a stock of 0 has no forms.
        let cells = board.cell_count();
        let stock = kinds.iter().map(|kind| {
            let enough = cells / kind.shape.cells().len() as u64;
            kind.stock.filter(|&stock| (1..enough).contains(&stock))
        });
        Ok(Self { board, catalogue, values, names, homes, forms, stock: stock.collect() })
    }

    pub(crate) fn value(&self, cell: Cell) -> Option<u32> {
        self.values.and_then(|values| values.get(cell))
    }

    pub(crate) fn kind(&self, form: u32) -> usize {
        self.forms[form as usize].kind
    }

    pub(crate) fn shape(&self, form: u32) -> &Shape {
        &self.forms[form as usize].shape
    }

    pub(crate) fn cells_of(&self, placed: Placed) -> impl ExactSizeIterator<Item = Cell> + '_ {
        let Placed { corner, form } = placed;
        let moved = move |at: &Cell| Cell::new(corner.row + at.row, corner.col + at.col);
        self.shape(form).cells().iter().map(moved)
    }

    /// The number of cells under `pieces`.
    pub(crate) fn area(&self, pieces: &[Placed]) -> usize {
        pieces.iter().map(|piece| self.shape(piece.form).cells().len()).sum()
    }

    /// The cells of all the forms together. About so many placements lie over each cell.
    pub(crate) fn form_cells(&self) -> u64 {
        self.forms.iter().map(|form| form.shape.cells().len() as u64).sum()
    }

    /// The greatest number that divides the area of every piece.
    pub(crate) fn divisor(&self) -> u64 {
        self.forms.iter().map(|form| form.shape.cells().len() as u64).fold(0, gcd)
    }

    /// The area of all of `stock`, or `None` if some of it cannot run out.
    pub(crate) fn area_of(&self, stock: &[Option<u64>]) -> Option<u128> {
        let kinds = self.catalogue.kinds().iter().zip(stock);
        let in_stock = kinds.filter(|(kind, _)| kind.stock != Some(0));
        in_stock
            .map(|(kind, &copies)| Some(u128::from(copies?) * kind.shape.cells().len() as u128))
            .sum()
    }

    /// Whether the catalogue's stock has just the board's area.
    pub(crate) fn is_whole_stock_needed(&self) -> bool {
        let stock: Stock = self.catalogue.kinds().iter().map(|kind| kind.stock).collect();
        self.area_of(&stock) == Some(self.board.cell_count().into())
    }

    /// `form` with its cell `offset` on `cell`, if all of it then lies on free cells of one value
    /// that its kind allows.
    /// The meter is charged for the cells that had to be looked at.
    #[inline]
    pub(crate) fn fit(
        &self,
        form: u32,
        offset: Cell,
        cell: Cell,
        is_free: impl Fn(Cell) -> bool,
        meter: &mut Meter,
    ) -> Result<Option<Placed>, Stop> {
        let Some(corner) = self.corner_on_board(form, offset, cell) else {
            return meter.spend(1).map(|()| None);
        };
        let (placed, value) = (Placed { corner, form }, self.value(cell));
        if value.is_some() && !self.homes.allow(self.kind(form), value) {
            return meter.spend(1).map(|()| None);
        }
        let misfit = self.cells_of(placed).position(|at| !is_free(at) || self.value(at) != value);
        meter.spend(1 + misfit.unwrap_or(self.shape(form).cells().len()))?;
        Ok(misfit.is_none().then_some(placed))
    }

    /// The top left of `form` with its cell `offset` on `cell`, unless it passes the board's edge.
    #[inline]
    fn corner_on_board(&self, form: u32, offset: Cell, cell: Cell) -> Option<Cell> {
        let corner =
            Cell::new(cell.row.checked_sub(offset.row)?, cell.col.checked_sub(offset.col)?);
        let shape = self.shape(form);
        let inside = corner.row + shape.height() <= self.board.rows()
            && corner.col + shape.width() <= self.board.cols();
        inside.then_some(corner)
    }

    /// All the board's cells.
    pub(crate) fn cells(&self) -> Result<Vec<Cell>, Error> {
        let mut cells = Vec::new();
        ensure_room(&mut cells, self.board.cell_count() as usize)?;
        cells.extend(self.board.cells());
        Ok(cells)
    }

    /// The connected sets of cells of one value. Each starts with its first cell in reading order.
    pub(crate) fn regions(&self, meter: &mut Meter) -> Result<Vec<Vec<Cell>>, Error> {
        // At worst every cell is a region, and so a small block of memory.
        ensure_memory(self.board.area() / 8 + self.board.cell_count() * 32)?;
        let mut seen = self.board.cleared();
        let mut regions = Vec::new();
        for start in self.board.cells() {
            if seen.contains(start) {
                continue;
            }
            seen.insert_word(start, 1);
            let (mut region, mut done) = (vec![start], 0);
            while let Some(cell) = region.get(done) {
                meter.spend(4)?;
                for next in cell.neighbours() {
                    let joins = self.board.contains(next) && self.value(next) == self.value(start);
                    if joins && !seen.contains(next) {
                        seen.insert_word(next, 1);
                        ensure_room(&mut region, 1)?;
                        region.push(next);
                    }
                }
                done += 1;
            }
            ensure_room(&mut regions, 1)?;
            regions.push(region);
        }
        Ok(regions)
    }

    /// The sets of cells that can be solved apart: the regions, unless they compete for stock.
    /// If all stock is for one value or another, only the regions of one value do.
    pub(crate) fn groups(&self, meter: &mut Meter) -> Result<Vec<Vec<Cell>>, Error> {
        if self.stock.iter().all(Option::is_none) {
            return self.regions(meter);
        }
        if self.has_common_stock() {
            return Ok(vec![self.cells()?]);
        }
        let mut groups = BTreeMap::<_, Vec<Cell>>::new();
        for cell in self.board.cells() {
            meter.spend(8)?;
            let group = groups.entry(self.homes.name(self.value(cell))).or_default();
            ensure_room(group, 1)?;
            group.push(cell);
        }
        Ok(groups.into_values().collect())
    }

    /// Whether a kind that can run out may lie on any value.
    fn has_common_stock(&self) -> bool {
        let is_common = |kind: usize| self.stock[kind].is_some() && self.homes.of(kind).is_none();
        (0..self.stock.len()).any(is_common)
    }

    /// `stock`, with none left of the kinds that cannot lie anywhere in the group of `cell`.
    pub(crate) fn for_group_of(&self, cell: Cell, mut stock: Stock) -> Stock {
        if self.values.is_some() && !self.has_common_stock() {
            for (kind, left) in stock.iter_mut().enumerate() {
                if !self.homes.allow(kind, self.value(cell)) {
                    *left = Some(0);
                }
            }
        }
        stock
    }

    /// The whole stock, as the group of `cells` sees it.
    pub(crate) fn stock_of_group(&self, cells: &[Cell]) -> Stock {
        self.for_group_of(cells.first().copied().unwrap_or_default(), self.stock.clone())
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
            for piece in pieces {
                if let Some(left) = &mut stock[self.kind(piece.form)] {
                    *left = left.checked_add_signed(change)?;
                }
            }
        }
        Some(stock)
    }

    /// The tiling by the pieces of all `covers`.
    pub(crate) fn tiling(&self, covers: &[Vec<Placed>]) -> Result<Tiling, Error> {
        tiling(self.board.size(), &self.forms, covers)
    }
}

/// The tiling of a board of `size` by the pieces of all `covers`.
pub(crate) fn tiling(size: Size, forms: &[Form], covers: &[Vec<Placed>]) -> Result<Tiling, Error> {
    // The list of pieces, the tiling's own two lists, and its copy of the forms.
    let count: usize = covers.iter().map(Vec::len).sum();
    let bytes_of_form = |form: &Form| size_of::<Form>() + size_of_val(form.shape.cells());
    ensure_memory((count * 64 + forms.iter().map(bytes_of_form).sum::<usize>()) as u64)?;
    let mut placed = Vec::with_capacity(count);
    placed.extend(covers.iter().flatten().map(|piece| (piece.corner, piece.form)));
    let forms = forms.iter().map(|form| (form.kind, form.shape.clone())).collect();
    let (rows, cols) = size.sides()?;
    Tiling::from_shapes(rows, cols, forms, placed)
}

/// The most memory that the forms of `kind` take.
fn bytes_of_forms(kind: &Kind) -> u64 {
    let forms = if kind.shape.is_rectangle() { 2 } else { 8 };
    forms * (size_of::<Form>() + size_of_val(kind.shape.cells())) as u64
}
