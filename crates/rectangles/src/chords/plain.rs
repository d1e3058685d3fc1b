//! The chords by their definition, and the test that the sweep finds the same.

use super::{Chords, Ray, sweep};
use crate::joins::Joins;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use tilewright_core::{Board, Cell, Limits, Rect, Values};

fn below(point: Cell) -> Cell {
    Cell::new(point.row + 1, point.col)
}

fn right_of(point: Cell) -> Cell {
    Cell::new(point.row, point.col + 1)
}

/// The joins around one point.
struct Point {
    north: bool,
    south: bool,
    west: bool,
    east: bool,
}

impl Point {
    fn at(joins: &Joins<'_>, point: Cell) -> Self {
        Self {
            north: joins.right.contains(point),
            south: joins.right.contains(below(point)),
            west: joins.down.contains(point),
            east: joins.down.contains(right_of(point)),
        }
    }

    fn is_inside(&self) -> bool {
        self.north && self.south && self.west && self.east
    }

    fn is_concave(&self) -> bool {
        self.north != self.south && self.west != self.east
    }
}

/// The points of the cut that leaves `corner` by `step`, ends included, if it is a chord.
fn chord(joins: &Joins<'_>, corner: Cell, step: fn(Cell) -> Cell) -> Option<Vec<Cell>> {
    let mut points = vec![corner];
    loop {
        let next = step(*points.last()?);
        points.push(next);
        if !Point::at(joins, next).is_inside() {
            return Point::at(joins, next).is_concave().then_some(points);
        }
    }
}

pub(super) fn find(joins: &Joins<'_>) -> Chords {
    let points = Rect::new(0, 0, joins.board.rows(), joins.board.cols()).cells();
    let corners: Vec<Cell> = points.filter(|&at| Point::at(joins, at).is_concave()).collect();
    let mut chords = Chords { concave_corners: corners.len() as u64, ..Chords::default() };

    let mut upright_through = HashMap::new();
    for &from in corners.iter().filter(|&&at| Point::at(joins, at).south) {
        let points = chord(joins, from, below).unwrap_or_default();
        upright_through.extend(points.iter().map(|&point| (point, chords.rays.len() as u32)));
        chords.rays.push(Ray { from, length: points.len().saturating_sub(1) as u32 });
    }
    for &from in corners.iter().filter(|&&at| Point::at(joins, at).east) {
        let Some(points) = chord(joins, from, right_of) else { continue };
        let crossed = points.iter().filter_map(|point| upright_through.get(point));
        chords.crossings.extend(crossed.map(|&ray| (chords.level.len() as u32, ray)));
        chords.level.push(Ray { from, length: points.len() as u32 - 1 });
    }
    chords
}

/// Boards up to four words wide, with gaps from rare, so that chords span words, to common.
#[test]
fn the_sweep_finds_the_same_chords() {
    let (mut rng, mut crossings) = (ChaCha8Rng::seed_from_u64(1), 0);
    for round in 0..600 {
        let (rows, cols) = (rng.random_range(0..14), rng.random_range(0..260));
        let rarity = rng.random_range(0.0..0.75f64).powi(3);
        let board = Board::from_fn(rows, cols, |_| !rng.random_bool(rarity)).unwrap();
        let values = (0..rows * cols).map(|_| u32::from(rng.random_bool(rarity))).collect();
        let values = Values::new(rows, cols, values).unwrap();
        let joins = Joins::new(&board, (round % 2 == 0).then_some(&values)).unwrap();
        let expected = find(&joins);
        crossings += expected.crossings.len();
        assert_eq!(sweep::find(&joins, &mut Limits::none().meter()), Ok(expected), "{board:?}");
    }
    assert!(crossings > 1000);
}
