use super::{Source, TIMED_OUT};
use crate::Case;
use exact_covers::Solver;
use std::{ops::ControlFlow, time::Duration};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Board, Catalogue, Cell, Kind, Rect, Shape};
use tilewright_shapes::Puzzle;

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

fn built_in(name: &str) -> Catalogue {
    Catalogue::built_in(name).unwrap()
}

/// The known numbers of pentomino covers.
fn expect_count(rows: u32, count: String) -> Option<&'static str> {
    assert_eq!(count, if rows == 6 { "9356" } else { "8" });
    None
}

pub(super) fn count(rows: u32, cols: u32) -> Case {
    let make = move || (Board::full(rows, cols).unwrap(), built_in("pentominoes"));
    let solve = |(board, pieces): &mut (Board, Catalogue), limits: &_| {
        tilewright_shapes::count(&Puzzle::new(board, pieces), limits)
    };
    Case::new(
        ("shapes", "tilewright", &format!("count pentominoes {rows}x{cols}")),
        60,
        make,
        solve,
        move |_, count| count.map_or(TIMED_OUT, |count| expect_count(rows, count.to_string())),
    )
}

pub(super) fn cheapest(side: u32) -> Case {
    let board = Source::family("caves", side).maker();
    let solve = |(board, pieces): &mut (Board, Catalogue), limits: &_| {
        tilewright_shapes::cheapest(&Puzzle::new(board, pieces), limits).unwrap()
    };
    Case::new(
        ("shapes", "tilewright", &format!("cheapest caves {side}")),
        u64::from(side * side),
        move || (board(), plates()),
        solve,
        |(board, pieces), found| {
            let Some(found) = found.covered() else { return TIMED_OUT };
            check::cover(board, found.tiling().pieces(), Rule::Catalogue(pieces)).unwrap();
            found.stop().and(TIMED_OUT)
        },
    )
}

/// An odd side less one cell, which squares and bars alone do not fill, so the search has to run.
pub(super) fn any(group: &'static str, side: u32) -> Case {
    let make = move || {
        (
            Board::from_fn(side + 1, side + 1, |cell| cell != Cell::new(7, 9)).unwrap(),
            built_in("tetrominoes"),
        )
    };
    let solve = |(board, pieces): &mut (Board, Catalogue), limits: &_| {
        tilewright_shapes::find(&Puzzle::new(board, pieces), limits).unwrap()
    };
    Case::new(
        (group, "shapes any", &format!("tetrominoes {}", side + 1)),
        u64::from(side + 1).pow(2),
        make,
        solve,
        |(board, pieces), found| {
            let Some(found) = found.covered() else { return TIMED_OUT };
            check::cover(board, found.pieces(), Rule::Catalogue(pieces)).unwrap();
            None
        },
    )
}

/// The 6×10 puzzle for dancing links: items 0 to 11 are the pieces, and the rest are the cells.
struct Links {
    items: Vec<usize>,
    options: Vec<Vec<usize>>,
}

impl Links {
    fn new() -> Self {
        let mut options = Vec::new();
        for (piece, kind) in built_in("pentominoes").kinds().iter().enumerate() {
            for shape in kind.shape.orientations(kind.turn) {
                for at in Rect::new(0, 0, 11 - shape.height(), 7 - shape.width()).cells() {
                    let cells = shape
                        .cells()
                        .iter()
                        .map(|cell| 12 + ((at.row + cell.row) * 6 + at.col + cell.col) as usize);
                    options.push([piece].into_iter().chain(cells).collect());
                }
            }
        }
        Self { items: (0..72).collect(), options }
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

pub(super) fn cases() -> Vec<Case> {
    type Peer = fn(&Links) -> usize;
    let peers: [(_, Peer); 3] = [
        ("exact-covers", |links| links.exact_covers::<exact_covers::DlSolver<'_, _, _>>()),
        ("dlx-rs", Links::dlx_rs),
        ("dancing-links", |links| dancing_links::Solver::new(links).count()),
    ];
    let peer = |(name, solve): (_, Peer)| {
        let case = Case::new(
            ("shapes", name, "count pentominoes 6x10"),
            60,
            Links::new,
            move |links, _| solve(links),
            |_, count| expect_count(6, count.to_string()),
        );
        Case { isolated: true, limit: Duration::from_secs(20), ..case }
    };
    let alone = Case { strategy: "tilewright t1".into(), threads: 1, ..count(6, 10) };
    [count(6, 10), alone]
        .into_iter()
        .chain(peers.map(peer))
        .chain([cheapest(16), cheapest(32)])
        .collect()
}
