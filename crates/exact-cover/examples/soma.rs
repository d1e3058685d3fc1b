//! Counts the ways to build a 3 × 3 × 3 cube from the seven pieces of Piet Hein's Soma puzzle.
//!
//!     cargo run --release -p tilewright-exact-cover --example soma
//!
//! Any other grid goes the same way, be it a pyramid of balls, hexagons or triangles: give each cell
//! and each piece an item, and add an option wherever a turned and shifted piece lies on cells.

use std::collections::BTreeSet;
use tilewright_exact_cover::{Error, Limits, Problem, count, solutions};

type Point = [i32; 3];

/// The cells that a piece covers.
type Placement = BTreeSet<Point>;

const PIECES: [&[Point]; 7] = [
    &[[0, 0, 0], [1, 0, 0], [0, 1, 0]],
    &[[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0]],
    &[[0, 0, 0], [1, 0, 0], [2, 0, 0], [1, 1, 0]],
    &[[0, 0, 0], [1, 0, 0], [1, 1, 0], [2, 1, 0]],
    &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 0, 1]],
    &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 1]],
    &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]],
];

/// Two quarter turns, of which every rotation is made, and a reflection.
const MOVES: [fn(Point) -> Point; 3] =
    [|[x, y, z]| [-y, x, z], |[x, y, z]| [x, -z, y], |[x, y, z]| [-x, y, z]];

/// The cube's cells. It is centred, so that the moves keep it in place.
fn cube() -> Vec<Point> {
    (0..27).map(|number| [number / 9 - 1, number / 3 % 3 - 1, number % 3 - 1]).collect()
}

/// All that `moves` can make of `start`, where `apply` makes one move.
fn images<T: Ord + Clone>(
    start: T,
    moves: &[fn(Point) -> Point],
    apply: impl Fn(&T, fn(Point) -> Point) -> T,
) -> BTreeSet<T> {
    let (mut all, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(next) = open.pop() {
        if all.insert(next.clone()) {
            open.extend(moves.iter().map(|&step| apply(&next, step)));
        }
    }
    all
}

fn moved(placement: &Placement, step: impl Fn(Point) -> Point) -> Placement {
    placement.iter().copied().map(step).collect()
}

/// Each way to rotate `piece`, with its first point on one of `cells`.
fn positions(piece: &[Point], cells: &[Point]) -> BTreeSet<Placement> {
    let mut positions = BTreeSet::new();
    for form in images(piece.iter().copied().collect(), &MOVES[..2], moved) {
        for [a, b, c] in cells {
            positions.insert(moved(&form, |[x, y, z]| [x + a, y + b, z + c]));
        }
    }
    positions
}

/// The problem, and the placement that each of its options stands for.
fn soma() -> Result<(Problem, Vec<Placement>), Error> {
    let (mut problem, mut placements, cube) = (Problem::new(), Vec::new(), cube());
    problem.add_primary(cube.len());
    for (piece, item) in PIECES.into_iter().zip(problem.add_primary(PIECES.len())) {
        for placement in positions(piece, &cube) {
            let cells = placement.iter().map(|point| cube.iter().position(|cell| cell == point));
            if let Some(cells) = cells.collect::<Option<Vec<usize>>>() {
                problem.add_option(cells.into_iter().chain([item]))?;
                placements.push(placement);
            }
        }
    }
    Ok((problem, placements))
}

fn main() -> Result<(), Error> {
    let (problem, placements) = soma()?;
    println!("{}", count(&problem, &Limits::none())?);

    // A reflection swaps the two pieces that are each other's mirror images, so it counts too.
    let (mut seen, mut classes) = (BTreeSet::new(), 0);
    for solution in solutions(&problem, &Limits::none())? {
        let built = BTreeSet::from_iter(solution?.into_iter().map(|it| placements[it].clone()));
        if !seen.contains(&built) {
            classes += 1;
            seen.extend(images(built, &MOVES, |all, step| {
                all.iter().map(|it| moved(it, step)).collect()
            }));
        }
    }
    println!("{classes} up to symmetry");
    Ok(())
}
