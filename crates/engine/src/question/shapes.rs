use crate::choice::choices;
use tilewright_core::{Board, Catalogue, Cost, Layout, Piece, Rules};
use tilewright_formats::{Labels, LengthUnit, Origin};
use tilewright_shapes::Puzzle;

choices! {
    /// What is wanted of a catalogue's pieces.
    Goal {
        /// Any cover.
        Any = "any",
        /// The fewest pieces.
        Fewest = "fewest",
        /// The lowest cost.
        Cheapest = "cheapest",
        /// The most cells covered, where the others may stay bare.
        Most = "most",
        /// The number of covers.
        Count = "count",
        /// The number of covers, taking two as one if a symmetry of the board makes them alike.
        CountDistinct = "count-distinct",
    }
}

impl Goal {
    /// Whether the answer is a number, with no pieces to show.
    pub fn is_count(self) -> bool {
        match self {
            Self::Count | Self::CountDistinct => true,
            Self::Any | Self::Fewest | Self::Cheapest | Self::Most => false,
        }
    }
}

/// Covering a board from a catalogue of pieces.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Shapes {
    /// The cells to cover.
    pub board: Board,
    /// The pieces on offer.
    pub catalogue: Catalogue,
    /// What to look for.
    pub goal: Goal,
    /// What a layout must obey. On a scale of more than 1, the pieces must be rectangles.
    pub rules: Rules,
    /// Makes [`Goal::Any`] give a cover that looks random. The covers are not equally likely.
    pub seed: Option<u64>,
    /// Values of the board's size. Each piece must lie on only one, and on its own if it has one.
    pub labels: Option<Labels>,
    /// The board's place in its map, which the answer repeats.
    pub origin: Option<Origin>,
    /// What its lengths are measured in. The answer gives its areas in that.
    pub length_unit: Option<LengthUnit>,
    /// Whether the job was given in lengths alone, and the grid of its scale is only a way to solve it.
    pub(crate) is_grid_assumed: bool,
}

/// How the grid came about is not compared, since a stored answer does not keep it.
impl PartialEq for Shapes {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            board,
            catalogue,
            goal,
            rules,
            seed,
            labels,
            origin,
            length_unit,
            is_grid_assumed: _,
        } = self;
        (board, catalogue, goal, rules)
            == (&other.board, &other.catalogue, &other.goal, &other.rules)
            && (seed, labels, origin) == (&other.seed, &other.labels, &other.origin)
            && *length_unit == other.length_unit
    }
}

impl Shapes {
    /// Any cover of `board` from `catalogue`.
    pub fn new(board: Board, catalogue: Catalogue) -> Self {
        let (goal, rules) = (Goal::Any, Rules::new());
        Self {
            board,
            catalogue,
            goal,
            rules,
            seed: None,
            labels: None,
            origin: None,
            length_unit: None,
            is_grid_assumed: false,
        }
    }

    /// This question, with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// This question, under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// This question, with a [seed](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// This question, with each piece kept on one value.
    #[must_use]
    pub fn with_labels(self, labels: impl Into<Option<Labels>>) -> Self {
        Self { labels: labels.into(), ..self }
    }

    /// This question, about a board that is part of a map.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<Option<Origin>>) -> Self {
        Self { origin: origin.into(), ..self }
    }

    /// This question, with the [unit](Self::length_unit) of its lengths.
    #[must_use]
    pub fn with_length_unit(self, unit: impl Into<Option<LengthUnit>>) -> Self {
        Self { length_unit: unit.into(), ..self }
    }

    pub(crate) fn puzzle(&self) -> Puzzle<'_> {
        let puzzle = Puzzle::new(&self.board, &self.catalogue).with_rules(&self.rules);
        self.labels.as_ref().map_or(puzzle, |it| puzzle.with_named_values(&it.values, &it.names))
    }

    pub(crate) fn lets_cells_stay_bare(&self) -> bool {
        self.rules.gaps || self.goal == Goal::Most
    }

    /// What the goal minimises, for a layout that obeys the rules. To call any layout optimal is to
    /// call it the fewest pieces, or under gaps, the one that covers most.
    pub(crate) fn value_of(&self, layout: &dyn Layout) -> Cost {
        match self.goal {
            Goal::Most => self.bare_area(layout.pieces()).into(),
            Goal::Any if self.rules.gaps => self.bare_area(layout.pieces()).into(),
            Goal::Cheapest => self.catalogue.cost(layout.pieces()),
            Goal::Any | Goal::Fewest | Goal::Count | Goal::CountDistinct => layout.count().into(),
        }
    }

    /// The area that `pieces` leave bare, if they lie on the board and do not overlap.
    pub(crate) fn bare_area<'a>(&self, pieces: impl Iterator<Item = Piece<'a>>) -> u64 {
        let scale = self.rules.scale_of(&self.board);
        let laid = pieces.map(|piece| scale.area_under(&piece)).fold(0, u64::saturating_add);
        scale.area(self.board.cells()).saturating_sub(laid)
    }
}
