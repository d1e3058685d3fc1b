//! The chords by their definition, and the test that the tuned way finds the same.

use super::level::LevelChords;
use super::{Chords, crossings, sampled};
use crate::independent;
use crate::joins::Joins;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;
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

/// The level chords and the upright ones, each as its points.
fn find(joins: &Joins<'_>) -> [BTreeSet<Vec<Cell>>; 2] {
    let points = Rect::new(0, 0, joins.board.rows(), joins.board.cols()).cells();
    let corners = Vec::from_iter(points.filter(|&at| Point::at(joins, at).is_concave()));
    let facing_right = corners.iter().filter(|&&at| Point::at(joins, at).east);
    let facing_down = corners.iter().filter(|&&at| Point::at(joins, at).south);
    [
        facing_right.filter_map(|&from| chord(joins, from, right_of)).collect(),
        facing_down.filter_map(|&from| chord(joins, from, below)).collect(),
    ]
}

/// The points of each of `chords`, in order of their numbers, after `turn`.
fn points(chords: &LevelChords, turn: fn(Cell) -> Cell) -> Vec<Vec<Cell>> {
    let line = |from: Cell, length: u32| Rect::new(from.row, from.col, 1, length + 1);
    chords.chords().map(|it| line(it.from, it.length).cells().map(turn).collect()).collect()
}

/// Boards up to four words wide, with gaps from rare, so that chords span words, to common. Some are
/// high enough for several strips.
#[test]
fn the_tuned_way_finds_the_same_chords_and_crossings() {
    let (mut rng, meter) = (ChaCha8Rng::seed_from_u64(1), &mut Limits::none().meter());
    let mut all_crossings = 0;
    for round in 0..400 {
        let most_rows = if round % 40 == 0 { 1200 } else { 14 };
        let (rows, cols) = (rng.random_range(0..most_rows), rng.random_range(0..260));
        let rarity = rng.random_range(0.0..0.75f64).powi(3);
        let board = Board::from_fn(rows, cols, |_| !rng.random_bool(rarity)).unwrap();
        let values = (0..rows * cols).map(|_| u32::from(rng.random_bool(rarity))).collect();
        let values = Values::new(rows, cols, values).unwrap();
        let joins = Joins::new(&board, (round % 2 == 0).then_some(&values)).unwrap();

        let found = Chords::find(&joins, meter).unwrap();
        let (level, upright) =
            (points(&found.level, |it| it), points(&found.upright, Cell::transposed));
        assert_eq!([&level, &upright].map(|it| BTreeSet::from_iter(it.clone())), find(&joins));
        let on_upright = BTreeSet::from_iter(upright.iter().flatten());
        let listed =
            crossings::list(&found.level, &found.upright, &found.crossings, meter).unwrap();
        for (number, chord) in (0..).zip(&level) {
            let met = Vec::from_iter(chord.iter().filter(|point| on_upright.contains(point)));
            let others = listed.of(number).iter().map(|&other| &upright[other as usize]);
            assert!(others.len() == met.len() && others.zip(&met).all(|(it, at)| it.contains(at)));
            all_crossings += met.len();
        }
    }
    assert!(all_crossings > 1000);
}

#[test]
fn samples_of_the_crossings_give_the_set_that_all_of_them_give() {
    let (mut rng, meter) = (ChaCha8Rng::seed_from_u64(1), &mut Limits::none().meter());
    for _ in 0..150 {
        let (rows, cols) = (rng.random_range(1..90), rng.random_range(1..200));
        let rarity = rng.random_range(0.0..0.3f64).powi(2);
        let board = Board::from_fn(rows, cols, |_| !rng.random_bool(rarity)).unwrap();
        let Chords { level, upright, crossings } =
            Chords::find(&Joins::new(&board, None).unwrap(), meter).unwrap();
        let of_level = crossings::list(&level, &upright, &crossings, meter).unwrap();
        let of_upright = crossings::list(&upright, &level, &crossings.transposed(), meter).unwrap();
        let expected = independent::largest(&of_level, &of_upright, meter);
        assert_eq!(sampled::largest(&level, &upright, meter), expected);
    }
}
