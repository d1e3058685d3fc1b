//! Covers from a set of shapes.

use super::{dancing_links, source::Source};
use crate::paths::scratch;
use crate::{Case, Verdict, jobs::Call};
use std::path::PathBuf;
use tilewright_core::check::{self, Rule};
use tilewright_core::{
    Board, Catalogue, Cell, Cost, Error, Kind, Limits, Outcome, Rect, Rules, Shape, Tiling,
};
use tilewright_shapes::{self as shapes, Puzzle};

/// Fourteen plate sizes with made-up prices.
pub fn plates() -> Catalogue {
    let rows: [(u32, &[(u32, u64)]); 3] = [
        (1, &[(1, 6), (2, 7), (3, 9), (4, 10), (6, 14), (8, 18)]),
        (2, &[(2, 11), (3, 14), (4, 16), (6, 23), (8, 28)]),
        (4, &[(4, 27), (6, 45), (8, 52)]),
    ];
    let plate = |height, &(width, cost): &(u32, u64)| {
        Kind::new(format!("{height}x{width}"), Shape::rectangle(height, width).unwrap())
            .with_cost(cost)
    };
    Catalogue::new(
        rows.into_iter()
            .flat_map(|(height, sizes)| sizes.iter().map(move |size| plate(height, size))),
    )
    .unwrap()
}

/// The same, as a piece file.
pub(super) fn plates_file() -> PathBuf {
    let rows =
        String::from_iter(plates().kinds().iter().map(|it| format!("{},{}\n", it.name, it.cost)));
    let path = scratch().join("plates.csv");
    std::fs::write(&path, format!("size,cost\n{rows}")).unwrap();
    path
}

/// A board for the twelve pentominoes, with its known number of covers.
#[derive(Clone, Copy)]
pub(super) struct Pentominoes {
    rows: u32,
    cols: u32,
    hole: Option<Rect>,
    covers: u32,
}

impl Pentominoes {
    pub(super) const NARROW: Self = Self { rows: 3, cols: 20, hole: None, covers: 8 };
    const WIDE: Self = Self { rows: 6, cols: 10, hole: None, covers: 9356 };
    const RING: Self = Self { rows: 8, cols: 8, hole: Some(Rect::new(3, 3, 2, 2)), covers: 520 };

    fn name(self) -> String {
        let hole = if self.hole.is_some() { " less the centre" } else { "" };
        format!("count pentominoes {}x{}{hole}", self.rows, self.cols)
    }

    fn input(self) -> (Board, Catalogue) {
        let is_cell = |cell| !self.hole.is_some_and(|hole| hole.contains(cell));
        let board = Board::from_fn(self.rows, self.cols, is_cell).unwrap();
        (board, Catalogue::built_in("pentominoes").unwrap())
    }

    fn check(self, count: impl ToString) -> Verdict {
        assert_eq!(count.to_string(), self.covers.to_string());
        Verdict::Answer(count.to_string())
    }
}

pub(super) fn count(puzzle: Pentominoes) -> Case {
    Case::new("tilewright", &puzzle.name(), 60, move || {
        Call::new(
            puzzle.input(),
            |(board, pieces), limits| shapes::count(&Puzzle::new(board, pieces), limits),
            move |_, count| count.map_or(Verdict::TimedOut, |count| puzzle.check(count)),
        )
    })
}

/// The cheapest cover of a board by [`plates`].
pub(super) fn by_plates(source: &Source) -> Case {
    let whole = |cost: Cost| cost.to_string().parse().expect("the prices are whole numbers");
    let board = source.board.clone();
    Case::new("tilewright", &source.name, source.area, move || {
        Call::new(
            (board.get(), plates()),
            |(board, pieces), limits| shapes::cheapest(&Puzzle::new(board, pieces), limits),
            move |(board, pieces), outcome| {
                let Some(found) = outcome.unwrap().covered() else { return Verdict::TimedOut };
                check::cover(board, found.tiling().pieces(), Rule::Catalogue(pieces)).unwrap();
                Verdict::Cost { best: Some(whole(found.cost())), bound: whole(found.lower_bound()) }
            },
        )
    })
}

pub(super) fn cheapest(side: u32) -> Case {
    by_plates(&Source::family("caves", side)).on_input(&format!("cheapest caves {side}"))
}

/// Finds a cover, or `None` if there is none.
type Find = fn(&Puzzle<'_>, &Limits) -> Result<Option<Tiling>, Error>;

fn by_strategies(puzzle: &Puzzle<'_>, limits: &Limits) -> Result<Option<Tiling>, Error> {
    match shapes::find(puzzle, limits)? {
        Outcome::Covered(tiling) => Ok(Some(tiling)),
        Outcome::Impossible(_) => Ok(None),
        Outcome::Undecided(why) => Err(Error::Stopped(why.stop)),
    }
}

/// Any cover of a board by a built-in set of pieces, where it is known whether there is one.
fn find(strategy: &str, find: Find, source: &Source, set: &'static str, has_cover: bool) -> Case {
    let board = source.board.clone();
    Case::new(strategy, &source.name, source.area, move || {
        Call::new(
            (board.get(), Catalogue::built_in(set).unwrap()),
            move |(board, pieces), limits| find(&Puzzle::new(board, pieces), limits),
            move |(board, pieces), found| {
                let found = match found {
                    Err(Error::Stopped(_)) => return Verdict::TimedOut,
                    found => found.unwrap(),
                };
                assert_eq!(found.is_some(), has_cover);
                if let Some(tiling) = &found {
                    check::cover(board, tiling.pieces(), Rule::Catalogue(pieces)).unwrap();
                }
                Verdict::has_cover(has_cover)
            },
        )
    })
}

/// An odd side less one cell, which squares and bars alone do not fill, so the search has to run.
fn less_one_cell(side: u32) -> Source {
    let board = Board::from_fn(side, side, |cell| cell != Cell::new(7, 9)).unwrap();
    Source::of(&format!("{side}x{side} less a cell"), board)
}

pub(super) fn any(even_side: u32) -> Case {
    find("shapes any", by_strategies, &less_one_cell(even_side + 1), "tetrominoes", true)
}

/// A job for each strategy, and small enough for the plain search to try.
pub(super) fn strategies() -> Vec<Case> {
    // If a name said "tetrominoes", `cargo bench -- tromino` would select it.
    let jobs = [
        (Source::family("planted", 30), "dominoes", "dominoes", true),
        (Source::full(30, 30), "tetrominoes", "4-cell pieces", true),
        (less_one_cell(31), "trominoes", "3-cell pieces", true),
        (Source::full(6, 10), "pentominoes", "12 pentominoes", true),
        (Source::full(10, 10), "tetrominoes:L", "the 4-cell L", false),
        (Source::full(30, 30), "pentominoes:Y", "the Y pentomino", true),
        (Source::full(15, 15), "pentominoes:Y", "the Y pentomino", true),
    ];
    let both = |&(ref source, set, name, has_cover): &(Source, &'static str, &str, bool)| {
        let auto = find("auto", by_strategies, source, set, has_cover);
        let plain = find("plain", shapes::plain::find, source, set, has_cover).within(1);
        [auto, plain].map(|case| case.on_input(&format!("{}, {name}", source.name)))
    };
    jobs.iter().flat_map(both).collect()
}

/// Eight sizes of paver in equal shares, with no crosses and no joint over 20 cells.
pub(super) fn patio(side: u32) -> Case {
    type Job = (Board, Catalogue, Rules);
    fn puzzle((board, pavers, rules): &Job) -> Puzzle<'_> {
        Puzzle::new(board, pavers).with_rules(rules)
    }
    fn check(job: &Job, outcome: Outcome<Tiling>) -> Verdict {
        let Some(tiling) = outcome.covered() else { return Verdict::TimedOut };
        puzzle(job).checker().cover(&Vec::from_iter(tiling.pieces())).unwrap();
        Verdict::Right
    }
    let paver = |(height, width)| {
        Kind::new(format!("{height}x{width}"), Shape::rectangle(height, width).unwrap())
            .with_share(1)
    };
    Case::new("shapes laying", &format!("patio {side}"), u64::from(side).pow(2), move || {
        let pavers = [(6, 4), (5, 4), (4, 4), (4, 3), (3, 3), (4, 2), (3, 2), (2, 2)].map(paver);
        let rules = Rules::new().without_crosses().with_max_joint(20);
        let job = (Board::full(side, side).unwrap(), Catalogue::new(pavers).unwrap(), rules);
        Call::new(job, |job, limits| shapes::find_random(&puzzle(job), 1, limits).unwrap(), check)
    })
}

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for puzzle in [Pentominoes::NARROW, Pentominoes::RING, Pentominoes::WIDE] {
        cases.push(count(puzzle).named("tilewright t1"));
        cases.push(count(puzzle).on_all_threads());
        let (board, pieces) = puzzle.input();
        cases.extend(dancing_links::counts(&puzzle.name(), &board, &pieces));
    }
    cases.extend([16, 32].map(|side| cheapest(side).on_all_threads()));
    cases
}
