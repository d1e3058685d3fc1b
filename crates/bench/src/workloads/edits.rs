//! Keeping a cover by rectangles up to date, beside solving again.

use super::{rectangles, source::Source};
use crate::{Case, Verdict, jobs::Call};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::cell::RefCell;
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Cell, Limits};
use tilewright_rectangles::{EditableCover, Options, cover};

const EDITS: usize = 1000;

/// A board whose tiles are dug or filled, one at a time.
struct Level {
    board: Board,
    colliders: EditableCover,
    /// They are changed in turn, and then changed back, so the board stays much as it was.
    cells: Vec<Cell>,
    edits: usize,
}

impl Level {
    fn new(board: &Board) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let any =
            |_| Cell::new(rng.random_range(0..board.rows()), rng.random_range(0..board.cols()));
        let colliders = EditableCover::new(&cover(board).unwrap()).unwrap();
        Self { board: board.clone(), colliders, cells: (0..EDITS).map(any).collect(), edits: 0 }
    }

    fn edit(&mut self, limits: &Limits) {
        let cell = self.cells[self.edits % EDITS];
        self.board.set(cell, !self.board.contains(cell)).unwrap();
        self.colliders.update(&self.board, &[cell], &Options::new(), limits).unwrap();
        self.edits += 1;
    }

    /// The number of rectangles. Panics unless they are a cover.
    fn checked_count(&self) -> u64 {
        let now = self.colliders.to_minimum().unwrap();
        check::cover(&self.board, now.tiling().pieces(), Rule::Rectangle).unwrap();
        now.count()
    }
}

/// The time of one edit.
fn update(source: &Source) -> Case {
    let board = source.board.clone();
    Case::new("update", &source.name, source.area, move || {
        let edit = |level: &RefCell<Level>, limits: &Limits| level.borrow_mut().edit(limits);
        Call::new(RefCell::new(Level::new(&board.get())), edit, |level: &RefCell<Level>, ()| {
            level.borrow().checked_count();
            Verdict::Right
        })
    })
}

/// The rectangles after all the edits, with the fewest as the bound. Each run starts by solving.
fn drift(source: Source) -> Case {
    let input = format!("rectangles after 1,000 edits, {}", source.name);
    Case::new("update", &input, source.area, move || {
        let edit_all = |board: &Board, limits: &Limits| {
            let mut level = Level::new(board);
            (0..EDITS).for_each(|_| level.edit(limits));
            level
        };
        Call::new(Board::clone(&source.board.get()), edit_all, |_: &Board, level: Level| {
            let bound = cover(&level.board).unwrap().count();
            Verdict::Unproven { best: level.checked_count(), bound }
        })
    })
}

fn boards() -> impl Iterator<Item = Source> {
    [Source::family("caves", 1024)].into_iter().chain(Source::maps())
}

pub(super) fn cases() -> Vec<Case> {
    boards().flat_map(|source| [update(&source), rectangles::exact(&source)]).collect()
}

pub(super) fn drifts() -> impl Iterator<Item = Case> {
    boards().map(drift)
}
