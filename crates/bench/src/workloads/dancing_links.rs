//! Three other crates, which solve exact cover problems by Knuth's dancing links.
//!
//! Tilewright makes use of the board's symmetry, so for counting they get the usual way to do the
//! same: one piece, such as the X pentomino, is tried in only one of each class of symmetric positions.

use crate::{Case, Place, Verdict, jobs::Call};
use exact_covers::Solver;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use tilewright_core::{Board, Catalogue, Cell, Kind, Symmetry};

/// The cells under a piece.
type Placement = BTreeSet<Cell>;

fn placements(board: &Board, kind: &Kind) -> BTreeSet<Placement> {
    let mut all = BTreeSet::new();
    for shape in kind.shape.orientations(kind.turn) {
        for at in board.bounds().cells() {
            let moved = |cell: &Cell| Cell::new(at.row + cell.row, at.col + cell.col);
            all.insert(shape.cells().iter().map(moved).collect::<Placement>());
        }
    }
    all.retain(|placement| placement.iter().all(|&cell| board.contains(cell)));
    all
}

/// A puzzle in which each piece is used once.
struct WholeSet {
    board: Board,
    cells: Vec<Cell>,
    /// The placements of each piece.
    pieces: Vec<BTreeSet<Placement>>,
}

impl WholeSet {
    fn new(board: &Board, catalogue: &Catalogue) -> Self {
        let kinds = catalogue.kinds();
        let area: usize = kinds.iter().map(|kind| kind.shape.cells().len()).sum();
        assert!(
            kinds.iter().all(|kind| kind.stock == Some(1)) && area as u64 == board.cell_count()
        );
        // Ties between items go to the first, so the search does best if it fills across the board.
        let is_wide = board.cols() > board.rows();
        let mut cells: Vec<Cell> = board.cells().collect();
        cells.sort_by_key(|&cell| if is_wide { cell.transposed() } else { cell });
        let pieces = kinds.iter().map(|kind| placements(board, kind)).collect();
        Self { board: board.clone(), cells, pieces }
    }

    fn image(&self, placement: &Placement, turn: Symmetry) -> Placement {
        placement.iter().filter_map(|&cell| turn.apply(cell, self.board.bounds())).collect()
    }

    /// The symmetries of the board that map the set of pieces to itself.
    fn symmetries(&self) -> Vec<Symmetry> {
        let all_cells: Placement = self.board.cells().collect();
        let keeps = |&turn: &Symmetry| {
            let turned =
                |piece: &BTreeSet<_>| piece.iter().map(|it| self.image(it, turn)).collect();
            self.image(&all_cells, turn) == all_cells
                && self.pieces.iter().all(|piece| self.pieces.contains(&turned(piece)))
        };
        Symmetry::all().into_iter().filter(keeps).collect()
    }

    /// Of the pieces that the symmetries map to themselves, the one with the fewest classes of
    /// placements, and those classes.
    fn anchor(&self) -> Option<(usize, BTreeSet<BTreeSet<Placement>>)> {
        let symmetries = self.symmetries();
        let class = |it: &Placement| symmetries.iter().map(|&turn| self.image(it, turn)).collect();
        let classes =
            self.pieces.iter().map(|piece| piece.iter().map(class).collect::<BTreeSet<_>>());
        let is_kept = |(piece, classes): &(usize, BTreeSet<BTreeSet<_>>)| {
            classes.iter().all(|class| class.is_subset(&self.pieces[*piece]))
        };
        let candidates = classes.enumerate().filter(is_kept);
        candidates.min_by_key(|(_, classes)| classes.len()).filter(|_| symmetries.len() > 1)
    }

    /// With `fixed`, that piece has only that placement.
    fn links(&self, fixed: Option<(usize, &Placement)>, weight: usize) -> Links {
        let item_of =
            |cell| self.pieces.len() + self.cells.iter().position(|it| it == cell).unwrap();
        let mut options = Vec::new();
        for (piece, placements) in self.pieces.iter().enumerate() {
            let is_allowed =
                |it: &&Placement| fixed.is_none_or(|(own, only)| own != piece || only == *it);
            for placement in placements.iter().filter(is_allowed) {
                options.push([piece].into_iter().chain(placement.iter().map(item_of)).collect());
            }
        }
        Links { weight, ..Links::new(self.pieces.len() + self.cells.len(), 0, options) }
    }

    /// Problems whose weighted counts add up to the puzzle's.
    fn by_symmetry(&self) -> Vec<Links> {
        let Some((piece, classes)) = self.anchor() else { return vec![self.links(None, 1)] };
        let links =
            |class: &BTreeSet<_>| self.links(class.first().map(|it| (piece, it)), class.len());
        classes.iter().map(links).collect()
    }
}

/// An exact cover problem.
pub(super) struct Links {
    pub(super) items: Vec<usize>,
    /// So many of the first items are primary, and the others secondary.
    pub(super) primaries: usize,
    pub(super) options: Vec<Vec<usize>>,
    /// The number of problems that have as many covers, by symmetry.
    weight: usize,
}

impl Links {
    /// Each of `options` must have its primary items first.
    pub(super) fn new(primaries: usize, secondaries: usize, options: Vec<Vec<usize>>) -> Self {
        Self { items: (0..primaries + secondaries).collect(), primaries, options, weight: 1 }
    }

    /// There is an item for each piece, and then one for each cell.
    pub(super) fn whole(board: &Board, catalogue: &Catalogue) -> Self {
        WholeSet::new(board, catalogue).links(None, 1)
    }

    fn exact_covers<'a, S: Solver<'a, usize, ()>>(&'a self, most: usize) -> usize {
        let (primary, secondary) = self.items.split_at(self.primaries);
        let (mut solver, mut count) = (S::new(primary, secondary), 0);
        for option in &self.options {
            let (primary, secondary) =
                option.split_at(option.partition_point(|&it| it < self.primaries));
            solver.add_option(primary, Vec::from_iter(secondary.iter().map(|&it| (it, None))));
        }
        solver.solve(|_| {
            count += 1;
            if count < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        count
    }

    fn dlx_rs(&self, most: usize) -> usize {
        let mut solver =
            dlx_rs::Solver::new_optional(self.primaries, self.items.len() - self.primaries);
        for option in &self.options {
            solver.add_option((), &option.iter().map(|item| item + 1).collect::<Vec<_>>());
        }
        solver.take(most).count()
    }
}

impl dancing_links::ExactCover for Links {
    type Possibility = Vec<usize>;
    type Constraint = usize;

    fn satisfies(&self, option: &Vec<usize>, item: &usize) -> bool {
        option.contains(item)
    }

    fn is_optional(&self, &item: &usize) -> bool {
        item >= self.primaries
    }

    fn possibilities(&self) -> &[Vec<usize>] {
        &self.options
    }

    fn constraints(&self) -> &[usize] {
        &self.items
    }
}

/// Counts the covers, up to a most.
type Count = fn(&Links, usize) -> usize;

const CRATES: [(&str, Count); 3] = [
    ("exact-covers", |links, most| links.exact_covers::<exact_covers::DlSolver<'_, _, _>>(most)),
    ("dlx-rs", Links::dlx_rs),
    ("dancing-links", |links, most| dancing_links::Solver::new(links).take(most).count()),
];

/// Each crate, adding up the weighted counts of some `parts`.
pub(super) fn totals(
    name: &str,
    size: u64,
    parts: impl Fn() -> Vec<Links> + Clone + Send + Sync + 'static,
) -> [Case; 3] {
    CRATES.map(|(strategy, count)| {
        let total = move |all: &Vec<Links>, _: &_| -> usize {
            all.iter().map(|links| links.weight * count(links, usize::MAX)).sum()
        };
        let parts = parts.clone();
        let prepare =
            move || Call::new(parts(), total, |_, total| Verdict::Answer(total.to_string()));
        Case::new(strategy, name, size, prepare).at(Place::Killable)
    })
}

/// Each crate, counting the covers of `board`.
pub(super) fn counts(name: &str, board: &Board, catalogue: &Catalogue) -> [Case; 3] {
    let (cells, board, catalogue) = (board.cell_count(), board.clone(), catalogue.clone());
    totals(name, cells, move || WholeSet::new(&board, &catalogue).by_symmetry())
}

/// Each crate, looking for one cover of `board`.
pub(super) fn first_covers(name: &str, board: &Board, catalogue: &Catalogue) -> [Case; 3] {
    CRATES.map(|(strategy, count)| {
        let (cells, board, catalogue) = (board.cell_count(), board.clone(), catalogue.clone());
        let prepare = move || {
            let first = move |links: &Links, _: &_| count(links, 1) == 1;
            Call::new(Links::whole(&board, &catalogue), first, |_, found| Verdict::has_cover(found))
        };
        Case::new(strategy, name, cells, prepare).at(Place::Killable)
    })
}
