//! Three other crates, which count pentomino covers by Knuth's dancing links.
//!
//! Tilewright makes use of the board's symmetry, so they get the usual way to do the same: the X
//! pentomino is tried in only one of each class of symmetric positions.

use super::shapes::Pentominoes;
use crate::{Case, Place, jobs::Call};
use exact_covers::Solver;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use tilewright_core::{Board, Cell, Kind};

/// The cells under a piece.
type Placement = BTreeSet<Cell>;

fn placements(board: &Board, kind: &Kind) -> Vec<Placement> {
    let mut all = Vec::new();
    for shape in kind.shape.orientations(kind.turn) {
        for at in board.bounds().cells() {
            let moved = |cell: &Cell| Cell::new(at.row + cell.row, at.col + cell.col);
            all.push(shape.cells().iter().map(moved).collect::<Placement>());
        }
    }
    all.retain(|placement| placement.iter().all(|&cell| board.contains(cell)));
    all
}

/// What the mirrors and turns of `board` make of `placement`. The board is as symmetric as its frame.
fn images(board: &Board, placement: &Placement) -> BTreeSet<Placement> {
    let mirrors: [&dyn Fn(Cell) -> Cell; 3] = [
        &|cell| Cell::new(board.rows() - 1 - cell.row, cell.col),
        &|cell| Cell::new(cell.row, board.cols() - 1 - cell.col),
        &|cell| if board.rows() == board.cols() { Cell::new(cell.col, cell.row) } else { cell },
    ];
    let mut images = BTreeSet::from([placement.clone()]);
    for mirror in mirrors {
        let mirrored = |image: Placement| image.into_iter().map(mirror).collect();
        images.extend(images.clone().into_iter().map(mirrored));
    }
    images
}

/// A puzzle with the X in one position, as an exact cover. There is an item for each piece, and
/// then one for each cell.
struct Links {
    items: Vec<usize>,
    options: Vec<Vec<usize>>,
    /// The number of positions of the X that have as many covers, by symmetry.
    weight: usize,
}

impl Links {
    fn all(puzzle: Pentominoes) -> Vec<Self> {
        let (board, pieces) = puzzle.input();
        // Ties between items go to the first, so the search does best if it fills across the board.
        let board = if board.cols() > board.rows() { board.transposed() } else { board };
        let (kinds, cells) = (pieces.kinds(), board.cells().collect::<Vec<_>>());
        let option = |piece: usize, placement: &Placement| -> Vec<usize> {
            let item_of = |cell| kinds.len() + cells.binary_search(cell).unwrap();
            [piece].into_iter().chain(placement.iter().map(item_of)).collect()
        };
        let x = kinds.iter().position(|kind| kind.name == "X").unwrap();
        let mut others = Vec::new();
        for piece in (0..kinds.len()).filter(|&piece| piece != x) {
            others.extend(placements(&board, &kinds[piece]).iter().map(|it| option(piece, it)));
        }
        let classes: BTreeSet<_> =
            placements(&board, &kinds[x]).iter().map(|it| images(&board, it)).collect();
        let links = |class: BTreeSet<Placement>| Self {
            items: (0..kinds.len() + cells.len()).collect(),
            options: [&[option(x, class.first().unwrap())], &others[..]].concat(),
            weight: class.len(),
        };
        classes.into_iter().map(links).collect()
    }

    fn exact_covers<'a, S: Solver<'a, usize, ()>>(&'a self) -> usize {
        let (mut solver, mut count) = (S::new(&self.items, &[]), 0);
        self.options.iter().for_each(|option| solver.add_option(option, []));
        solver.solve(|_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    fn dlx_rs(&self) -> usize {
        let mut solver = dlx_rs::Solver::new(self.items.len());
        for option in &self.options {
            solver.add_option((), &option.iter().map(|item| item + 1).collect::<Vec<_>>());
        }
        solver.count()
    }
}

impl dancing_links::ExactCover for Links {
    type Possibility = Vec<usize>;
    type Constraint = usize;

    fn satisfies(&self, option: &Vec<usize>, item: &usize) -> bool {
        option.contains(item)
    }

    fn is_optional(&self, _: &usize) -> bool {
        false
    }

    fn possibilities(&self) -> &[Vec<usize>] {
        &self.options
    }

    fn constraints(&self) -> &[usize] {
        &self.items
    }
}

pub(super) fn crates(puzzle: Pentominoes) -> [Case; 3] {
    let case = |strategy, count: fn(&Links) -> usize| {
        let total = move |all: &Vec<Links>, _: &_| -> usize {
            all.iter().map(|links| links.weight * count(links)).sum()
        };
        let prepare = move || Call::new(Links::all(puzzle), total, move |_, it| puzzle.check(it));
        Case::new(strategy, &puzzle.name(), 60, prepare).at(Place::Killable)
    };
    [
        case("exact-covers", |links| links.exact_covers::<exact_covers::DlSolver<'_, _, _>>()),
        case("dlx-rs", Links::dlx_rs),
        case("dancing-links", |links| dancing_links::Solver::new(links).count()),
    ]
}
