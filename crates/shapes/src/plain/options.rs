//! A puzzle as an exact cover problem, with the checker to say where a piece may lie.

use crate::puzzle::Puzzle;
use std::collections::{BTreeMap, BTreeSet};
use tilewright_core::{Cell, Error, Limits, Meter, Piece, Rect, Shape, Stop, ensure_memory};
use tilewright_exact_cover::Problem;

/// The plain search takes no board of more cells than this.
pub const MAX_CELLS: u64 = 1000;

/// A kind of piece, and the cells that a copy covers, in reading order.
type Laid = (usize, Vec<Cell>);

/// What an option stands for.
enum Choice {
    Piece { kind: usize, bounds: Rect, shape: Shape },
    Bare(Cell),
}

pub(super) struct Options {
    pub(super) problem: Problem,
    choices: Vec<Choice>,
}

impl Options {
    pub(super) fn ensure_small(puzzle: &Puzzle<'_>) -> Result<(), Stop> {
        if puzzle.board.cell_count() > MAX_CELLS { Err(Stop::SizeLimit) } else { Ok(()) }
    }

    /// Besides the cells, each kind is an item, to be used as often as its numbers allow, and so is each
    /// piece that is down. The checker would see to both, but the search ends sooner for knowing.
    pub(super) fn new(
        puzzle: &Puzzle<'_>,
        may_be_bare: bool,
        limits: &Limits,
    ) -> Result<Self, Error> {
        Self::ensure_small(puzzle)?;
        let (mut problem, mut choices) = (Problem::new(), Vec::new());
        let cell_items =
            BTreeMap::from_iter(puzzle.board.cells().map(|it| (it, problem.add_item(1..=1))));
        let kinds = puzzle.catalogue.kinds().iter();
        let kind_items = Vec::from_iter(
            kinds.map(|it| problem.add_item(it.least..=it.stock.unwrap_or(u64::MAX))),
        );
        let down = puzzle.rules.placed.iter().flat_map(|tiling| tiling.pieces());
        let down = down.map(|piece| (piece.kind().unwrap_or_default(), piece.cells().collect()));
        let down_items =
            BTreeMap::<Laid, _>::from_iter(down.map(|it| (it, problem.add_item(1..=1))));

        for laid in positions(puzzle, &mut limits.meter())? {
            let (kind, cells) = (laid.0, &laid.1);
            // What a cut leaves in several parts is no shape.
            let Ok(shape) = Shape::new(cells.iter().copied()) else { continue };
            let bounds = Rect::around(cells.iter().copied());
            if puzzle
                .checker()
                .piece(&Piece::shaped(1, bounds, shape.cells()).of_kind(kind))
                .is_ok()
            {
                let others = [kind_items[kind]].into_iter().chain(down_items.get(&laid).copied());
                problem.add_option(cells.iter().map(|cell| cell_items[cell]).chain(others))?;
                choices.push(Choice::Piece { kind, bounds, shape });
            }
        }
        for (&cell, &item) in cell_items.iter().filter(|_| may_be_bare) {
            problem.add_option([item])?;
            choices.push(Choice::Bare(cell));
        }
        Ok(Self { problem, choices })
    }

    pub(super) fn pieces(&self, chosen: &[usize]) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        for &option in chosen {
            if let Choice::Piece { kind, bounds, shape } = &self.choices[option] {
                pieces.push(
                    Piece::shaped(pieces.len() as u64 + 1, *bounds, shape.cells()).of_kind(*kind),
                );
            }
        }
        pieces
    }

    pub(super) fn bare_cells(&self, chosen: &[usize]) -> impl Iterator<Item = Cell> {
        chosen.iter().filter_map(|&option| match self.choices[option] {
            Choice::Bare(cell) => Some(cell),
            Choice::Piece { .. } => None,
        })
    }
}

/// Each piece in each orientation, with each of its cells on each of the board's. What overhangs is
/// cut off.
fn positions(puzzle: &Puzzle<'_>, meter: &mut Meter) -> Result<BTreeSet<Laid>, Error> {
    let mut all = BTreeSet::new();
    for (number, kind) in puzzle.catalogue.kinds().iter().enumerate() {
        for shape in kind.shape.orientations(kind.turn) {
            for own in shape.cells() {
                ensure_memory(puzzle.board.cell_count() * (256 + 48 * shape.cells().len() as u64))?;
                for target in puzzle.board.cells() {
                    meter.spend(64 * shape.cells().len())?;
                    let moved = |cell: &Cell| {
                        let row = (target.row + cell.row).checked_sub(own.row)?;
                        Some(Cell::new(row, (target.col + cell.col).checked_sub(own.col)?))
                    };
                    let cells = shape.cells().iter().filter_map(moved);
                    all.insert((
                        number,
                        cells.filter(|&cell| puzzle.board.contains(cell)).collect(),
                    ));
                }
            }
        }
    }
    Ok(all)
}
