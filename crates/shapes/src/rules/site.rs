//! All that stays the same while a floor is laid: the board, the patterns and the rules.

use super::grid::{Axis, Grid, Spot};
use super::pattern::{Move, Pattern, Role};
use super::{Aim, cuts, quota::Quotas, runs::Runs};
use crate::{Puzzle, homes::Homes, setup::Setup};
use rustc_hash::FxHashMap;
use std::ops::Range;
use tilewright_core::{Cell, Error, Meter, Shape, Size, Tiling, ensure_memory, ensure_room};

/// What a site knows of one position.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Position {
    pub(super) is_cell: bool,
    pub(super) is_thin: bool,
    pub(super) value: Option<u32>,
    /// Its length on the puzzle's scale, along each [`Axis`].
    lengths: [u32; 2],
}

impl Position {
    #[inline]
    pub(super) fn length(self, axis: Axis) -> u64 {
        self.lengths[axis as usize].into()
    }

    pub(super) fn area(self) -> u64 {
        self.length(Axis::AlongLine) * self.length(Axis::AcrossLines)
    }
}

#[derive(Debug)]
pub(super) struct Site {
    pub(super) grid: Grid,
    pub(super) positions: Vec<Position>,
    /// The spots that are cells, in order.
    pub(super) cells: Vec<Spot>,
    pub(super) patterns: Patterns,
    pub(super) homes: Homes,
    pub(super) quotas: Quotas,
    pub(super) runs: Runs,
    pub(super) no_crosses: bool,
    pub(super) max_joint: Option<u64>,
    pub(super) may_stay_bare: bool,
    /// The longest side of a piece, in cells.
    pub(super) reach: usize,
    size: Size,
}

#[derive(Debug, Default)]
pub(super) struct Patterns {
    pub(super) all: Vec<Pattern>,
    /// Those of whole pieces, which may fit anywhere.
    pub(super) whole: Range<u32>,
    /// Those of cut pieces, under the anchors at which they can lie.
    pub(super) cut: FxHashMap<Spot, Vec<u32>>,
    /// Those of bare cells, under their areas.
    pub(super) bare: FxHashMap<u64, u32>,
    pub(super) fixed: Vec<Move>,
}

impl Site {
    pub(super) fn new(puzzle: &Puzzle<'_>, aim: Aim<'_>, meter: &mut Meter) -> Result<Self, Error> {
        let (setup, grid) = (Setup::new(puzzle, meter)?, Grid::new(puzzle.board));
        ensure_memory(grid.spots() as u64 * (size_of::<Position>() + size_of::<Spot>()) as u64)?;
        let mut positions = vec![Position::default(); grid.spots()];
        let scale = puzzle.scale();
        for cell in puzzle.board.cells() {
            meter.spend(4)?;
            let measured = scale.measure_cell(cell);
            let sides = grid.turn(Cell::new(measured.height, measured.width));
            positions[grid.spot(cell)] = Position {
                is_cell: true,
                is_thin: scale.is_thin(cell),
                value: setup.value(cell),
                lengths: [sides.col, sides.row],
            };
        }
        let cells: Vec<Spot> = (0..grid.spots()).filter(|&spot| positions[spot].is_cell).collect();

        let may_stay_bare = aim.lets_cells_stay_bare(puzzle);
        let mut patterns = Patterns::default();
        patterns.add_whole(puzzle, &setup, grid, meter)?;
        patterns.add_cut(puzzle, &setup, grid, meter)?;
        patterns.add_fixed(puzzle, grid, meter)?;
        if may_stay_bare {
            patterns.add_bare(puzzle, cells.iter().map(|&spot| positions[spot].area()), grid)?;
        }
        let area = cells.iter().map(|&spot| positions[spot].area()).sum();
        let longest_side = |it: &Pattern| it.shape.height().max(it.shape.width()) as usize;
        Ok(Self {
            quotas: Quotas::new(puzzle, aim, &patterns.all, area),
            runs: Runs::new(grid, &setup, meter)?,
            reach: patterns.all.iter().map(longest_side).max().unwrap_or(1),
            no_crosses: puzzle.rules.no_crosses,
            max_joint: puzzle.rules.max_joint,
            homes: setup.homes,
            size: puzzle.board.size(),
            grid,
            positions,
            cells,
            patterns,
            may_stay_bare,
        })
    }

    #[inline]
    pub(super) fn pattern(&self, number: u32) -> &Pattern {
        &self.patterns.all[number as usize]
    }

    /// The pieces among `moves`.
    pub(super) fn tiling(&self, moves: impl Iterator<Item = Move>) -> Result<Tiling, Error> {
        ensure_memory(self.cells.len() as u64 * 48)?;
        let (mut forms, mut form_of, mut placed) = (Vec::new(), FxHashMap::default(), Vec::new());
        for laid in moves {
            let (pattern, at) = (self.pattern(laid.pattern), self.grid.cell(laid.anchor));
            if pattern.role != Role::Bare {
                let form = *form_of.entry(laid.pattern).or_insert_with(|| {
                    forms.push((pattern.kind, pattern.shape.clone()));
                    forms.len() as u32 - 1
                });
                let corner = Cell::new(at.row - pattern.anchor.row, at.col - pattern.anchor.col);
                placed.push((corner, form));
            }
        }
        let (rows, cols) = self.size.sides()?;
        Tiling::from_shapes(rows, cols, forms, placed)
    }
}

impl Patterns {
    fn push(&mut self, pattern: Pattern) -> Result<u32, Error> {
        ensure_room(&mut self.all, 1)?;
        self.all.push(pattern);
        Ok(self.all.len() as u32 - 1)
    }

    fn add_whole(
        &mut self,
        puzzle: &Puzzle<'_>,
        setup: &Setup<'_>,
        grid: Grid,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        ensure_memory(setup.forms.iter().map(|form| Pattern::bytes(&form.shape)).sum())?;
        for form in &setup.forms {
            let shape = &form.shape;
            if shape.height() <= puzzle.board.rows() && shape.width() <= puzzle.board.cols() {
                meter.spend(64 * shape.cells().len())?;
                let (role, area) = (Role::Piece { overhang: 0 }, puzzle.scale().whole_area(shape));
                self.whole.end =
                    1 + self.push(Pattern::new(grid, role, form.kind, shape.clone(), area))?;
            }
        }
        Ok(())
    }

    fn add_cut(
        &mut self,
        puzzle: &Puzzle<'_>,
        setup: &Setup<'_>,
        grid: Grid,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let mut known = FxHashMap::<(usize, Shape, u64), u32>::default();
        cuts::for_each(puzzle, setup, meter, |rest| {
            let (key, role) =
                ((rest.kind, rest.shape, rest.area), Role::Piece { overhang: rest.overhang });
            let number = match known.get(&key) {
                Some(&number) => number,
                None => {
                    let number =
                        self.push(Pattern::new(grid, role, key.0, key.1.clone(), key.2))?;
                    ensure_room(&mut known, 1)?;
                    known.insert(key, number);
                    number
                }
            };
            let anchor = self.all[number as usize].anchor;
            let at = Cell::new(rest.corner.row + anchor.row, rest.corner.col + anchor.col);
            ensure_room(&mut self.cut, 1)?;
            let here = self.cut.entry(grid.spot(at)).or_default();
            if !here.contains(&number) {
                here.push(number);
            }
            Ok(())
        })
    }

    fn add_fixed(
        &mut self,
        puzzle: &Puzzle<'_>,
        grid: Grid,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        for piece in puzzle.rules.placed.iter().flat_map(Tiling::pieces) {
            let (shape, area) = (Shape::new(piece.cells())?, puzzle.scale().area_under(&piece));
            meter.spend(64 * shape.cells().len())?;
            let kind = piece.kind().unwrap_or_default();
            let pattern = self.push(Pattern::new(grid, Role::Fixed, kind, shape, area))?;
            self.fixed.push(Move { anchor: grid.anchor_of(&piece), pattern });
        }
        Ok(())
    }

    fn add_bare(
        &mut self,
        puzzle: &Puzzle<'_>,
        areas: impl Iterator<Item = u64>,
        grid: Grid,
    ) -> Result<(), Error> {
        let kind = puzzle.catalogue.kinds().len();
        for area in areas {
            if !self.bare.contains_key(&area) {
                let bare = Pattern::new(grid, Role::Bare, kind, Shape::rectangle(1, 1)?, area);
                let number = self.push(bare)?;
                self.bare.insert(area, number);
            }
        }
        Ok(())
    }
}
