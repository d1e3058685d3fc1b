//! `tilewright-exact-cover` alone, beside the dancing-links crates. All get the same lists of items,
//! build their own tables from them, and count. None is told of a symmetry.

use super::dancing_links::{self, Links};
use crate::{Case, Verdict, jobs::Call};
use std::collections::BTreeSet;
use tilewright_exact_cover::{Error, Limits, Problem, count};

/// Each row and column has a queen, and each diagonal at most one.
fn queens(n: usize) -> Links {
    let squares = (0..n).flat_map(|row| (0..n).map(move |col| (row, col)));
    let option = |(row, col)| vec![row, n + col, 2 * n + row + col, 5 * n + row - col];
    Links::new(2 * n, 4 * n, squares.map(option).collect())
}

/// The pieces are drawn in two layers of 3×2 cells, which are numbered from 0 to 11.
fn soma() -> Links {
    let pieces: [&[i32]; 7] = [
        &[0, 1, 3],
        &[0, 1, 2, 3],
        &[0, 1, 2, 4],
        &[0, 1, 4, 5],
        &[0, 1, 3, 7],
        &[0, 1, 3, 9],
        &[0, 1, 3, 6],
    ];
    let item = |[x, y, z]: [i32; 3]| {
        [x, y, z].iter().all(|at| (0..3).contains(at)).then(|| (9 * x + 3 * y + z) as usize)
    };
    let mut options = BTreeSet::new();
    for (piece, cells) in (27..).zip(pieces) {
        let mut points =
            Vec::from_iter(cells.iter().map(|cell| [cell % 3, cell / 3 % 2, cell / 6]));
        // Quarter turns about z, with one about x after every four, and one about y after every sixteen.
        for turns in 1..=64 {
            for to in (0..27).map(|cell| [cell / 9, cell / 3 % 3, cell % 3]) {
                let items = points.iter().map(|[x, y, z]| item([x + to[0], y + to[1], z + to[2]]));
                options.extend(items.chain([Some(piece)]).collect::<Option<BTreeSet<_>>>());
            }
            for point in &mut points {
                *point = [-point[1], point[0], point[2]];
                if turns % 4 == 0 {
                    *point = [point[0], -point[2], point[1]];
                }
                if turns % 16 == 0 {
                    *point = [point[2], point[1], -point[0]];
                }
            }
        }
    }
    Links::new(27 + pieces.len(), 0, options.into_iter().map(Vec::from_iter).collect())
}

/// Each square has one digit, and each row, column and box has each digit once.
fn sudoku(squares: &str) -> Links {
    let mut options = Vec::new();
    for (square, mark) in squares.chars().enumerate() {
        let (row, col) = (square / 9, square % 9);
        let groups = [9 + row, 18 + col, 27 + row / 3 * 3 + col / 3];
        for digit in "123456789".find(mark).map_or(0..9, |clue| clue..clue + 1) {
            options.push([square].into_iter().chain(groups.map(|it| 9 * it + digit)).collect());
        }
    }
    Links::new(4 * 81, 0, options)
}

/// An ordinary one, and the one that Arto Inkala published in 2012 as the hardest.
const SUDOKUS: [&str; 2] = [
    ".54.6.1.....18.4...89....7..9.7.......7895..2..8....6...3..18.4......2......73...",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
];

fn ours(links: &Links, limits: &Limits) -> Result<u128, Error> {
    let mut problem = Problem::new();
    problem.add_primary(links.primaries);
    problem.add_secondary(links.items.len() - links.primaries);
    for option in &links.options {
        problem.add_option(option.iter().copied())?;
    }
    count(&problem, limits)
}

pub(super) fn cases() -> Vec<Case> {
    type Make = fn() -> Links;
    let problems: [(&str, Make, u128); 5] = [
        ("8 queens", || queens(8), 92),
        ("11 queens", || queens(11), 2680),
        ("Soma cube", soma, 11_520),
        ("ordinary sudoku", || sudoku(SUDOKUS[0]), 1),
        ("hard sudoku", || sudoku(SUDOKUS[1]), 1),
    ];
    let mut cases = Vec::new();
    for (name, links, known) in problems {
        let check = move |_: &Links, count: Result<u128, Error>| {
            let Ok(count) = count else { return Verdict::TimedOut };
            assert_eq!(count, known, "{name}");
            Verdict::Answer(count.to_string())
        };
        let items = links().items.len() as u64;
        cases.push(Case::new("tilewright", name, items, move || Call::new(links(), ours, check)));
        cases.extend(dancing_links::totals(name, items, move || vec![links()]));
    }
    cases
}
