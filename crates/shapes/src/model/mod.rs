//! A puzzle in the terms that every search works in: forms that may be put down, so that each cell
//! is covered once, under [quotas](quota) and [bans](ban). The [rules](crate::rules) write
//! themselves into these terms, and no search knows them by name.

pub(crate) mod ban;
pub(crate) mod form;
pub(crate) mod grid;
mod homes;
pub(crate) mod quota;

use crate::puzzle::Puzzle;
use ban::Ban;
use form::{Form, Placed};
use grid::{Grid, Lines};
use homes::Homes;
use num_integer::gcd;
use quota::Quota;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use tilewright_core::{
    Board, Cell, Error, Kind, Meter, Reason, Rect, Shape, Stop, Tiling, ensure_memory, ensure_room,
};

/// How many copies of one kind there are.
#[derive(Debug, Clone)]
pub(crate) struct Supply {
    /// The cells of a whole copy.
    pub(crate) cells: u64,
    /// `None` for no limit.
    pub(crate) stock: Option<u64>,
    pub(crate) least: u64,
    pub(crate) share: Option<u32>,
    /// Those that are fixed.
    pub(crate) down: u64,
}

impl Supply {
    /// The copies that may still be laid.
    pub(crate) fn left(&self) -> Option<u64> {
        self.stock.map(|stock| stock.saturating_sub(self.down))
    }
}

#[derive(Debug)]
pub(crate) struct Model<'a> {
    pub(crate) puzzle: Puzzle<'a>,
    pub(crate) grid: Grid,
    pub(crate) lines: Lines,
    pub(crate) homes: Homes,
    /// For each kind.
    pub(crate) supplies: Vec<Supply>,
    /// The kind that stands for bare cells, if there may be any.
    pub(crate) bare: Option<usize>,
    pub(crate) forms: Vec<Form>,
    /// The forms that may lie anywhere on whole cells: the largest first, and a bare cell last.
    pub(crate) whole: Vec<u32>,
    /// Those that may lie only in certain places, under the cells of their anchors there.
    local: FxHashMap<Cell, Vec<u32>>,
    /// What is down from the start, and the cells that it leaves.
    pub(crate) fixed: Vec<Placed>,
    pub(crate) free: Cow<'a, Board>,
    pub(crate) quotas: Vec<Quota>,
    pub(crate) bans: Vec<Ban>,
    /// How `free` and `supplies` differ from what was asked, for a reason that speaks of them.
    pub(crate) changes: Vec<&'static str>,
    /// The cells that are not thin.
    whole_cells: Rect,
    /// The forms under their kinds, areas and shapes. It is filled only when a form is looked up.
    numbers: FxHashMap<(usize, u64, Shape), u32>,
}

impl<'a> Model<'a> {
    /// The board and the whole pieces, with no rule yet: even the stock has no limit.
    pub(crate) fn draft(puzzle: &Puzzle<'a>, meter: &mut Meter) -> Result<Self, Error> {
        let (board, scale, kinds) = (puzzle.board, puzzle.scale(), puzzle.catalogue.kinds());
        if board.size() != scale.grid() {
            return Err(Error::SizeMismatch { expected: board.size(), found: scale.grid() });
        }
        puzzle.values.map_or(Ok(()), |values| values.ensure_fits(board))?;
        let supply = |&Kind { ref shape, stock, least, share, .. }| Supply {
            cells: shape.cells().len() as u64,
            stock,
            least,
            share,
            down: 0,
        };
        let mut model = Self {
            puzzle: *puzzle,
            grid: Grid::new(board),
            lines: Lines::across(board.bounds()),
            homes: Homes::new(puzzle)?,
            supplies: kinds.iter().map(supply).collect(),
            bare: None,
            forms: Vec::new(),
            whole: Vec::new(),
            local: FxHashMap::default(),
            fixed: Vec::new(),
            free: Cow::Borrowed(board),
            quotas: Vec::new(),
            bans: Vec::new(),
            changes: Vec::new(),
            whole_cells: whole_cells(puzzle),
            numbers: FxHashMap::default(),
        };
        let turns = |kind: &Kind| if kind.shape.is_rectangle() { 2 } else { 8 };
        ensure_memory(kinds.iter().map(|kind| turns(kind) * Form::bytes(&kind.shape)).sum())?;
        for (index, kind) in kinds.iter().enumerate().filter(|(_, kind)| kind.stock != Some(0)) {
            meter.spend(8 * kind.shape.cells().len())?;
            for shape in kind.shape.orientations(kind.turn) {
                let area = scale.whole_area(&shape);
                model.forms.push(Form::new(index, shape, area, model.grid, model.lines));
            }
        }
        model.forms.sort_by_key(|form| Reverse(form.cells.len()));
        model.whole.extend(0..model.forms.len() as u32);
        Ok(model)
    }

    /// The number of the form that has this kind, shape and area. It is added if it is new.
    pub(crate) fn form_of(&mut self, kind: usize, shape: Shape, area: u64) -> Result<u32, Error> {
        let unlisted = self.forms.len() - self.numbers.len();
        ensure_room(&mut self.numbers, unlisted)?;
        for (number, form) in (0..).zip(&self.forms).skip(self.numbers.len()) {
            self.numbers.insert((form.kind, form.area, form.shape.clone()), number);
        }
        let key = (kind, area, shape);
        if let Some(&number) = self.numbers.get(&key) {
            return Ok(number);
        }
        ensure_room(&mut self.forms, 1)?;
        self.forms.push(Form::new(kind, key.2, area, self.grid, self.lines));
        Ok(self.forms.len() as u32 - 1)
    }

    /// Lets a form that is not whole lie in one more place.
    pub(crate) fn allow(&mut self, placed: Placed) -> Result<(), Error> {
        let anchor = self.anchor(placed);
        ensure_room(&mut self.local, 1)?;
        let here = self.local.entry(anchor).or_default();
        if !here.contains(&placed.form) {
            here.push(placed.form);
        }
        Ok(())
    }

    /// Makes `placed` a part of every layout.
    pub(crate) fn fix(&mut self, placed: Placed) -> Result<(), Error> {
        let form = &self.forms[placed.form as usize];
        form.cells_at(placed.corner).try_for_each(|cell| self.free.to_mut().set(cell, false))?;
        self.supplies[form.kind].down += 1;
        ensure_room(&mut self.fixed, 1).map(|()| self.fixed.push(placed))
    }

    /// Works out what each form does to the quotas and the bans, once all rules are in.
    pub(crate) fn link(&mut self, meter: &mut Meter) -> Result<(), Error> {
        self.bans.retain(|ban| ban.places.area() > 0);
        quota::link(&mut self.quotas, &mut self.forms, self.supplies.len());
        for form in self.forms.iter_mut().filter(|form| Some(form.kind) != self.bare) {
            form.marks = ban::marks(&self.bans, form, self.grid, meter)?;
        }
        Ok(())
    }

    /// Whether every form is whole. If not, a kind has no fixed area.
    pub(crate) fn is_all_whole(&self) -> bool {
        self.local.is_empty()
    }

    /// The board has no room for more copies of `kind`.
    pub(crate) fn most_copies(&self, kind: usize) -> u64 {
        let smallest = if self.is_all_whole() { self.supplies[kind].cells } else { 1 };
        self.puzzle.board.cell_count() / smallest
    }

    pub(crate) fn whole_forms(&self) -> impl DoubleEndedIterator<Item = (u32, &Form)> + Clone {
        self.whole.iter().map(|&number| (number, &self.forms[number as usize]))
    }

    /// At least those that a search may lay, with their numbers.
    pub(crate) fn layable_forms(&self) -> impl Iterator<Item = (usize, &Form)> {
        let may_be_laid = |form: &Form| {
            let supply = &self.supplies[form.kind];
            let is_whole = form.cells.len() as u64 == supply.cells;
            supply.left() != Some(0) && (is_whole || !self.is_all_whole())
        };
        self.forms.iter().enumerate().filter(move |(_, form)| may_be_laid(form))
    }

    #[inline]
    pub(crate) fn form(&self, placed: Placed) -> &Form {
        &self.forms[placed.form as usize]
    }

    #[inline]
    pub(crate) fn anchor(&self, placed: Placed) -> Cell {
        grid::shifted(placed.corner, self.form(placed).cells[0])
    }

    #[inline]
    pub(crate) fn cells_of(&self, placed: Placed) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.form(placed).cells_at(placed.corner)
    }

    /// The number of cells under `pieces`.
    pub(crate) fn cells_under(&self, pieces: &[Placed]) -> usize {
        pieces.iter().map(|&piece| self.form(piece).cells.len()).sum()
    }

    /// The cells of all whole forms together. About so many placements lie over each cell.
    pub(crate) fn form_cells(&self) -> u64 {
        self.whole_forms().map(|(_, form)| form.cells.len() as u64).sum()
    }

    /// The longest side of any whole form.
    pub(crate) fn reach(&self) -> u32 {
        self.whole_forms().map(|(_, it)| it.shape.height().max(it.shape.width())).max().unwrap_or(1)
    }

    /// All the board's positions.
    pub(crate) fn frame(&self) -> Rect {
        Rect::new(0, 0, self.free.rows(), self.free.cols())
    }

    /// The greatest number that divides the cells of every form that may be laid.
    pub(crate) fn divisor(&self) -> u64 {
        self.layable_forms().map(|(_, form)| form.cells.len() as u64).fold(0, gcd).max(1)
    }

    #[inline]
    pub(crate) fn value(&self, cell: Cell) -> Option<u32> {
        self.puzzle.values.and_then(|values| values.get(cell))
    }

    /// How many of `cells` have each name, if any kind cares.
    pub(crate) fn cells_by_name(&self, cells: impl Iterator<Item = Cell>) -> BTreeMap<u32, usize> {
        let (mut counts, any_cares) = (BTreeMap::new(), self.puzzle.catalogue.has_values());
        let cells = cells.take_while(|_| any_cares);
        for name in cells.filter_map(|cell| self.homes.name(self.value(cell))) {
            *counts.entry(name).or_default() += 1;
        }
        counts
    }

    /// A whole form with its `own` cell on `cell`, unless that is off the whole cells or off its value.
    /// Whether it lies on cells that are free is for the caller to see.
    #[inline]
    pub(crate) fn place(&self, number: u32, own: Cell, cell: Cell) -> Option<Placed> {
        let (form, frame) = (&self.forms[number as usize], self.whole_cells);
        let corner = grid::corner_with(own, cell)?;
        let is_inside = corner.row >= frame.row
            && corner.col >= frame.col
            && u64::from(corner.row + form.shape.height()) <= frame.bottom()
            && u64::from(corner.col + form.shape.width()) <= frame.right();
        let is_at_home = || self.is_at_home(form.kind, form.cells_at(corner));
        (is_inside && (self.puzzle.values.is_none() || is_at_home()))
            .then_some(Placed { corner, form: number })
    }

    /// The same, if it lies only on cells that the fixed pieces leave free.
    #[inline]
    pub(crate) fn place_if_free(
        &self,
        number: u32,
        own: Cell,
        cell: Cell,
        meter: &mut Meter,
    ) -> Result<Option<Placed>, Stop> {
        let Some(placed) = self.place(number, own, cell) else {
            return meter.spend(1).map(|()| None);
        };
        let taken = self.cells_of(placed).position(|cell| !self.free.contains(cell));
        meter.spend(1 + taken.unwrap_or(self.form(placed).cells.len()))?;
        Ok(taken.is_none().then_some(placed))
    }

    /// Whether `cells` all have one value, and `kind` may lie on that.
    pub(crate) fn is_at_home(&self, kind: usize, mut cells: impl Iterator<Item = Cell>) -> bool {
        let value = cells.next().and_then(|cell| self.value(cell));
        self.homes.allow(kind, value) && cells.all(|cell| self.value(cell) == value)
    }

    /// The whole forms that may lie with their anchors on `cell`, if their cells are free.
    #[inline]
    pub(crate) fn whole_at(&self, cell: Cell) -> impl Iterator<Item = Placed> + '_ {
        self.whole_forms().filter_map(move |(number, form)| self.place(number, form.cells[0], cell))
    }

    /// The other forms that may.
    #[inline]
    pub(crate) fn local_at(&self, cell: Cell) -> impl Iterator<Item = Placed> + '_ {
        self.local.get(&cell).into_iter().flatten().filter_map(move |&form| {
            Some(Placed { corner: self.forms[form as usize].corner_for(cell)?, form })
        })
    }

    /// A `reason` that speaks of the free cells and the supplies, worded for the puzzle.
    pub(crate) fn explained(&self, reason: Reason) -> Reason {
        if self.changes.is_empty() {
            return reason;
        }
        let change = format!("with {}", self.changes.join(", and "));
        Reason::Simpler { change, reason: Box::new(reason) }
    }

    /// The fixed pieces and `pieces`, as a caller sees them.
    pub(crate) fn tiling<'p>(
        &'p self,
        pieces: impl Iterator<Item = &'p Placed>,
    ) -> Result<Tiling, Error> {
        let (mut forms, mut placed) = (Vec::new(), Vec::new());
        let mut numbers = vec![None; self.forms.len()];
        for &piece in
            self.fixed.iter().chain(pieces).filter(|&&it| Some(self.form(it).kind) != self.bare)
        {
            let number = numbers[piece.form as usize].get_or_insert_with(|| {
                forms.push((self.form(piece).kind, self.form(piece).shape.clone()));
                forms.len() as u32 - 1
            });
            ensure_room(&mut placed, 1)?;
            placed.push((piece.corner, *number));
        }
        // The tiling's own two lists, which may be twice as long as their contents.
        ensure_memory(placed.len() as u64 * 52)?;
        Tiling::from_shapes(self.puzzle.board.rows(), self.puzzle.board.cols(), forms, placed)
    }
}

/// Only the outermost rows and columns can be thin.
fn whole_cells(puzzle: &Puzzle<'_>) -> Rect {
    let (scale, unit) = (puzzle.scale(), u64::from(puzzle.scale().unit()));
    let span = |length: u64, offset: u32| {
        let (first, end) = (u32::from(offset > 0), ((length + u64::from(offset)) / unit) as u32);
        (first, end.saturating_sub(first))
    };
    let (row, height) = span(scale.size().rows, scale.offset().row);
    let (col, width) = span(scale.size().cols, scale.offset().col);
    Rect::new(row, col, height, width)
}
