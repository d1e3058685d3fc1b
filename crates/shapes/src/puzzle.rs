use tilewright_core::{Board, Catalogue, Rules, Scale, Values, check::Job};

static NO_RULES: Rules = Rules::NONE;

/// A board, the pieces to cover it with, and any further rules. Every solver here obeys them all.
///
/// ```
/// use tilewright_shapes::{count, Board, Catalogue, Limits, Puzzle, Rules};
///
/// let (room, mats) = (Board::full(4, 4)?, Catalogue::built_in("dominoes").unwrap());
/// let tatami = Rules::new().without_crosses();
/// assert_eq!(count(&Puzzle::new(&room, &mats), &Limits::none())?, 36u8.into());
/// assert_eq!(count(&Puzzle::new(&room, &mats).with_rules(&tatami), &Limits::none())?, 2u8.into());
/// # Ok::<(), tilewright_shapes::Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Puzzle<'a> {
    pub(crate) board: &'a Board,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) values: Option<&'a Values>,
    pub(crate) names: &'a [String],
    pub(crate) rules: &'a Rules,
}

impl<'a> Puzzle<'a> {
    /// Covering `board` from `catalogue`.
    pub fn new(board: &'a Board, catalogue: &'a Catalogue) -> Self {
        Self { board, catalogue, values: None, names: &[], rules: &NO_RULES }
    }

    /// Keeps each piece on cells of one value. All values draw on the same stock.
    /// The solvers fail unless `values` has the board's size.
    #[must_use]
    pub fn with_values(self, values: &'a Values) -> Self {
        Self { values: Some(values), ..self }
    }

    /// As [`Self::with_values`], for values that are indexes into `names`. A kind that has a
    /// [value](crate::Kind::value) lies only on the cells of that name.
    #[must_use]
    pub fn with_named_values(self, values: &'a Values, names: &'a [String]) -> Self {
        Self { values: Some(values), names, ..self }
    }

    /// This puzzle, under `rules`. What the solvers call a cover is then any layout that obeys them.
    #[must_use]
    pub fn with_rules(self, rules: &'a Rules) -> Self {
        Self { rules, ..self }
    }

    /// The checker for this puzzle's layouts.
    pub fn checker(&self) -> Job<'a> {
        let job = Job::new(self.board, self.catalogue, self.rules);
        self.values.map_or(job, |values| job.with_values(values, self.names))
    }

    pub(crate) fn scale(&self) -> Scale {
        self.rules.scale_of(self.board)
    }
}
