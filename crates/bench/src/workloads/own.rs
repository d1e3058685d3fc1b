//! Every method that applies, on the boards that `TILEWRIGHT_BOARDS` names.

use super::source::{Source, read_from};
use super::{counting, domino, grouped, rectangles, squares, tromino};
use crate::{Case, files::Named};
use tilewright_core::Board;

const VARIABLE: &str = "TILEWRIGHT_BOARDS";

/// A group's name, and its cases on one board. There are none if its problem does not apply.
type Group = (&'static str, fn(&Source) -> Vec<Case>);

const GROUPS: [Group; 5] = [
    ("own/tromino", trominoes),
    ("own/domino", domino::all_methods),
    ("own/count", counting::methods_on_any_board),
    ("own/squares", fewest_squares),
    ("own/rectangles", rectangles::methods),
];

/// The cases on the user's boards, if there are any. It tells the user how each file was read.
pub fn own() -> Vec<Case> {
    let boards = read_from(VARIABLE, |_| true);
    for Named { name, loaded } in &boards {
        let (size, cells) = (loaded.board.size(), loaded.board.cell_count());
        let left_out = if cells == 0 { ", so it is left out" } else { "" };
        eprintln!("read {name}: {size}, {cells} cells ({}){left_out}", loaded.rule);
        loaded.warnings.iter().for_each(|warning| eprintln!("warning: {name}: {warning}"));
    }
    cases_on(boards)
}

/// Those among which `id` must be. A child process needs just one, and so reads no other file.
pub(super) fn on_file_of(id: &str) -> Vec<Case> {
    cases_on(read_from(VARIABLE, |name| id.contains(&format!("/{name}"))))
}

fn cases_on(boards: Vec<Named>) -> Vec<Case> {
    let with_cells = boards.into_iter().filter(|it| it.loaded.board.cell_count() > 0);
    let sources = Vec::from_iter(with_cells.map(|it| Source::of(&it.name, it.loaded.board)));
    let mut cases = Vec::new();
    for (group, methods) in GROUPS {
        for source in &sources {
            let of_board = grouped(group, methods(source));
            cases.extend(of_board.into_iter().map(|case| case.on_input(&source.name)));
        }
    }
    cases
}

fn gaps(board: &Board) -> u64 {
    board.area() - board.cell_count()
}

/// The methods take a square of side 2^k with one hole.
fn trominoes(source: &Source) -> Vec<Case> {
    let board = source.board.get();
    let side = board.rows();
    if board.cols() != side || !side.is_power_of_two() || gaps(&board) != 1 {
        return vec![];
    }
    let hole = board.bounds().cells().find(|&cell| !board.contains(cell));
    tromino::with_hole(side.ilog2(), hole.expect("there is one gap"))
}

/// The methods take a full rectangle.
fn fewest_squares(source: &Source) -> Vec<Case> {
    let board = source.board.get();
    if gaps(&board) > 0 {
        return vec![];
    }
    squares::methods(&squares::Sizes::one(board.rows(), board.cols()))
}
