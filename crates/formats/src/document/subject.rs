//! What an answer can be about, as far as that decides its fields.

use crate::{Goal, Problem};
use Subject::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Tromino,
    Domino,
    DominoCount,
    Squares,
    Rectangles,
    AnyShapes,
    BestShapes,
    ShapesCount,
}

type Subjects = &'static [Subject];

pub(super) const ALL: Subjects =
    &[Tromino, Domino, DominoCount, Squares, Rectangles, AnyShapes, BestShapes, ShapesCount];
pub(super) const ON_A_BOARD: Subjects =
    &[Tromino, Domino, DominoCount, Rectangles, AnyShapes, BestShapes, ShapesCount];
pub(super) const TROMINOES: Subjects = &[Tromino];
pub(super) const RECTANGLES: Subjects = &[Rectangles];
pub(super) const RECTANGLES_OR_SHAPES: Subjects = &[Rectangles, AnyShapes, BestShapes, ShapesCount];
pub(super) const SHAPES: Subjects = &[AnyShapes, BestShapes, ShapesCount];
pub(super) const LAYOUTS_OF_SHAPES: Subjects = &[AnyShapes, BestShapes];
pub(super) const COUNTS_OF_SHAPES: Subjects = &[ShapesCount];
pub(super) const COUNTS_OF_DOMINOES: Subjects = &[DominoCount];
pub(super) const COUNTS: Subjects = &[DominoCount, ShapesCount];
pub(super) const MINIMA: Subjects = &[Squares, Rectangles, BestShapes];
pub(super) const PROVABLE: Subjects = &[Domino, AnyShapes, BestShapes];
pub(super) const SEEDED: Subjects = &[Domino, AnyShapes];

impl Subject {
    pub(super) fn of(problem: Problem, goal: Goal) -> Self {
        match (problem, goal) {
            (Problem::Tromino, _) => Tromino,
            (Problem::Domino, _) => Domino,
            (Problem::Count, _) => DominoCount,
            (Problem::Squares, _) => Squares,
            (Problem::Rectangles, _) => Rectangles,
            (Problem::Shapes, Goal::Any) => AnyShapes,
            (Problem::Shapes, Goal::Fewest | Goal::Cheapest | Goal::Most) => BestShapes,
            (Problem::Shapes, Goal::Count) => ShapesCount,
        }
    }

    pub(super) fn in_words(self) -> &'static str {
        match self {
            Tromino => "trominoes",
            Domino => "dominoes",
            DominoCount => "a count of domino tilings",
            Squares => "squares",
            Rectangles => "rectangles",
            AnyShapes => "any cover by shapes",
            BestShapes => "the best cover by shapes",
            ShapesCount => "a count of covers by shapes",
        }
    }
}
