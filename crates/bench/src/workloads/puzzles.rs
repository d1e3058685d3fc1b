//! Published puzzles, from the folder that `TILEWRIGHT_PUZZLES` names.
//!
//! Its `puzzles.tsv` has a header, and then a line for each puzzle: the name of a set, the number of
//! distinct covers or `some`, and the board with its rows joined by `/`. Each set is a piece file,
//! `puzzles/NAME.toml`, with one copy of each piece.

use super::dancing_links::{self, Links};
use super::peers;
use crate::jobs::{Call, Worker};
use crate::paths::{named_by, scratch};
use crate::{Case, Verdict};
use std::path::{Path, PathBuf};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Catalogue, Limits, Outcome};
use tilewright_shapes::{self as shapes, Puzzle};

/// Larger sets have too many covers for dancing links to count.
const MOST_PIECES_COUNTED: usize = 13;

/// The limits, in seconds. They are short, since the others miss them on many puzzles.
const TIME_TO_FIND: u64 = 2;
const TIME_TO_COUNT: u64 = 4;

#[derive(Clone)]
struct Published {
    name: String,
    board: Board,
    pieces: Catalogue,
    distinct: Option<u64>,
}

impl Published {
    fn all() -> Vec<Self> {
        let Some(folder) = named_by("TILEWRIGHT_PUZZLES") else {
            return vec![];
        };
        let table = std::fs::read_to_string(folder.join("puzzles.tsv"))
            .expect("TILEWRIGHT_PUZZLES should name a folder that has puzzles.tsv");
        (1..)
            .zip(table.lines().skip(1))
            .map(|(number, line)| Self::read(&folder, number, line))
            .collect()
    }

    fn read(folder: &Path, number: usize, line: &str) -> Self {
        let [set, distinct, rows] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("puzzle {number} should have three fields");
        };
        let file = std::fs::read(folder.join(format!("puzzles/{set}.toml"))).unwrap();
        let pieces =
            tilewright_formats::read::catalogue(&file, Some("set.toml")).unwrap().catalogue;
        let board: Board = rows.replace('/', "\n").parse().unwrap();
        let name = format!("no. {number}, {set} on {}", board.size());
        Self { name, board, pieces, distinct: distinct.parse().ok() }
    }

    fn puzzle(&self) -> Puzzle<'_> {
        Puzzle::new(&self.board, &self.pieces)
    }

    fn ours<T: 'static>(
        &self,
        solve: fn(&Self, &Limits) -> T,
        check: fn(&Self, T) -> Verdict,
    ) -> Case {
        let puzzle = self.clone();
        let prepare = move || Call::new(puzzle.clone(), solve, check);
        Case::new("tilewright", &self.name, self.board.cell_count(), prepare)
    }

    fn find(&self) -> Case {
        self.ours(
            |it, limits| shapes::find(&it.puzzle(), limits).unwrap(),
            |it, outcome| match outcome {
                Outcome::Covered(tiling) => {
                    check::cover(&it.board, tiling.pieces(), Rule::Catalogue(&it.pieces)).unwrap();
                    Verdict::has_cover(true)
                }
                Outcome::Impossible(_) => {
                    assert_eq!(it.distinct, Some(0), "{}", it.name);
                    Verdict::has_cover(false)
                }
                Outcome::Undecided(_) => Verdict::TimedOut,
            },
        )
    }

    /// What is published is the distinct count, so the check works that out too.
    fn count(&self) -> Case {
        self.ours(
            |it, limits| shapes::count(&it.puzzle(), limits),
            |it, count| {
                let Ok(count) = count else { return Verdict::TimedOut };
                let distinct = shapes::count_distinct(&it.puzzle(), &Limits::none()).unwrap();
                assert!(it.distinct.is_none_or(|known| distinct == known.into()), "{}", it.name);
                Verdict::Answer(count.to_string())
            },
        )
    }

    /// Writes a line for each placement, with the numbers of its items.
    fn options_file(&self) -> PathBuf {
        let line = |option: &Vec<usize>| {
            option.iter().map(usize::to_string).collect::<Vec<_>>().join(" ") + "\n"
        };
        let text: String =
            Links::whole(&self.board, &self.pieces).options.iter().map(line).collect();
        let path = scratch().join("options.txt");
        std::fs::write(&path, text).unwrap();
        path
    }

    fn cp_sat(&self) -> Case {
        let puzzle = self.clone();
        Case::new("CP-SAT", &self.name, self.board.cell_count(), move || {
            let mut command = peers::python_on("CP-SAT cover", &puzzle.options_file());
            command
                .arg((puzzle.board.cell_count() + puzzle.pieces.kinds().len() as u64).to_string());
            Worker::start(command).killed_at_limit()
        })
    }
}

pub(super) fn find() -> Vec<Case> {
    let mut cases = Vec::new();
    for puzzle in Published::all() {
        cases.push(puzzle.find());
        cases.extend(dancing_links::first_covers(&puzzle.name, &puzzle.board, &puzzle.pieces));
        cases.push(puzzle.cp_sat());
    }
    peers::within(TIME_TO_FIND, cases)
}

pub(super) fn count() -> Vec<Case> {
    let mut cases = Vec::new();
    for puzzle in
        Published::all().iter().filter(|it| it.pieces.kinds().len() <= MOST_PIECES_COUNTED)
    {
        cases.push(puzzle.count());
        cases.extend(dancing_links::counts(&puzzle.name, &puzzle.board, &puzzle.pieces));
    }
    peers::within(TIME_TO_COUNT, cases)
}
